"""The one place where attempts become a mark. Whatever changes an attempt or a rule calls it."""

from collections import defaultdict

from engine.words.marking import Verdict
from handlers.work import alarm, assignments, attempts, notices, pupil_work
from handlers.work.assignments import Assignment
from handlers.work.attempts import OPEN, Attempt
from handlers.work.drawing import asked_of
from handlers.work.pupil_work import Work
from runtime.context import ChatContext

FORGIVE, RULINGS = "forgive", "rulings"
"""In an assignment's rules: whether near misses count, and her word on spellings, by item."""
PAUSE_SECONDS = 300
"""Before a changed mark is sent, so that a run of changes makes one message."""


def is_right(attempt: Attempt, assignment: Assignment) -> bool:
    if attempt.ruling is not None:
        return attempt.ruling
    ruled = assignment.rules.get(RULINGS, {}).get(attempt.item_id, {})
    if ruled and attempt.spelling in ruled:
        return bool(ruled[attempt.spelling])
    forgiven = attempt.verdict == Verdict.ALMOST and bool(assignment.rules.get(FORGIVE))
    return forgiven or attempt.verdict == Verdict.RIGHT


def mark(group: ChatContext, assignment: Assignment, pupil: int) -> Work:
    """Brings one pupil's work up to date."""
    had = pupil_work.of(group, assignment, pupil)
    paper = attempts.at(group, assignment, user_id=pupil)
    return _mark(group, assignment, pupil, had, paper)


def mark_again(group: ChatContext, assignment: Assignment, **which: int) -> None:
    """Brings everyone's work up to date. Whoever had been given a mark that changes is told."""
    papers = defaultdict[int, list[Attempt]](list)
    for each in attempts.at(group, assignment, **which):
        papers[each.user_id].append(each)
    changed = []
    for pupil, had in pupil_work.of_all(group, assignment, **which).items():
        now = _mark(group, assignment, pupil, had, papers[pupil]) if had.begun_at else had
        if now.done_at and (not had.done_at or (had.points, had.total) != (now.points, now.total)):
            changed.append(pupil)
    owe_marks(group, assignment, changed, PAUSE_SECONDS)


def _mark(
    group: ChatContext,
    assignment: Assignment,
    pupil: int,
    had: Work,
    paper: list[Attempt],
) -> Work:
    """Work is done once nothing is left to ask, and stays done."""
    settled = [each for each in paper if each.verdict != OPEN and not each.banned]
    asked = () if had.done_at else asked_of(group, assignment, pupil)
    left = len(set(asked).difference(each.item_id for each in settled))
    last_at = max((each.ended_at for each in settled), default=None)
    done_at = had.done_at or (None if left else last_at)
    task = assignments.tasks(group)[assignment.task]
    is_told = not task.is_test or (assignment.is_released and bool(done_at))
    counted, changed = [], {}
    for each in paper:
        won, public = each.counts and is_right(each, assignment), each.counts and is_told
        if (won, public) != (each.won, each.public):
            changed[each.item_id] = won, public
        if each.counts:
            counted.append(task.worth(won, each.slips))
    attempts.set_outcomes(group, assignment, pupil, changed)
    done, begun_at = len(counted), had.begun_at or group.now
    work = Work(done, done + left, round(sum(counted), 6), begun_at, done_at, had.called_at)
    if work != had:
        pupil_work.save(group, assignment, pupil, work)
    return work


def owe_marks(
    group: ChatContext,
    assignment: Assignment,
    pupils: list[int],
    after: float = 0,
    kind: notices.Kind = notices.Kind.MARKS,
) -> None:
    """Has these pupils sent their marks, unless those are not released yet."""
    if pupils and assignments.shows_marks(group, assignment):
        notices.owe(group, assignment, kind, pupils, group.now + after)
        alarm.set_alarm(group)
