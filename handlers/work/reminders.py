"""A class's stored alarm, which sends its notices and rings only when one is due.

Notices go out by day, a few at a time, and only while nothing more pressing waits to be sent.
"""

from dataclasses import dataclass, replace

from sqlalchemy import func, select

from engine.deadlines import by_day, reminder_for
from engine.rounding import percent
from handlers.classes import times
from handlers.classes.people import teachers_of
from handlers.classes.roster import roster
from handlers.work import assignments, notices
from handlers.work.assignments import DO, ID, MANAGE, Assignment, Work
from handlers.work.counting import counted
from handlers.work.notices import Kind, Wording
from runtime.activity import Activity
from runtime.clock import DAY
from runtime.context import ChatContext
from runtime.feature import Feature
from runtime.outbox.boards import IS_OWED
from runtime.payload import member_of
from runtime.screen import Screen, board_button, lines
from runtime.store.tables import AnyRow
from runtime.turn import Turn

AT_A_TIME, EVERY_SECONDS = 5, 2
MOST_WAITING = 10
PLAYING_SECONDS = 60
"""A chat that the bot has written to this lately is taken to be in a game."""
FRESH_SECONDS = 3 * 3600
"""What was set this shortly before its reminder needs none."""
RESEND_SECONDS = 3 * DAY
"""By then the outbox has given up on a message that it could not send."""
RECEIPT = "notice" / ID / member_of(Kind)

_table = notices.notices


@dataclass(frozen=True)
class Alarm:
    at: float
    id: str = ""


ALARM = Activity("alarm", Alarm, running=lambda _: False, due=lambda it: it.at, keeps=400 * DAY)


def set_alarm(group: ChatContext, not_before: float = 0) -> None:
    """Call it after any change to a deadline or a notice."""
    ctx = group.at(group.chat.chat_id) if group.topic else group
    assert ctx
    wakes = [at for each in assignments.of_class(ctx) for at in _wakes(ctx, each).values()]
    if (due := notices.next_due(ctx)) is not None:
        wakes.append(_by_day(ctx, max(due, ctx.now, not_before)))
    if wakes:
        ctx.save(ALARM, Alarm(min(wakes)))
    else:
        ctx.end(ALARM)


def _by_day(group: ChatContext, at: float) -> float:
    return by_day(times.local(group, at)).timestamp()


def _wakes(group: ChatContext, it: Assignment) -> dict[Kind, float]:
    wakes = {}
    if it.closed_at is None and it.due_at and not it.summed_up:
        wakes[Kind.SUMMARY] = it.due_at
        reminder = reminder_for(times.local(group, it.due_at)).timestamp()
        if not it.reminded and reminder > it.opened_at + FRESH_SECONDS:
            wakes[Kind.REMINDER] = reminder
    return wakes


@ALARM.on("due")
def ring(group: ChatContext, _: Alarm) -> None:
    for each in assignments.of_class(group):
        due = {kind for kind, at in _wakes(group, each).items() if at <= group.now + 0.001}
        if Kind.SUMMARY in due:
            tell_teacher(group, each, Kind.SUMMARY)
            assignments.save(group, replace(each, summed_up=True, reminded=True))
        elif Kind.REMINDER in due:
            notices.owe(group, each, Kind.REMINDER, behind(group, each), group.now)
            assignments.save(group, replace(each, reminded=True))
    set_alarm(group, _send_some(group))


def close(group: ChatContext, assignment: Assignment) -> Assignment:
    closed = replace(assignment, closed_at=assignment.closed_at or group.now)
    assignments.save(group, closed)
    notices.hasten(group, closed, Kind.CORRECTIONS)
    set_alarm(group)
    return closed


def tell_teacher(group: ChatContext, assignment: Assignment, kind: Kind) -> None:
    told = [assignment.teacher] if assignment.teacher > 0 else teachers_of(group)
    notices.owe(group, assignment, kind, told, group.now)


def behind(group: ChatContext, assignment: Assignment) -> dict[int, Work]:
    pupils = assignments.by_seat(group, assignment, roster(group))
    return {seat.user_id: theirs for seat, theirs in pupils if seat.user_id and not theirs.done_at}


