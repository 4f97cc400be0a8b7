"""Who may open an assignment: a pupil to work on it, or its teacher. Anyone else is told."""

from collections.abc import Callable, Container
from typing import TypeVarTuple

from handlers.classes.people import enrol, own_class_in_private, require_member
from handlers.classes.register import picking
from handlers.work import assignments
from handlers.work.assignments import Assignment
from runtime.context import ChatContext
from runtime.turn import Turn

Ts = TypeVarTuple("Ts")


def as_member(
    turn: Turn, chat_id: int, assignment_id: str, tasks: Container[str]
) -> tuple[ChatContext, Assignment] | None:
    """The class and its assignment of one of `tasks`, open or not, for a member in private."""
    found = assignments.locate(turn, chat_id, assignment_id) if turn.chat.private else None
    if not found or found[1].task not in tasks:
        turn.tell(turn.t("homework-gone"))
    elif require_member(turn, found[1].chat_id):
        return found
    return None


def admit(turn: Turn, chat_id: int, assignment_id: str) -> tuple[ChatContext, Assignment] | None:
    """The class and the assignment, if the sender may work on it now."""
    found = as_member(turn, chat_id, assignment_id, assignments.tasks(turn))
    if found and not (assignment := found[1]).is_open(turn.sent_at):
        closed = "test-is-marked" if assignment.is_released else "homework-closed"
        turn.tell(turn.t(closed if assignment.closed_at else "link-expired"))
        return None
    return found


def enter(turn: Turn, chat_id: int, assignment_id: str) -> None:
    if not (admitted := admit(turn, chat_id, assignment_id)):
        return
    group, assignment = admitted
    enrol(turn, group)
    if picking.is_known(turn, group, assignment.id):
        assignments.tasks(turn)[assignment.task].open(turn, group, assignment)


def own(turn: Turn, chat_id: int, assignment_id: str) -> tuple[ChatContext, Assignment] | None:
    """The class and the assignment, for its administrator in private."""
    group = own_class_in_private(turn, chat_id)
    if group and (assignment := assignments.find(group, assignment_id)):
        return group, assignment
    if group or not turn.chat.private:
        turn.toast(turn.t("old-button"))
    return None


def for_assignment(
    handler: Callable[[Turn, ChatContext, Assignment, *Ts], None], task: str | None = None
) -> Callable[[Turn, int, str, *Ts], None]:
    """For buttons whose data starts with `MANAGE`. With `task`, other assignments are ignored."""

    def checked(turn: Turn, chat_id: int, assignment_id: str, *rest: *Ts) -> None:
        found = own(turn, chat_id, assignment_id)
        if found and task in (None, found[1].task):
            handler(turn, *found, *rest)

    return checked
