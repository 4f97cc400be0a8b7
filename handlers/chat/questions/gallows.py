"""The parts of a Hangman board, and the toasts."""

from functools import cache
from math import ceil

from markupsafe import Markup

from engine.hangman import Outcome, Round
from engine.hangman.game import Game, Guess
from engine.hangman.round import Ending
from engine.words.spelling import spelling_of
from handlers.chat.options import Option
from handlers.chat.questions.drawings import drawing
from handlers.chat.views import heading, meaning, some_names, tag
from runtime.catalogue import Translator
from runtime.context import ChatContext
from runtime.screen import BLANK, LONGEST_TOAST, Button, about, clip, lines, rows

DRAWING = Option("drawing", ("gallows", "snowman"), "gallows")
MARKS = {Outcome.HIT: "✅", Outcome.MISS: "❌", Outcome.WRONG_WORD: "❌", Outcome.REPEATED: "🔁"}


def spaced(word: str) -> str:
    return " ".join(word).replace(" ʻ", "ʻ")  # The mark is a part of Uzbek oʻ.


def wrong_letters(round: Round) -> str:
    return round.spelling.label(round.wrong)


def letter_keys(round: Round, data: str) -> list[list[Button]]:
    """The remaining letters. A used one leaves a blank, so that no key slides under a finger."""
    if round.ending:
        return []
    used = round.guessed
    return [
        [
            {"text": BLANK if key in used else label, "callback_data": f"{data}:{key}"}
            for key, label in row
        ]
        for row in _layout(round.language, round.alphabet)
    ]


@cache
def _layout(language: str, alphabet: str) -> list[list[tuple[str, str]]]:
    """Each key and its label, in even rows of at most eight."""
    keys = [(key, spelling_of(language).label(key)) for key in alphabet]
    return rows(keys, ceil(len(keys) / ceil(len(keys) / 8)))


def board(
    ctx: ChatContext,
    title: str,
    game: Game,
    *notes: str | None,
    guesser: str | None = None,
    opening: str = "thinking",
) -> Markup:
    """`guesser` is given for someone who only watches, and so is not the board's "you".

    `opening` is the message that stands until the first move.
    """
    t, round = ctx.t, game.round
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
            Markup("<pre>%s</pre>") % drawing(DRAWING.of(ctx.chat), round),
            Markup("<code>%s</code>\n") % spaced(round.revealed if round.ending else round.shown),
            None if round.ending else tag(t, game.word.kind),
            status,
            meaning(game.word.meaning) if round.ending else None,
            t("wrong-letters", letters=spaced(wrong_letters(round))) if round.wrong else None,
            f"💡 {game.word.hint}" if round.hinted and not round.ending else None,
            *_crowd(t, game),
            None if round.ending or guesser else _last_move(t, game, opening),
            *notes,
        ]
    )


def ending(t: Translator, game: Game) -> Markup:
    return t(f"ending-{game.round.ending}", word=game.word.text)


def toast(t: Translator, game: Game, move: Guess, now: float) -> str:
    round = game.round
    if round.ending and move.outcome.is_move:
        news = "toast-won" if round.ending is Ending.WON else "toast-lost"
        return clip(t.plain(news, word=game.word.answer), LONGEST_TOAST)
    if move.outcome is Outcome.MUST_WAIT and game.crowd:
        return t("wait-seconds", count=ceil(game.crowd.wait_left(move.player, now)))
    if move.outcome in MARKS:
        return at_a_glance(
            MARKS[move.outcome], round, f"❤{round.guesses_left}", wrong_letters(round)
        )
    return _outcome(t, round, move)


def objection(t: Translator, round: Round, typed: str) -> str | None:
    if not typed:
        return t("letters-only")
    return t("no-guess") if round.is_remark(typed) else None


def at_a_glance(mark: str, round: Round, *rest: str) -> str:
    """A round on a toast's one line. A long word's mask gives way to the rest."""
    tail = "".join(f" · {part}" for part in rest if part)
    room = LONGEST_TOAST - len(f"{mark} {tail}")
    mask = spaced(round.shown)
    return f"{mark} {mask if len(mask) <= room else clip(round.shown, room)}{tail}"


def _outcome(t: Translator, round: Round, move: Guess) -> Markup:
    return t(
        f"outcome-{move.outcome}",
        sign=move.sign,
        first=round.alphabet[0],
        last=round.spelling.label(round.alphabet[-1]),
        count=len(round.keys),
    )


def _last_move(t: Translator, game: Game, opening: str) -> Markup:
    move = game.last
    if move is None:
        return t(opening, count=len(game.round.keys))
    who = f"{_name(game, move.player)} · " if game.crowd else ""
    mark = MARKS.get(move.outcome, "💬")
    return Markup("%s %s%s") % (mark, who, _outcome(t, game.round, move))


def _crowd(t: Translator, game: Game) -> list[Markup]:
    if not game.crowd:
        return []
    found = [
        Markup("{} <b>{}</b>").format(
            _name(game, player), spaced(game.round.spelling.label(letters))
        )
        for player, letters in game.crowd.found.items()
        if letters
    ]
    out = [_name(game, player) for player in game.crowd.out]
    parts = [t("found-by", names=Markup(" · ").join(found))] if found else []
    if game.hinted_by in game.names:
        parts.append(t("hinted-by", name=_name(game, game.hinted_by)))
    if out:
        parts.append(t("out-players", names=some_names(t, out)))
    if game.round.ending is Ending.WON and game.last:
        parts.append(t("solved-by", name=_name(game, game.last.player)))
    return parts


def _name(game: Game, player: int) -> str:
    return about(player, game.names[player])
