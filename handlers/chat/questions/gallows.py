"""The parts of a Hangman board, and the toasts."""

import re
import textwrap
from functools import cache, lru_cache
from itertools import islice
from math import ceil

from markupsafe import Markup

from engine.hangman import Outcome, Round
from engine.hangman.crowd import Crowd
from engine.hangman.game import Game, Guess
from engine.hangman.round import Ending
from engine.words.spelling import spelling_of
from handlers.chat.fitting import LINE, SHORT_NAME, fit, listed, padded, width, wrap
from handlers.chat.options import Option
from handlers.chat.questions.drawings import drawing
from handlers.chat.views import heading, meaning, tag
from runtime.catalogue import Translator, plain
from runtime.context import ChatContext
from runtime.screen import BLANK, LONGEST_TOAST, Button, about, clip, lines, rows

DRAWING = Option("drawing", ("gallows", "snowman"), "gallows")
MARKS = {Outcome.HIT: "✅", Outcome.MISS: "❌", Outcome.WRONG_WORD: "❌", Outcome.REPEATED: "🔁"}
LETTERS_IN_A_LINE, WRONG_LETTERS_WIDTH = 15, 13
COVER = "░" * 16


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
    ctx: ChatContext, title: str, game: Game, *notes: str | None, guesser: str | None = None
) -> Markup:
    """While the round is on, its height never changes, so `notes` must keep their length.

    They go above the drawing, which stays next to the keys with the word. `guesser` is given
    for someone who only watches, and so is not the board's "you".
    """
    t, round, crowd = ctx.t, game.round, game.crowd
    picture = [_picture(DRAWING.of(ctx.chat), round), _word(round)]
    if round.ending:
        # Who played comes first, so that the word and its meaning are nearest to the eye.
        played = [_found(t, game, crowd, 4 * LINE), _out(t, game, crowd, LINE)] if crowd else []
        top = [heading(title, game.label), *filter(None, played)]
        return lines([*top, *picture, *_ending(t, game, guesser), *notes])
    return lines(
        [
            heading(title, game.label),
            *filter(None, notes),
            _players(t, game, crowd) if crowd else None,
            tag(t, game.word.kind),
            *_hint(t, game),
            *picture,
            _last_move(t, game),
            t("board-left", count=round.guesses_left),
        ]
    )


def hearts(round: Round, left: int) -> list[str]:
    return ["❤️"] * left + ["🤍"] * (round.rules.misses - left)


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


def objection(t: Translator, round: Round, typed: str, marked: bool = False) -> str | None:
    if not typed:
        return t("letters-only")
    return t("no-guess") if round.is_remark(typed, marked) else None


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


def _picture(name: str, round: Round) -> Markup:
    """The drawing, with the guesses left and the wrong letters beside it."""
    left = 0 if round.ending is Ending.WRONG_WORD else round.guesses_left
    upper, lower = map("".join, rows(hearts(round, left), ceil(round.rules.misses / 2)))
    wrong = wrong_letters(round)
    if len(spaced(wrong)) <= WRONG_LETTERS_WIDTH:
        wrong = spaced(wrong)
    prize = "🎉🏆🎉" if round.ending is Ending.WON else ""
    beside = [prize, upper, lower, "", wrong and f"❌ {wrong}"]
    both = zip(drawing(name, round), beside, strict=True)
    return Markup("<pre>%s</pre>") % "\n".join(f"{row} {text}".rstrip() for row, text in both)


def _word(round: Round) -> Markup:
    """A long one takes several lines, broken in the same places whatever has been found."""
    signs = re.findall(".ʻ?", round.revealed if round.ending else round.shown)
    shape = "".join(" " if sign == " " else "_" for sign in signs)
    rest = iter(signs)
    shown = (spaced("".join(islice(rest, length)).strip()) for length in _line_lengths(shape))
    return Markup("<code>%s</code>") % "\n".join(filter(None, shown))


@lru_cache(1000)
def _line_lengths(shape: str) -> list[int]:
    return list(map(len, textwrap.wrap(shape, LETTERS_IN_A_LINE, drop_whitespace=False)))


def _hint(t: Translator, game: Game) -> list[str]:
    """Until the hint is taken, its lines are covered."""
    if not (game.round.rules.hints and game.word.meaning):
        return []
    hint = wrap(f"💡 {game.word.hint}")
    if game.crowd:
        room = LINE - width(t("hinted-by", name=""))
        known = game.hinted_by in game.names
        hint.insert(0, t("hinted-by", name=_name(game, game.hinted_by, room)) if known else BLANK)
    return hint if game.round.hinted else [t("board-hint"), *[COVER] * (len(hint) - 1)]


def _last_move(t: Translator, game: Game) -> str:
    """One line. A shared board has two, and tells how to guess a word when the second is free."""
    if game.closes_at:
        return lines([t("board-all-out"), t("board-last-call")])
    move = game.last
    if move is None:
        said: list[str] = [f"👇 {t.plain('word-length', count=len(game.round.keys))}"]
    else:
        mark, news = MARKS.get(move.outcome, "💬"), plain(_outcome(t, game.round, move))
        room = LINE - width(f"{mark}  · {news}")
        if not game.crowd:
            said = [fit(f"{mark} {news}")]
        elif room >= min(SHORT_NAME, width(game.names[move.player])):
            said = [f"{mark} {_name(game, move.player, room)} · {news}"]
        else:
            said = [f"{mark} {_name(game, move.player, LINE - width(f'{mark} :'))}:", fit(news)]
    return padded([*said, t("board-whole-word")], 2 if game.crowd else 1)


def _players(t: Translator, game: Game, crowd: Crowd) -> Markup:
    """One line: who has found which letters, and who is out."""
    out, found = _out(t, game, crowd, LINE * 0.6), _found(t, game, crowd)
    if out and found:
        shorter = _found(t, game, crowd, LINE - width(f" · {plain(out)}"))
        both = Markup("{} · {}").format(shorter, out)
        return both if width(both) <= LINE else out
    return found or out or t("board-everyone")


def _found(t: Translator, game: Game, crowd: Crowd, room: float = LINE) -> Markup:
    label = game.round.spelling.label
    found = [
        Markup("{} <b>{}</b>").format(_name(game, player), fit(spaced(label(letters)), SHORT_NAME))
        for player, letters in crowd.found.items()
        if letters
    ]
    return listed(t("board-found"), found, " · ", room) if found else Markup()


def _out(t: Translator, game: Game, crowd: Crowd, room: float) -> Markup:
    out = [_name(game, player) for player in crowd.out]
    return listed(t("board-out"), out, ", ", room) if out else Markup()


def _ending(t: Translator, game: Game, guesser: str | None) -> list[str | None]:
    ending, word = game.round.ending, game.word
    news = t(f"{'watch' if guesser else 'ending'}-{ending}", name=guesser or "", word=word.text)
    parts: list[str | None] = [news, meaning(word.meaning)]
    if game.crowd and ending is Ending.WON and game.last:
        parts.append("🏆 " + t("solved-by", name=_name(game, game.last.player, LINE)))
    return parts


def _name(game: Game, player: int, room: float = SHORT_NAME) -> str:
    return about(player, fit(game.names[player], room))
