"""Stores updates before Telegram hears that they arrived, then applies each chat's in order.

A replica always queues a chat's waiting updates from the oldest on, whoever received them. Taking
an update locks its row, so if two replicas try the same one, the second waits and then moves on.

After an outage, chats with nothing but old updates are let in one at a time, so that neither the
database nor the outbox is full of them when somebody who is here now asks for something.
"""

import json
import logging
from collections import deque
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from hashlib import blake2s
from typing import Any

from sqlalchemy import ColumnElement, Connection, bindparam, func, select
from telegram import Bot, Update

from runtime.clock import Clock
from runtime.incoming import WAITED_SINCE, read_update, recording_in
from runtime.intake.outages import Outages
from runtime.jobs import Jobs
from runtime.store import Damaged, Store
from runtime.store.tables import inbox

log = logging.getLogger(__name__)

KINDS = [
    Update.MESSAGE,
    Update.CHANNEL_POST,
    Update.CALLBACK_QUERY,
    Update.INLINE_QUERY,
    Update.MY_CHAT_MEMBER,
]
LARGEST_BACKLOG = 25_000
"""Fresh updates come after an outage's, so these must all fit."""
FRESH_SECONDS = 60
PAUSE_AN_UPDATE, LONGEST_PAUSE = 0.1, 2
"""After a parked lane is let in. Each update may be answered, until the flood guard steps in."""

IS_WAITING = inbox.c.body.is_not(None)
_SEEN = select(inbox.c.key).where(inbox.c.key.in_(bindparam("keys")))
_ADD = inbox.insert().inline()
_WAITING = select(inbox.c.key, inbox.c.body).where(IS_WAITING).order_by(inbox.c.lane, inbox.c.id)
_TAKE = (
    inbox.update()
    .where(inbox.c.key == bindparam("update"), IS_WAITING)
    .values(body=None, lane=0)
    .returning(inbox.c.received_at)
)


def take(db: Connection, update: Update) -> float | None:
    """Marks the update as applied, in the transaction that applies it.

    Gives the time that it arrived, or None if it has been applied already.
    """
    row = db.execute(_TAKE, {"update": _key(update)}).first()
    return row.received_at if row else None


def waiting_since(db: Connection) -> dict[int, float]:
    """For each lane with updates to apply, when the oldest of them arrived."""
    oldest = select(inbox.c.lane, func.min(inbox.c.received_at)).where(IS_WAITING)
    return {row[0]: row[1] for row in db.execute(oldest.group_by(inbox.c.lane))}


def _key(update: Update) -> str:
    # Update ids start afresh after an idle week, so an id alone does not prove a repeat.
    query = update.callback_query
    message = None if query else update.effective_message
    what = f"{_lane(update)}:{query.id if query else message and message.message_id}"
    return f"{update.update_id}:{blake2s(what.encode(), digest_size=6).hexdigest()}"


def _lane(update: Update) -> int:
    """Updates in one lane are applied in order."""
    sender = update.effective_chat or update.effective_user
    # Reading a recording takes seconds, so only whoever asked waits for it, and not the class.
    if update.message and recording_in(update.message.reply_to_message):
        sender = update.effective_user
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
        self._lanes: dict[int, deque[tuple[str, Update]]] = {}
        self._queued: set[str] = set()
        self._parked: dict[int, None] = {}
        """The lanes with only old updates that have not been let in."""
        self.catching_up = False
        """Whether parked lanes are being let in."""
        self.connected = False
        """Whether updates can arrive: the webhook is registered, or polling works."""
        self.outages = Outages(clock)

    @property
    def backlog(self) -> int:
        return len(self._queued)

    async def catch_up(self, age: float = 0) -> None:
        """Takes on the updates that have waited so long: their receiver may be dead."""
        now = self._clock.now()
        old = [~inbox.c.received_at.between(now - age, now + age)] if age else []
        with suppress(Damaged):
            self._queue(await self._store.run_unless_damaged(inbox, partial(self._waiting, old)))

    async def accept(self, bodies: Sequence[dict[str, Any]]) -> None:
        """When this returns, the updates are safe on disk."""
        if since := self.outages.taps_waited_since():
            bodies = [it | {WAITED_SINCE: since} if "callback_query" in it else it for it in bodies]
        read = ((self._read(body), body) for body in bodies)
        arrived = {_key(update): (update, json.dumps(body)) for update, body in read if update}
        with self.outages.storing():
            self._queue(await self._store.run(partial(self._keep, arrived, self._clock.now())))

    def _read(self, body: dict[str, Any]) -> Update | None:
        try:
            return read_update(body, self._bot)
        except (AttributeError, LookupError, TypeError, ValueError, ArithmeticError):
            log.warning("An update cannot be read and is set aside.")
            return None

    def _keep(
        self, arrived: dict[str, tuple[Update, str]], now: float, db: Connection
    ) -> dict[str, Update]:
        seen = set(db.scalars(_SEEN, {"keys": list(arrived)}))
        new = [
            {"key": key, "lane": _lane(update), "body": body, "received_at": now}
            for key, (update, body) in arrived.items()
            if key not in seen
        ]
        if new:
            db.execute(_ADD, new)
        updates = {key: update for key, (update, _) in arrived.items()}
        if not self._store.shared and not seen:
            return updates
        lanes = {_lane(update) for update in updates.values()}
        return self._waiting([inbox.c.lane.in_(lanes)], db, updates)

    def _waiting(
        self,
        conditions: Iterable[ColumnElement[bool]],
        db: Connection,
        known: dict[str, Update] | None = None,
    ) -> dict[str, Update]:
        found = {}
        for key, body in db.execute(_WAITING.where(*conditions)).all():
            if key in self._queued:
                continue
            try:
                update = (known or {}).get(key) or self._read(json.loads(body))
            except ValueError:
                update = None
            if update and _key(update) == key:
                found[key] = update
            else:
                log.warning("A stored update is damaged and is set aside.")
                db.execute(_TAKE, {"update": key}).first()
        return found

    def _queue(self, updates: dict[str, Update]) -> None:
        for key, update in updates.items():
            if key in self._queued:
                continue
            lane = _lane(update)
            if lane not in self._lanes:
                self._lanes[lane] = deque()
                self._parked[lane] = None
            self._lanes[lane].append((key, update))
            self._queued.add(key)
            if lane in self._parked and self._is_fresh(update):
                self._start(lane)
        if self._parked and not self.catching_up:
            self.catching_up = True
            self._jobs.start(self._let_in())

    def _is_fresh(self, update: Update) -> bool:
        """Taps and inline queries have no date, but Telegram soon drops them."""
        dated = update.message or update.channel_post or update.my_chat_member
        sent = dated.date if dated else None
        return not sent or self._clock.now() - sent.timestamp() < FRESH_SECONDS

    async def _let_in(self) -> None:
        try:
            while self._parked:
                self._start(lane := next(iter(self._parked)))
                pause = PAUSE_AN_UPDATE * len(self._lanes[lane])
                await self._clock.sleep(min(pause, LONGEST_PAUSE))
        finally:
            self.catching_up = False

    def _start(self, lane: int) -> None:
        del self._parked[lane]
        self._jobs.start(self._work(lane))

    async def _work(self, lane: int) -> None:
        waiting = self._lanes[lane]
        try:
            while waiting:
                await self._apply(waiting[0][1])
                self._queued.remove(waiting.popleft()[0])
        finally:
            self._queued.difference_update(key for key, _ in self._lanes.pop(lane))
