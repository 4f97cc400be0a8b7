"""The two ways in which a teacher changes work that is set: mending an item, and banning one.

Either applies to the whole class, and the answers are then marked again. Her rulings stay.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import filterfalse

from rapidfuzz import fuzz
from sqlalchemy import select

from engine.exercise import Exercise
from engine.items import Item
from engine.questions import KINDS, Result
from engine.words.marking import Verdict
from engine.words.revising import is_spelt_alike
from engine.words.word import Word
from handlers.lists import bans
from handlers.work import assignments, attempts, pupil_work, scoring
from handlers.work.assignments import OPEN_WEEKS, Assignment
from handlers.work.attempts import OPEN, UNSEEN, Attempt, attempt
from runtime.clock import DAY
from runtime.context import ChatContext

MENDABLE_SECONDS = OPEN_WEEKS * 7 * DAY
"""After a test has closed. Its typos are mostly found while it is being marked."""
LEAST_LIKENESS = 60
"""In percent, between a question and the same one mended."""


@dataclass(frozen=True)
class Mending:
    """An assignment whose copy of some items is older than its list's."""

    group: ChatContext
    assignment: Assignment
    changes: list[tuple[Item, Item]]
    """Each item as the assignment has it, and as the list has it."""


def is_same(one: Item, other: Item) -> bool:
    """Whether a pupil would be shown the same."""
    if isinstance(one, Exercise):
        return one == other
    shown = ("text", "meaning", "picture", "voice")
    return all(getattr(one, each) == getattr(other, each) for each in shown)


def mendings(group: ChatContext, list_id: str, listed: Sequence[Item]) -> list[Mending]:
    """What could be mended in a class's work on a list, whose items are now `listed`."""
    newest, tasks, found = {item.id: item for item in listed}, assignments.tasks(group), []
    for each in assignments.open_since(group, group.now - MENDABLE_SECONDS):
        if each.subject == list_id and (each.is_open(group.now) or tasks[each.task].is_test):
            pairs = ((old, newest.get(old.id, old)) for old in assignments.items(group, each))
            if changes := [pair for pair in pairs if _needs_mending(group, each, *pair)]:
                found.append(Mending(group, each, changes))
    return found


def _needs_mending(group: ChatContext, assignment: Assignment, old: Item, new: Item) -> bool:
    """Not by an item that cannot be asked, nor by quite another that has taken its place."""
    is_open = assignment.is_open(group.now)
    # In a closed test nothing matters but the right answer.
    differs = old != new if is_open else (old.text, old.language) != (new.text, new.language)
    is_same_item = True
    if isinstance(old, Word) and isinstance(new, Word):
        is_same_item = old.meaning == new.meaning or is_spelt_alike(old, new)
    elif isinstance(old, Exercise) and isinstance(new, Exercise):
        differs = differs or old.tolerance != new.tolerance
        is_same_item = fuzz.ratio(old.question, new.question) >= LEAST_LIKENESS
    return differs and is_same_item and bool(assignments.kinds(group, assignment, new))


def mend(mending: Mending) -> None:
    """Gives the assignment the newer items, and marks its answers again."""
    group, before = mending.group, {old.id: old for old, _ in mending.changes}
    items = {item.id: item for item in assignments.items(group, mending.assignment)}
    items |= {new.id: new for _, new in mending.changes}
    neighbours = list(items.values())
    assignment = assignments.change_items(group, mending.assignment, neighbours)
    is_test = assignments.tasks(group)[assignment.task].is_test
    for old in attempts.at(group, assignment):
        # In a test, a mended item can change the verdict on another that has its clue.
        if not (item := items.get(old.item_id)) or not (is_test or item.id in before):
            continue
        new = replace(old, text=item.text, language=item.language)
        is_moved = old.text != item.text or (isinstance(item, Exercise) and item.id in before)
        if old.verdict == OPEN and old.progress and is_moved:
            new = replace(new, progress="", slips=0)  # Those moves were made at other keys.
        verdict = _judge_again(group, old, item, neighbours)
        # Outside a test, a pupil was shown the old spelling, so nobody loses by having learnt it.
        if verdict != old.verdict and (is_test or verdict == Verdict.RIGHT):
            new = replace(new, verdict=verdict, slips=0)
        if new != old:
            attempts.update(group, assignment, new)
    if assignment.is_open(group.now):
        apply_bans(group, assignment)  # A ban is on a spelling.
    else:
        scoring.mark_again(group, assignment)


def _judge_again(group: ChatContext, old: Attempt, item: Item, neighbours: list[Item]) -> str:
    """The verdict on their answer, had the item been as it is now. Without one, it stands."""
    kind = KINDS.get(old.kind)
    if not (kind and old.given) or old.verdict in (OPEN, UNSEEN):
        return old.verdict
    question = kind.start(item, neighbours, group.rng).replay(old.given)
    return question.verdict if question.finished else old.verdict


def rename_in_games(group: ChatContext, list_id: str, item: Item) -> None:
    """Gives past races and rounds an item's new spelling. Assignments wait for `mend`."""
    chat_id = group.chat.chat_id
    set_work = select(assignments.assignments.c.id).filter_by(chat_id=chat_id)
    played = attempts.attempts.update().filter_by(chat_id=chat_id, item_id=item.id)
    played = played.where(attempt.list_id.in_(["", list_id]), attempt.game.not_in(set_work))
    group.db.execute(played.values(text=item.text, language=item.language))


@contextmanager
def changing_bans(group: ChatContext) -> Iterator[None]:
    """Has the class's open work follow whatever is banned or lifted inside the block."""
    allowed_before = bans.allows(group)
    yield
    allowed = bans.allows(group)
    for each in assignments.open_in(group):
        if any(allowed(item) != allowed_before(item) for item in assignments.items(group, each)):
            apply_bans(group, each)


def apply_bans(group: ChatContext, assignment: Assignment) -> None:
    """Takes banned items out of it for everyone alike, puts lifted ones back, and marks again.

    A ban may leave a pupil nothing more to do. They then keep an open attempt at each item that
    they were spared, so that lifting the ban gives them the rest of their work.
    """
    items, use = assignments.items(group, assignment), assignments.tasks(group)[assignment.task].use
    if not use:
        return
    banned = {each.id: each for each in filterfalse(bans.allows(group), items)}
    papers = attempts.at(group, assignment)
    for each in papers:
        if each.banned != (each.item_id in banned):
            attempts.update(group, assignment, replace(each, banned=not each.banned))
            if each.banned and each.verdict == OPEN:
                _reopen(group, assignment, each.user_id)
    before = pupil_work.of_all(group, assignment)
    scoring.mark_again(group, assignment)
    tried = {(each.user_id, each.item_id) for each in papers}
    spared = [
        Attempt.of(pupil, Result(item, kind.name, False), OPEN, group.now)
        for pupil, work in pupil_work.of_all(group, assignment).items()
        if work.done_at and not before[pupil].done_at
        for item in banned.values()
        for kind in assignments.kinds(group, assignment, item)[:1]
        if (pupil, item.id) not in tried
    ]
    activity = str(use.name).lower()
    attempts.add(group, assignment, activity, [replace(it, banned=True) for it in spared])


def _reopen(group: ChatContext, assignment: Assignment, pupil: int) -> None:
    work = pupil_work.of(group, assignment, pupil)
    pupil_work.save(group, assignment, pupil, replace(work, done_at=None))
