"""Sends what each chat is owed, within its budget, with one worker for each busy chat."""

import logging
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from typing import TypeVar

from sqlalchemy import Connection, bindparam, literal_column, select
from sqlalchemy.exc import DBAPIError
from telegram import Bot
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from runtime import chats
from runtime.chats import Chat
from runtime.desk import Desk, Shared, follow_upgrade
from runtime.jobs import Jobs, pauses
from runtime.outbox import answers, pacing
from runtime.outbox.boards import thaw
from runtime.outbox.calls import GONE, Calls, Delivery, Shown, says
from runtime.outbox.leases import Leases
from runtime.screen import Screen
from runtime.store import Store
from runtime.store.tables import AnyRow, outbox

log = logging.getLogger(__name__)

T = TypeVar("T")
LEASE_LOOK_SECONDS = 0.2

# Spelled out, as SQLite uses a partial index only for a condition that it can read.
IS_OWED = outbox.c.changes > literal_column("0")
_OWED = (
    outbox.select()
    .where(outbox.c.chat_id == bindparam("chat"), IS_OWED)
    .order_by(outbox.c.owed_since, outbox.c.id)
)
_CHANGE = outbox.update().where(
    outbox.c.id == bindparam("row"), outbox.c.chat_id == bindparam("chat")
)
_DRAWN = _CHANGE.values(changes=outbox.c.changes - bindparam("drawn")).returning(outbox.c.changes)
_SENT = outbox.delete().where(outbox.c.id == bindparam("row"))


@dataclass(frozen=True)
class Claim:
    """A row that is being sent. The chat's budget has already paid for it."""

    row: AnyRow
    chat: Chat
    screen: Screen
    made_at: float
    more: bool


