"""What a class's attempts add up to: each pupil's totals, and the words that are most missed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, islice

from sqlalchemy import ColumnElement, Integer, cast, func, select

from engine.items import Item
from engine.questions import KINDS
from engine.questions.exercise import ExerciseQuestion
from engine.words.entries import entry
from engine.words.languages import LANGUAGES
from handlers.lists import bans, lists
from handlers.marks.sections import Figures, Section
from handlers.work import assignments
from handlers.work.attempts import COUNTS, attempt
from runtime.context import ChatContext

COLUMNS = ("played", "solved", "misses")
MOST_MISSED = 8

_WON = cast(attempt.won, Integer)


@dataclass(frozen=True)
class Missed:
    word: Item
    misses: int
    tries: int


def section(name: str, sign: str, *activities: str, shared: bool = False) -> Section:
    """The report's section on some activities. In `shared` ones, a class plays on one board."""
    read = partial(_totals, activities)
    boards = activities if shared else ()
    return Section(name, sign, COLUMNS, read, read_list=read, shared_boards=boards)


def _of_class(group: ChatContext, list_id: str) -> ColumnElement[bool]:
    """Its attempts that count, on one list if that is named."""
    counted = (attempt.chat_id == group.chat.chat_id) & COUNTS
    if not (found := lists.find(group, list_id) if list_id else None):
        return counted
    # The oldest attempts do not say which list they were on.
    ids = [word.id for word in lists.items(group, found)]
    on_its_words = (attempt.list_id == "") & attempt.item_id.in_(ids)
    return counted & ((attempt.list_id == list_id) | on_its_words)


def _totals(activities: Sequence[str], group: ChatContext, list_id: str = "") -> dict[int, Figures]:
    rows = group.db.execute(
        select(attempt.user_id, func.count(), func.sum(_WON), func.sum(attempt.slips))
        .where(_of_class(group, list_id), attempt.activity.in_(activities))
        .group_by(attempt.user_id)
    )
    return {user: dict(zip(COLUMNS, figures, strict=True)) for user, *figures in rows}


def most_missed(group: ChatContext, list_id: str = "") -> list[Missed]:
    """The words left unsolved and not banned since, the worst first.

    Only a pupil's latest try counts, so a word that has been learnt leaves the list. A shared
    board is one try, however many tapped it, and counts until the word is played again. A test
    counts once it is released, as these words may be raced in front of the class.
    """
    public = _of_class(group, list_id) & attempt.public
    sections = group.shared.parts.all(Section)
    shared = attempt.activity.in_([name for each in sections for name in each.shared_boards])
    latest = select(func.max(attempt.id)).where(public, ~shared)
    own = group.db.execute(
        select(attempt.item_id, func.sum(1 - _WON), func.count(), func.max(attempt.id))
        .where(attempt.id.in_(latest.group_by(attempt.item_id, attempt.user_id)))
        .group_by(attempt.item_id)
    )
    counts = {item_id: (misses, tries, last) for item_id, misses, tries, last in own}
    boards = group.db.execute(
        select(attempt.item_id, func.max(_WON), func.max(attempt.id))
        .where(public, shared)
        .group_by(attempt.item_id, attempt.ended_at)
        .order_by(attempt.ended_at)
    )
    for item_id, (won, board) in {item_id: rest for item_id, *rest in boards}.items():
        misses, tries, last = counts.get(item_id, (0, 0, 0))
        if board > last:
            counts[item_id] = (misses + 1 - won, tries + 1, board)
    worst_first = sorted(counts.values(), key=lambda it: (-it[0], it[1], -it[2]))
    missed = (
        Missed(word, misses, tries)
        for misses, tries, last in worst_first
        if misses and (word := _word_of(group, last))
    )
    allows = bans.allows(group)
    return list(islice((each for each in missed if allows(each.word)), MOST_MISSED))


def _word_of(group: ChatContext, attempt_id: int) -> Item | None:
    """As its list has it now, or else an assignment's copy, another list, or the attempt itself.

    An attempt does not hold an exercise's question, so that is None once its list has gone.
    """
    query = select(attempt.kind, attempt.item_id, attempt.list_id, attempt.text, attempt.language)
    kind, item_id, list_id, text, language = group.db.execute(query.filter_by(id=attempt_id)).one()
    work = [each for each in assignments.of_class(group) if each.subject == list_id]
    known = chain(
        *(lists.items(group, each) for each in lists.of_class(group)),
        *(assignments.items(group, each) for each in reversed(work)),
    )
    same = [each for each in known if each.id == item_id]
    own = [each for each in same if each.list_id == list_id]
    if kind in KINDS and issubclass(KINDS[kind], ExerciseQuestion):
        return next(iter(own or same), None)
    with_clue = [each for each in same if each.meaning]
    as_tried = replace(entry(text, "", language, ""), id=item_id, list_id=list_id)
    word = [*own, *with_clue, *same, as_tried][0]
    if word.meaning or word.language not in LANGUAGES:
        return word
    return replace(word, meaning=LANGUAGES[word.language].look_up(word.text).meaning)
