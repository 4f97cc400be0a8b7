"""A class's stored alarm: pupils' reminders and nudges, and the teacher's summary.

Calls go out a few at a time, and only while nothing more pressing waits to be sent.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from sqlalchemy import func, select

from engine.deadlines import by_day, reminder_for
from handlers.common import assignments, times
from handlers.common.assignments import DO, MANAGE, Assignment, Work
from handlers.common.people import teachers_of
from handlers.common.roster import roster
from runtime.activity import Activity
from runtime.clock import DAY
from runtime.desk import Desk
from runtime.outbox.boards import IS_OWED
from runtime.screen import Screen, board_button, lines

AT_A_TIME, EVERY_SECONDS = 5, 2
MOST_WAITING = 10
PLAYING_SECONDS = 60
"""A chat that the bot has written to this lately is taken to be in a game."""
FRESH_SECONDS = 3 * 3600
"""What was set this shortly before its reminder needs none."""


@dataclass(frozen=True)
class Alarm:
    at: float
    id: str = ""


ALARM = Activity("alarm", Alarm, running=lambda _: False, due=lambda it: it.at, keeps=400 * DAY)


def set_alarm(group: Desk, not_before: float = 0) -> None:
    """Call it after any change to a deadline."""
    desk = group.at(group.chat.chat_id) if group.topic else group
    assert desk
    wakes = [at for each in assignments.of_class(desk) for at in _wakes(desk, each).values()]
    if wakes:
        desk.save(ALARM, Alarm(max(min(wakes), not_before)))
    else:
        desk.end(ALARM)


def _wakes(group: Desk, it: Assignment) -> dict[str, float]:
    wakes = {}
    if it.closed_at is None and it.due_at and not it.summed_up:
        wakes["summary"] = it.due_at
        reminder = reminder_for(times.local(group, it.due_at)).timestamp()
        if not it.reminded and reminder > it.opened_at + FRESH_SECONDS:
            wakes["reminder"] = reminder
    if it.closed_at is None and it.call_at:
        wakes["call"] = by_day(times.local(group, max(it.call_at, group.now))).timestamp()
    return wakes


@ALARM.on("due")
def ring(group: Desk, _: Alarm) -> None:
    for before in assignments.of_class(group):
        after = before
        due = {name for name, at in _wakes(group, before).items() if at <= group.now + 0.001}
        if "summary" in due:
            _sum_up(group, before)
            after = replace(before, summed_up=True, reminded=True, call_at=None)
        elif "reminder" in due:
            after = replace(before, reminded=True, call_at=before.call_at or group.now)
        elif "call" in due and _remind_some(group, before):
            after = replace(before, call_at=None)
        if after != before:
            assignments.save(group, after)
    set_alarm(group, group.now + EVERY_SECONDS)


def behind(group: Desk, assignment: Assignment) -> dict[int, Work]:
    pupils = assignments.by_seat(group, assignment, roster(group))
    return {seat.user_id: theirs for seat, theirs in pupils if seat.user_id and not theirs.done_at}


def _remind_some(group: Desk, assignment: Assignment) -> bool:
    def reminder(private: Desk) -> Screen:
        t, title = private.t, assignments.heading(private.t, assignment)
        text = t("reminder", title=title, chat=group.chat.title)
        go = board_button(t("reminder-go"), DO(assignment.chat_id, assignment.id))
        return Screen(lines([text, assignments.when_due(t, group, assignment)]), [[go]])

    since, pupils = assignment.call_at or 0, behind(group, assignment)
    left = {pupil: work for pupil, work in pupils.items() if (work.called_at or 0) < since}
    return call_some(group, assignment, left, reminder)


def call_some(
    group: Desk,
    assignment: Assignment,
    left: Mapping[int, Work],
    message: Callable[[Desk], Screen | None],
) -> bool:
    """Whether all have now been called. `message` gives None for a pupil who must wait."""
    quiet = group.now - PLAYING_SECONDS
    waiting = group.db.scalar(select(func.count()).where(IS_OWED)) or 0
    if waiting > MOST_WAITING or group.chat.spent_until > quiet:
        return False
    called = 0
    for pupil, theirs in left.items():
        if called == AT_A_TIME:
            break
        if private := group.at(pupil):
            if private.chat.spent_until > quiet or not (screen := message(private)):
                continue
            private.say(screen, news=True)
        called += 1
        assignments.save_work(group, assignment, pupil, replace(theirs, called_at=group.now))
    return called == len(left)


def _sum_up(group: Desk, assignment: Assignment) -> None:
    """No names: nobody has asked Telegram whether she still runs the class. Its button does."""
    pupils = assignments.by_seat(group, assignment, roster(group))
    done = [theirs.percent for _, theirs in pupils if theirs.done_at]
    told = [assignment.teacher] if assignment.teacher > 0 else teachers_of(group)
    for private in filter(None, map(group.at, told)):
        t = private.t
        text = [
            t("summary", title=assignments.heading(t, assignment), chat=group.chat.title),
            t("summary-counts", **assignments.tally(pupils)),
            t("summary-mean", percent=round(sum(done) / len(done))) if done else None,
        ]
        way = board_button(t("summary-open"), MANAGE(assignment.chat_id, assignment.id))
        private.say(Screen(lines(text), [[way]]), news=True)
