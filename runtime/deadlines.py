"""Fires the deadlines that activities have stored, those that passed while the bot was down too.

A deadline never overtakes an update that may have been sent before it. None fires while Telegram
holds an outage's updates. Then one that shows on a board waits for its own chat's updates, and any
other, such as a class's summary, for those of all chats.
"""

import logging
from contextlib import suppress
from functools import partial
from math import inf
from typing import NoReturn

from sqlalchemy import ColumnElement, Connection, select

from runtime import chats
from runtime.activity import Happening, notify
from runtime.context import ChatContext, Shared
from runtime.intake.inbox import waiting_since
from runtime.intake.outages import Outages
from runtime.outbox.sender import Sender
from runtime.store import Damaged, Store
from runtime.store.locks import lock_chat
from runtime.store.tables import AnyRow, sessions

log = logging.getLogger(__name__)

LOOK_EVERY = 2.0
"""A deadline that is set less than this far ahead may fire that much late."""
HELD_SECONDS = 0.25
"""Between looks, while a deadline waits for updates."""

_due_at = sessions.c.due_at


async def watch_deadlines(shared: Shared, sender: Sender, outages: Outages) -> NoReturn:
    clock, set_back = shared.clock, -inf
    await outages.asked.wait()
    while True:
        clock.steady()
        if clock.set_back > set_back + LOOK_EVERY:  # At a start too.
            set_back = clock.set_back
            for row in await _find(shared.store, sessions.c.saved_at > clock.now() + LOOK_EVERY):
                with suppress(Damaged):
                    tell = partial(_tell, shared, row, "set_back")
                    sender.wake(await shared.store.run_unless_damaged(row, tell))
        horizon = clock.now() + LOOK_EVERY
        upcoming = [] if outages.behind else await _find(shared.store, _due_at <= horizon)
        now = clock.now()
        pause = min([LOOK_EVERY, *(row.due_at - now for row in upcoming if row.due_at > now)])
        due = [row for row in upcoming if row.due_at <= now]
        waiting = await _waiting(shared.store) if due else {}
        # An update that is stuck on damage must hold up no chat but its own.
        oldest = inf if shared.store.damage else min(waiting.values(), default=inf)
        for row in due:
            activity = shared.activities.get(row.activity)
            since = min(
                waiting.get(row.chat_id, inf), inf if activity and activity.view else oldest
            )
            if outages.behind or since <= max(row.due_at, min(outages.ended_at, now)):
                pause = min(pause, HELD_SECONDS)
            elif await _try_to_fire(shared, sender, row):
                pause = 0
        if pause:
            await clock.sleep(pause)


async def _find(store: Store, which: ColumnElement[bool]) -> list[AnyRow]:
    """The deadlines that meet a condition, the earliest first, but for those on a damaged page."""

    def rows(where: ColumnElement[bool], db: Connection) -> list[AnyRow]:
        found = select(*sessions.primary_key, _due_at).where(_due_at.is_not(None), where)
        return list(db.execute(found.order_by(_due_at)))

    with suppress(Damaged):
        return await store.run_unless_damaged(sessions, partial(rows, which))
    # The times are in the index, so they can be read without the page.
    times = select(_due_at).where(_due_at.is_not(None)).distinct().order_by(_due_at).limit(100)
    sound = []
    for at in await store.run(lambda db: db.scalars(times).all()):
        with suppress(Damaged):
            sound += await store.run_unless_damaged(None, partial(rows, which & (_due_at == at)))
    return sound


async def _waiting(store: Store) -> dict[int, float]:
    with suppress(Damaged):
        return await store.run_unless_damaged(waiting_since, waiting_since)
    return {}


async def _try_to_fire(shared: Shared, sender: Sender, row: AnyRow) -> bool:
    """False if it has met damage, and is left for the next look."""
    try:
        sender.wake(await shared.store.run_unless_damaged(row, partial(_fire, shared, row)))
    except Damaged:
        return False
    except Exception:
        log.exception("Chat %s: a deadline failed and is set aside.", row.chat_id)
        await shared.store.run(partial(_take, row))
    return True


def _take(row: AnyRow, db: Connection) -> bool:
    """Clears the deadline. False if it has fired or moved since it was read."""
    return bool(
        db.execute(sessions.update().filter_by(**row._mapping).values(due_at=None)).rowcount
    )


def _fire(shared: Shared, row: AnyRow, db: Connection) -> set[int]:
    lock_chat(db, row.chat_id)
    return _tell(shared, row, "due", db) if _take(row, db) else set()


def _tell(shared: Shared, row: AnyRow, happening: Happening, db: Connection) -> set[int]:
    if not (chat := chats.find(db, row.chat_id)):
        return set()
    ctx = ChatContext(shared, db, chat, row.topic)
    notify(ctx, row.activity, happening)
    return ctx.touched
