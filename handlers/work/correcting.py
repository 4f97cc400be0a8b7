"""An assignment's More: changing its marks or its name, leaving it out, and deleting it."""

from dataclasses import dataclass, replace

from handlers.chat import inputs
from handlers.lists import titles
from handlers.work import admission, assignments, managing
from handlers.work.admission import for_assignment
from handlers.work.assignments import HAND, LEFT_OUT, LONGEST_TITLE, MANAGE, PAPER, Assignment
from handlers.work.deleting import DELETE
from runtime.context import ChatContext
from runtime.feature import Feature
from runtime.payload import field
from runtime.screen import Screen, button, rows
from runtime.turn import Turn

# The button says what is to be, so that a second tap does not take it back.
COUNT = MANAGE / "count" / field("[01]", int)
RENAME = MANAGE / "rename"


@dataclass(frozen=True)
class Renaming(inputs.ClassInput):
    assignment_id: str


RENAMING = inputs.activity("retitle", Renaming)
feature = Feature(RENAMING)


@feature.tap(MANAGE / "more")
@for_assignment
def more(turn: Turn, group: ChatContext, assignment: Assignment) -> None:
    t, here, counts = turn.t, (assignment.chat_id, assignment.id), assignment.counts
    keys = [
        *([] if assignment.task == PAPER else [button(t("hand-open"), HAND(*here))]),
        button(t("more-rename"), RENAME(*here)),
        button(t("more-leave-out" if counts else "more-put-back"), COUNT(*here, int(not counts))),
        button(t("more-delete"), DELETE(*here)),
        button(t("back"), MANAGE(*here)),
    ]
    text = t("plan", title=assignments.heading(t, assignment), chat=group.chat.title)
    turn.present(Screen(text, rows(keys, 1)))


@feature.tap(COUNT)
@for_assignment
def count(turn: Turn, group: ChatContext, assignment: Assignment, counts: int) -> None:
    rules = {name: it for name, it in assignment.rules.items() if name != LEFT_OUT}
    assignments.save(group, replace(assignment, rules=rules if counts else rules | {LEFT_OUT: 1}))
    managing.show(turn, assignment.chat_id, assignment.id)


@feature.tap(RENAME)
@for_assignment
def ask_name(turn: Turn, _: ChatContext, assignment: Assignment) -> None:
    title = assignments.heading(turn.t, assignment)
    question = turn.t("more-rename-ask", title=title, limit=LONGEST_TITLE)
    inputs.ask(turn, RENAMING, Renaming(assignment.chat_id, assignment.id), question)


@RENAMING.on_typed
def rename(turn: Turn, renaming: Renaming, text: str) -> None:
    t, name = turn.t, " ".join(text.split())
    if not (found := admission.own(turn, renaming.chat_id, renaming.assignment_id)):
        turn.end(RENAMING)
    elif why := titles.objection(t, found[0], name, LONGEST_TITLE):
        turn.reply(why)
    else:
        group, assignment = found
        assignments.save(group, replace(assignment, title=name))
        turn.end(RENAMING)
        managing.show(turn, assignment.chat_id, assignment.id)
