"""The words won in a group or channel, counted by the week so that years of them add up quickly."""

from collections.abc import Collection

from sqlalchemy import BigInteger, Column, Index, Integer, Table, func, select

from handlers.classes import times
from runtime.context import ChatContext
from runtime.store.tables import metadata

wins = Table(
    "wins",
    metadata,
    Column("chat_id", BigInteger, primary_key=True),
    # The ordinal of its Monday, by the class's clock.
    Column("week", Integer, primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    Column("words", Integer, nullable=False),
    Index("wins_of_player", "user_id"),
    Index("wins_to_add_up", "chat_id", "user_id", "words"),
)


def week_of(ctx: ChatContext, weeks_ago: int = 0) -> int:
    today = times.local(ctx)
    return today.toordinal() - today.weekday() - 7 * weeks_ago


def add(ctx: ChatContext, winners: Collection[int]) -> None:
    """Counts one word for each of them."""
    if not (people := {who for who in winners if who > 0}):
        return
    now = {"chat_id": ctx.chat.chat_id, "week": week_of(ctx)}
    theirs = wins.update().filter_by(**now).where(wins.c.user_id.in_(people))
    counted = ctx.db.scalars(theirs.values(words=wins.c.words + 1).returning(wins.c.user_id))
    if first := people - set(counted):
        ctx.db.execute(wins.insert(), [now | {"user_id": who, "words": 1} for who in first])


def totals(ctx: ChatContext, week: int | None = None) -> dict[int, int]:
    """Each player's words in that week, or else in all, with the most first."""
    words = func.sum(wins.c.words)
    found = select(wins.c.user_id, words).filter_by(chat_id=ctx.chat.chat_id)
    if week:
        found = found.filter_by(week=week)
    ranked = found.group_by(wins.c.user_id).order_by(words.desc(), wins.c.user_id)
    return {row[0]: row[1] for row in ctx.db.execute(ranked)}
