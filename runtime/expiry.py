"""Deletes what has expired, so that the database does not grow with mere traffic.

A sweep walks each table by its primary key, a few rows to a transaction. So it needs no index
that every move would have to keep, and replicas that sweep at once only repeat each other.
"""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NoReturn

from sqlalchemy import ColumnElement, Connection, Table, and_, case, exists, select, true, tuple_

from runtime import chats
from runtime.activity import notify
from runtime.clock import DAY
from runtime.context import DAMAGED, IDLE_SECONDS, ChatContext, Shared
from runtime.store import Store, tables
from runtime.store.tables import AnyRow, askers, inbox, leases, links, metadata, outbox, sessions

log = logging.getLogger(__name__)

Stale = Callable[[float], ColumnElement[bool]]
"""Given the time, the condition that a table's expired rows meet."""
Clear = Callable[[Connection, ColumnElement[bool]], None]
"""Deletes what has expired among the rows that meet a condition."""

FIRST_AFTER, THEN_EVERY = 10 * 60, 4 * 3600
BATCH, PAUSE = 50, 0.05

STALE: dict[Table, Stale] = {
    # Telegram redelivers an update for one day.
    inbox: lambda now: inbox.c.body.is_(None) & (inbox.c.received_at < now - 2 * DAY),
    outbox: lambda now: outbox.c.activity.is_(None) & (outbox.c.owed_since < now - 2 * DAY),
    links: lambda now: links.c.expires_at < now,
    leases: lambda now: leases.c.expires_at < now,
    tables.replicas: lambda now: tables.replicas.c.expires_at < now,
    askers: lambda now: askers.c.spent_until < now,
}


@dataclass(frozen=True)
class Expiry:
    """A feature's table whose rows expire."""

    table: Table
    stale: Stale


async def watch(shared: Shared, store: Store) -> NoReturn:
    stale = STALE | {each.table: each.stale for each in shared.parts.all(Expiry)}
    steps: dict[Table, Clear] = {
        sessions: partial(_clear_sessions, shared),
        **{table: partial(_clear_rows, shared, table, each) for table, each in stale.items()},
        tables.chats: partial(_clear_chats, shared),
    }
    await shared.clock.sleep(FIRST_AFTER)
    while True:
        for table, clear in steps.items():
            try:
                last = None
                while last := await store.run_unless_damaged(
                    table, partial(_batch, table, clear, last)
                ):
                    await shared.clock.sleep(PAUSE)
            except Exception:
                log.exception("Expired rows of %s stay until the next sweep.", table.name)
        await shared.clock.sleep(THEN_EVERY)


def _batch(table: Table, clear: Clear, after: AnyRow | None, db: Connection) -> AnyRow | None:
    """Clears the rows that follow the key `after`. Returns the last one's key; None at the end."""
    key = tuple_(*table.primary_key)
    among = key > tuple(after) if after else true()
    ordered = select(*table.primary_key).where(among).order_by(*table.primary_key)
    last = db.execute(ordered.offset(BATCH - 1).limit(1)).first()
    clear(db, among & (key <= tuple(last)) if last else among)
    return last


def _clear_rows(
    shared: Shared, table: Table, stale: Stale, db: Connection, among: ColumnElement[bool]
) -> None:
    """It holds no chat's lock, so it must wait for no row. The next sweep gets the rest."""
    expired = select(*table.primary_key).where(among, stale(shared.clock.now()))
    free = expired.with_for_update(skip_locked=True, of=table)
    db.execute(table.delete().where(tuple_(*table.primary_key).in_(free)))


def _clear_sessions(shared: Shared, db: Connection, among: ColumnElement[bool]) -> None:
    keeps = {name: each.keeps for name, each in shared.activities.items()}
    keeps |= {DAMAGED + name: seconds for name, seconds in keeps.items()}
    kept_for = case(keeps, value=sessions.c.activity, else_=IDLE_SECONDS)
    idle = sessions.c.saved_at + kept_for < shared.clock.now()
    for row in db.execute(select(*sessions.primary_key).where(among, idle)).all():
        chat = chats.find(db, row.chat_id) or chats.Chat(row.chat_id, "")
        # Before the chat was locked, a move or another replica may have got to the session.
        if db.execute(select(sessions.c.activity).filter_by(**row._mapping).where(idle)).first():
            ctx = ChatContext(shared, db, chat, row.topic)
            notify(ctx, row.activity, "expired")
            ctx.drop(row.activity)


def _clear_chats(shared: Shared, db: Connection, among: ColumnElement[bool]) -> None:
    """A chat that no other row names goes a day after its last message; with settings, a year."""
    now, chat, successor = shared.clock.now(), tables.chats.c, tables.chats.alias()
    others = [each for each in metadata.tables.values() if each is not tables.chats]
    naming = [each.c.chat_id for each in others if "chat_id" in each.c]
    # A private chat has its person's id, and holds the language to write to them in.
    naming += [
        key for each in others for key in list(each.primary_key)[:1] if key.name == "user_id"
    ]
    unused = and_(
        chat.spent_until < now - DAY,
        ~exists().where(successor.c.chat_id == chat.moved_to),
        *(~exists().where(column == chat.chat_id) for column in naming),
    )
    # Without pacing, the time of a chat's last message is not noted.
    gone = [
        row.chat_id
        for row in db.execute(
            tables.chats.select().where(among, unused).with_for_update(skip_locked=True)
        )
        if not (row.title or row.choices) or 0 < row.spent_until < now - 365 * DAY
    ]
    if gone:
        db.execute(tables.chats.delete().where(chat.chat_id.in_(gone), unused))
