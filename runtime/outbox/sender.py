"""Sends what each chat is owed, within its budget, with one worker for each busy chat."""

import logging
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta
from functools import partial
from typing import TypeVar

from cachetools import TTLCache
from sqlalchemy import Connection, bindparam, select
from sqlalchemy.exc import DBAPIError
from telegram import Bot
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from runtime import chats
from runtime.activity import Activity, notify
from runtime.chats import Chat
from runtime.context import ChatContext, Shared, follow_upgrade
from runtime.feature import Callbacks
from runtime.jobs import Jobs, pauses
from runtime.outbox import answers, nudges, pacing
from runtime.outbox.asides import Aside
from runtime.outbox.boards import IS_OWED, Boards, thaw
from runtime.outbox.calls import GONE, Calls, Delivery, NoFile, Shown, says
from runtime.outbox.gate import Gate, Haste
from runtime.outbox.leases import Leases
from runtime.screen import Screen
from runtime.store import Damaged
from runtime.store.locks import lock_chat
from runtime.store.tables import AnyRow, outbox

log = logging.getLogger(__name__)

T = TypeVar("T")
LEASE_LOOK_SECONDS = 0.2
ASIDE_LOOK_SECONDS = 0.2
"""While an aside waits, a board may come to be owed, and must not wait with it."""
FOLLOWERS_KEPT, FOLLOWER_SECONDS = 10_000, 600
MISSED = "missed"
"""The choice that marks a chat which has refused a message with a receipt."""

_OWED = (
    outbox.select()
    .where(outbox.c.chat_id == bindparam("chat"), IS_OWED)
    .order_by(outbox.c.owed_since, outbox.c.id)
)
_ANSWERS = _OWED.where(outbox.c.screen.is_not(None), outbox.c.message_id.is_(None)).limit(1)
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
    touched: set[int] = field(default_factory=set)
    """The chats to look at because its board has been shown."""


