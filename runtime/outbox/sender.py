"""Sends what each chat is owed, within its budget, with one worker for each busy chat."""

import logging
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from sqlalchemy import Connection, bindparam, literal_column, select
from telegram import Bot, InlineQueryResult
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from runtime import chats
from runtime.chats import Chat
from runtime.desk import Desk, Shared, follow_upgrade
from runtime.jobs import Jobs, pauses
from runtime.outbox import pacing
from runtime.outbox.boards import thaw
from runtime.outbox.calls import GONE, Calls, Delivery, Shown, says
from runtime.screen import Screen
from runtime.store import Store
from runtime.store.tables import AnyRow, outbox

log = logging.getLogger(__name__)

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

    async def catch_up(self) -> None:
        owed = select(outbox.c.chat_id).where(IS_OWED).distinct()
        self.wake(await self._store.run(lambda db: db.scalars(owed).all()))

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
                try:
                    finished = await self._send(claim)
                except TelegramError as error:
                    log.warning("Chat %s: %s. Trying again.", chat_id, error.message[:100])
                    finished = False
                    await self._clock.sleep(next(pause))
                else:
                    pause = pauses()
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
        if self._paced:
            chat = chats.change(db, chat, spent_until=budget.spend(chat.spent_until, now))
        return Claim(row, chat, screen, now, more=len(owed) > 1)

    def _draw(self, db: Connection, chat: Chat, row: AnyRow) -> Screen | None:
        if row.screen:
            return thaw(row.screen)
        try:
            return Desk(self._shared, db, chat, row.topic).draw(
                self._shared.activities[row.activity]
            )
        except (LookupError, ValueError, TypeError, AttributeError):
            log.exception("Chat %s: the %s board cannot be drawn.", chat.chat_id, row.activity)
            return None

    async def _send(self, claim: Claim) -> bool:
        """Whether the row is finished with. Errors that may pass are raised."""
        row, run = claim.row, self._store.run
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
            self._jobs.start(self.delete(row.chat_id, row.message_id))
        return finished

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

    async def delete(self, chat_id: int, message_id: int) -> None:
        """Deleting is only tidiness: it costs no budget, and it may fail."""
        with suppress(TelegramError):
            await self._bot.delete_message(chat_id, message_id)

    async def offer(self, query_id: str, results: Sequence[InlineQueryResult]) -> None:
        """The next key press asks again, so a failure is not retried."""
        with suppress(TelegramError):
            await self._bot.answer_inline_query(query_id, results, is_personal=True)

    async def toast(self, query_id: str, text: str, pop_up: bool) -> None:
        """Toasts cost no budget and expire in seconds, so they are neither paced nor stored."""
        for pause in (0.2, 1, 3):
            try:
                await self._bot.answer_callback_query(
                    query_id, text or None, show_alert=pop_up or None, read_timeout=4
                )
            except (BadRequest, Forbidden):
                return
            except TelegramError:
                await self._clock.sleep(pause)
            else:
                return


def _shown(row: AnyRow) -> Shown | None:
    return Shown(row.message_id, row.media) if row.message_id else None
