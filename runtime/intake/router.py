"""Finds each update's handler and applies it: one transaction, then the toast and the redraws."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Hashable, Iterator, Sequence
from contextlib import nullcontext, suppress
from functools import partial
from typing import Any

from sqlalchemy import Connection
from telegram import Bot, ChatMember, Update
from telegram.error import NetworkError, RetryAfter, TelegramError
from telegram.ext import (
    Application,
    ApplicationHandlerStop,
    BaseHandler,
    CallbackQueryHandler,
    ChatMemberHandler,
    CommandHandler,
    ContextTypes,
    InlineQueryHandler,
    MessageHandler,
    TypeHandler,
    filters,
)

from runtime import metrics
from runtime.desk import Shared, follow_upgrade
from runtime.feature import Feature, Handler
from runtime.intake import floods, guards
from runtime.intake.inbox import take
from runtime.jobs import Jobs
from runtime.menus import Menus
from runtime.outbox import answers
from runtime.outbox.sender import Sender
from runtime.store import Store
from runtime.turn import COMMAND, SOUND, Turn, Unknown, topic_of

log = logging.getLogger(__name__)

MESSAGES_AT_ONCE = 2
"""So that when 200 pupils open one link, a tap waits for only a few of them."""

Context = ContextTypes.DEFAULT_TYPE
# Not edits, nor the copy of a channel's post in its discussion group.
NEW = (filters.UpdateType.MESSAGE | filters.UpdateType.CHANNEL_POST) & ~filters.IS_AUTOMATIC_FORWARD
SAID = NEW & ~filters.StatusUpdate.ALL & ~filters.VIA_BOT & ~filters.COMMAND


class Dispatcher(Application[Bot, Context, Any, Any, Any, None]):
    def _mark_for_persistence_update(self, **_: object) -> None:
        """The library would remember every chat's and user's id, for a persistence that is off."""


class Router:
    def __init__(
        self,
        shared: Shared,
        store: Store,
        bot: Bot,
        sender: Sender,
        jobs: Jobs,
        features: Sequence[Feature],
        menus: Menus,
    ) -> None:
        self._shared, self._store, self._bot = shared, store, bot
        self._sender, self._jobs, self._features = sender, jobs, features
        self._menus = menus
        self._not_taps = asyncio.Semaphore(MESSAGES_AT_ONCE)
        self._events = {name: each for f in features for name, each in f.events.items()}

    def handlers(self) -> Iterator[BaseHandler[Any, Context, None]]:
        """The first that matches takes the update."""
        for feature in self._features:
            for activity in feature.activities:
                for pattern, handler in activity.taps.items():
                    yield CallbackQueryHandler(self._callback(handler), pattern)
            for pattern, handler in feature.taps.items():
                checked = handler if pattern in feature.open_taps else _as_command(handler)
                yield CallbackQueryHandler(self._callback(checked), pattern)
        yield CallbackQueryHandler(self._callback(lambda turn: turn.toast(turn.t("old-button"))))
        for feature in self._features:
            for pattern, handler in feature.links.items():
                opened = NEW & filters.ChatType.PRIVATE & filters.Regex(pattern)
                yield MessageHandler(opened, self._callback(_if_fresh(handler)))
        for feature in self._features:
            for name, handler in feature.commands.items():
                yield CommandHandler(name, self._callback(_if_fresh(handler)), NEW)
        yield MessageHandler(NEW & filters.COMMAND, self._callback(self._unknown_command))
        yield MessageHandler(filters.StatusUpdate.MIGRATE, self._callback(_upgrade))
        sound = _if_fresh(self._events["sound"])
        yield MessageHandler(SAID & filters.ChatType.PRIVATE & SOUND, self._callback(sound))
        yield InlineQueryHandler(self._callback(self._events["inline"]))
        to_us = filters.ChatType.PRIVATE | filters.REPLY
        yield MessageHandler(SAID & to_us, self._callback(self._typed))
        yield ChatMemberHandler(self._callback(self._membership))
        yield TypeHandler(Update, self._skip)

    def _typed(self, turn: Turn) -> None:
        author = turn.replied and turn.replied.from_user
        if turn.chat.private or (author and author.id == self._bot.id) or turn.answered():
            _if_fresh(self._events["typed"])(turn)

    def _unknown_command(self, turn: Turn) -> None:
        command = COMMAND.match((turn.message and turn.message.text) or "")
        addressed = ((command and command[1]) or "").lower()
        if addressed == f"@{self._shared.username.lower()}" or (
            turn.chat.private and not addressed
        ):
            _if_fresh(self._events["unknown"])(turn)

    def _membership(self, turn: Turn) -> None:
        change = turn.update.my_chat_member
        assert change
        away = (ChatMember.LEFT, ChatMember.BANNED)
        left = change.new_chat_member.status in away
        joined = change.old_chat_member.status in away and not left
        if left:
            for activity, _ in turn.running():
                turn.notify(activity.name, "when_unseen")
        else:
            turn.boards.touch_all()
            turn.touched.add(turn.chat.chat_id)
        if joined and not turn.chat.private:
            self._events["added"](turn)

    async def _skip(self, update: Update, _: object) -> None:
        await self._store.run(partial(take, update=update))

    async def set_aside(self, update: object, context: Context) -> None:
        """For an update that failed whatever was tried: it must block nobody."""
        assert isinstance(update, Update)
        log.error("Update %s failed and is set aside.", update.update_id, exc_info=context.error)
        metrics.UPDATES.labels("set_aside").inc()
        try:
            await self._apply(update, _apologise)
        except Exception:
            await self._skip(update, context)
        # Or the library would go on to look for another handler.
        raise ApplicationHandlerStop

    def _callback(self, handler: Handler) -> Callable[[Update, Context], Coroutine[Any, Any, None]]:
        async def callback(update: Update, context: Context) -> None:
            arguments = context.match.groups() if context.match else ()

            def handle(turn: Turn) -> None:
                if guards.is_double_tap(turn):
                    return
                menu = turn.chat.choices.get("menu")
                handler(turn, *arguments)
                floods.charge(turn)
                guards.note_shift(turn)
                if not turn.update.inline_query:
                    self._menus.follow(turn, menu)

            try:
                if await self._apply(update, handle):
                    metrics.UPDATES.labels("applied").inc()
            except floods.Flood:
                await self._apply(update, floods.calm)
                metrics.UPDATES.labels("flood").inc()

        return callback

    async def _apply(self, update: Update, handler: Callable[[Turn], None]) -> bool:
        """False if it had been applied already."""
        known: dict[Hashable, Any] = {}

        def work(db: Connection) -> tuple[Turn, float] | None:
            if (received_at := take(db, update)) is None:
                return None
            turn = Turn(self._shared, db, update, known)
            handler(turn)
            return turn, received_at

        while True:
            try:
                async with nullcontext() if update.callback_query else self._not_taps:
                    applied = await self._store.run(work)
            except Unknown as unknown:
                fetching, message = self._fetch(unknown), update.effective_message
                if message:
                    topic = topic_of(message)
                    fetching = answers.under_way(self._bot, message.chat_id, topic, fetching)
                known[unknown.key] = await fetching
            else:
                break
        if applied is None:
            return False
        turn, received_at = applied
        if update.callback_query:
            self._jobs.start(self._toast(update.callback_query.id, turn, received_at))
        if update.inline_query:
            self._jobs.start(answers.offer(self._bot, update.inline_query.id, turn.offers))
        for call in turn.afterwards:
            self._jobs.start(self._try(call))
        self._sender.wake(turn.touched)
        return True

    async def _try(self, call: Callable[[Bot], Awaitable[object]]) -> None:
        with suppress(TelegramError):
            await call(self._bot)

    async def _toast(self, query_id: str, turn: Turn, received_at: float) -> None:
        clock = self._shared.clock
        await answers.toast(self._bot, clock, query_id, turn.toast_text, turn.toast_pops_up)
        metrics.TAP_SECONDS.observe(clock.now() - received_at)

    async def _fetch(self, unknown: Unknown) -> Any:
        """The chat waits for this, so it gets one more try and no more."""
        try:
            return await unknown.fetch(self._bot)
        except (NetworkError, RetryAfter):
            await self._shared.clock.sleep(0.5)
            return await unknown.fetch(self._bot)


def _as_command(handler: Handler) -> Handler:
    def checked(turn: Turn, *arguments: str) -> None:
        if guards.may_command(turn):
            handler(turn, *arguments)

    return checked


def _if_fresh(handler: Handler) -> Handler:
    """The lesson that an old command was meant for is over. In private it is still wanted."""

    def checked(turn: Turn, *arguments: str) -> None:
        if turn.stale:
            guards.own_up(turn)
        if turn.chat.private or not turn.stale:
            handler(turn, *arguments)

    return checked


def _upgrade(turn: Turn) -> None:
    message = turn.message
    assert message
    new_id = message.migrate_to_chat_id or message.chat_id
    follow_upgrade(turn.shared, message.migrate_from_chat_id or message.chat_id, new_id, turn.db)
    turn.touched.add(new_id)


def _apologise(turn: Turn) -> None:
    if not turn.update.inline_query:
        turn.tell(turn.t("went-wrong"))
