"""Each word's result for each player, and each player's best run."""

from collections.abc import Iterable
from dataclasses import dataclass

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Connection,
    Double,
    Index,
    Integer,
    Table,
    Text,
    func,
    select,
    tuple_,
)

from engine.hangman import Round
from handlers.people import members, players
from runtime.desk import Desk
from runtime.store.tables import Serial, metadata, put

TOP = 5
LAST_COUNTED_PLACE = 1000
"""Places are counted this far and no further, so that /top takes no longer in a large school."""

results = Table(
    "results",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("chat_id", BigInteger, nullable=False),
    Column("user_id", BigInteger, nullable=False),
    Column("activity", Text, nullable=False),
    Column("word", Text, nullable=False),
    Column("won", Boolean, nullable=False),
    Column("misses", Integer, nullable=False),
    Column("ended_at", Double, nullable=False),
    Index("results_of_player", "user_id", "id"),
    Index("results_of_chat", "chat_id"),
)
best_scores = Table(
    "best_scores",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column("level", Text, primary_key=True),
    Column("score", Integer, nullable=False),
    Column("scored_at", Double, nullable=False),
)
best = best_scores.c
RANKING = (best.score.desc(), best.scored_at, best.user_id)
Index("best_scores_ranked", best.level, *RANKING)


@dataclass(frozen=True)
class Place:
    number: int
    name: str
    score: int


@dataclass(frozen=True)
class Stats:
    rounds: int
    wins: int
    streak: int
    best: dict[str, int]


def record(desk: Desk, activity: str, played: Iterable[tuple[int, Round, bool]]) -> None:
    """Takes each player's id, their round and whether they won it."""
    here = {"chat_id": desk.chat.chat_id, "activity": activity, "ended_at": desk.now}
    rows = [
        here | {"user_id": user, "word": round.secret, "misses": len(round.wrong), "won": won}
        for user, round, won in played
        if user > 0
    ]
    if rows:
        desk.db.execute(results.insert(), rows)


def record_run(desk: Desk, user_id: int, level: str, score: int) -> bool:
    """Whether it is the player's new best. A tie leaves the earlier one standing."""
    before = desk.db.scalar(select(best.score).filter_by(user_id=user_id, level=level))
    if score <= (before or 0):
        return False
    put(desk.db, best_scores, user_id=user_id, level=level, score=score, scored_at=desk.now)
    return True


def ranking(desk: Desk, level: str, user_id: int) -> tuple[list[Place], Place | None]:
    """The best five, of this group or of everyone, and the asker's place if it is below them."""
    among = [best.level == level]
    if not desk.chat.private:
        here = select(members.c.user_id).filter_by(chat_id=desk.chat.chat_id)
        # `+ ""` hides the ranking's index, which SQLite would walk in search of the class.
        among = [best.level + "" == level, best.user_id.in_(here)]
    named = select(best_scores, players.c.name).join(players, players.c.user_id == best.user_id)
    rows = desk.db.execute(named.where(*among).order_by(*RANKING).limit(TOP)).all()
    top = [Place(number, row.name, row.score) for number, row in enumerate(rows, 1)]
    own = desk.db.execute(named.where(*among, best.user_id == user_id)).first()
    if not own or own in rows:
        return top, None
    earlier = tuple_(best.scored_at, best.user_id) < (own.scored_at, user_id)
    ahead = (
        select(best.user_id)
        .where(*among, best.score >= own.score, (best.score > own.score) | earlier)
        .limit(LAST_COUNTED_PLACE)
    )
    count = desk.db.scalar(select(func.count()).select_from(ahead.subquery())) or 0
    return top, Place(count + 1, own.name, own.score)


def stats(db: Connection, user_id: int) -> Stats:
    won = db.scalars(select(results.c.won).filter_by(user_id=user_id).order_by(results.c.id.desc()))
    latest_first = list(won)
    scores = db.execute(select(best.level, best.score).filter_by(user_id=user_id))
    streak = [*latest_first, False].index(False)
    return Stats(len(latest_first), sum(latest_first), streak, {row[0]: row[1] for row in scores})
