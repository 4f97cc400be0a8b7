"""A class's stored alarm, which rings only when a reminder, a summary or a notice is due."""

from dataclasses import dataclass, replace

from engine.deadlines import by_day, reminder_for
from handlers.classes import times
from handlers.classes.people import teachers_of
from handlers.classes.roster import roster
from handlers.work import assignments, notices, pupil_work
from handlers.work.assignments import Assignment
from handlers.work.notices import Kind
from handlers.work.pupil_work import Work
from runtime.activity import Activity
from runtime.clock import DAY
from runtime.context import ChatContext

FRESH_SECONDS = 3 * 3600
"""What was set this shortly before its reminder needs none."""


@dataclass(frozen=True)
class Alarm:
    at: float
    id: str = ""


ALARM = Activity("alarm", Alarm, running=lambda _: False, due=lambda it: it.at, keeps=400 * DAY)


def set_alarm(group: ChatContext, not_before: float = 0) -> None:
    """Call it after any change to a deadline or a notice."""
    ctx = group.at(group.chat.chat_id) if group.topic else group
    assert ctx
    wakes = [at for each in assignments.unclosed(ctx) for at in wakes_of(ctx, each).values()]
    if (due := notices.next_due(ctx)) is not None:
        wakes.append(daytime(ctx, max(due, ctx.now, not_before)))
    if wakes:
        ctx.save(ALARM, Alarm(min(wakes)))
    else:
        ctx.end(ALARM)


def daytime(group: ChatContext, at: float) -> float:
    # A datetime drops what is under a microsecond, and an alarm that is early rings again at once.
    return max(at, by_day(times.local(group, at)).timestamp())


def wakes_of(group: ChatContext, it: Assignment) -> dict[Kind, float]:
    wakes = {}
    if it.closed_at is None and it.due_at and not it.summed_up:
        wakes[Kind.SUMMARY] = it.due_at
        reminder = reminder_for(times.local(group, it.due_at)).timestamp()
        if not it.reminded and reminder > it.opened_at + FRESH_SECONDS:
            wakes[Kind.REMINDER] = reminder
    return wakes


def close(group: ChatContext, assignment: Assignment) -> Assignment:
    closed = replace(
        assignment, closed_at=assignment.closed_at or min(assignment.ends_at, group.now)
    )
    assignments.save(group, closed)
    notices.hasten(group, closed, Kind.CORRECTIONS)
    set_alarm(group)
    return closed


def tell_teacher(group: ChatContext, assignment: Assignment, kind: Kind) -> None:
    told = [assignment.teacher] if assignment.teacher > 0 else teachers_of(group)
    notices.owe(group, assignment, kind, told, group.now)


def behind(group: ChatContext, assignment: Assignment) -> dict[int, Work]:
    pupils = pupil_work.by_seat(group, assignment, roster(group))
    return {seat.user_id: theirs for seat, theirs in pupils if seat.user_id and not theirs.done_at}


def note_left_out(group: ChatContext, assignment: Assignment) -> None:
    """Tells the teacher, once, that Telegram refuses a picture or voice of this assignment."""
    if not assignment.rules.get("media_refused"):
        assignments.save(group, replace(assignment, rules=assignment.rules | {"media_refused": 1}))
        tell_teacher(group, assignment, Kind.LEFT_OUT)
        set_alarm(group)
