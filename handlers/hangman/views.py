"""The parts of a Hangman board, and the toasts."""

from math import ceil

from markupsafe import Markup

from engine.hangman import Outcome, Round
from engine.hangman.round import Ending
from engine.words.word import Word
from handlers.hangman.drawings import drawing
from handlers.hangman.game import Game, Move
from handlers.options import DRAWING
from runtime.catalogue import Translator
from runtime.desk import Desk
from runtime.screen import BLANK, LONGEST_TOAST, Button, button, clip, lines, rows

MOST_NAMES = 8
MARKS = {Outcome.HIT: "✅", Outcome.MISS: "❌", Outcome.WRONG_WORD: "❌", Outcome.REPEATED: "🔁"}


def spaced(word: str) -> str:
    return " ".join(word)


def letter_keys(round: Round, data: str) -> list[list[Button]]:
    """The remaining letters. A used one leaves a blank, so that no key slides under a finger."""
    if round.ending:
        return []
    width = ceil(len(round.alphabet) / ceil(len(round.alphabet) / 8))
    left = round.available
    keys = [button(key if key in left else BLANK, f"{data}:{key}") for key in round.alphabet]
    return rows(keys, width)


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
    round = game.round
    if round.ending and move.outcome.is_move:
        news = "toast-won" if round.ending is Ending.WON else "toast-lost"
        return clip(t.plain(news, word=game.word.text), LONGEST_TOAST)
    if move.outcome is Outcome.MUST_WAIT and game.team:
        return t("wait-seconds", count=ceil(game.team.wait_left(move.player, now)))
    if move.outcome in MARKS:
        return at_a_glance(MARKS[move.outcome], round, f"❤{round.guesses_left}", round.wrong)
    return _outcome(t, round, move)


def at_a_glance(mark: str, round: Round, *rest: str) -> str:
    """A round on a toast's one line. A long word's mask gives way to the rest."""
    tail = "".join(f" · {part}" for part in rest if part)
    room = LONGEST_TOAST - len(f"{mark} {tail}")
    mask = spaced(round.shown)
    return f"{mark} {mask if len(mask) <= room else clip(round.shown, room)}{tail}"


def _outcome(t: Translator, round: Round, move: Move) -> Markup:
    return t(
        f"outcome-{move.outcome}",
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
    return Markup("{} {}{}").format(mark, who, _outcome(t, game.round, move))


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