class Sender:
    def __init__(self, shared: Shared, store: Store, bot: Bot, jobs: Jobs) -> None:
        self._shared, self._store, self._bot, self._jobs = shared, store, bot, jobs
        self._clock = shared.clock
        self._calls = Calls(bot, shared)
        self._paced = shared.settings.pacing == "on"
        self._spent_until = 0.0
        self._working: set[int] = set()
        self._to_check: set[int] = set()
        self._leases = Leases() if store.shared else None
        self._sending: set[int] = set()

    async def catch_up(self, age: float = 0) -> None:
        """Takes on what has been owed for so long: the replica that was to send it may be dead."""
        now, sending = self._clock.now(), set(self._sending)
        old = [outbox.c.owed_since <= now - age] if age else []

        def look(db: Connection) -> Sequence[int]:
            if self._leases and sending:
                self._leases.renew(db, sending, now)
            return db.scalars(select(outbox.c.chat_id).where(IS_OWED, *old)).all()

        self.wake(set(await self._store.run(look)) - self._working)

    def wake(self, chat_ids: Iterable[int]) -> None:
        for chat_id in chat_ids:
            self._to_check.add(chat_id)
            if chat_id not in self._working:
                self._working.add(chat_id)
                self._jobs.start(self._work(chat_id))

    async def _work(self, chat_id: int) -> None:
        pause = pauses()
        try:
            while chat_id in self._to_check:
                await self._take_turn()
                self._to_check.discard(chat_id)
                claim = await self._store.run(partial(self._claim, chat_id))
                if not isinstance(claim, Claim):
                    if claim is not None:
                        self._to_check.add(chat_id)
                        await self._sleep_until(claim)
                    continue
                self._sending.add(chat_id)
                try:
                    finished = await self._send(claim)
                except TelegramError as error:
                    log.warning("Chat %s: %s. Trying again.", chat_id, error.message[:100])
                    finished = False
                    await self._clock.sleep(next(pause))
                else:
                    pause = pauses()
                finally:
                    self._sending.discard(chat_id)
                if claim.more or not finished:
                    self._to_check.add(chat_id)
                # Waiting here, not in the next claim, leaves the turn to other chats.
                await self._sleep_until(self._budget(claim.chat).free_at(claim.chat.spent_until))
        finally:
            self._working.discard(chat_id)

    async def _take_turn(self) -> None:
        """Waits for a place in the budget that all chats share."""
        if self._paced:
            at = pacing.ALL_CHATS.free_at(self._spent_until)
            self._spent_until = pacing.ALL_CHATS.spend(self._spent_until, self._clock.now())
            await self._sleep_until(at)

    async def _sleep_until(self, at: float) -> None:
        if at > self._clock.now():
            await self._clock.sleep(at - self._clock.now())

    def _budget(self, chat: Chat) -> pacing.Budget:
        if not self._paced:
            return pacing.UNLIMITED
        return pacing.PRIVATE if chat.private else pacing.GROUP

    def _claim(self, chat_id: int, db: Connection) -> Claim | float | None:
        """What to send now, or else when to ask again; None if nothing is owed."""
        chat = chats.find(db, chat_id)
        # Before the rows are read, or another replica could finish one of them in between.
        if self._leases and self._leases.is_anothers(db, chat_id, self._clock.now()):
            return self._clock.now() + LEASE_LOOK_SECONDS
        owed = db.execute(_OWED, {"chat": chat_id}).all()
        if not chat or not owed:
            return None
        now, budget = self._clock.now(), self._budget(chat)
        row, at = pacing.choose(owed, budget, chat.spent_until, now)
        if at > now:
            return at
        screen = self._draw(db, chat, row)
        if screen is None:
            db.execute(_SENT, {"row": row.id})
            return now
        if self._leases:
            self._leases.take(db, chat_id, now)
        if self._paced:
            chat = chats.change(db, chat, spent_until=budget.spend(chat.spent_until, now))
        return Claim(row, chat, screen, now, more=len(owed) > 1)

    def _draw(self, db: Connection, chat: Chat, row: AnyRow) -> Screen | None:
        desk = Desk(self._shared, db, chat, row.topic)
        try:
            return (
                thaw(row.screen) if row.screen else desk.draw(desk.shared.activities[row.activity])
            )
        except DBAPIError:
            raise
        except Exception:
            log.exception("Chat %s: a message cannot be drawn and is set aside.", chat.chat_id)
            if row.activity:
                desk.set_aside(row.activity)
            return None

    async def _send(self, claim: Claim) -> bool:
        """Whether the row is finished with. Errors that may pass are raised."""
        row, run = claim.row, partial(self._record, claim)
        edit = None if row.repost else _shown(row)
        no_files = (
            self._shared.translator(claim.chat)("no-files-here") if claim.screen.media else ""
        )
        try:
            shown = await self._calls.deliver(
                Delivery(row.chat_id, row.topic, claim.screen, edit, row.reply_to, no_files)
            )
        except RetryAfter as error:
            wait = error.retry_after
            until = self._clock.now() + (
                wait.total_seconds() if isinstance(wait, timedelta) else wait
            )
            log.warning("Chat %s: Telegram asks for a pause.", row.chat_id)
            spent_until = self._budget(claim.chat).pause(until)
            await run(lambda db: chats.change(db, claim.chat, spent_until=spent_until))
            return False
        except ChatMigrated as error:
            await run(partial(follow_upgrade, self._shared, row.chat_id, error.new_chat_id))
            self.wake([error.new_chat_id])
            return True
        except (BadRequest, Forbidden) as error:
            return await run(partial(self._refused, claim, error))
        except TelegramError:
            raise
        except Exception:
            log.exception("Chat %s: a file cannot be made, and is set aside.", row.chat_id)
            return await run(partial(self._sent, claim, None))
        finished = await run(partial(self._sent, claim, shown))
        if row.message_id not in (None, shown.message_id):
            self._jobs.start(answers.delete(self._bot, row.chat_id, row.message_id))
        return finished

    async def _record(self, claim: Claim, work: Callable[[Connection], T]) -> T:
        """Stores what came of a call, and lets the chat go."""

        def record(db: Connection) -> T:
            result = work(db)
            if self._leases:
                self._leases.give_up(db, claim.row.chat_id)
            return result

        return await self._store.run(record)

    def _sent(self, claim: Claim, shown: Shown | None, db: Connection) -> bool:
        row = claim.row
        values = {"row": row.id, "chat": row.chat_id, "drawn": row.changes}
        values["owed_since"] = claim.made_at
        if shown and shown != _shown(row):
            values |= {"message_id": shown.message_id, "media": shown.media}
            if shown.message_id != row.message_id:
                values["repost"] = False
        changes_left = db.scalar(_DRAWN, values)
        if changes_left == 0 and not row.activity:
            db.execute(_SENT, {"row": row.id})
        return not changes_left

    def _refused(self, claim: Claim, error: BadRequest | Forbidden, db: Connection) -> bool:
        row = claim.row
        key = {"row": row.id, "chat": row.chat_id}
        if isinstance(error, BadRequest) and row.message_id and says(error, *GONE):
            db.execute(_CHANGE, key | {"message_id": None})
            return False
        # Blocked, kicked or shut out of a topic. The game keeps, and the next move tries again.
        log.warning("Chat %s: Telegram refused a message: %s", row.chat_id, error.message[:40])
        return self._sent(claim, None, db)


def _shown(row: AnyRow) -> Shown | None:
    return Shown(row.message_id, row.media) if row.message_id else None
