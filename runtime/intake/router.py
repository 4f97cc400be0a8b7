"""Finds each update's handler and applies it: one transaction, then the toast and the redraws."""

import logging
from collections.abc import Callable, Coroutine, Hashable, Iterator, Sequence
from functools import partial
from typing import Any

from sqlalchemy import Connection
from telegram import Bot, ChatMember, Update
from telegram.constants import CallbackQueryLimit
from telegram.error import NetworkError, RetryAfter
from telegram.ext import (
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

from runtime.desk import Shared, follow_upgrade
from runtime.feature import Feature, Handler
from runtime.intake import floods
from runtime.intake.inbox import take
from runtime.jobs import Jobs
from runtime.outbox.sender import Sender
from runtime.screen import clip
from runtime.store import Store
from runtime.turn import COMMAND, SOUND, Turn, Unknown

log = logging.getLogger(__name__)

Context = ContextTypes.DEFAULT_TYPE
# Not edits, nor the copy of a channel's post in its discussion group.
NEW = (filters.UpdateType.MESSAGE | filters.UpdateType.CHANNEL_POST) & ~filters.IS_AUTOMATIC_FORWARD
SAID = NEW & ~filters.StatusUpdate.ALL & ~filters.VIA_BOT & ~filters.COMMAND


class Router:
    def __init__(
        self,
        shared: Shared,
        store: Store,
        bot: Bot,
        sender: Sender,
        jobs: Jobs,
        features: Sequence[Feature],
    ) -> None:
        self._shared, self._store, self._bot = shared, store, bot
        self._sender, self._jobs, self._features = sender, jobs, features
        self._events = {name: each for f in features for name, each in f.events.items()}

    def handlers(self) -> Iterator[BaseHandler[Any, Context, None]]:
        """The first that matches takes the update."""
        for feature in self._features:
            for taps in (*(each.taps for each in feature.activities), feature.taps):
                for pattern, handler in taps.items():
                    yield CallbackQueryHandler(self._callback(handler), pattern)
        yield CallbackQueryHandler(self._callback(lambda turn: turn.toast(turn.t("old-button"))))
        for feature in self._features:
            for pattern, handler in feature.links.items():
                opened = NEW & filters.ChatType.PRIVATE & filters.Regex(pattern)
                yield MessageHandler(opened, self._callback(handler))
        for feature in self._features:
            for name, handler in feature.commands.items():
                yield CommandHandler(name, self._callback(handler), NEW)
        yield MessageHandler(NEW & filters.COMMAND, self._callback(self._unknown_command))
        yield MessageHandler(filters.StatusUpdate.MIGRATE, self._callback(_upgrade))
        yield MessageHandler(
            SAID & filters.ChatType.PRIVATE & SOUND, self._callback(self._events["sound"])
        )
        yield InlineQueryHandler(self._callback(self._events["inline"]))
        to_us = filters.ChatType.PRIVATE | filters.REPLY
        yield MessageHandler(SAID & to_us, self._callback(self._events["typed"]))
        yield ChatMemberHandler(self._callback(self._membership))
        yield TypeHandler(Update, self._skip)

    def _unknown_command(self, turn: Turn) -> None:
        command = COMMAND.match((turn.message and turn.message.text) or "")
        addressed = ((command and command[1]) or "").lower()
        if addressed == f"@{self._shared.username.lower()}" or (
            turn.chat.private and not addressed
        ):
            self._events["unknown"](turn)

    def _membership(self, turn: Turn) -> None:
        change = turn.update.my_chat_member
        assert change
        away = (ChatMember.LEFT, ChatMember.BANNED)
        joined = change.old_chat_member.status in away and change.new_chat_member.status not in away
        if joined:
            turn.boards.touch_all()
            turn.touched.add(turn.chat.chat_id)
        if joined and not turn.chat.private:
            self._events["added"](turn)

    async def _skip(self, update: Update, _: object = None) -> None:
        await self._store.run(partial(take, update=update))

    def _callback(self, handler: Handler) -> Callable[[Update, Context], Coroutine[Any, Any, None]]:
        async def callback(update: Update, context: Context) -> None:
            arguments = context.match.groups() if context.match else ()

            def handle(turn: Turn) -> None:
                handler(turn, *arguments)
                floods.charge(turn)

            # If even the apology fails, the update is dropped, so that it blocks nobody.
            for attempt in (handle, _apologise):
                try:
                    return await self._apply(update, attempt)
                except floods.Flood:
                    return await self._apply(update, floods.calm)
                except Exception:
                    log.exception("Update %s failed and is set aside.", update.update_id)
            await self._skip(update)
            if update.callback_query:
                self._jobs.start(self._sender.toast(update.callback_query.id, "", False))
            return None

        return callback

    async def _apply(self, update: Update, handler: Callable[[Turn], None]) -> None:
        answers: dict[Hashable, Any] = {}

        def work(db: Connection) -> Turn | None:
            if not take(db, update):
                return None
            turn = Turn(self._shared, db, update, answers)
            handler(turn)
            return turn

        while True:
            try:
                turn = await self._store.run(work)
            except Unknown as unknown:
                answers[unknown.key] = await self._fetch(unknown)
            else:
                break
        if turn is None:
            return
        if query := update.callback_query:
            text = clip(turn.toast_text, CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH)
            self._jobs.start(self._sender.toast(query.id, text, turn.toast_pops_up))
        if update.inline_query:
            self._jobs.start(self._sender.offer(update.inline_query.id, turn.offers))
        if turn.tidy and turn.message:
            self._jobs.start(self._sender.delete(turn.chat.chat_id, turn.message.message_id))
        self._sender.wake(turn.touched)

    async def _fetch(self, unknown: Unknown) -> Any:
        """The chat waits for this, so it gets one more try and no more."""
        try:
            return await unknown.fetch(self._bot)
        except (NetworkError, RetryAfter):
            await self._shared.clock.sleep(0.5)
            return await unknown.fetch(self._bot)


def _upgrade(turn: Turn) -> None:
    message = turn.message
    assert message
    new_id = message.migrate_to_chat_id or message.chat_id
    follow_upgrade(turn.shared, message.migrate_from_chat_id or message.chat_id, new_id, turn.db)
    turn.touched.add(new_id)


def _apologise(turn: Turn) -> None:
    if not turn.update.inline_query:
        turn.tell(turn.t("went-wrong"))
