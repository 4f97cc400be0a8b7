"""The parts of a Hangman board, and the toasts."""

from math import ceil

from markupsafe import Markup

from engine.hangman import Outcome, Round
from engine.hangman.round import Ending
from engine.hangman.words import Word
from handlers.hangman.drawings import drawing
from handlers.hangman.game import Game, Move
from handlers.options import DRAWING
from runtime.catalogue import Translator
from runtime.desk import Desk
from runtime.screen import Button, button, lines, rows

MOST_NAMES = 8
MARKS = {Outcome.HIT: "✅", Outcome.MISS: "❌", Outcome.WRONG_WORD: "❌"}


def spaced(word: str) -> str:
    return " ".join(word)


def letter_keys(round: Round, data: str) -> list[list[Button]]:
    """The remaining letters. Each keeps to its row, so a used one moves few others."""
    if round.ending:
        return []
    width = ceil(len(round.alphabet) / ceil(len(round.alphabet) / 8))
    left = round.available
    keys = rows([button(letter, f"{data}:{letter}") for letter in round.alphabet], width)
    return [kept for row in keys if (kept := [key for key in row if str(key["text"]) in left])]


def board(
    desk: Desk, title: str, game: Game, *notes: str | None, guesser: str | None = None
) -> Markup:
    """`guesser` is given for someone who only watches, and so is not the board's "you"."""
    t, round = desk.t, game.round
    if guesser:
        status = t(
            f"watch-{round.ending or 'on'}",
            name=guesser,
            word=game.word.text,
            count=round.guesses_left,
        )
    else:
        status = ending(t, game) if round.ending else t("guesses-left", count=round.guesses_left)
    return lines(
        [
            heading(title, game.label),
            Markup("<pre>{}</pre>").format(drawing(DRAWING.of(desk.chat), round)),
            Markup("<code>{}</code>\n").format(
                spaced(round.secret if round.ending else round.shown)
            ),
            status,
            meaning(game.word) if round.ending else None,
            t("wrong-letters", letters=spaced(round.wrong)) if round.wrong else None,
            f"💡 {game.word.hint}" if round.hinted and not round.ending else None,
            *_team(t, game),
            None if round.ending or guesser else _last_move(t, game),
            *notes,
        ]
    )


def heading(title: str, label: str) -> Markup:
    return Markup("<b>{}</b>{}").format(title, label and f" · {label}")


def meaning(word: Word) -> Markup | None:
    return Markup("📖 <i>{}</i>").format(word.meaning) if word.meaning else None


def ending(t: Translator, game: Game) -> Markup:
    return t(f"ending-{game.round.ending}", word=game.word.text)


def toast(t: Translator, game: Game, move: Move, now: float) -> str:
    if game.round.ending and move.outcome.is_move:
        return ending(t, game)
    if move.outcome is Outcome.MUST_WAIT and game.team:
        return t("wait-seconds", count=ceil(game.team.wait_left(move.player, now)))
    return _outcome(t, game.round, move, spaced(game.round.shown))


def _outcome(t: Translator, round: Round, move: Move, subject: str) -> Markup:
    return t(
        f"outcome-{move.outcome}",
        subject=subject,
        sign=move.sign,
        first=round.alphabet[0],
        last=round.alphabet[-1],
        count=len(round.keys),
    )


def _last_move(t: Translator, game: Game) -> Markup:
    move = game.last
    if move is None:
        return t("thinking", count=len(game.round.keys))
    who = f"{game.names[move.player]} · " if game.team else ""
    mark = MARKS.get(move.outcome, "💬")
    return Markup("{} {}{}").format(mark, who, _outcome(t, game.round, move, move.sign))


def _team(t: Translator, game: Game) -> list[Markup]:
    if not game.team:
        return []
    found = [
        Markup("{} <b>{}</b>").format(game.names[player], spaced(letters))
        for player, letters in game.team.found.items()
        if letters
    ]
    out = [game.names[player] for player in game.team.out]
    parts = [t("found-by", names=Markup(" · ").join(found))] if found else []
    if out:
        parts.append(t("out-players", names=some_names(t, out)))
    if game.round.ending is Ending.WON and game.last:
        parts.append(t("solved-by", name=game.names[game.last.player]))
    return parts


def some_names(t: Translator, names: list[str], most: int = MOST_NAMES) -> str:
    shown, more = ", ".join(names[:most]), len(names) - most
    return t("and-more", names=shown, count=more) if more > 0 else shown
