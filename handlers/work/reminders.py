"""Words and sends a class's notices: reminders, summaries and marks.

They go out by day, a few at a time, and only while nothing more pressing waits to be sent.
"""

import re
from collections.abc import Callable
from dataclasses import replace

from sqlalchemy import func, select

from engine.rounding import percent
from handlers.work import alarm, assignments, grades, notices, pupil_work
from handlers.work.alarm import ALARM, Alarm
from handlers.work.assignments import DO, ID, MANAGE, PAPER, TEST, Assignment
from handlers.work.counting import counted
from handlers.work.notices import Kind
from handlers.work.testing import releasing
from handlers.work.wording import worded
from runtime.clock import DAY
from runtime.context import ChatContext
from runtime.feature import Feature
from runtime.outbox import pacing
from runtime.outbox.boards import IS_OWED
from runtime.payload import member_of
from runtime.screen import Screen, board_button, lines
from runtime.store.tables import AnyRow
from runtime.turn import Turn

AT_A_TIME, EVERY_SECONDS = 5, 2
MOST_WAITING = 10
PLAYING_SECONDS = 60
"""A chat that the bot has written to this lately is taken to be in a game."""
RESEND_SECONDS = 3 * DAY
"""By then the outbox has given up on a message that it could not send."""
RECEIPT = "notice" / ID / member_of(Kind)

_table = notices.notices


@ALARM.on("due")
def ring(group: ChatContext, _: Alarm) -> None:
    for each in assignments.unclosed(group):
        due = {kind for kind, at in alarm.wakes_of(group, each).items() if at <= group.now + 0.001}
        if Kind.SUMMARY in due:
            alarm.tell_teacher(group, each, Kind.SUMMARY)
            assignments.save(group, replace(each, summed_up=True, reminded=True))
        elif Kind.REMINDER in due:
            notices.owe(group, each, Kind.REMINDER, alarm.behind(group, each), group.now)
            assignments.save(group, replace(each, reminded=True))
    alarm.set_alarm(group, _send_some(group))


def _quiet_at(ctx: ChatContext) -> float:
    """A budget that is spent too far ahead dates from before the clock was set back."""
    budget, spent_until = pacing.PRIVATE if ctx.chat.private else pacing.GROUP, ctx.chat.spent_until
    return spent_until + PLAYING_SECONDS if spent_until <= budget.most(ctx.now) else ctx.now


def _send_some(group: ChatContext) -> float:
    """Returns the earliest time for the next few."""
    now = group.now
    if (quiet_at := _quiet_at(group)) > now:
        return quiet_at
    is_night = alarm.daytime(group, now) > now + 1
    if is_night or (group.db.scalar(select(func.count()).where(IS_OWED)) or 0) > MOST_WAITING:
        return now + EVERY_SECONDS
    due = (
        _table.select().filter_by(chat_id=group.chat.chat_id).where(_table.c.due_at <= now + 0.001)
    )
    for notice in group.db.execute(due.order_by("due_at", "user_id").limit(AT_A_TIME)).all():
        private = group.private(notice.user_id)
        if (quiet_at := _quiet_at(private)) > now:
            _put_off(group, notice, quiet_at)
        else:
            _send(private, group, notice)
    return now + EVERY_SECONDS


def _send(private: ChatContext, group: ChatContext, notice: AnyRow) -> None:
    if not group.db.execute(_table.select().filter_by(**_key(notice))).first():
        return  # The notice before it has said the same, and cancelled it.
    assignment = assignments.find(group, notice.assignment_id)
    worded = WORDINGS[notice.kind](private, group, assignment) if assignment else None
    if isinstance(worded, Screen):
        private.say(worded, news=True, receipt=RECEIPT(notice.assignment_id, notice.kind))
        _put_off(group, notice, group.now + RESEND_SECONDS, in_outbox=True)
    elif worded:
        _put_off(group, notice, worded)
    else:
        group.db.execute(_table.delete().filter_by(**_key(notice)))


def _put_off(ctx: ChatContext, notice: AnyRow, until: float, in_outbox: bool = False) -> None:
    this = _table.update().filter_by(**_key(notice))
    ctx.db.execute(this.values(due_at=until, in_outbox=in_outbox))


def _key(notice: AnyRow) -> dict[str, object]:
    return {name: getattr(notice, name) for name in _table.primary_key.columns.keys()}  # noqa: SIM118


