"""What a class's attempts add up to: each pupil's totals, and the items that are most missed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, islice

from sqlalchemy import ColumnElement, Integer, cast, func, select

from engine.items import Item
from engine.questions import KINDS, Kinds, Use
from engine.questions.exercise import ExerciseQuestion
from engine.words.entries import entry
from engine.words.languages import LANGUAGES
from handlers.lists import bans, lists
from handlers.marks.sections import Figures, Section
from handlers.work import assignments
from handlers.work.assignments import TEST, Assignment
from handlers.work.attempts import COUNTS, attempt
from handlers.work.terms import Term
from runtime.context import ChatContext

COLUMNS = ("played", "solved", "misses")
MOST_MISSED = 8
MOST_READ = 40_000
"""A term's newest attempts. That is a whole term of 50 pupils, and keeps 300 from waiting."""

_WON = cast(attempt.won, Integer)


@dataclass(frozen=True)
class Missed:
    item: Item
    misses: int


def section(name: str, sign: str, *activities: str, shared: bool = False) -> Section:
    """The figures of some activities. In `shared` ones, a class plays on one board."""
    read = partial(_totals, activities)
    boards = activities if shared else ()
    return Section(name, sign, COLUMNS, read, read_term=read, shared_boards=boards)


def _of_class(
    group: ChatContext, term: Term | None, list_id: str = "", pupil: int = 0
) -> ColumnElement[bool]:
    """Its attempts, in one term, on one list and of one pupil if those are given."""
    its = attempt.chat_id == group.chat.chat_id
    if pupil:  # "+ 0" keeps SQLite from walking all of the class's attempts by the other index.
        its = (attempt.chat_id + 0 == group.chat.chat_id) & (attempt.user_id == pupil)
    if term:
        its &= (attempt.ended_at >= term.began_at) & (attempt.ended_at < term.ended_at)
    if not (found := lists.find(group, list_id) if list_id else None):
        return its
    # The oldest attempts do not say which list they were on.
    ids = [word.id for word in lists.items(group, found)]
    on_its_words = (attempt.list_id == "") & attempt.item_id.in_(ids)
    return its & ((attempt.list_id == list_id) | on_its_words)


def _totals(
    activities: Sequence[str], group: ChatContext, term: Term | None = None, pupil: int = 0
) -> dict[int, Figures]:
    rows = group.db.execute(
        select(attempt.user_id, func.count(), func.sum(_WON), func.sum(attempt.slips))
        .where(_of_class(group, term, pupil=pupil), COUNTS, attempt.activity.in_(activities))
        .group_by(attempt.user_id)
    )
    return {user: dict(zip(COLUMNS, figures, strict=True)) for user, *figures in rows}


def most_missed(group: ChatContext, term: Term, list_id: str = "", pupil: int = 0) -> list[Missed]:
    """The items left unsolved and not banned since, the worst first.

    Only a pupil's latest try counts, so a word that has been learnt leaves the list. A shared
    board is one try, however many tapped it, and counts until the word is played again. A test
    counts once it is released and closed, as its words may be raced in front of the class.
    """
    in_term = select(attempt.ended_at).where(_of_class(group, term, list_id, pupil))
    oldest = in_term.order_by(attempt.ended_at.desc()).offset(MOST_READ - 1).limit(1)
    recent = replace(term, began_at=group.db.scalar(oldest) or term.began_at)
    being_sat = [it.id for it in assignments.open_in(group) if it.task == TEST]
    public = _of_class(group, recent, list_id, pupil) & attempt.public
    public &= attempt.game.not_in(being_sat)
    sections = group.shared.parts.all(Section)
    shared = attempt.activity.in_([name for each in sections for name in each.shared_boards])
    # Each outcome rides in its id's last bit, so that the attempts are read only once.
    latest = (
        select(attempt.item_id, func.max(attempt.id * 2 + _WON).label("id_and_won"))
        .where(public, ~shared)
        .group_by(attempt.item_id, attempt.user_id)
        .subquery()
    )
    item, id_and_won = latest.c
    own = select(item, func.sum(1 - id_and_won % 2), func.count(), func.max(id_and_won))
    counts = {
        item_id: (int(misses), tries, last // 2)
        for item_id, misses, tries, last in group.db.execute(own.group_by(item))
    }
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
    listed = [item for each in lists.of_class(group) for item in lists.items(group, each)]
    set_work = assignments.of_class(group, term.number)
    missed = (
        Missed(word, misses)
        for misses, _, last in worst_first
        if misses and (word := _item_of(group, last, listed, set_work))
    )
    allows = bans.allows(group)
    return list(islice((each for each in missed if allows(each.item)), MOST_MISSED))


def to_play(missed: list[Missed]) -> tuple[Kinds, list[Item]]:
    """A race or a quiz, whichever can ask more of these in class, and what it can ask."""
    ways = (
        (kinds, [each.item for each in missed if kinds.can_ask(each.item)])
        for kinds in (Kinds(Use.RACE), Kinds(Use.QUIZ))
    )
    return max(ways, key=lambda way: len(way[1]))


def _item_of(
    group: ChatContext, attempt_id: int, listed: list[Item], set_work: list[Assignment]
) -> Item | None:
    """As its list has it now, or else an assignment's copy, another list, or the attempt itself.

    An attempt does not hold an exercise's question, so that is None once its list has gone.
    """
    query = select(attempt.kind, attempt.item_id, attempt.list_id, attempt.text, attempt.language)
    kind, item_id, list_id, text, language = group.db.execute(query.filter_by(id=attempt_id)).one()
    work = [each for each in set_work if each.subject == list_id]
    known = chain(listed, *(assignments.items(group, each) for each in reversed(work)))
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
