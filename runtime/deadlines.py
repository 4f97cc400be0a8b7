"""Fires the deadlines that activities have stored, those that passed while the bot was down too."""

import logging
from functools import partial
from typing import NoReturn

from sqlalchemy import Connection, select

from runtime import chats
from runtime.activity import notify
from runtime.desk import Desk, Shared
from runtime.outbox.sender import Sender
from runtime.store.tables import AnyRow, sessions

log = logging.getLogger(__name__)

LOOK_EVERY = 2.0
"""A deadline that is set less than this far ahead may fire that much late."""

_NEXT = (
    select(*sessions.primary_key, sessions.c.due_at)
    .where(sessions.c.due_at.is_not(None))
    .order_by(sessions.c.due_at)
    .limit(100)
)


async def watch_deadlines(shared: Shared, sender: Sender) -> NoReturn:
    while True:
        upcoming = await shared.store.run(lambda db: db.execute(_NEXT).all())
        now = shared.clock.now()
        due = [row for row in upcoming if row.due_at <= now]
        for row in due:
            try:
                sender.wake(await shared.store.run(partial(_fire, shared, row)))
            except Exception:
                log.exception("Chat %s: a deadline failed and is set aside.", row.chat_id)
                await shared.store.run(partial(_take, row))
        if not due:
            await shared.clock.sleep(min([LOOK_EVERY, *(row.due_at - now for row in upcoming)]))


def _take(row: AnyRow, db: Connection) -> bool:
    """Clears the deadline. False if it has fired or moved since it was read."""
    return bool(
        db.execute(sessions.update().filter_by(**row._mapping).values(due_at=None)).rowcount
    )


def _fire(shared: Shared, row: AnyRow, db: Connection) -> set[int]:
    chat = chats.find(db, row.chat_id)
    if not _take(row, db) or not chat:
        return set()
    desk = Desk(shared, db, chat, row.topic)
    notify(desk, row.activity, "due")
    return desk.touched
