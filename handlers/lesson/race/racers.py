"""Each pupil's own row in a lesson's races, so that a tap costs the same with 3 or 300."""

from dataclasses import dataclass, replace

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
    func,
    select,
)

from engine.race import Racer
from handlers.classes.mutes import muted_among
from handlers.lesson.race.state import Race
from runtime.clock import DAY
from runtime.context import ChatContext
from runtime.store.tables import AnyRow, metadata, sessions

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
    Column("series_points", Integer),
    Column("team", Integer),
)

_HERE = (racers.c.chat_id == bindparam("chat")) & (racers.c.topic == bindparam("place"))
_IN_RACE = racers.select().where(_HERE, racers.c.race_id == bindparam("race"))
_FIND = _IN_RACE.where(racers.c.user_id == bindparam("user"))
_OWN = select(racers.c.team).where(_HERE, racers.c.user_id == bindparam("user"))
_CHANGE = racers.update().where(_HERE, racers.c.user_id == bindparam("user"))
_UNFINISHED = select(racers.c.user_id, racers.c.race_id).where(
    _HERE, (racers.c.race_id != bindparam("race")) | racers.c.finished_at.is_(None)
)


def _here(ctx: ChatContext, **more: object) -> dict[str, object]:
    return {"chat": ctx.chat.chat_id, "place": ctx.topic, **more}


def _racer(race: Race, row: AnyRow) -> Racer:
    return Racer(row.user_id, row.name, race.question.resume(row.progress), row.finished_at)


def find(ctx: ChatContext, race: Race, user_id: int) -> Racer | None:
    row = ctx.db.execute(_FIND, _here(ctx, race=race.id, user=user_id)).first()
    return _racer(race, row) if row else None


def everyone(ctx: ChatContext, race: Race) -> list[Racer]:
    """Less those who were muted before they could finish."""
    found = [_racer(race, row) for row in ctx.db.execute(_IN_RACE, _here(ctx, race=race.id))]
    muted = muted_among(ctx, [each.id for each in found if not each.finished_at])
    return [each for each in found if each.id not in muted]


def is_in_lesson(ctx: ChatContext, user_id: int) -> bool:
    return ctx.db.execute(_OWN, _here(ctx, user=user_id)).first() is not None


def save(ctx: ChatContext, race: Race, racer: Racer) -> None:
    row = {
        "race_id": race.id,
        "name": racer.name,
        "progress": racer.question.progress,
        "finished_at": racer.finished_at,
    }
    if not ctx.db.execute(_CHANGE, _here(ctx, user=racer.id, **row)).rowcount:
        key = {"chat_id": ctx.chat.chat_id, "topic": ctx.topic, "user_id": racer.id}
        ctx.db.execute(racers.insert(), key | row)


def unfinished(ctx: ChatContext, race: Race) -> set[str]:
    """The races that were last played by those in the lesson who may still finish this one."""
    rows = ctx.db.execute(_UNFINISHED, _here(ctx, race=race.id))
    last = {row.user_id: row.race_id for row in rows}
    return {last[who] for who in last.keys() - muted_among(ctx, last)}


def award(ctx: ChatContext, points: dict[int, int]) -> None:
    if points:
        earned, c = bindparam("earned", type_=Integer), racers.c
        series = func.coalesce(c.series_points, 0) + earned
        add = _CHANGE.values(points=c.points + earned, series_points=series)
        ctx.db.execute(add, [_here(ctx, user=user, earned=n) for user, n in points.items()])


def begin_series(ctx: ChatContext) -> None:
    ctx.db.execute(racers.update().where(_HERE).values(series_points=None), _here(ctx))


@dataclass(frozen=True)
class Standing:
    id: int
    name: str
    team: int | None
    points: int | None
    """None for someone who has not played yet."""


def standings(ctx: ChatContext, in_series: bool) -> list[Standing]:
    """Everyone in the lesson, the best first."""
    found = []
    for row in ctx.db.execute(racers.select().where(_HERE), _here(ctx)):
        points = row.series_points if in_series else row.points if row.race_id else None
        found.append(Standing(row.user_id, row.name, row.team, points))
    return sorted(found, key=lambda each: (-(each.points or 0), each.id))


def scores(ctx: ChatContext, race: Race) -> list[Standing]:
    """The standings that a race shows. A muted pupil cannot score, so is in no team's mean."""
    found, teams = standings(ctx, in_series=bool(race.series)), race.final_teams
    if teams is None:
        teams = {each.id: each.team for each in found if each.team is not None}
        teams = {who: teams[who] for who in teams.keys() - muted_among(ctx, teams)}
    return [replace(each, team=teams.get(each.id)) for each in found]


def team_of(ctx: ChatContext, user_id: int) -> int | None:
    row = ctx.db.execute(_OWN, _here(ctx, user=user_id)).first()
    return row.team if row else None


def team_sizes(ctx: ChatContext) -> dict[int | None, int]:
    sizes = select(racers.c.team, func.count()).where(_HERE).group_by(racers.c.team)
    return {row[0]: row[1] for row in ctx.db.execute(sizes, _here(ctx))}


def put_in_team(ctx: ChatContext, user_id: int, name: str, team: int | None) -> None:
    if not ctx.db.execute(_CHANGE, _here(ctx, user=user_id, team=team)).rowcount:
        key = {"chat_id": ctx.chat.chat_id, "topic": ctx.topic, "user_id": user_id}
        ctx.db.execute(
            racers.insert(), key | {"race_id": "", "name": name, "progress": "", "team": team}
        )


def forget_lesson(ctx: ChatContext) -> None:
    ctx.db.execute(racers.delete().where(_HERE), _here(ctx))


def of_past_lessons(now: float) -> ColumnElement[bool]:
    return ~exists().where(
        sessions.c.chat_id == racers.c.chat_id,
        sessions.c.topic == racers.c.topic,
        sessions.c.activity.in_(["race", "teams"]),
        sessions.c.saved_at > now - DAY,
    )
