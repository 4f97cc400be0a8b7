"""A class's terms, which count from 1. Each has a mean of its own."""

from dataclasses import dataclass
from math import inf

from sqlalchemy import BigInteger, Column, Double, Integer, Table, select

from runtime.context import ChatContext
from runtime.store.tables import metadata

# The first term has a row only if it began with a new year.
terms = Table(
    "terms",
    metadata,
    Column("chat_id", BigInteger, primary_key=True, autoincrement=False),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("began_at", Double, nullable=False),
)


@dataclass(frozen=True)
class Term:
    number: int
    began_at: float
    ended_at: float


def of_class(group: ChatContext) -> list[Term]:
    """The oldest first."""
    found = select(terms.c.number, terms.c.began_at).filter_by(chat_id=group.chat.chat_id)
    began = {1: 0} | {row.number: row.began_at for row in group.db.execute(found)}
    starts = [began[number] for number in sorted(began)]
    spans = zip(starts, [*starts[1:], inf], strict=True)
    return [Term(number, *span) for number, span in enumerate(spans, 1)]


def current(group: ChatContext) -> Term:
    return of_class(group)[-1]


def begin(group: ChatContext, number: int) -> None:
    """The next term, or else the first of a new year."""
    here = {"chat_id": group.chat.chat_id}
    group.db.execute(terms.delete().filter_by(**here).where(terms.c.number >= number))
    group.db.execute(terms.insert(), here | {"number": number, "began_at": group.now})


def find(group: ChatContext, number: int) -> Term:
    """The one with that number, or else the present one."""
    every = of_class(group)
    return next((each for each in every if each.number == number), every[-1])
