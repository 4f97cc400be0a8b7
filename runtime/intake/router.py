"""Finds each update's handler and applies it: one transaction, then the toast and the redraws.

The library's handlers say which updates they take. Its `Application` does not run them, because
it keeps the id of every chat and user that it has met.
"""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable, Coroutine, Hashable, Iterator, Sequence
from contextlib import nullcontext, suppress
from dataclasses import replace
from functools import partial
from typing import Any

from sqlalchemy import Connection
from telegram import Bot, ChatMember, Update
from telegram.error import NetworkError, RetryAfter, TelegramError
from telegram.ext import (
    BaseHandler,
    CallbackQueryHandler,
    ChatMemberHandler,
    CommandHandler,
    InlineQueryHandler,
    MessageHandler,
    TypeHandler,
    filters,
)

from runtime import links, metrics, presence
from runtime.activity import Activity, Tap, notify
from runtime.context import Shared, follow_upgrade
from runtime.feature import Callbacks, Command, Handler, Link
from runtime.incoming import COMMAND, Incoming
from runtime.intake import floods, guards
from runtime.intake.inbox import take
from runtime.intake.overhearing import Overhearing
from runtime.jobs import Jobs
from runtime.menus import Menus
from runtime.outbox import answers
from runtime.outbox.sender import MISSED, Sender
from runtime.store import Damaged
from runtime.turn import FetchFirst, Turn

log = logging.getLogger(__name__)

MESSAGES_AT_ONCE = 2
"""For each handler. When 200 pupils open one link, anything else waits for only a few of them."""
DAMAGE_SECONDS = 4
"""Between tries at an update that has met damage. Meanwhile it leaves its place to others."""

_ENTER = re.compile(links.ENTER.pattern)
Groups = Sequence[str]
# Not edits, nor the copy of a channel's post in its discussion group.
NEW = (filters.UpdateType.MESSAGE | filters.UpdateType.CHANNEL_POST) & ~filters.IS_AUTOMATIC_FORWARD
SAID = NEW & ~filters.StatusUpdate.ALL & ~filters.VIA_BOT & ~filters.COMMAND