def _send_some(group: ChatContext) -> float:
    """Returns the earliest time for the next few."""
    now = group.now
    if (quiet_at := group.chat.spent_until + PLAYING_SECONDS) > now:
        return quiet_at
    is_night = _by_day(group, now) > now + 1
    if is_night or (group.db.scalar(select(func.count()).where(IS_OWED)) or 0) > MOST_WAITING:
        return now + EVERY_SECONDS
    due = (
        _table.select().filter_by(chat_id=group.chat.chat_id).where(_table.c.due_at <= now + 0.001)
    )
    for notice in group.db.execute(due.order_by("due_at", "user_id").limit(AT_A_TIME)).all():
        private = group.private(notice.user_id)
        if (quiet_at := private.chat.spent_until + PLAYING_SECONDS) > now:
            _put_off(group, notice, quiet_at)
        else:
            _send(private, group, notice)
    return now + EVERY_SECONDS


def _send(private: ChatContext, group: ChatContext, notice: AnyRow) -> None:
    assignment = assignments.find(group, notice.assignment_id)
    wording = next(it for it in group.shared.parts.all(Wording) if it.kind == notice.kind)
    worded = wording.word(private, group, assignment) if assignment else None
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
    work = assignments.work_of(group, assignment, private.chat.chat_id)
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
    t, pupils = private.t, assignments.by_seat(group, assignment, counted(group))
    done = [theirs.percent for _, theirs in pupils if theirs.done_at]
    unreached = len(notices.unreached(group, assignment) & behind(group, assignment).keys())
    text = [
        t("summary", title=assignments.heading(t, assignment), chat=group.chat.title),
        t("summary-counts", **assignments.tally(pupils)),
        t("summary-mean", percent=percent(sum(done), 100 * len(done))) if done else None,
        t("summary-unreached", count=unreached) if unreached else None,
    ]
    return Screen(lines(text), [[_way_to(private, assignment)]])


def _left_out(private: ChatContext, group: ChatContext, assignment: Assignment) -> Screen:
    title = assignments.heading(private.t, assignment)
    text = private.t("media-refused", title=title, chat=group.chat.title)
    return Screen(text, [[_way_to(private, assignment)]])


def _way_to(private: ChatContext, assignment: Assignment) -> dict[str, object]:
    return board_button(private.t("summary-open"), MANAGE(assignment.chat_id, assignment.id))


def note_left_out(group: ChatContext, assignment: Assignment) -> None:
    """Tells the teacher, once, that Telegram refuses a picture or voice of this assignment."""
    if not assignment.rules.get("media_refused"):
        assignments.save(group, replace(assignment, rules=assignment.rules | {"media_refused": 1}))
        tell_teacher(group, assignment, Kind.LEFT_OUT)
        set_alarm(group)


feature = Feature(
    ALARM,
    Wording(Kind.REMINDER, _reminder),
    Wording(Kind.SUMMARY, _summary),
    Wording(Kind.LEFT_OUT, _left_out),
    assignments.goes_with_assignment(_table),
)


@feature.receipt(RECEIPT)
def note_receipt(private: ChatContext, delivered: bool, assignment_id: str, kind: Kind) -> None:
    theirs = {"assignment_id": assignment_id, "user_id": private.chat.chat_id}
    sent = {**theirs, "kind": kind, "in_outbox": True}
    if not delivered:
        private.db.execute(_table.update().filter_by(**sent).values(due_at=None, in_outbox=False))
        return
    private.db.execute(_table.delete().filter_by(**sent))
    if kind in (Kind.REMINDER, Kind.MARKS):
        called = assignments.work.update().filter_by(**theirs)
        private.db.execute(called.values(called_at=private.now))


@feature.on("back")
def send_missed(turn: Turn) -> None:
    missed = _table.select().filter_by(user_id=turn.chat.chat_id, due_at=None)
    for notice in turn.db.execute(missed.order_by("chat_id", "assignment_id")).all():
        if group := turn.at(notice.chat_id):
            _send(turn, group, notice)
            set_alarm(group)
