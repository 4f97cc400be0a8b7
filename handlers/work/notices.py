"""Private messages that a class owes its people about an assignment, such as a reminder or a mark.

A notice is deleted only when Telegram has taken it. It is worded when it is sent, so it is never
out of date. One that Telegram refuses has no `due_at`, and waits until its person next comes.
"""

from collections.abc import Iterable
from enum import StrEnum, auto

from sqlalchemy import BigInteger, Boolean, Column, Double, Index, Table, Text, func, select

from handlers.work.assignments import Assignment
from runtime.context import ChatContext
from runtime.store.tables import metadata, put

notices = Table(
    "notices",
    metadata,
    Column("chat_id", BigInteger, primary_key=True),
    Column("assignment_id", Text, primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("due_at", Double),
    Column("in_outbox", Boolean, nullable=False),
    Index("notices_of_person", "user_id"),
)


class Kind(StrEnum):
    REMINDER = auto()
    SUMMARY = auto()
    MARKS = auto()
    CORRECTIONS = auto()
    LEFT_OUT = auto()
    BY_HAND = auto()


def owe(ctx: ChatContext, about: Assignment, kind: Kind, people: Iterable[int], at: float) -> None:
    """Call `alarm.set_alarm` afterwards."""
    for user_id in people:
        put(ctx.db, notices, **about.key, user_id=user_id, kind=kind, due_at=at, in_outbox=False)


def cancel(ctx: ChatContext, about: Assignment, user_id: int, *kinds: Kind) -> None:
    theirs = notices.delete().filter_by(**about.key, user_id=user_id)
    ctx.db.execute(theirs.where(notices.c.kind.in_(kinds)))


def hasten(ctx: ChatContext, about: Assignment, kind: Kind) -> None:
    waiting = notices.update().filter_by(**about.key, kind=kind, in_outbox=False)
    ctx.db.execute(waiting.where(notices.c.due_at > ctx.now).values(due_at=ctx.now))


def next_due(group: ChatContext) -> float | None:
    soonest = select(func.min(notices.c.due_at)).filter_by(chat_id=group.chat.chat_id)
    at: float | None = group.db.scalar(soonest)
    return at


def is_under_way(ctx: ChatContext, about: Assignment, kind: Kind) -> bool:
    found = select(notices.c.user_id).filter_by(**about.key, kind=kind)
    return bool(ctx.db.scalar(found.where(notices.c.due_at.is_not(None))))


def unreached(ctx: ChatContext, about: Assignment) -> set[int]:
    """Those for whom Telegram has refused a notice, and who have not come since."""
    return set(ctx.db.scalars(select(notices.c.user_id).filter_by(**about.key, due_at=None)))
