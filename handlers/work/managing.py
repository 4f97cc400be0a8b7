"""The teacher's page: who has done an assignment, and what she can do about it."""

from dataclasses import dataclass, replace

from engine.deadlines import by_day
from handlers.chat import inputs
from handlers.chat.menu import marks_button
from handlers.chat.paging import page_of
from handlers.classes import times
from handlers.classes.roster import Seat
from handlers.work import (
    admission,
    alarm,
    assignments,
    deadlines,
    grades,
    notices,
    posting,
    pupil_work,
    revising,
)
from handlers.work.admission import for_assignment
from handlers.work.assignments import HAND, MANAGE, PAPER, Assignment
from handlers.work.counting import counted
from handlers.work.days import DAY, as_text, day_keys
from handlers.work.grades import Writer
from handlers.work.pupil_work import Work
from runtime.catalogue import Translator
from runtime.context import ChatContext
from runtime.feature import Feature
from runtime.payload import NUMBER
from runtime.screen import Screen, button, lines
from runtime.turn import Turn

PUPILS_ON_A_PAGE = 35
NUDGE_SECONDS = 6 * 3600


@dataclass(frozen=True)
class Moving(inputs.ClassInput):
    """The bot has asked for a new deadline."""

    assignment_id: str


MOVING = inputs.activity("deadline", Moving)
DEADLINE = deadlines.DeadlineUse("move", str, lambda *given: _move_by_id(*given))
feature = Feature(MOVING)


def _show(turn: Turn, group: ChatContext, assignment: Assignment, page: int = 0) -> None:
    t, data = turn.t, MANAGE(assignment.chat_id, assignment.id)
    pupils = pupil_work.by_seat(group, assignment, counted(group))
    pupils.sort(key=lambda each: (bool(each[1].done_at), bool(each[1].begun_at)))
    is_open, counts = assignment.is_open(turn.now), pupil_work.tally(pupils)
    may_nudge = is_open and bool(counts["begun"] or counts["idle"])
    is_paper, write = assignment.task == PAPER, grades.writer(group)
    shown, unreached = page_of(pupils, page, PUPILS_ON_A_PAGE), notices.unreached(group, assignment)
    text = [
        t("plan", title=assignments.heading(t, assignment), chat=group.chat.title),
        None if is_paper else assignments.when_due(t, group, assignment),
        None if is_open or is_paper else t("assignment-closed"),
        None if assignment.counts else t("assignment-left-out"),
        None if is_paper else t("summary-counts", **counts),
        "",
        *(
            _line(t, write, assignment, seat, work) + " 📵" * (seat.user_id in unreached)
            for seat, work in shown.items
        ),
        t("unreached-key") if any(it.user_id in unreached for it, _ in shown.items) else None,
        None if pupils else t("assignment-nobody"),
    ]
    is_test = assignments.tasks(turn)[assignment.task].is_test
    move, close, more = (
        button(t(f"assignment-{it}"), f"{data}:{it}") for it in ("move", "close", "more")
    )
    by_hand = button(t("hand-open"), HAND(assignment.chat_id, assignment.id))
    keyboard = [
        shown.onward(t, lambda to: f"{data}:page:{to}"),
        [button(t("test-review"), f"{data}:papers:0")] if is_test else [],
        [button(t("assignment-nudge"), f"{data}:nudge")] if may_nudge else [],
        [by_hand] if is_paper else [move, close] if is_open else [move],
        [marks_button(t, assignment.chat_id, assignment.term), more],
    ]
    turn.present(Screen(lines(text), keyboard))


feature.tap(MANAGE / "page" / NUMBER)(for_assignment(_show))


@feature.tap(MANAGE)
@for_assignment
def show(turn: Turn, group: ChatContext, assignment: Assignment) -> None:
    turn.end(MOVING)
    _show(turn, group, assignment)


def _line(t: Translator, write: Writer, assignment: Assignment, seat: Seat, work: Work) -> str:
    if work.is_excused:
        state = "excused"
    elif work.by_hand and assignment.task != PAPER:
        state = "by-hand"
    elif work.done_at:
        state = "late" if work.is_late(assignment) else "done"
    else:
        state = "begun" if work.begun_at else "idle"
    figures = {"mark": write(work.percent), "done": work.done, "total": work.total}
    return seat.about(t(f"pupil-{state}", name=seat.name, **figures))


@feature.tap(MANAGE / "nudge")
@for_assignment
def nudge(turn: Turn, group: ChatContext, assignment: Assignment) -> None:
    behind, t = alarm.behind(group, assignment), turn.t
    lately = any((each.called_at or 0) > turn.now - NUDGE_SECONDS for each in behind.values())
    if not assignment.is_open(turn.now):
        turn.tell(t("assignment-closed"))
    elif lately or notices.is_under_way(group, assignment, notices.Kind.REMINDER):
        turn.tell(t("nudge-lately", hours=NUDGE_SECONDS // 3600))
    else:
        notices.owe(group, assignment, notices.Kind.REMINDER, behind, turn.now)
        alarm.set_alarm(group)
        now, count = times.local(group), len(behind)
        turn.tell(t("nudge-now" if by_day(now) == now else "nudge-morning", count=count))


@feature.tap(MANAGE / "close")
@for_assignment
def close(turn: Turn, group: ChatContext, assignment: Assignment) -> None:
    _show(turn, group, alarm.close(group, assignment))


@feature.tap(MANAGE / "move")
@for_assignment
def ask_day(turn: Turn, group: ChatContext, assignment: Assignment) -> None:
    t, data = turn.t, MANAGE(assignment.chat_id, assignment.id)
    inputs.expect(turn, MOVING, Moving(assignment.chat_id, assignment.id))
    keyboard = day_keys(t, group, f"{data}:day", assignment.due_at)
    turn.present(Screen(t("assignment-when"), [*keyboard, [button(t("cancel"), data)]]))


@feature.tap(MANAGE / "day" / DAY)
@for_assignment
def choose_day(turn: Turn, group: ChatContext, assignment: Assignment, day: int) -> None:
    if day:
        DEADLINE.give(turn, group, assignment.id, as_text(day))
    else:
        _move(turn, group, assignment, None)


@MOVING.on_typed
def type_day(turn: Turn, moving: Moving, text: str) -> None:
    if not (found := admission.own(turn, moving.chat_id, moving.assignment_id)):
        turn.end(MOVING)
    else:
        DEADLINE.give(turn, found[0], moving.assignment_id, text)


def _move_by_id(turn: Turn, group: ChatContext, assignment_id: str, due_at: float) -> None:
    if assignment := assignments.find(group, assignment_id):
        _move(turn, group, assignment, due_at)


def _move(turn: Turn, group: ChatContext, assignment: Assignment, due_at: float | None) -> None:
    """One that was closed, or has run out, opens again. A column by hand never does."""
    if assignment.task == PAPER:
        turn.toast(turn.t("old-button"))
        return
    reopens = not assignment.is_open(turn.now)
    if reopens and (why := posting.no_room(turn, group)):
        turn.end(MOVING)
        turn.tell(why)
        return
    moved = replace(assignment, due_at=due_at, closed_at=None, summed_up=False, reminded=False)
    if not moved.is_open(turn.now):  # With no deadline, its weeks count from when it was set.
        moved = replace(moved, opened_at=turn.now)
    if reopens or due_at != assignment.due_at:
        assignments.save(group, moved)
        revising.apply_bans(group, moved)
        posting.announce(turn.at(moved.chat_id, moved.topic) or group, moved, moved=True)
    turn.end(MOVING)
    _show(turn, group, moved)
