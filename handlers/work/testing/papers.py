"""A test's papers as its teacher reads them, and her rulings on them."""

from collections.abc import Sequence
from dataclasses import replace

from engine.items import Item
from handlers.classes.roster import roster
from handlers.work import assignments, attempts, pupil_work, scoring
from handlers.work.assignments import Assignment
from handlers.work.attempts import OPEN, Attempt
from handlers.work.scoring import RULINGS, is_right
from runtime.context import ChatContext


def places(group: ChatContext, test: Assignment) -> dict[str, int]:
    """Each item's place in the test. It is short enough for a button, as an id is not."""
    return {item.id: place for place, item in enumerate(assignments.items(group, test))}


def items(group: ChatContext, test: Assignment) -> dict[str, Item]:
    return {item.id: item for item in assignments.items(group, test)}


def read(group: ChatContext, test: Assignment, **which: int) -> list[Attempt]:
    """In the test's order, less what is banned or still being answered."""
    place, found = places(group, test), attempts.at(group, test, banned=False, **which)
    answered = (each for each in found if each.verdict != OPEN)
    return sorted(answered, key=lambda it: (place[it.item_id], it.user_id))


def overrule(group: ChatContext, test: Assignment, attempt: Attempt, right: bool) -> None:
    # A mark that is put back follows the test's rules again.
    ruling = None if is_right(replace(attempt, ruling=None), test) == right else right
    attempts.update(group, test, replace(attempt, ruling=ruling))
    scoring.mark_again(group, test, user_id=attempt.user_id)


def rule_for_all(
    group: ChatContext, test: Assignment, same: Sequence[Attempt], right: bool
) -> Assignment:
    """On one spelling of one item, also for those who sit the test later."""
    first, rulings = replace(same[0], ruling=None), test.rules.get(RULINGS, {})
    ruled = rulings.get(first.item_id, {}) | {first.spelling: right}
    if is_right(first, replace(test, rules=test.rules | {RULINGS: {}})) == right:
        del ruled[first.spelling]
    for each in same:
        attempts.update(group, test, replace(each, ruling=None))
    return change_rules(group, test, **{RULINGS: rulings | {first.item_id: ruled}})


def change_rules(group: ChatContext, test: Assignment, **rules: object) -> Assignment:
    test = replace(test, rules=test.rules | rules)
    assignments.save(group, test)
    scoring.mark_again(group, test)
    return test


def release(group: ChatContext, test: Assignment) -> Assignment:
    """Whoever is still writing gets their mark when they hand in."""
    test = change_rules(group, test, released=True)
    handed_in = {who for who, work in pupil_work.of_all(group, test).items() if work.done_at}
    seated = pupil_work.by_seat(group, test, roster(group))
    by_hand = {seat.user_id for seat, work in seated if seat.user_id and work.by_hand}
    scoring.owe_marks(group, test, sorted(handed_in | by_hand))
    return test
