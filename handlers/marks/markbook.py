"""A class's marks for a term. Every screen and the workbook read them here, so that they agree."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto
from statistics import fmean
from typing import NamedTuple

from sqlalchemy import select

from engine.rounding import half_up, percent
from handlers.classes.roster import Seat
from handlers.work import assignments, hand_marks
from handlers.work.assignments import Assignment
from handlers.work.counting import counted
from handlers.work.pupil_work import work
from runtime.context import ChatContext


class Status(StrEnum):
    DONE = auto()
    LATE = auto()
    BY_HAND = auto()
    EXCUSED = auto()
    UNFINISHED = auto()
    NOT_BEGUN = auto()


class Mark(NamedTuple):
    status: Status
    percent: int | None = None

    @property
    def is_final(self) -> bool:
        return self.percent is not None and self.status is not Status.UNFINISHED

    @property
    def is_owed(self) -> bool:
        return self.status in (Status.UNFINISHED, Status.NOT_BEGUN)


@dataclass(frozen=True)
class Row:
    seat: Seat
    marks: list[Mark]
    """One for each of the markbook's columns."""
    mean: int | None
    """Of final marks, in the columns that count."""


@dataclass(frozen=True)
class Markbook:
    columns: list[Assignment]
    """By date."""
    rows: list[Row]

    @property
    def mean(self) -> int | None:
        return mean_of(row.mean for row in self.rows)


def is_due(column: Assignment, now: float) -> bool:
    """Whether work that is still owed counts as missing."""
    is_past = min(column.due_at or column.ends_at, column.ends_at) <= now
    return is_past and column.counts and column.task != assignments.PAPER


def mean_of(percents: Iterable[int | None]) -> int | None:
    known = [each for each in percents if each is not None]
    return int(half_up(fmean(known))) if known else None


def read(group: ChatContext, term: int, only: Seat | None = None) -> Markbook:
    """For the class or one pupil."""
    columns = sorted(assignments.of_class(group, term), key=lambda each: each.dated_at)
    seats = [only] if only else counted(group)
    earned = _earned(group, columns, only)
    by_hand = hand_marks.of_seats(group, [each.id for each in columns], seats)
    not_begun, rows = Mark(Status.NOT_BEGUN), []
    for seat in seats:
        own = earned.get(seat.user_id or 0, {}) | {
            id: Mark(Status.EXCUSED if it.points is None else Status.BY_HAND, it.percent)
            for id, it in by_hand[seat].items()
        }
        marks = [own.get(each.id, not_begun) for each in columns]
        pairs = zip(marks, columns, strict=True)
        mean = mean_of(mark.percent for mark, column in pairs if mark.is_final and column.counts)
        rows.append(Row(seat, marks, mean))
    return Markbook(columns, rows)


def _earned(
    group: ChatContext, columns: list[Assignment], only: Seat | None
) -> dict[int, dict[str, Mark]]:
    """What attempts add up to, by user id and then by assignment id."""
    it, due = work.c, {each.id: each.due_at for each in columns}
    query = select(it.user_id, it.assignment_id, it.points, it.total, it.done_at).where(
        it.chat_id == group.chat.chat_id, it.assignment_id.in_(due), it.begun_at.is_not(None)
    )
    if only:
        query = query.filter_by(user_id=only.user_id)
    found: dict[int, dict[str, Mark]] = {}
    for user_id, id, points, total, done_at in group.db.execute(query):
        late = done_at and (due_at := due[id]) and done_at > due_at
        status = Status.LATE if late else Status.DONE if done_at else Status.UNFINISHED
        found.setdefault(user_id, {})[id] = Mark(status, percent(points, total) if total else None)
    return found
