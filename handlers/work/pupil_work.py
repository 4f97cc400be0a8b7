"""How far each pupil is with an assignment, and their mark. `scoring` keeps it up to date."""

from dataclasses import dataclass, fields
from typing import ClassVar

from sqlalchemy import BigInteger, Column, Double, Index, Integer, Table, Text, select

from engine.rounding import percent
from handlers.classes.roster import Seat
from handlers.work import assignments, hand_marks
from handlers.work.assignments import Assignment
from runtime.context import ChatContext
from runtime.store.tables import metadata, on_rows, put

work = Table(
    "assignment_work",
    metadata,
    Column("chat_id", BigInteger, primary_key=True),
    Column("assignment_id", Text, primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    Column("done", Integer, nullable=False),
    Column("total", Integer, nullable=False),
    Column("points", Double, nullable=False),
    Column("begun_at", Double),
    Column("done_at", Double),
    Column("called_at", Double),
    Index("assignment_work_of_pupil", "user_id"),
)


@dataclass(frozen=True)
class Work:
    """One pupil's, on one assignment."""

    done: int = 0
    total: int = 0
    points: float = 0
    begun_at: float | None = None
    done_at: float | None = None
    called_at: float | None = None
    by_hand: ClassVar[bool] = False

    @property
    def is_excused(self) -> bool:
        return self.by_hand and not self.total

    @property
    def percent(self) -> int | None:
        """None if every item was banned or left out."""
        return percent(self.points, self.total) if self.total else None

    def is_late(self, assignment: Assignment) -> bool:
        return bool(self.done_at and assignment.due_at and self.done_at > assignment.due_at)


class HandWork(Work):
    """A mark or an excuse from the teacher, as finished work. It is shown, and never saved."""

    by_hand = True

    @classmethod
    def of(cls, mark: hand_marks.HandMark, assignment: Assignment) -> "HandWork":
        total, at = 0 if mark.points is None else int(mark.total), assignment.opened_at
        return cls(total, total, mark.points or 0, begun_at=at, done_at=at)

    def is_late(self, assignment: Assignment) -> bool:
        return False


_WORK = select(work.c.user_id, *(work.c[each.name] for each in fields(Work)))


def of(ctx: ChatContext, assignment: Assignment, user_id: int) -> Work:
    return of_all(ctx, assignment, user_id=user_id).get(user_id, Work())


def of_all(ctx: ChatContext, assignment: Assignment, **which: int) -> dict[int, Work]:
    rows = on_rows(ctx.db, _WORK, **assignment.key, **which).all()
    return {user_id: Work(*rest) for user_id, *rest in rows}


def by_seat(ctx: ChatContext, assignment: Assignment, seats: list[Seat]) -> list[tuple[Seat, Work]]:
    """As it is shown: the teacher's own mark stands in place of the pupil's work."""
    begun, by_hand = of_all(ctx, assignment), hand_marks.of_seats(ctx, [assignment.id], seats)
    return [
        (seat, HandWork.of(mark, assignment))
        if (mark := by_hand[seat].get(assignment.id))
        else (seat, begun.get(seat.user_id or 0, Work()))
        for seat in seats
    ]


def shown(ctx: ChatContext, assignment: Assignment, user_id: int) -> Work:
    """`by_seat` for one pupil."""
    mark = hand_marks.of_pupil(ctx, user_id, **assignment.key)
    return HandWork.of(mark, assignment) if mark else of(ctx, assignment, user_id)


def tally(pupils: list[tuple[Seat, Work]]) -> dict[str, int]:
    """The arguments of the message `summary-counts`. Nobody who is excused is counted."""
    pupils = [each for each in pupils if not each[1].is_excused]
    done = sum(bool(theirs.done_at) for _, theirs in pupils)
    begun = sum(bool(theirs.begun_at) for _, theirs in pupils)
    return {"done": done, "begun": begun - done, "idle": len(pupils) - begun}


def save(ctx: ChatContext, assignment: Assignment, user_id: int, theirs: Work) -> None:
    put(ctx.db, work, **assignment.key, user_id=user_id, **vars(theirs))


def note_numbers(ctx: ChatContext, task: str, user_id: int, reached: set[str]) -> None:
    """For a task on numbered things: brings all of a pupil's open assignments up to date."""
    for each in assignments.open_to(ctx, user_id):
        if each.task == task:
            wanted, had = assignments.numbered(each.subject), of(ctx, each, user_id)
            done = len(reached.intersection(wanted))
            done_at = had.done_at or (ctx.acted_at if done == len(wanted) else None)
            now = Work(done, len(wanted), done, had.begun_at or ctx.now, done_at, had.called_at)
            if now != had:
                save(ctx, each, user_id, now)
