"""/homework: in a class it sets an assignment, and in private it lists a pupil's own."""

from handlers.chat.menu import menu_button
from handlers.classes.people import NOBODY, Forgetting, require_origin
from handlers.lists.lists import LIST
from handlers.work import (
    admission,
    assignments,
    by_ear,
    claiming,
    correcting,
    deleting,
    grades,
    homework,
    managing,
    new_term,
    planning,
    posting,
    pupil_work,
    reminders,
)
from handlers.work.assignments import DO, ID, Assignment
from handlers.work.pupil_work import Work
from runtime.feature import Feature
from runtime.screen import Screen, board_button, button, lines
from runtime.turn import Turn

MOST_LISTED = 20


def _unsign(turn: Turn, who: int) -> None:
    turn.db.execute(assignments.assignments.update().filter_by(teacher=who).values(teacher=NOBODY))


feature = Feature(
    homework.feature,
    planning.feature,
    managing.feature,
    correcting.feature,
    deleting.feature,
    new_term.feature,
    reminders.feature,
    claiming.feature,
    Forgetting(_unsign),
)
feature.tap(DO)(admission.enter)


@feature.command("homework")
@feature.tap("homework")
def command(turn: Turn) -> None:
    if not turn.chat.private:
        posting.set_by_command(turn, homework.TASK, "assign", [by_ear.read_speed])
        return
    t, pupil = turn.t, turn.person.id
    own = assignments.open_to(turn, pupil)[:MOST_LISTED]
    shown = [(each, pupil_work.shown(turn, each, pupil)) for each in own]
    keyboard = [
        [board_button(assignments.heading(t, each), DO(each.chat_id, each.id))]
        for each, work in shown
        if not work.done_at
    ]
    text = [t("homework-mine" if own else "homework-none"), *(_line(turn, *it) for it in shown)]
    turn.present(
        Screen(lines(text), [*keyboard, [button(t("own-marks"), "own-marks"), menu_button(t)]])
    )


def _line(turn: Turn, assignment: Assignment, work: Work) -> str:
    t, group = turn.t, turn.at(assignment.chat_id)
    assert group
    hidden = not assignments.shows_marks(turn, assignment)
    if work.is_excused:
        status = t("work-excused")
    elif work.done_at:
        mark = grades.writer(group)(work.percent)
        status = t("work-handed-in") if hidden else t("work-done", mark=mark)
    else:
        begun = t("work-begun", done=work.done, total=work.total) if work.begun_at else None
        status = lines([begun, assignments.when_due(t, group, assignment)])
    title = t("homework-line", title=assignments.heading(t, assignment), chat=group.chat.title)
    return lines(["", title, status])


@feature.tap("assign" / LIST)
def picked(turn: Turn, list_id: str) -> None:
    posting.set_by_button(turn, homework.TASK, list_id)


@feature.link("homework-" + ID + r"-[0-9a-f]{20}")
def opened(turn: Turn, assignment_id: str) -> None:
    if group := require_origin(turn):
        admission.enter(turn, group.chat.chat_id, assignment_id)
