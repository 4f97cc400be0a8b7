"""What a class's attempts add up to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

from sqlalchemy import (
    ColumnElement,
    Integer,
    cast,
    func,
    select,
)

from engine.words.languages import LANGUAGES
from engine.words.letters import normal
from engine.words.word import Word
from handlers.lists import bans, lists
from handlers.marks.sections import Section
from handlers.work.attempts import COUNTS, attempt
from runtime.context import ChatContext

COLUMNS = ("played", "solved", "misses")
SHARED = ("round", "class_duel")
"""The activities in which a whole class has one try."""
MOST_MISSED = 8

_WON = cast(attempt.won, Integer)


@dataclass(frozen=True)
class Missed:
    word: Word
    times: int
    tries: int


def section(name: str, place: int, sign: str, *activities: str) -> Section:
    """The report's section on the results of some activities."""
    read = partial(_totals, activities)
    return Section(name, place, sign, COLUMNS, read, read_list=read)


def _here(ctx: ChatContext, list_id: str) -> ColumnElement[bool]:
    """A class's results, on one list if it is named. One that names no list counts by its word."""
    here = (attempt.chat_id == ctx.chat.chat_id) & COUNTS
    if not (found := lists.find(ctx, list_id) if list_id else None):
        return here
    texts = [normal(word.text) for word in lists.words(ctx, found)]
    old = (attempt.list_id == "") & attempt.item_id.in_(texts)
    return here & ((attempt.list_id == list_id) | old)


def _totals(
    activities: Sequence[str], ctx: ChatContext, list_id: str = ""
) -> dict[int, dict[str, int]]:
    rows = ctx.db.execute(
        select(attempt.user_id, func.count(), func.sum(_WON), func.sum(attempt.slips))
        .where(_here(ctx, list_id), attempt.activity.in_(activities))
        .group_by(attempt.user_id)
    )
    return {user: dict(zip(COLUMNS, figures, strict=True)) for user, *figures in rows}


def most_missed(ctx: ChatContext, list_id: str = "") -> list[Missed]:
    """The words left unsolved and not banned since, the worst first.

    Only a pupil's latest try counts, so a word that has been learnt leaves the list. A shared
    board is one try, however many tapped it, and counts until the word is played again.
    """
    here = _here(ctx, list_id) & attempt.public & (attempt.activity != "study")
    which, shared = (attempt.text, attempt.language), attempt.activity.in_(SHARED)
    latest = select(func.max(attempt.id)).where(here, ~shared).group_by(*which, attempt.user_id)
    own = ctx.db.execute(
        select(*which, func.count(), func.sum(_WON), func.max(attempt.id))
        .where(attempt.id.in_(latest))
        .group_by(*which)
    )
    counts = {
        Word(text, language=language): (tries - solved, tries, last)
        for text, language, tries, solved, last in own
    }
    boards = ctx.db.execute(
        select(*which, func.max(_WON), func.max(attempt.id))
        .where(here, shared)
        .group_by(*which, attempt.ended_at)
        .order_by(attempt.ended_at)
    )
    last_boards = {Word(text, language=language): rest for text, language, *rest in boards}
    for word, (won, board) in last_boards.items():
        times, tries, last = counts.get(word, (0, 0, 0))
        if board > last:
            counts[word] = (times + 1 - won, tries + 1, board)
    found = [Missed(word, times, tries) for word, (times, tries, _) in counts.items() if times]
    found.sort(key=lambda each: (-each.times, each.tries, -counts[each.word][2]))
    allows = bans.allows(ctx)
    listed = lists.by_text(ctx) if found else {}
    whole = (replace(each, word=_as_written(each.word, listed)) for each in found)
    return list(islice((each for each in whole if allows(each.word)), MOST_MISSED))


def _as_written(word: Word, listed: dict[str, Word]) -> Word:
    """With its clue, or else the built-in meaning."""
    word = listed.get(normal(word.text), word)
    if word.meaning or word.language not in LANGUAGES:
        return word
    return replace(word, meaning=LANGUAGES[word.language].look_up(word.text).meaning)
