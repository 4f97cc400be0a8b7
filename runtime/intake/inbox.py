"""Stores updates before Telegram hears that they arrived, then applies each chat's in order."""

import json
import logging
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Any

from sqlalchemy import Connection, bindparam, select
from telegram import Bot, Update

from runtime.clock import Clock
from runtime.jobs import Jobs
from runtime.store import Store
from runtime.store.tables import inbox

log = logging.getLogger(__name__)

_SEEN = select(inbox.c.key).where(inbox.c.key.in_(bindparam("keys", expanding=True)))
_WAITING = select(inbox.c.body).where(inbox.c.body.is_not(None)).order_by(inbox.c.id)
_TAKE = (
    inbox.update()
    .where(inbox.c.key == bindparam("update"), inbox.c.body.is_not(None))
    .values(body=None)
)


def take(db: Connection, update: Update) -> bool:
    """Marks the update as applied, in the transaction that applies it. False if it already is."""
    return bool(db.execute(_TAKE, {"update": _key(update)}).rowcount)


def _key(update: Update) -> str:
    # Update ids start afresh after an idle week, so an id alone does not prove a repeat.
    query, message = update.callback_query, update.effective_message
    what = query.id if query else message and message.message_id
    return f"{update.update_id}:{_lane(update)}:{what}"


def _lane(update: Update) -> int:
    """Updates in one lane are applied in order."""
    sender = update.effective_chat or update.effective_user
    return sender.id if sender else 0


class Inbox:
    def __init__(
        self,
        store: Store,
        bot: Bot,
        clock: Clock,
        jobs: Jobs,
        apply: Callable[[Update], Awaitable[None]],
    ) -> None:
        self._store, self._bot, self._clock, self._jobs = store, bot, clock, jobs
        self._apply = apply
        self._lanes: dict[int, deque[Update]] = {}

    @property
    def backlog(self) -> int:
        return sum(map(len, self._lanes.values()))

    async def catch_up(self) -> None:
        for body in await self._store.run(lambda db: db.scalars(_WAITING).all()):
            self._queue(Update.de_json(json.loads(body), self._bot))

    async def accept(self, bodies: Sequence[dict[str, Any]]) -> None:
        """When this returns, the updates are safe on disk."""
        arrived = {}
        for body in bodies:
            # A tap brings its whole keyboard back, which nothing reads and is slow to parse.
            body.get("callback_query", {}).get("message", {}).pop("reply_markup", None)
            try:
                update = Update.de_json(body, self._bot)
            except (AttributeError, LookupError, TypeError, ValueError):
                log.warning("Update %s cannot be read and is skipped.", body.get("update_id"))
            else:
                arrived[_key(update)] = update, json.dumps(body)
        for update in await self._store.run(partial(self._keep, arrived)):
            self._queue(update)

    def _keep(self, arrived: dict[str, tuple[Update, str]], db: Connection) -> list[Update]:
        seen = set(db.scalars(_SEEN, {"keys": list(arrived)}))
        new = {key: value for key, value in arrived.items() if key not in seen}
        now = self._clock.now()
        rows = [
            {"key": key, "lane": _lane(update), "body": body, "received_at": now}
            for key, (update, body) in new.items()
        ]
        if rows:
            db.execute(inbox.insert(), rows)
        return [update for update, _ in new.values()]

    def _queue(self, update: Update) -> None:
        lane = _lane(update)
        if lane not in self._lanes:
            self._lanes[lane] = deque()
            self._jobs.start(self._work(lane))
        self._lanes[lane].append(update)

    async def _work(self, lane: int) -> None:
        waiting = self._lanes[lane]
        try:
            while waiting:
                await self._apply(waiting.popleft())
        finally:
            del self._lanes[lane]
