"""Opening a sitting of study, leaving it and coming back."""

from collections.abc import Iterable
from dataclasses import replace

from engine.study import Climb, Drill, Place, ladder
from handlers.work import (
    admission,
    assignments,
    attempts,
    old_sittings,
    pupil_work,
    runner,
    secrecy,
)
from handlers.work.assignments import Assignment, Task
from handlers.work.attempts import OPEN
from handlers.work.drawing import DRAW, asked_of
from handlers.work.sitting import Sitting, Stage
from handlers.work.study import board, memories, shelves
from handlers.work.study.policy import Study
from runtime.activity import Activity
from runtime.context import ChatContext
from runtime.turn import Turn

POLICY = Study(
    Activity(
        "study",
        Sitting,
        board.draw,
        running=lambda sitting: sitting.stage is Stage.ASKING,
        upgrades=[old_sittings.study_from_0020],
    )
)
STUDY = runner.attach(POLICY)
STUDY.on_tap("pause")(STUDY.on_stop(POLICY.pause))


def open_due(turn: Turn) -> None:
    if due := memories.due_now(turn):
        _begin(turn, Sitting("", 0, "", turn.t.plain("study-review")), due)
    else:
        turn.tell(turn.t("study-none-due"))


def open_shelf(turn: Turn, chat_id: int, shelf_id: str) -> None:
    shelf, group = shelves.find(turn, chat_id, shelf_id), turn.at(chat_id)
    if not (shelf and group and (shelf.words or shelf.withholds)):
        turn.tell(turn.t("study-gone"))
    elif not shelves.is_theirs(turn, shelf.chat_id):
        turn.tell(turn.t("members-only"))
    # Nobody should learn the list, and then find that it did not count.
    elif set_as := _still_to_do(group, shelf.id, turn.person.id):
        admission.enter(turn, set_as.chat_id, set_as.id)
    elif not shelf.words:
        turn.tell(turn.t("study-under-test"))
    elif not secrecy.is_locked(turn, shelf.words.values()):
        new = Sitting("", shelf.chat_id, "", shelf.name, shelf_id=shelf.id)
        _begin(turn, new, memories.next_on(turn, shelf))


def _still_to_do(group: ChatContext, list_id: str, pupil: int) -> Assignment | None:
    found = (
        it for it in assignments.open_in(group) if (it.task, it.subject) == (TASK.name, list_id)
    )
    return next((it for it in found if not pupil_work.of(group, it, pupil).done_at), None)


def _open_assignment(turn: Turn, group: ChatContext, assignment: Assignment) -> None:
    chat_id, shelf_id, items = (
        assignment.chat_id,
        assignment.subject,
        asked_of(group, assignment, turn.person.id),
    )
    new = runner.marked(
        turn, Sitting("", chat_id, assignment.id, assignment.title, shelf_id=shelf_id)
    )
    tried = {it.item_id: it for it in attempts.at(group, assignment, user_id=turn.person.id)}
    left = (
        Climb(Place(chat_id, shelf_id, id), ladder(item, known=False), had.slips if had else 0)
        for id, item in items.items()
        if not (had := tried.get(id)) or had.verdict == OPEN
    )
    if new.mark:
        turn.tell(board.handed_in(turn.t, replace(new, on_exercises=assignment.on_exercises)))
    elif not items:
        turn.tell(turn.t("homework-gone"))
    elif not secrecy.is_locked(turn, items.values()):
        _begin(turn, new, left)


TASK = Task(STUDY.name, _open_assignment, POLICY.use, POLICY.worth, options=(DRAW,))


def _begin(turn: Turn, new: Sitting, climbs: Iterable[Climb]) -> None:
    """An unfinished sitting on the same words goes on. Any other gives up its message."""
    before = turn.load(STUDY)
    if before and before.stage is not Stage.OVER and _source(before) == _source(new):
        turn.save(STUDY, _resumed(turn, before))
    else:
        turn.save(STUDY, runner.ask(POLICY, turn, replace(new, drill=Drill.of(climbs))))
    if not turn.under_finger:
        turn.show(STUDY)


def _source(sitting: Sitting) -> tuple[int, str, str]:
    return sitting.chat_id, sitting.shelf_id, sitting.assignment_id


def _resumed(turn: Turn, sitting: Sitting) -> Sitting:
    theirs = tuple(it for it in sitting.drill.climbs if shelves.is_theirs(turn, it.place.chat_id))
    drill = replace(sitting.drill, climbs=theirs)
    return runner.ask(POLICY, turn, replace(sitting, drill=drill, previous=None))


@STUDY.on_tap("go")
def go_on(turn: Turn, sitting: Sitting) -> None:
    if sitting.stage is Stage.OVER or secrecy.is_locked(turn, POLICY.items(turn, sitting).values()):
        return
    if sitting.assignment_id and not admission.admit(turn, sitting.chat_id, sitting.assignment_id):
        sitting = POLICY.shut_out(turn, sitting)
    turn.save(STUDY, _resumed(turn, sitting))
    on_board = turn.tapped and turn.boards.activity_of(turn.tapped.message_id)
    turn.surface(STUDY, always=not on_board)


@STUDY.on_tap("more")
def another(turn: Turn, sitting: Sitting) -> None:
    if sitting.assignment_id:
        admission.enter(turn, sitting.chat_id, sitting.assignment_id)
    elif sitting.shelf_id:
        open_shelf(turn, sitting.chat_id, sitting.shelf_id)
    else:
        open_due(turn)
