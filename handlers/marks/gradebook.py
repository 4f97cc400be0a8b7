"""What a class's workbook holds, as plain data.

The bot makes an `outline`, with the marks as its screens show them. A worker then `read`s the
answers, which in a school year are too many to wait in the outbox or to hold up taps.
"""

import json
from collections import defaultdict
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, NamedTuple

from sqlalchemy import Connection, select

from engine.exercise import Exercise
from engine.items import Item
from handlers.classes import times
from handlers.lists.lists import ITEMS
from handlers.marks import markbook, sections
from handlers.marks.markbook import Mark, Status
from handlers.work import assignments, grades, terms
from handlers.work.assignments import PAPER, Assignment
from handlers.work.attempts import COUNTS, attempt
from handlers.work.terms import Term
from runtime.catalogue import Translator
from runtime.context import ChatContext
from runtime.screen import about

RIGHT, WRONG = "✓", "✗"
LABELS = (
    *("pupil", "late", "unfinished", "excused", "left-out", "grade", "games", "id", "answers"),
    *("assignment", "date", "word", "right", "key", "weeks", "week", "mean-mark", "finished"),
)
"""Each is the message `book-LABEL`."""


class Column(NamedTuple):
    assignment_id: str
    title: str
    date: str
    monday: str
    """Of that date's week, in ISO form."""
    counts: bool
    on_paper: bool


class Pupil(NamedTuple):
    id: int
    """0 for a name in the register that nobody holds."""
    name: str
    means: list[int | None]
    """One for each term."""
    marks: list[Mark]
    """One for each column."""


@dataclass(frozen=True)
class Gradebook:
    title: str
    label: dict[str, str]
    mean_headings: list[str]
    columns: list[Column]
    grades: list[str]
    """By percentage. Empty if the class shows none."""
    game_headings: list[str]
    pupils: list[Pupil]
    games: list[list[Any]]
    """Rows of a name, a Telegram id, and then a figure or None under each of `game_headings`."""
    answers: list[tuple[Column, str, dict[int, str]]]
    """Each item that was answered, and by user id how that went, such as `✗ iland`."""


def outline(group: ChatContext, language: str, term: Term | None) -> str | None:
    """Three lines of JSON for `read`, on one term or on all. None if there is nothing to show."""
    t, scale = group.shared.catalogue.translator(language), grades.scale_of(group)
    covered = [term] if term else terms.of_class(group)
    books = [markbook.read(group, each.number) for each in covered]
    columns = [_column(t, group, each) for book in books for each in book.columns]
    game_headings, games = _games(t, group, term)
    if not columns and not game_headings:
        return None
    means = [t.plain("book-term-mean", number=each.number) for each in covered]
    head = {
        "chat_id": group.chat.chat_id,
        "request": group.new_id(),  # Or a file with older answers might be sent again.
        "title": group.chat.title,
        "label": {each: t.plain(f"book-{each}") for each in LABELS},
        "means": means if len(means) > 1 else [t.plain("book-mean")],
        "columns": columns,
        "grades": [scale.grade(percent) for percent in range(101)] if scale else [],
        "games": game_headings,
    }
    pupils = []
    for rows in zip(*(book.rows for book in books), strict=True):
        seat, marks = rows[0].seat, [mark for row in rows for mark in row.marks]
        pupils.append(Pupil(seat.user_id or 0, seat.name, [row.mean for row in rows], marks))
    tables = ([(it.id, it) for it in pupils], games)
    # A pupil who is forgotten while this waits in the outbox drops out of it.
    lines = ("".join(about(who, f",{json.dumps(row)}") for who, row in it) for it in tables)
    return "\n".join([json.dumps(head), *lines])


def _column(t: Translator, group: ChatContext, assignment: Assignment) -> Column:
    title, task = assignments.heading(t, assignment), assignments.tasks(group)[assignment.task]
    if task.use and not task.is_test:
        title += f" · {task.label(t, assignment.on_exercises, assignment.rules)}"
    day = times.local(group, assignment.dated_at).date()
    date = times.written(t, group, assignment.dated_at, "book-date-form")
    monday = str(day - timedelta(day.weekday()))
    return Column(assignment.id, title, date, monday, assignment.counts, task.name == PAPER)


def _games(
    t: Translator, group: ChatContext, term: Term | None
) -> tuple[list[str], list[tuple[int, list[Any]]]]:
    """The headings of the games that anyone has played, and each player's id and row."""
    everyone = sections.pupils(group, term)
    played = sections.sections_with_figures(group, everyone)
    columns = [(section, column) for section in played for column in section.columns]
    headings = [
        f"{t.plain(f'book-game-{s.name}')}: {t.plain(f'book-figure-{c}')}" for s, c in columns
    ]
    return headings, [
        (it.id, [it.label, it.id or None, *(it.figures.get(s, {}).get(c) for s, c in columns)])
        for it in everyone
    ]


def read(db: Connection, outlined: str) -> Gradebook:
    first, *lines = outlined.split("\n")
    head = json.loads(first)
    rows, games = (json.loads(f"[{line.removeprefix(',')}]") for line in lines)
    pupils = [
        Pupil(id, name, means, [Mark(Status(status), percent) for status, percent in marks])
        for id, name, means, marks in rows
    ]
    columns = [Column(*each) for each in head["columns"]]
    return Gradebook(
        title=head["title"],
        label=head["label"],
        mean_headings=head["means"],
        columns=columns,
        grades=head["grades"],
        game_headings=head["games"],
        pupils=pupils,
        games=games,
        answers=[
            (column, *item)
            for column in columns
            for item in _answers(db, head["chat_id"], column.assignment_id)
        ],
    )


def _answers(db: Connection, chat_id: int, assignment_id: str) -> list[tuple[str, dict[int, str]]]:
    """An assignment that has been deleted since the outline has none."""
    stored = select(assignments.assignments.c["items"]).filter_by(chat_id=chat_id, id=assignment_id)
    items = ITEMS.validate_python(db.scalar(stored) or ())
    query = select(attempt.item_id, attempt.user_id, attempt.won, attempt.given, attempt.slips)
    # "+ 0" keeps SQLite from walking all of the class's attempts by the other index.
    its = attempt.game == assignment_id, attempt.chat_id + 0 == chat_id
    answers = defaultdict[str, dict[int, str]](dict)
    for item_id, pupil, won, given, slips in db.execute(query.where(*its, COUNTS)):
        parts = RIGHT if won else WRONG, given, slips and f"({slips})"
        answers[item_id][pupil] = " ".join(filter(None, parts))
    return [(_written(item), answers[item.id]) for item in items if item.id in answers]


def _written(item: Item) -> str:
    return f"{item.question}\n{RIGHT} {item.text}" if isinstance(item, Exercise) else item.text
