"""Each pupil's progress, which outlasts any lesson, and the state of the lesson in hand."""

import json
from dataclasses import dataclass
from enum import StrEnum

from sqlalchemy import BigInteger, Boolean, Column, Integer, Table, Text, select

from engine.morse.koch import Mark, Progress
from handlers.common.people import members
from runtime.desk import Desk
from runtime.store.tables import AnyRow, metadata, put

COLUMNS = ("learnt", "tried", "accuracy")


class Stage(StrEnum):
    MEET = "meet"
    ASK = "ask"
    MARKED = "marked"
    PASSED = "passed"


@dataclass(frozen=True)
class Step:
    """One screen of a lesson. Each has its own id, so nothing is answered twice."""

    id: str
    stage: Stage
    sight: bool
    text: str
    """The signs that are shown or asked."""
    keyed: str = ""
    marks: tuple[Mark, ...] = ()

    @property
    def listening(self) -> bool:
        return self.stage is Stage.ASK and not self.sight

    @property
    def missed(self) -> str:
        return "".join(dict.fromkeys(each.sent for each in self.marks if not each.right))


learners = Table(
    "learners",
    metadata,
    Column("user_id", BigInteger, primary_key=True, autoincrement=False),
    Column("sight", Boolean, nullable=False),
    Column("lesson", Integer, nullable=False),
    Column("finished", Boolean, nullable=False),
    Column("recent", Text, nullable=False),
    Column("weak", Text, nullable=False),
    Column("tried", Integer, nullable=False),
    Column("correct", Integer, nullable=False),
)


def _row(desk: Desk) -> AnyRow | None:
    # A private chat's id is its owner's.
    return desk.db.execute(learners.select().filter_by(user_id=desk.chat.chat_id)).first()


def _progress(row: AnyRow) -> Progress:
    recent = tuple(each == "1" for each in row.recent)
    return Progress(row.lesson, row.finished, recent, json.loads(row.weak), row.tried, row.correct)


def progress(desk: Desk) -> Progress:
    row = _row(desk)
    return _progress(row) if row else Progress()


def by_sight(desk: Desk) -> bool:
    row = _row(desk)
    return bool(row and row.sight)


def save(desk: Desk, progress: Progress, sight: bool) -> None:
    put(
        desk.db,
        learners,
        user_id=desk.chat.chat_id,
        sight=sight,
        lesson=progress.lesson,
        finished=progress.finished,
        recent="".join("1" if right else "0" for right in progress.recent),
        weak=json.dumps(progress.weak),
        tried=progress.tried,
        correct=progress.correct,
    )


def figures(desk: Desk) -> dict[int, dict[str, int]]:
    """For the report: the `COLUMNS` of each member of the class who has answered anything."""
    pupils = select(members.c.user_id).filter_by(chat_id=desk.chat.chat_id)
    query = learners.select().where(learners.c.user_id.in_(pupils), learners.c.tried > 0)
    return {
        row.user_id: {
            "learnt": _progress(row).learnt,
            "tried": row.tried,
            "accuracy": 100 * row.correct // row.tried,
        }
        for row in desk.db.execute(query)
    }
