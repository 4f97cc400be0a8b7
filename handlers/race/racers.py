"""A race's state, and each pupil's own row, so that a tap costs the same with 3 or 300."""

from dataclasses import dataclass
from enum import StrEnum, auto

from sqlalchemy import (
    BigInteger,
    Column,
    ColumnElement,
    Double,
    Integer,
    Table,
    Text,
    bindparam,
    exists,
    select,
)

from engine.race import Racer
from engine.words.word import Word
from handlers.common import released
from handlers.common.choice import Choice
from handlers.questions import Stored
from runtime.desk import Desk, Json
from runtime.links import DAY
from runtime.screen import about
from runtime.store.tables import AnyRow, metadata, sessions


class Stage(StrEnum):
    """SOUNDING → RUNNING → OVER. A question without a sound starts at RUNNING."""

    SOUNDING = auto()
    RUNNING = auto()
    OVER = auto()


@dataclass(frozen=True)
class Race:
    id: str
    stage: Stage
    question: Stored
    """As every pupil's copy starts."""
    choice: Choice
    label: str
    shows_clue: bool
    starter: int
    ends_at: float
    ticks_at: float
    """When the clock on the board next moves."""
    words: tuple[Word, ...] = ()
    """What the next races draw from in place of the choice's pool."""
    interrupted: bool = False
    """Whether the bot was away for a part of it."""

    @property
    def over(self) -> bool:
        return self.stage is Stage.OVER


def from_0009(old: Json) -> Json:
    return old | {
        "stage": Stage.OVER if old["due_at"] is None else Stage.RUNNING,
        "question": {
            "kind": "morse" if old["by_ear"] else "hangman",
            "word": released.word(old["word"]),
        },
        "shows_clue": bool(old["clue"]),
        "ticks_at": old["due_at"] or 0,
        "words": list(map(released.word, old["words"])),
    }


# A row lasts for the lesson: its points add up, and the rest is of the race that it names.
racers = Table(
    "racers",
    metadata,
    Column("chat_id", BigInteger, primary_key=True),
    Column("topic", BigInteger, primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    Column("race_id", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("progress", Text, nullable=False),
    Column("finished_at", Double),
    Column("points", Integer, nullable=False, default=0),
)

_HERE = (racers.c.chat_id == bindparam("chat")) & (racers.c.topic == bindparam("place"))
_IN_RACE = racers.select().where(_HERE, racers.c.race_id == bindparam("race"))
_FIND = _IN_RACE.where(racers.c.user_id == bindparam("user"))
_CHANGE = racers.update().where(_HERE, racers.c.user_id == bindparam("user"))


def _here(desk: Desk, **more: object) -> dict[str, object]:
    return {"chat": desk.chat.chat_id, "place": desk.topic, **more}


def _racer(race: Race, row: AnyRow) -> Racer:
    return Racer(row.user_id, row.name, race.question.resume(row.progress), row.finished_at)


def find(desk: Desk, race: Race, user_id: int) -> Racer | None:
    row = desk.db.execute(_FIND, _here(desk, race=race.id, user=user_id)).first()
    return _racer(race, row) if row else None


def everyone(desk: Desk, race: Race) -> list[Racer]:
    return [_racer(race, row) for row in desk.db.execute(_IN_RACE, _here(desk, race=race.id))]


def save(desk: Desk, race: Race, racer: Racer) -> None:
    row = {
        "race_id": race.id,
        "name": racer.name,
        "progress": racer.question.progress,
        "finished_at": racer.finished_at,
    }
    if not desk.db.execute(_CHANGE, _here(desk, user=racer.id, **row)).rowcount:
        key = {"chat_id": desk.chat.chat_id, "topic": desk.topic, "user_id": racer.id}
        desk.db.execute(racers.insert(), key | row)


def award(desk: Desk, points: dict[int, int]) -> None:
    if points:
        add = _CHANGE.values(points=racers.c.points + bindparam("earned"))
        desk.db.execute(add, [_here(desk, user=user, earned=n) for user, n in points.items()])


def leaders(desk: Desk, count: int) -> list[str]:
    scored = select(racers.c.user_id, racers.c.name, racers.c.points).where(
        _HERE, racers.c.points > 0
    )
    best = scored.order_by(racers.c.points.desc(), racers.c.user_id).limit(count)
    return [about(who, f"{name} {n}") for who, name, n in desk.db.execute(best, _here(desk))]


def forget_lesson(desk: Desk) -> None:
    desk.db.execute(racers.delete().where(_HERE), _here(desk))


def of_past_lessons(now: float) -> ColumnElement[bool]:
    return ~exists().where(
        sessions.c.chat_id == racers.c.chat_id,
        sessions.c.topic == racers.c.topic,
        sessions.c.activity == "race",
        sessions.c.saved_at > now - DAY,
    )
