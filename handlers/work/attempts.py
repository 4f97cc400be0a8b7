"""One table of every go that anyone has had at an item. Marks, reports and revision read it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from typing import Self

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    Table,
    Text,
    bindparam,
    select,
)

from engine.questions import KINDS, Need, Result
from engine.words.letters import normal
from engine.words.marking import Verdict
from handlers.work.assignments import Assignment
from runtime.context import ChatContext
from runtime.store.tables import Serial, metadata, on_rows

OPEN, UNSEEN = "open", "unseen"
"""In place of a verdict: the pupil is still at it, or Telegram refused its picture or voice."""

attempts = Table(
    "attempts",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("chat_id", BigInteger, nullable=False),
    Column("user_id", BigInteger, nullable=False),
    Column("activity", Text, nullable=False),
    Column("game", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("list_id", Text, nullable=False),
    Column("item_id", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("given", Text),
    Column("slips", Integer, nullable=False),
    Column("progress", Text, nullable=False),
    Column("verdict", Text, nullable=False),
    Column("ruling", Boolean),
    Column("banned", Boolean, nullable=False),
    Column("won", Boolean, nullable=False),
    Column("public", Boolean, nullable=False),
    Column("ended_at", Double, nullable=False),
    Index("attempts_of_game", "game", "user_id"),
    Index("attempts_of_player", "user_id", "ended_at", "public", "won", "activity"),
    Index("attempts_of_chat", "chat_id", "ended_at"),
)
attempt = attempts.c
COUNTS = attempt.verdict.not_in([OPEN, UNSEEN]) & ~attempt.banned


@dataclass(frozen=True)
class Attempt:
    user_id: int
    kind: str
    list_id: str
    item_id: str
    text: str
    """The item's, as it was written."""
    language: str
    given: str | None
    """What was typed or chosen. None if a test ended before the item was reached."""
    slips: int
    verdict: str
    ended_at: float
    progress: str = ""
    """The question's, while it is open."""
    ruling: bool | None = None
    """The teacher's, on this one mark."""
    banned: bool = False
    """Whether the item was banned while its assignment was open."""
    won: bool = False
    """Whether it is right once the rulings are applied. In an assignment, `scoring` sets it."""
    public: bool = False
    """Whether it counts and its pupil may know how it went."""

    @classmethod
    def of(cls, user_id: int, result: Result, verdict: str, at: float, progress: str = "") -> Self:
        it = result.item
        about = (result.kind, it.list_id, it.id, it.text, it.language)
        return cls(user_id, *about, result.answer, result.slips, verdict, at, progress)

    @property
    def spelling(self) -> str:
        """The same for all who gave the same. Two options may differ in their capitals alone."""
        is_tapped = self.kind in KINDS and KINDS[self.kind].needs is Need.TAPS
        return (str if is_tapped else normal)(self.given or "")

    @property
    def counts(self) -> bool:
        return self.verdict not in (OPEN, UNSEEN) and not self.banned


# "+ 0" keeps SQLite from walking all of the class's attempts by the other index.
_ITS = attempt.game == bindparam("assignment"), attempt.chat_id + 0 == bindparam("chat")
_READ = select(*(attempt[each.name] for each in fields(Attempt))).where(*_ITS)
_UPDATE = attempts.update().where(*_ITS)
_SET_OUTCOME = _UPDATE.filter_by(user_id=bindparam("pupil"), item_id=bindparam("item"))
_ADD = attempts.insert().inline()


def record(
    ctx: ChatContext, activity: str, game: str, played: Iterable[tuple[int, Result]]
) -> None:
    """Stores each player's result in the game with the id `game`."""
    here = {"chat_id": ctx.chat.chat_id, "activity": activity, "game": game, "public": True}
    rows = [
        vars(Attempt.of(user, it, Verdict.RIGHT if it.right else Verdict.WRONG, ctx.now))
        | here
        | {"won": it.right}
        for user, it in played
        if user > 0
    ]
    if rows:
        ctx.db.execute(_ADD, rows)


def _its(assignment: Assignment) -> dict[str, object]:
    return {"assignment": assignment.id, "chat": assignment.chat_id}


def at(ctx: ChatContext, assignment: Assignment, **which: object) -> list[Attempt]:
    """An assignment's attempts, or those of them with these values."""
    return [Attempt(*row) for row in on_rows(ctx.db, _READ, _its(assignment), **which).all()]


def add(ctx: ChatContext, assignment: Assignment, activity: str, new: Sequence[Attempt]) -> None:
    here = {"chat_id": assignment.chat_id, "activity": activity, "game": assignment.id}
    if new:
        ctx.db.execute(_ADD, [vars(each) | here for each in new])


def update(ctx: ChatContext, assignment: Assignment, changed: Attempt) -> bool:
    """Returns False if the pupil has no attempt at that item yet."""
    this = {"user_id": changed.user_id, "item_id": changed.item_id}
    return bool(on_rows(ctx.db, _UPDATE, _its(assignment) | vars(changed), **this).rowcount)


def set_outcomes(
    ctx: ChatContext, assignment: Assignment, pupil: int, outcomes: dict[str, tuple[bool, bool]]
) -> None:
    """Sets `won` and `public` for each item's id, in one statement."""
    here = _its(assignment) | {"pupil": pupil}
    rows = [here | {"item": id, "won": it[0], "public": it[1]} for id, it in outcomes.items()]
    if rows:
        ctx.db.execute(_SET_OUTCOME, rows)


def delete(ctx: ChatContext, assignment: Assignment, **which: object) -> None:
    ctx.db.execute(attempts.delete().where(*_ITS).filter_by(**which), _its(assignment))