class Router:
    def __init__(
        self,
        shared: Shared,
        bot: Bot,
        sender: Sender,
        jobs: Jobs,
        menus: Menus,
        callbacks: Callbacks,
    ) -> None:
        self._shared, self._store, self._bot = shared, shared.store, bot
        self._sender, self._jobs, self._menus = sender, jobs, menus
        self._on = callbacks
        self._overhearing = Overhearing(shared)
        moves = [(it, self._moved) for each in shared.parts.all(Activity) for it in each.taps]
        taps = [*moves, *((it, self._tapped) for it in shared.parts.all(Tap))]
        self._taps = [(tap.pattern.match, partial(handle, tap)) for tap, handle in taps]
        self._handlers = list(self._make_handlers())

    async def route(self, update: Update) -> None:
        """Gives the update to the first handler that takes it. The last takes any."""
        try:
            taking = (it for it in self._handlers if it.check_update(update) not in (None, False))
            await next(taking).callback(update, None)
        except Exception:
            await self._set_aside(update)

    def _make_handlers(self) -> Iterator[BaseHandler[Any, Any, None]]:
        parts, call = self._shared.parts, self._callback
        yield CallbackQueryHandler(call(self._tap))
        for link in parts.all(Link):
            opened = NEW & filters.ChatType.PRIVATE & filters.Regex(link.pattern)
            yield MessageHandler(opened, call(partial(self._opened, link)))
        for command in parts.all(Command):
            yield CommandHandler(command.name, call(partial(self._commanded, command)), NEW)
        yield MessageHandler(NEW & filters.COMMAND, call(self._unknown_command))
        yield MessageHandler(filters.StatusUpdate.MIGRATE, call(_upgrade))
        yield InlineQueryHandler(call(partial(self._happen, self._on.inline_query)))
        typed = call(self._typed)
        yield MessageHandler(SAID & (filters.ChatType.PRIVATE | filters.REPLY), typed)
        yield MessageHandler(SAID & filters.ChatType.GROUPS, partial(self._talk, typed))
        yield ChatMemberHandler(call(self._membership))
        yield TypeHandler(Update, self._ignore)

    def _tap(self, turn: Turn) -> None:
        """One handler for all buttons, as the library would take longer to try each in turn."""
        query = turn.incoming.update.callback_query
        data = (query and query.data) or ""
        # It posts nothing, so it is for everyone who sees it, whatever the class's rules.
        if entering := _ENTER.fullmatch(data):
            turn.effects.url = links.url(turn, entering[1])
            return None
        for match, handle in self._taps:
            if found := match(data):
                return handle(turn, found.groups())
        return turn.toast(turn.t("old-button"))

    def _moved(self, tap: Tap, turn: Turn, groups: Groups) -> None:
        if self._on.allows(turn, ""):
            tap.handler(turn, groups)

    def _tapped(self, tap: Tap, turn: Turn, groups: Groups) -> None:
        query = turn.incoming.update.callback_query
        what = ((query and query.data) or "").lstrip("+").partition(":")[0]
        if self._on.allows(turn, what) and (tap.anyone or guards.may_command(turn)):
            self._on.chosen(turn, what)
            tap.handler(turn, groups)

    def _commanded(self, command: Command, turn: Turn) -> None:
        if guards.is_wanted(turn) and self._on.allows(turn, command.name):
            self._on.chosen(turn, command.name)
            command.handler(turn)

    def _opened(self, link: Link, turn: Turn) -> None:
        found = re.search(link.pattern, (turn.message and turn.message.text) or "")
        if found and guards.is_wanted(turn):
            self._on.chosen(turn, "")
            link.handler(turn, found.groups())

    def _happen(self, handler: Handler, turn: Turn) -> None:
        if guards.is_wanted(turn) and self._on.allows(turn, ""):
            handler(turn)

    def _typed(self, turn: Turn) -> None:
        author = turn.replied and turn.replied.from_user
        to_bot = turn.chat.private or (author and author.id == self._bot.id) or turn.answered()
        if to_bot or self._overhearing.is_move(turn.db, turn.incoming):
            self._happen(self._on.typed, turn)

    def _unknown_command(self, turn: Turn) -> None:
        command = COMMAND.match((turn.message and turn.message.text) or "")
        addressed = ((command and command[1]) or "").lower()
        if addressed == f"@{self._shared.username.lower()}" or (
            turn.chat.private and not addressed
        ):
            self._happen(self._on.unknown_command, turn)

    def _membership(self, turn: Turn) -> None:
        change = turn.incoming.update.my_chat_member
        assert change
        away = (ChatMember.LEFT, ChatMember.BANNED)
        left = change.new_chat_member.status in away
        joined = change.old_chat_member.status in away and not left
        if left:
            for activity, _state in turn.running():
                notify(turn, activity.name, "unseen")
        else:
            turn.boards.touch_all()
            turn.touched.add(turn.chat.chat_id)
        if joined and not turn.chat.private:
            self._happen(self._on.added, turn)

    async def _talk(
        self, typed: Callable[[Update, object], Awaitable[None]], update: Update, _: object
    ) -> None:
        """What is said in a group, and not to the bot, gets a turn only if it is a move."""

        def work(db: Connection) -> bool:
            if not (is_move := self._overhearing.is_move(db, Incoming.of(update))):
                _note_only(update, db)
            return is_move

        if await self._store.run(work):
            await typed(update, None)

    async def _ignore(self, update: Update, _: object) -> None:
        await self._store.run(partial(_note_only, update))

    async def _set_aside(self, update: Update) -> None:
        """For an update that failed whatever was tried: it must block nobody."""
        log.exception("Update %s failed and is set aside.", update.update_id)
        metrics.UPDATES.labels("set_aside").inc()
        try:
            await self._apply(update, _apologise)
        except Exception:
            await self._store.run(partial(take, update=update))

    def _callback(
        self, handler: Callable[[Turn], None]
    ) -> Callable[[Update, object], Coroutine[Any, Any, None]]:
        queue = asyncio.Semaphore(MESSAGES_AT_ONCE)

        async def callback(update: Update, _: object) -> None:
            def handle(turn: Turn) -> None:
                if guards.is_double_tap(turn):
                    return
                menu = turn.chat.choices.get("menu")
                if (turn.message or turn.tapped) and turn.chat.choices.get(MISSED):
                    turn.choose(**{MISSED: False})
                    self._on.back(turn)
                handler(turn)
                floods.charge(turn)
                guards.note_shift(turn)
                if not turn.incoming.update.inline_query:
                    self._menus.follow(turn, menu)

            try:
                if await self._apply(update, handle, None if update.callback_query else queue):
                    metrics.UPDATES.labels("applied").inc()
            except floods.Flood:
                await self._apply(update, floods.calm)
                metrics.UPDATES.labels("flood").inc()

        return callback

    async def _apply(
        self,
        update: Update,
        handler: Callable[[Turn], None],
        queue: asyncio.Semaphore | None = None,
    ) -> bool:
        """False if it had been applied already."""
        known: dict[Hashable, Any] = {}
        incoming = Incoming.of(update)

        def work(db: Connection) -> tuple[Turn, float] | None:
            if (received_at := take(db, update)) is None:
                return None
            turn = Turn(self._shared, db, replace(incoming, received_at=received_at), known)
            presence.observe(db, update)
            handler(turn)
            return turn, received_at

        while True:
            try:
                async with queue or nullcontext():
                    applied = await self._store.run_unless_damaged(update.update_id, work)
            except Damaged:
                await self._shared.clock.sleep(DAMAGE_SECONDS)
            except FetchFirst as needed:
                fetching, message = self._fetch(needed), incoming.message or incoming.tapped
                if message:
                    fetching = answers.under_way(
                        self._bot, message.chat.id, incoming.topic, fetching
                    )
                known[needed.key] = await fetching
            else:
                break
        if applied is None:
            return False
        turn, received_at = applied
        if update.callback_query:
            self._jobs.start(self._toast(update.callback_query.id, turn, received_at))
        if update.inline_query:
            self._jobs.start(answers.offer(self._bot, update.inline_query.id, turn.effects.offers))
        for call in turn.effects.calls:
            self._jobs.start(self._try(call))
        self._sender.wake(turn.touched)
        return True

    async def _try(self, call: Callable[[Bot], Awaitable[object]]) -> None:
        with suppress(TelegramError):
            await call(self._bot)

    async def _toast(self, query_id: str, turn: Turn, received_at: float) -> None:
        clock = self._shared.clock
        await answers.toast(
            self._bot, clock, query_id, turn.effects.toast, turn.effects.pops_up, turn.effects.url
        )
        metrics.TAP_SECONDS.observe(clock.now() - received_at)

    async def _fetch(self, needed: FetchFirst) -> Any:
        """The chat waits for this, so it gets one more try and no more."""
        try:
            return await needed.fetch(self._bot)
        except (NetworkError, RetryAfter):
            await self._shared.clock.sleep(0.5)
            return await needed.fetch(self._bot)


def _note_only(update: Update, db: Connection) -> None:
    if take(db, update) is not None:
        presence.observe(db, update)


def _upgrade(turn: Turn) -> None:
    message = turn.message
    assert message
    new_id = message.migrate_to_chat_id or message.chat_id
    follow_upgrade(turn.shared, message.migrate_from_chat_id or message.chat_id, new_id, turn.db)
    turn.touched.add(new_id)


def _apologise(turn: Turn) -> None:
    if not turn.incoming.update.inline_query:
        turn.tell(turn.t("went-wrong"))
