"""Adding a column for work that was done away from the bot, such as a test on paper."""

from dataclasses import dataclass, replace

from sqlalchemy import exists

from engine.words.filter import is_fit
from handlers.chat import inputs
from handlers.chat.options import languages_of
from handlers.classes.people import Forgetting, own_class_in_private
from handlers.classes.register.names import tidy
from handlers.classes.roster import register
from handlers.marks.by_hand import entering, giving
from handlers.work import assignments
from handlers.work.assignments import LONGEST_TITLE, OUT_OF, PAPER, Assignment, Task
from handlers.work.hand_marks import hand_marks
from runtime.context import ChatContext
from runtime.feature import Feature
from runtime.payload import CLASS, NUMBER
from runtime.screen import Screen, button
from runtime.turn import Turn

HIGHEST_TOTAL = 999
USUAL_TOTALS = (5, 10, 12, 20, 100)
COLUMN = "column" / CLASS


@dataclass(frozen=True)
class Adding(inputs.ClassInput):
    title: str = ""
    """While she is asked what it is out of."""


def _forget_changes(turn: Turn, who: int) -> None:
    """A changed mark goes with the pupil's work. A paper mark stays, as does the line it is on."""
    it, column = hand_marks.c, assignments.assignments.c
    theirs = exists().where(
        register.c.chat_id == it.chat_id, register.c.id == it.line_id, register.c.user_id == who
    )
    on_paper = exists().where(
        column.chat_id == it.chat_id, column.id == it.assignment_id, column.task == PAPER
    )
    turn.db.execute(hand_marks.delete().where(theirs, ~on_paper))


ADDING = inputs.activity("new_column", Adding)
TASK = Task(PAPER, open=lambda *_: None)
"""It is never open, and has neither a list nor numbers to be set on."""
feature = Feature(ADDING, TASK, entering.feature, Forgetting(_forget_changes))


@feature.tap(COLUMN)
def ask(turn: Turn, chat_id: int) -> None:
    if group := own_class_in_private(turn, chat_id):
        inputs.ask(turn, ADDING, Adding(group.chat.chat_id), turn.t("column-ask"))


@ADDING.on_typed
def typed(turn: Turn, adding: Adding, text: str) -> None:
    t, (title, total) = turn.t, giving.reader(turn).heading(tidy(text))
    if adding.title and title.isdecimal() and total is None:
        title, total = "", int(title)
    title = title or adding.title
    if not (group := own_class_in_private(turn, adding.chat_id)):
        turn.end(ADDING)
    elif not 0 < len(title) <= LONGEST_TITLE or "\n" in text:
        turn.reply(t("column-bad-name", longest=LONGEST_TITLE))
    elif not is_fit(title, languages_of(group)):  # Pupils see it.
        turn.reply(t("list-name-unfit"))
    elif total and total <= HIGHEST_TOTAL:
        _add(turn, group, title, total)
    else:
        asked = replace(adding, id=turn.new_id(), title=title)
        keys = [button(str(it), ADDING.data(asked, NUMBER(it))) for it in USUAL_TOTALS]
        inputs.ask(
            turn, ADDING, asked, Screen(t("column-total", title=title, most=HIGHEST_TOTAL), [keys])
        )


@ADDING.on_tap(NUMBER)
def choose_total(turn: Turn, adding: Adding, total: int) -> None:
    if total in USUAL_TOTALS and (group := own_class_in_private(turn, adding.chat_id)):
        _add(turn, group, adding.title, total)


def _add(turn: Turn, group: ChatContext, title: str, total: int) -> None:
    column = Assignment(
        chat_id=group.chat.chat_id,
        id=turn.new_id(),
        topic=0,
        task=PAPER,
        subject="",
        title=title,
        teacher=turn.person.id,
        opened_at=turn.now,
        closed_at=turn.now,
        rules={OUT_OF: total},
    )
    assignments.add(group, column, [])
    turn.end(ADDING)
    entering.show(turn, group, column)
