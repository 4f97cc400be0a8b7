"""Each player's best run at each level."""

from sqlalchemy import BigInteger, Column, Double, Index, Integer, Table, Text, select

from runtime.context import ChatContext
from runtime.store.tables import metadata, put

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


def record_run(ctx: ChatContext, user_id: int, level: str, score: int) -> bool:
    """Whether it is the player's new best. A tie leaves the earlier one standing."""
    before = ctx.db.scalar(select(best.score).filter_by(user_id=user_id, level=level))
    if score <= (before or 0):
        return False
    put(ctx.db, best_scores, user_id=user_id, level=level, score=score, scored_at=ctx.now)
    return True
