"""Homework: every item of a list once, with each move judged at once."""

from dataclasses import replace

from markupsafe import Markup

from engine.questions import Use
from handlers.chat.menu import menu_button
from handlers.chat.questions import prompts
from handlers.chat.views import heading
from handlers.work import admission, assignments, by_ear, old_sittings, runner, secrecy
from handlers.work.assignments import Assignment, Task
from handlers.work.drawing import DRAW
from handlers.work.policy import Policy
from handlers.work.sitting import Sitting, Stage
from handlers.work.wording import worded
from runtime.activity import Activity
from runtime.catalogue import Translator
from runtime.context import ChatContext
from runtime.feature import Feature
from runtime.screen import Screen, button, lines
from runtime.turn import Turn


class Homework(Policy):
    use = Use.HOMEWORK
    waits = True

    def shut_out(self, turn: Turn, sitting: Sitting) -> None:
        self.pause(turn, sitting)


def board(ctx: ChatContext, sitting: Sitting) -> Screen:
    t, title, question = ctx.t, ctx.t("activity-homework"), sitting.question
    status = t("homework-progress", done=sitting.done, total=sitting.total)
    onward = HOMEWORK.data(sitting, "next")
    if sitting.stage is Stage.PAUSED:
        text = lines(
            [
                heading(title, sitting.label),
                status,
                t(worded("homework-paused", sitting.on_exercises)),
            ]
        )
        return Screen(text, [[button(t("homework-continue"), onward)]])
    keyboard = [[button(t(worded("race-next", sitting.on_exercises)), onward)]]
    if not question or (question.finished and sitting.done >= sitting.total):
        status, keyboard = _handed_in(t, sitting), [[menu_button(t)]]
    if not question:
        return Screen(lines([heading(title, sitting.label), status]), keyboard)
    data = HOMEWORK.data(sitting)
    screen = prompts.for_one(ctx, title, sitting.label, question, sitting.move, data, status)
    return Screen(screen.text, keyboard) if question.finished else screen


def _handed_in(t: Translator, sitting: Sitting) -> Markup:
    if not sitting.total and not sitting.mark:
        return t("homework-gone")
    message = "work-excused" if sitting.excused else worded("homework-mark", sitting.on_exercises)
    mark = t(message, mark=sitting.mark) if sitting.mark else None
    done = worded("homework-done", sitting.on_exercises)
    return lines([t(done, solved=sitting.solved, total=sitting.total), mark])


POLICY = Homework(
    Activity(
        "homework",
        Sitting,
        board,
        running=lambda sitting: sitting.is_asking,
        upgrades=[old_sittings.homework_from_0009, old_sittings.homework_from_0020],
    )
)
HOMEWORK = runner.attach(POLICY)
HOMEWORK.on_stop(POLICY.pause)


def _next(turn: Turn, group: ChatContext, assignment: Assignment) -> Sitting | None:
    """If there is no question to put, the pupil is told why."""
    if secrecy.is_locked(turn, assignments.asked(group, assignment).values()):
        return None
    new = Sitting("", assignment.chat_id, assignment.id, assignment.title)
    new = replace(new, on_exercises=assignment.on_exercises)
    if not (sitting := runner.ask(POLICY, turn, new)).question:
        turn.tell(_handed_in(turn.t, sitting))
        return None
    return sitting


def _open(turn: Turn, group: ChatContext, assignment: Assignment) -> None:
    if sitting := _next(turn, group, assignment):
        turn.save(HOMEWORK, sitting)
        turn.show(HOMEWORK)


@HOMEWORK.on_tap("next")
def go_on(turn: Turn, sitting: Sitting) -> None:
    admitted = admission.admit(turn, sitting.chat_id, sitting.assignment_id)
    if admitted and (after := _next(turn, *admitted)):
        turn.advance(HOMEWORK, after)


TASK = Task("hangman", _open, POLICY.use, POLICY.worth, options=(by_ear.SPEED, DRAW))
feature = Feature(HOMEWORK)
