"""Changes to open work that its teacher has asked for: mended items, and bans."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import filterfalse

from engine.items import Item
from engine.questions import KINDS
from engine.words.marking import Verdict
from handlers.lists import bans
from handlers.work import assignments, attempts, scoring
from handlers.work.assignments import Assignment
from handlers.work.attempts import OPEN, UNSEEN, Attempt
from runtime.context import ChatContext


def is_same(one: Item, other: Item) -> bool:
    """Whether a pupil would be shown the same."""
    shown = ("text", "meaning", "picture", "voice")
    return all(getattr(one, each) == getattr(other, each) for each in shown)


def outdated(group: ChatContext, list_id: str, items: Mapping[str, Item]) -> list[Assignment]:
    """The open work that has another form of any of these items of a list."""
    return [
        each
        for each in assignments.open_in(group)
        if each.subject == list_id
        and any(items.get(old.id, old) != old for old in assignments.items(group, each))
    ]


def mend(group: ChatContext, assignment: Assignment, mended: Mapping[str, Item]) -> None:
    """Puts these in place of its items with the same ids, and marks the answers again."""
    before = assignments.items(group, assignment)
    after = [mended.get(each.id, each) for each in before]
    assignment = assignments.change_items(group, assignment, after)
    is_test = assignments.tasks(group)[assignment.task].is_test
    changed = {new.id for old, new in zip(before, after, strict=True) if old != new}
    for each in attempts.at(group, assignment):
        if each.item_id in changed:
            item = mended[each.item_id]
            verdict = _judged(group, each, item, after)
            # Outside a test, a pupil was shown the old spelling, and may have learnt it.
            verdict = verdict if is_test or verdict == Verdict.RIGHT else each.verdict
            slips = each.slips if verdict == each.verdict else 0
            attempts.update(
                group, assignment, replace(each, text=item.text, verdict=verdict, slips=slips)
            )
    scoring.mark_again(group, assignment)


def _judged(group: ChatContext, attempt: Attempt, item: Item, neighbours: list[Item]) -> str:
    """The verdict on their answer, had the item been as it is now. Without one, it stands."""
    kind = KINDS.get(attempt.kind)
    if not (kind and attempt.given) or attempt.verdict in (OPEN, UNSEEN):
        return attempt.verdict
    question = kind.start(item, neighbours, group.rng).replay(attempt.given)
    return question.verdict if question.finished else attempt.verdict


def follow_bans(group: ChatContext, was_allowed: Callable[[Item], bool]) -> None:
    """After the class's bans have changed. `was_allowed` is `bans.allows` from before."""
    allows = bans.allows(group)
    for each in assignments.open_in(group):
        if any(allows(item) != was_allowed(item) for item in assignments.items(group, each)):
            apply_bans(group, each)


def apply_bans(group: ChatContext, assignment: Assignment) -> None:
    """Takes banned items out of it for everyone alike, and puts lifted ones back."""
    if not (items := assignments.items(group, assignment)):
        return
    banned = {each.id for each in filterfalse(bans.allows(group), items)}
    for each in attempts.at(group, assignment):
        if each.banned != (each.item_id in banned):
            attempts.update(group, assignment, replace(each, banned=not each.banned))
    scoring.mark_again(group, assignment)
