"""The ranking of the best runs, and a player's own figures."""

from dataclasses import dataclass

from sqlalchemy import Connection, func, select, tuple_

from handlers.classes.people import members, players
from handlers.hangman.scores.best import RANKING, best, best_scores
from handlers.work.attempts import attempt
from runtime.context import ChatContext

TOP = 5
LAST_COUNTED_PLACE = 1000
"""Places are counted this far and no further, so that /top takes no longer in a large school."""


@dataclass(frozen=True)
class Rank:
    number: int
    user_id: int
    name: str
    score: int


@dataclass(frozen=True)
class Stats:
    rounds: int
    wins: int
    streak: int
    best: dict[str, int]


def ranking(ctx: ChatContext, level: str, user_id: int) -> tuple[list[Rank], Rank | None]:
    """The best five, of this group or of everyone, and the asker's place if it is below them."""
    among = [best.level == level]
    if not ctx.chat.private:
        here = select(members.c.user_id).filter_by(chat_id=ctx.chat.chat_id)
        # `+ ""` hides the ranking's index, which SQLite would walk in search of the class.
        among = [best.level + "" == level, best.user_id.in_(here)]
    named = select(best_scores, players.c.name).join(players, players.c.user_id == best.user_id)
    rows = ctx.db.execute(named.where(*among).order_by(*RANKING).limit(TOP)).all()
    top = [Rank(number, row.user_id, row.name, row.score) for number, row in enumerate(rows, 1)]
    own = ctx.db.execute(named.where(*among, best.user_id == user_id)).first()
    if not own or own in rows:
        return top, None
    earlier = tuple_(best.scored_at, best.user_id) < (own.scored_at, user_id)
    ahead = (
        select(best.user_id)
        .where(*among, best.score >= own.score, (best.score > own.score) | earlier)
        .limit(LAST_COUNTED_PLACE)
    )
    count = ctx.db.scalar(select(func.count()).select_from(ahead.subquery())) or 0
    return top, Rank(count + 1, user_id, own.name, own.score)


def stats(db: Connection, user_id: int) -> Stats:
    won = (
        select(attempt.won)
        .filter_by(user_id=user_id)
        .where(attempt.public, attempt.activity != "study")
    )
    latest_first = list(db.scalars(won.order_by(attempt.id.desc())))
    scores = db.execute(select(best.level, best.score).filter_by(user_id=user_id))
    streak = [*latest_first, False].index(False)
    return Stats(len(latest_first), sum(latest_first), streak, {row[0]: row[1] for row in scores})
