"""A class's marks and answers as plain data.

The bot makes an `outline` of a class, with its pupils and assignments. A worker then `read`s their
marks and answers, which in a school year are too many to wait in the outbox or to hold up taps.
"""

import json
from collections import defaultdict
from dataclasses import dataclass, fields
from datetime import timedelta
from typing import Any, Literal

from sqlalchemy import Connection, select

from engine.exercise import Exercise
from engine.items import Item
from handlers.classes import times
from handlers.lists.lists import ITEMS
from handlers.work import assignments
from handlers.work.assignments import Assignment, Work
from handlers.work.attempts import COUNTS, attempt
from handlers.work.counting import counted
from runtime.catalogue import Translator
from runtime.context import ChatContext
from runtime.screen import about

Status = Literal["done", "late", "unfinished"]
RIGHT, WRONG = "✓", "✗"


@dataclass(frozen=True)
class Column:
    """One assignment."""

    title: str
    date: str
    monday: str
    """Of that date's week, in ISO form."""
    marks: dict[int, tuple[int, Status]]
    """By user id, the percentage of each pupil who has one."""
    answers: list[tuple[str, dict[int, str]]]
    """Each item that was answered, and by user id how that went, such as `✗ iland`."""


@dataclass(frozen=True)
class Gradebook:
    title: str
    pupils: list[tuple[int, str]]
    """Ids and names. The id is 0 for a name in the register that nobody holds."""
    columns: list[Column]


def outline(group: ChatContext, language: str) -> str:
    """JSON for `read`. A pupil who is forgotten while it waits in the outbox drops out of it."""
    t = group.shared.catalogue.translator(language)
    by_date = sorted(assignments.of_class(group), key=lambda each: each.dated_at)
    head = [group.chat.chat_id, group.chat.title, [_heading(t, group, it) for it in by_date]]
    pupils = [(seat.user_id or 0, seat.name) for seat in counted(group)]
    return f"[{json.dumps(head)}{''.join(about(it[0], f',{json.dumps(it)}') for it in pupils)}]"


def _heading(t: Translator, group: ChatContext, assignment: Assignment) -> tuple[str, ...]:
    title, task = assignments.heading(t, assignment), assignments.tasks(group)[assignment.task]
    if task.use and not task.is_test:
        title += f" · {task.label(t, assignment.on_exercises, assignment.rules)}"
    day = times.local(group, assignment.dated_at).date()
    date = times.written(t, group, assignment.dated_at, "marks-date-form")
    return assignment.id, title, date, str(day - timedelta(day.weekday()))


def read(db: Connection, outlined: list[Any]) -> Gradebook:
    """From a parsed `outline`. An assignment that has gone since is left out."""
    (chat_id, class_title, headings), *pupils = outlined
    rows = db.execute(assignments.assignments.select().filter_by(chat_id=chat_id)).mappings()
    stored, columns = {row["id"]: dict(row) for row in rows}, []
    for assignment_id, title, date, monday in headings:
        if row := stored.get(assignment_id):
            items, assignment = ITEMS.validate_python(row.pop("items")), Assignment(**row)
            given = _answers(db, assignment)
            answers = [(_written(item), given[item.id]) for item in items if item.id in given]
            columns.append(Column(title, date, monday, _marks(db, assignment), answers))
    return Gradebook(class_title, pupils, columns)


def _written(item: Item) -> str:
    return f"{item.question}\n{RIGHT} {item.text}" if isinstance(item, Exercise) else item.text


def _marks(db: Connection, assignment: Assignment) -> dict[int, tuple[int, Status]]:
    marks: dict[int, tuple[int, Status]] = {}
    columns = (assignments.work.c[each.name] for each in fields(Work))
    query = select(assignments.work.c.user_id, *columns).filter_by(**assignment.key)
    for pupil, *values in db.execute(query):
        work = Work(*values)
        if work.percent is not None:
            status: Status = "done" if work.done_at else "unfinished"
            marks[pupil] = work.percent, "late" if work.is_late(assignment) else status
    return marks


def _answers(db: Connection, assignment: Assignment) -> dict[str, dict[int, str]]:
    """By item id, and then by user id."""
    query = select(attempt.item_id, attempt.user_id, attempt.won, attempt.given, attempt.slips)
    # "+ 0" keeps SQLite from walking all of the class's attempts by the other index.
    its = attempt.game == assignment.id, attempt.chat_id + 0 == assignment.chat_id
    answers = defaultdict[str, dict[int, str]](dict)
    for item_id, pupil, won, given, slips in db.execute(query.where(*its, COUNTS)):
        parts = RIGHT if won else WRONG, given, slips and f"({slips})"
        answers[item_id][pupil] = " ".join(filter(None, parts))
    return answers
