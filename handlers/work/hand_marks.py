"""A teacher's own word on a pupil's mark. It outranks whatever their attempts add up to."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from sqlalchemy import BigInteger, Column, Double, Index, Table, Text, select

from engine.rounding import percent
from handlers.classes.roster import Seat, register
from runtime.context import ChatContext
from runtime.store.tables import metadata

# A row names a line of the register, or else a user. The other is "" or 0.
hand_marks = Table(
    "hand_marks",
    metadata,
    Column("chat_id", BigInteger, primary_key=True, autoincrement=False),
    Column("assignment_id", Text, primary_key=True),
    Column("line_id", Text, primary_key=True),
    Column("user_id", BigInteger, primary_key=True, autoincrement=False),
    Column("points", Double),
    Column("total", Double, nullable=False),
    Index("hand_marks_of_pupil", "user_id"),
)


@dataclass(frozen=True)
class HandMark:
    points: float | None
    """None if the pupil is excused."""
    total: float

    @property
    def percent(self) -> int | None:
        return None if self.points is None else percent(self.points, self.total)


def of_seats(
    group: ChatContext, assignment_ids: Collection[str], seats: list[Seat]
) -> dict[Seat, dict[str, HandMark]]:
    """For each seat, by assignment id. A line's mark outranks one from before it was claimed."""
    it = hand_marks.c
    by_line = {seat.line.id: seat for seat in seats if seat.line}
    by_user = {seat.user_id: seat for seat in seats if seat.user_id}
    found: dict[Seat, dict[str, HandMark]] = {seat: {} for seat in seats}
    rows = group.db.execute(
        select(it.assignment_id, it.line_id, it.user_id, it.points, it.total)
        .where(it.chat_id == group.chat.chat_id, it.assignment_id.in_(assignment_ids))
        .order_by(it.user_id.desc())
    )
    for assignment_id, line_id, user_id, points, total in rows:
        if seat := by_line.get(line_id) or by_user.get(user_id):
            found[seat][assignment_id] = HandMark(points, total)
    return found


def of_pupil(ctx: ChatContext, user_id: int, chat_id: int, assignment_id: str) -> HandMark | None:
    it = hand_marks.c
    held = select(register.c.id).filter_by(chat_id=chat_id, user_id=user_id)
    theirs = select(it.points, it.total).filter_by(chat_id=chat_id, assignment_id=assignment_id)
    theirs = theirs.where(it.line_id.in_(held) | (it.user_id == user_id)).order_by(it.user_id)
    return next((HandMark(*row) for row in ctx.db.execute(theirs).all()), None)


def put(group: ChatContext, assignment_id: str, marks: Mapping[Seat, HandMark]) -> None:
    """A mark belongs to the line where there is one, so it goes to whoever claims that."""
    remove(group, assignment_id, marks)
    rows = [
        {
            "chat_id": group.chat.chat_id,
            "assignment_id": assignment_id,
            "line_id": seat.line.id if seat.line else "",
            "user_id": 0 if seat.line else seat.user_id,
            **vars(mark),
        }
        for seat, mark in marks.items()
    ]
    if rows:
        group.db.execute(hand_marks.insert(), rows)


def remove(group: ChatContext, assignment_id: str, seats: Collection[Seat]) -> bool:
    """Whether there was any."""
    on_lines = hand_marks.c.line_id.in_([seat.line.id for seat in seats if seat.line])
    of_users = hand_marks.c.user_id.in_([seat.user_id for seat in seats if seat.user_id])
    its = hand_marks.delete().filter_by(chat_id=group.chat.chat_id, assignment_id=assignment_id)
    return bool(group.db.execute(its.where(on_lines | of_users)).rowcount)
