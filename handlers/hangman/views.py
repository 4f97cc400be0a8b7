"""The parts of a Hangman board, and the toasts."""

from math import ceil

from markupsafe import Markup

from engine.hangman import Outcome, Round
from engine.hangman.round import Ending
from handlers.hangman.drawings import drawing
from handlers.hangman.game import Game, Move
from runtime.catalogue import Translator
from runtime.screen import Button, button, lines, rows

MOST_NAMES = 8
MARKS = {Outcome.HIT: "✅", Outcome.MISS: "❌", Outcome.WRONG_WORD: "❌"}


def spaced(word: str) -> str:
    return " ".join(word)


def letter_keys(round: Round, data: str) -> list[list[Button]]:
    """The remaining letters. Each keeps to its row, so a used one moves few others."""
    width = ceil(len(round.alphabet) / ceil(len(round.alphabet) / 8))
    left = round.available
    keys = rows([button(letter, f"{data}:{letter}") for letter in round.alphabet], width)
    return [kept for row in keys if (kept := [key for key in row if str(key["text"]) in left])]


def board_text(t: Translator, game: Game) -> Markup:
    round = game.round
    word = round.secret if round.ending else round.shown
    return lines(
        [
            Markup("<pre>{}</pre>").format(drawing(round)),
            Markup("<code>{}</code>\n").format(spaced(word)),
            ending(t, round) if round.ending else t("guesses-left", count=round.guesses_left),
            t("wrong-letters", letters=spaced(round.wrong)) if round.wrong else None,
            *_team(t, game),
            None if round.ending else _last_move(t, game),
        ]
    )


def ending(t: Translator, round: Round) -> Markup:
    return t(f"ending-{round.ending}", word=round.secret)


def toast(t: Translator, game: Game, move: Move, now: float) -> str:
    if game.round.ending and move.outcome.is_move:
        return ending(t, game.round)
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


def some_names(t: Translator, names: list[str]) -> str:
    shown, more = ", ".join(names[:MOST_NAMES]), len(names) - MOST_NAMES
    return t("and-more", names=shown, count=more) if more > 0 else shown
