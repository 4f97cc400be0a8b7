"""The name that each person shows by in a group or channel, where no two may look alike.

Whoever comes second gets a number. A name that was given up stays its owner's for a while, because
boards and podiums still show it.
"""

from collections.abc import Mapping

from sqlalchemy import BigInteger, Column, Double, Index, Table, Text, select

from engine.names import likeness, set_apart
from runtime.context import ChatContext
from runtime.store.tables import metadata, on_rows, put

shown_names = Table(
    "shown_names",
    metadata,
    Column("chat_id", BigInteger, primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("shown", Text, nullable=False),
    Column("given_up_at", Double),
    Index("shown_names_of_player", "user_id"),
)
_ALL = shown_names.select()
_HELD = select(shown_names.c.shown).filter_by(given_up_at=None)
_GIVE_UP = shown_names.update().filter_by(given_up_at=None)


def find(ctx: ChatContext, user_id: int, name: str) -> str | None:
    found = on_rows(ctx.db, _HELD, chat_id=ctx.chat.chat_id, user_id=user_id, name=name)
    shown: str | None = found.scalar()
    return shown


def assign(ctx: ChatContext, names: Mapping[int, str]) -> dict[int, str]:
    """How these people show here. Of those whose names are new, the earlier has first choice."""
    here = ctx.chat.chat_id
    rows = on_rows(ctx.db, _ALL, chat_id=here).all()
    owners = {likeness(row.shown): row.user_id for row in rows}
    found = {
        row.user_id: row.shown
        for row in rows
        if row.given_up_at is None and names.get(row.user_id) == row.name
    }
    for who, name in names.items():
        if who not in found:
            taken = {look for look, owner in owners.items() if owner != who}
            found[who] = shown = set_apart(name, taken)
            owners[likeness(shown)] = who
            give_up(ctx, who)
            key = {"chat_id": here, "user_id": who, "name": name}
            put(ctx.db, shown_names, **key, shown=shown, given_up_at=None)
    return found


def give_up(ctx: ChatContext, user_id: int) -> None:
    on_rows(ctx.db, _GIVE_UP, {"given_up_at": ctx.now}, chat_id=ctx.chat.chat_id, user_id=user_id)


def release(ctx: ChatContext, name: str, keepers: set[int]) -> None:
    """Takes a name, and all that look like it, from everyone but the `keepers`."""
    for row in on_rows(ctx.db, _ALL, chat_id=ctx.chat.chat_id).all():
        if row.user_id not in keepers and likeness(row.shown) == likeness(name):
            key = {"chat_id": row.chat_id, "user_id": row.user_id, "name": row.name}
            ctx.db.execute(shown_names.delete().filter_by(**key))