def _reminder(private: ChatContext, group: ChatContext, assignment: Assignment) -> Screen | None:
    work = pupil_work.shown(group, assignment, private.chat.chat_id)
    if work.done_at or not assignment.is_open(group.now):
        return None
    t, title = private.t, assignments.heading(private.t, assignment)
    text = t("reminder", title=title, chat=group.chat.title)
    go = board_button(t("reminder-go"), DO(assignment.chat_id, assignment.id))
    return Screen(lines([text, assignments.when_due(t, group, assignment)]), [[go]])


def _summary(private: ChatContext, group: ChatContext, assignment: Assignment) -> Screen | None:
    """The totals. Names are left out, because she may no longer be an administrator."""
    if not assignment.summed_up:  # She has moved the deadline since.
        return None
    t, pupils = private.t, pupil_work.by_seat(group, assignment, counted(group))
    done = [it.percent for _, it in pupils if it.done_at and it.percent is not None]
    mean = grades.writer(group)(percent(sum(done), 100 * len(done)))
    unreached = len(notices.unreached(group, assignment) & alarm.behind(group, assignment).keys())
    text = [
        t("summary", title=assignments.heading(t, assignment), chat=group.chat.title),
        t("summary-counts", **pupil_work.tally(pupils)),
        t("summary-mean", mark=mean) if done else None,
        t("summary-unreached", count=unreached) if unreached else None,
    ]
    return Screen(lines(text), [[_way_to(private, assignment)]])


def _left_out(private: ChatContext, group: ChatContext, assignment: Assignment) -> Screen:
    title = assignments.heading(private.t, assignment)
    text = private.t(
        worded("media-refused", assignment.on_exercises), title=title, chat=group.chat.title
    )
    return Screen(text, [[_way_to(private, assignment)]])


def _way_to(private: ChatContext, assignment: Assignment) -> dict[str, object]:
    return board_button(private.t("summary-open"), MANAGE(assignment.chat_id, assignment.id))


def _marks(private: ChatContext, group: ChatContext, it: Assignment) -> Screen | float | None:
    if not (work := pupil_work.shown(group, it, private.chat.chat_id)).done_at:
        return None
    if assignments.tasks(group)[it.task].is_test:
        return releasing.marks_notice(private, group, it)
    if work.by_hand:  # Marking their answers again has not changed it.
        return None
    return Screen(
        private.t(
            worded("mark-changed", it.on_exercises),
            title=assignments.heading(private.t, it),
            mark=grades.writer(group)(work.percent),
        )
    )


def _by_hand(private: ChatContext, group: ChatContext, it: Assignment) -> Screen:
    t, work = private.t, pupil_work.shown(group, it, private.chat.chat_id)
    mark = grades.writer(group)(work.percent)
    if it.task in (PAPER, TEST) and work.total != 100:
        points = t.plain("hand-points", points=work.points, total=work.total)
        mark = points + grades.beside_points(group, work.percent)
    if work.is_excused:
        news = t("work-excused")
    else:
        news = t("hand-notice-mark", mark=mark) if work.done_at else t("hand-notice-none")
    title = t("hand-notice", title=assignments.heading(t, it), chat=group.chat.title)
    return Screen(lines([title, news]))


WORDINGS: dict[str, Callable[[ChatContext, ChatContext, Assignment], Screen | float | None]] = {
    Kind.REMINDER: _reminder,
    Kind.SUMMARY: _summary,
    Kind.LEFT_OUT: _left_out,
    Kind.MARKS: _marks,
    Kind.BY_HAND: _by_hand,
    Kind.CORRECTIONS: releasing.corrections_notice,
}
"""Given the private chat, the class and the assignment, each returns its message, or the time
until which it must wait, or None if it is no longer needed."""
feature = Feature(ALARM, assignments.goes_with_assignment(_table))


def note_receipt(private: ChatContext, receipt: str, delivered: bool) -> None:
    found = re.fullmatch(RECEIPT.pattern, receipt)
    assert found
    assignment_id, kind = RECEIPT.read(found.groups())
    theirs = {"assignment_id": assignment_id, "user_id": private.chat.chat_id}
    sent = {**theirs, "kind": kind, "in_outbox": True}
    if not delivered:
        private.db.execute(_table.update().filter_by(**sent).values(due_at=None, in_outbox=False))
        return
    private.db.execute(_table.delete().filter_by(**sent))
    if kind in (Kind.REMINDER, Kind.MARKS):
        called = pupil_work.work.update().filter_by(**theirs)
        private.db.execute(called.values(called_at=private.now))


def send_missed(turn: Turn) -> None:
    missed = _table.select().filter_by(user_id=turn.chat.chat_id, due_at=None)
    for notice in turn.db.execute(missed.order_by("chat_id", "assignment_id")).all():
        if group := turn.at(notice.chat_id):
            _send(turn, group, notice)
            alarm.set_alarm(group)
