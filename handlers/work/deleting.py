"""Deleting an assignment, and removing a pupil. Each first says what will go."""

from sqlalchemy import ColumnElement, func, select

from handlers.chat.menu import marks_button
from handlers.classes.register import book, pages
from handlers.classes.register.pages import SEAT, for_seat
from handlers.classes.roster import Seat
from handlers.work import alarm, assignments, attempts, notices, pupil_work
from handlers.work.admission import for_assignment
from handlers.work.assignments import MANAGE, Assignment
from handlers.work.hand_marks import hand_marks
from handlers.work.pupil_work import work
from handlers.work.sitting import Sitting, Stage
from runtime.context import ChatContext
from runtime.feature import Feature
from runtime.payload import NUMBER
from runtime.screen import Screen, button, lines
from runtime.turn import Turn

# The last button holds how many things she was told would go. If that has changed, she is asked
# again.
DELETE, REMOVE = MANAGE / "delete", SEAT / "remove"
NOT_TOLD = -1
feature = Feature()


def erase(group: ChatContext, assignment: Assignment) -> None:
    """With all that belongs to it."""
    for pupil, theirs in sorted(pupil_work.of_all(group, assignment).items(), reverse=True):
        if not theirs.done_at and (private := group.at(pupil)):
            _end_sitting(private, assignment)
    attempts.delete(group, assignment)
    for table in (work, hand_marks, notices.notices):
        group.db.execute(table.delete().filter_by(**assignment.key))
    this = {"chat_id": assignment.chat_id, "id": assignment.id}
    group.db.execute(assignments.assignments.delete().filter_by(**this))
    alarm.set_alarm(group)
    group.redraw()  # A game may have hidden a test's words.


def _end_sitting(private: ChatContext, assignment: Assignment) -> None:
    for activity in private.shared.activities.values():
        sitting = private.load(activity) if activity.state_type is Sitting else None
        if sitting and sitting.assignment_id == assignment.id:
            private.drop(activity.name)
            private.redraw()
            if sitting.stage is Stage.ASKING:
                title = assignments.heading(private.t, assignment)
                private.say(private.t("delete-withdrawn", title=title))


def _begun(group: ChatContext, **which: object) -> int:
    found = select(func.count()).select_from(work).filter_by(chat_id=group.chat.chat_id, **which)
    return group.db.scalar(found.where(work.c.begun_at.is_not(None))) or 0


def _by_hand(group: ChatContext, which: ColumnElement[bool]) -> int:
    found = select(func.count()).where(hand_marks.c.chat_id == group.chat.chat_id, which)
    return group.db.scalar(found) or 0


@feature.tap(DELETE / NUMBER)
@for_assignment
def delete(turn: Turn, group: ChatContext, assignment: Assignment, told: int) -> None:
    t, here = turn.t, (assignment.chat_id, assignment.id)
    title, begun = assignments.heading(t, assignment), _begun(group, assignment_id=assignment.id)
    by_hand = _by_hand(group, hand_marks.c.assignment_id == assignment.id)
    if told == begun + by_hand:
        erase(group, assignment)
        back = marks_button(t, assignment.chat_id, assignment.term)
        turn.present(Screen(t("delete-done", title=title), [[back]]))
        return
    is_numbered = assignments.tasks(turn)[assignment.task].numbers
    text = [
        t("delete-ask", title=title, chat=group.chat.title),
        t("delete-marks" if is_numbered else "delete-work", count=begun) if begun else None,
        t("delete-by-hand", count=by_hand) if by_hand else None,
        None if begun or by_hand else t("delete-nothing"),
        t("delete-open") if assignment.is_open(turn.now) else None,
    ]
    yes = button(t("delete-yes"), (DELETE / NUMBER)(*here, begun + by_hand))
    turn.present(Screen(lines(text), [[button(t("cancel"), MANAGE(*here)), yes]]))


@feature.tap(DELETE)
def ask_to_delete(turn: Turn, chat_id: int, assignment_id: str) -> None:
    delete(turn, chat_id, assignment_id, NOT_TOLD)


@feature.tap(REMOVE / NUMBER)
@for_seat
def remove(turn: Turn, group: ChatContext, seat: Seat, told: int) -> None:
    t, here, it = turn.t, (group.chat.chat_id, pages.key_of(seat)), hand_marks.c
    lines_held = [seat.line.id] if seat.line else []
    theirs = it.line_id.in_(lines_held) | it.user_id.in_([seat.user_id] if seat.user_id else [])
    by_hand, begun = _by_hand(group, theirs), _begun(group, user_id=seat.user_id)
    if told == by_hand:
        group.db.execute(hand_marks.delete().where(it.chat_id == group.chat.chat_id, theirs))
        book.remove(group, seat.line, seat.user_id)
        note = seat.about(t("seat-removed", name=seat.numbered))
        turn.present(pages.page(turn, group, note=note))
        return
    text = [
        seat.about(t("remove-ask", name=seat.numbered, chat=group.chat.title)),
        t("remove-by-hand", count=by_hand) if by_hand else None,
        t("remove-work", count=begun) if begun else None,
    ]
    yes = button(t("remove-yes"), (REMOVE / NUMBER)(*here, by_hand))
    turn.present(Screen(lines(text), [[button(t("cancel"), SEAT(*here)), yes]]))


@feature.tap(REMOVE)
def ask_to_remove(turn: Turn, chat_id: int, key: str) -> None:
    remove(turn, chat_id, key, NOT_TOLD)