class Sender:
    def __init__(self, shared: Shared, bot: Bot, jobs: Jobs, callbacks: Callbacks) -> None:
        self._callbacks = callbacks
        self._shared, self._store, self._bot, self._jobs = shared, shared.store, bot, jobs
        self._clock = shared.clock
        self._paced = shared.settings.pacing == "on"
        self._gate = Gate(shared.clock, shared.settings.messages_per_second)
        self._calls = Calls(bot, shared, self._gate if self._paced else None)
        self._watched = {it.name for it in shared.parts.all(Activity) if "shown" in it.hooks}
        self._following = {it.name for it in shared.parts.all(Activity) if "nudged" in it.hooks}
        # Chats whose last message was such a board. Asking the database of each would delay toasts.
        self._followers = TTLCache[int, bool](FOLLOWERS_KEPT, FOLLOWER_SECONDS, self._clock.steady)
        self._working: set[int] = set()
        self._to_check: set[int] = set()
        self._leases = Leases() if shared.store.shared else None
        self._sending: set[int] = set()

    async def catch_up(self, age: float = 0) -> None:
        """Takes on what has been owed for so long: the replica that was to send it may be dead."""
        now, sending = self._clock.now(), set(self._sending)
        old = [~outbox.c.owed_since.between(now - age, now + age)] if age else []

        def look(db: Connection) -> Sequence[int]:
            if self._leases:
                self._gate.replicas = self._leases.count_replicas(db, now)
            if self._leases and sending:
                self._leases.renew(db, sending, now)
            return db.scalars(select(outbox.c.chat_id).where(IS_OWED, *old)).all()

        with suppress(Damaged):
            self.wake(set(await self._store.run_unless_damaged(outbox, look)) - self._working)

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
                if self._paced and chat_id in self._followers:
                    await self._gate.queue_last()
                elif self._paced:
                    await self._gate.queue(await self._haste(chat_id))
                self._to_check.discard(chat_id)
                claim = await self._store.run(partial(self._claim, chat_id))
                if not isinstance(claim, Claim):
                    if claim is not None:
                        self._to_check.add(chat_id)
                        await self._wait_until(claim)
                    continue
                if claim.row.activity in self._following:
                    self._followers[chat_id] = True
                else:
                    self._followers.pop(chat_id, None)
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
                free_at = self._budget(claim.chat).free_at(claim.chat.spent_until)
                await self._wait_until(free_at)
        finally:
            self._working.discard(chat_id)

    async def _wait_until(self, at: float) -> None:
        """The clock may have been set back since `at` was worked out."""
        await self._clock.sleep_until(min(at, self._clock.now() + pacing.BOARD_LAG))

    async def _haste(self, chat_id: int) -> Haste | None:
        if chat_id < 0:
            return Haste.CLASS
        answer = self._gate.crowded and await self._store.run(
            lambda db: bool(db.execute(_ANSWERS, {"chat": chat_id}).first())
        )
        return Haste.ANSWER if answer else None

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
        if chat and (nudged := nudges.among(owed)):
            nudges.take(ChatContext(self._shared, db, chat), nudged)
            owed = db.execute(_OWED, {"chat": chat_id}).all()
        if not chat or not owed:
            return None
        now, budget = self._clock.now(), self._budget(chat)
        if self._paced and chat.spent_until > budget.most(now):
            chat = chats.change(db, chat, spent_until=budget.most(now))
        if late := [it for it in owed if it.aside and _is_too_late(it, now)]:
            for each in late:
                self._make_public(each, db)
            return now
        if for_all := [it for it in owed if not it.aside]:
            row, at = pacing.choose(for_all, budget, chat.spent_until, now)
        else:
            row, at = owed[0], min(budget.spare_at(chat.spent_until), now + ASIDE_LOOK_SECONDS)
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

    def _make_public(self, row: AnyRow, db: Connection) -> None:
        Boards(db, row.chat_id, row.topic, self._clock.now()).make_public(row)

    def _draw(self, db: Connection, chat: Chat, row: AnyRow) -> Screen | None:
        ctx = ChatContext(self._shared, db, chat, row.topic)
        try:
            activity = ctx.shared.activities.get(row.activity)
            screen = ctx.draw(activity) if activity else row.screen and thaw(row.screen)
            return screen.as_sent() if screen else None
        except DBAPIError:
            raise
        except Exception:
            log.exception("Chat %s: a message cannot be drawn and is set aside.", chat.chat_id)
            if row.activity:
                ctx.set_aside(row.activity)
            return None

    async def _send(self, claim: Claim) -> bool:
        """Whether the row is finished with. Errors that may pass are raised."""
        row, run = claim.row, partial(self._record, claim)
        delivery = Delivery(
            row.chat_id,
            row.topic,
            claim.screen,
            edit=None if row.repost else _shown(row),
            reply_to=row.reply_to,
            rings=bool(row.rings),
            needs_file=bool(row.awaited_by),
            t=self._shared.translator(claim.chat),
            aside=Aside.thaw(row.aside) if row.aside else None,
            receiver=row.asker,
        )
        try:
            shown = await self._calls.deliver(delivery)
        except RetryAfter as error:
            wait = error.retry_after
            log.warning("Chat %s: Telegram asks for a pause.", row.chat_id)
            # Slept and not stored, where it would look like a clock that was set back.
            await self._clock.sleep(wait.total_seconds() if isinstance(wait, timedelta) else wait)
            spent_until = self._budget(claim.chat).pause(self._clock.now())
            await run(lambda db: chats.change(db, claim.chat, spent_until=spent_until))
            return False
        except ChatMigrated as error:
            await run(partial(follow_upgrade, self._shared, row.chat_id, error.new_chat_id))
            self.wake([error.new_chat_id])
            return True
        except (BadRequest, Forbidden, NoFile) as error:
            if row.aside:
                await run(partial(self._make_public, row))
                return False
            if isinstance(error, BadRequest) and row.message_id and says(error, *GONE):
                gone = {"row": row.id, "chat": row.chat_id, "message_id": None}
                await run(lambda db: db.execute(_CHANGE, gone))
                return False
            log.warning("Chat %s: a message is refused: %s", row.chat_id, str(error)[:40])
            self.wake(await run(partial(self._refused, claim)))
            return False
        except TelegramError:
            raise
        except Exception:
            log.exception("Chat %s: a message cannot be sent, and is set aside.", row.chat_id)
            return await run(partial(self._sent, claim, None))
        finished = await run(partial(self._sent, claim, shown))
        self.wake(claim.touched - {row.chat_id})
        if row.message_id not in (None, shown.message_id):
            self._jobs.start(answers.delete(self._bot, row.chat_id, row.message_id))
        return finished

    async def _record(self, claim: Claim, work: Callable[[Connection], T]) -> T:
        """Stores what came of a call, and lets the chat go."""

        def record(db: Connection) -> T:
            if self._leases:
                lock_chat(db, claim.row.chat_id)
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
                values |= {"repost": False, "rings": None, "asker": None}
        (changes_left,) = db.execute(_DRAWN, values).first() or (None,)
        if changes_left == 0 and not row.activity:
            db.execute(_SENT, {"row": row.id})
        if shown and changes_left == 0 and row.activity in self._watched:
            here = ChatContext(self._shared, db, claim.chat, row.topic)
            here.touched = claim.touched
            notify(here, row.activity, "shown")
        if row.receipt and (ctx := self._context(db, row)):
            self._give_receipt(ctx, row.receipt, delivered=bool(shown))
        is_bare = shown and claim.screen.media and not shown.media
        if is_bare and changes_left == 0 and row.activity and (ctx := self._context(db, row)):
            notify(ctx, row.activity, "no_media")
            return False
        if shown and row.awaited_by and (ctx := self._context(db, row)):
            notify(ctx, row.awaited_by, "heard")
            return False
        return not changes_left

    def _give_receipt(self, ctx: ChatContext, receipt: str, delivered: bool) -> None:
        if not delivered:
            ctx.choose(**{MISSED: True})
        self._callbacks.receipt(ctx, receipt, delivered)

    def _refused(self, claim: Claim, db: Connection) -> set[int]:
        """Blocked, kicked, or shut out. The next move tries again. Returns the chats to wake."""
        row, ctx = claim.row, self._context(db, claim.row)
        self._sent(claim, None, db)
        if not ctx:
            return set()
        db.execute(_CHANGE, {"row": row.id, "chat": row.chat_id, "asker": None})
        notify(ctx, row.awaited_by or row.activity, "unseen")
        # What was awaited is explained by its activity, in the chat if that takes text.
        if row.asker and not row.awaited_by:
            private = ctx.private(row.asker)
            private.say(private.t("cannot-post", chat=ctx.chat.title))
        return ctx.touched

    def _context(self, db: Connection, row: AnyRow) -> ChatContext | None:
        """Where a message belongs, so that whatever follows from it goes the same way."""
        if chat := chats.find(db, row.chat_id):
            ctx = ChatContext(self._shared, db, chat, row.topic)
            ctx.boards.asker, ctx.boards.thread = row.asker, row.reply_to
            return ctx
        return None


def _is_too_late(row: AnyRow, now: float) -> bool:
    return not row.asker or now > Aside.thaw(row.aside).until


def _shown(row: AnyRow) -> Shown | None:
    return Shown(row.message_id, row.media) if row.message_id else None
