"""One update being applied: who sent what, and the ways to answer."""

import re
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from sqlalchemy import Connection
from telegram import (
    Audio,
    Bot,
    ChatMember,
    Document,
    InlineQueryResultArticle,
    InputTextMessageContent,
    Message,
    Update,
    Voice,
)
from telegram.constants import ChatType, FileSizeLimit
from telegram.error import BadRequest, ChatMigrated, Forbidden, TelegramError
from telegram.ext import filters

from runtime import chats, workers
from runtime.catalogue import plain
from runtime.chats import Chat
from runtime.desk import Desk, Shared
from runtime.feature import Activity
from runtime.screen import Screen, clip

S = TypeVar("S")
T = TypeVar("T")
LONGEST_NAME = 24
ADMINS_SECONDS = 2
COMMAND = re.compile(r"\A/\w+(@\w+)?", re.ASCII)
SOUND = (
    filters.VOICE | filters.AUDIO | filters.Document.AUDIO | filters.Document.FileExtension("ogg")
)


@dataclass
class Unknown(Exception):
    """A handler needs something slow. It is rolled back, and run again with the answer."""

    key: Hashable
    fetch: Callable[[Bot], Awaitable[Any]]


@dataclass(frozen=True)
class Person:
    id: int
    """A chat's id, and so negative, for an anonymous administrator or a channel."""
    name: str


class Turn(Desk):
    def __init__(
        self, shared: Shared, db: Connection, update: Update, answers: dict[Hashable, Any]
    ) -> None:
        chat = _chat(db, update)
        self.update = update
        self.message = update.message or update.channel_post
        """The message that was sent; None for a tap."""
        self.tapped = update.callback_query.message if update.callback_query else None
        super().__init__(shared, db, chat, _topic(self.message or self.tapped))
        self.person = _sender(update, self.message)
        typed = (
            update.inline_query.query if update.inline_query else self.message and self.message.text
        )
        self.text = COMMAND.sub("", typed or "").strip()
        """What was typed, without the command."""
        self.toast_text = ""
        self.toast_pops_up = False
        self.offers: list[InlineQueryResultArticle] = []
        self.tidy = False
        """Set it to have the person's message deleted."""
        self._answers = answers

    @property
    def replied(self) -> Message | None:
        """The message that this one answers. In a topic, Telegram names one even if none is."""
        replied = self.message and self.message.reply_to_message
        return replied if replied and not replied.forum_topic_created else None

    def reply(self, screen: Screen | str) -> None:
        """Sends a message. Where many people write, it quotes the one that it answers."""
        quoted = self.message if not self.chat.private else None
        self.say(screen, quoted.message_id if quoted else None)

    def toast(self, text: str, *, pop_up: bool = False) -> None:
        self.toast_text, self.toast_pops_up = plain(text), pop_up

    def offer(self, title: str, text: str) -> None:
        """Adds a text that the person can send in answer to their inline query."""
        content, number = InputTextMessageContent(text), str(len(self.offers))
        self.offers.append(
            InlineQueryResultArticle(number, plain(title), content, description=clip(text, 100))
        )

    def tell(self, text: str) -> None:
        """A short answer: a pop-up for a tap, a reply for a message."""
        if self.update.callback_query:
            self.toast(text, pop_up=True)
        else:
            self.reply(text)

    def present(self, screen: Screen) -> None:
        """Shows a menu: in place of the tapped one, or else as a reply."""
        query = self.update.callback_query
        menu = self.tapped if isinstance(self.tapped, Message) and self.tapped.text else None
        in_place = query and not (query.data or "").startswith("+") and not screen.media
        if menu and in_place and not self.boards.activity_of(menu.message_id):
            self.boards.edit(menu.message_id, screen)
            self.touched.add(self.chat.chat_id)
        else:
            self.reply(screen)

    def show(self, activity: Activity[S]) -> None:
        self.focus(activity)
        super().show(activity)

    def advance(self, activity: Activity[S], state: S) -> None:
        super().advance(activity, state)
        if self.chat.private and (self.message or self.text):
            self.surface(activity)

    def surface(self, activity: Activity[S]) -> None:
        """Brings the board down, if the bot's later messages have pushed it up."""
        board = self.boards.find(activity.name)
        self.focus(activity)
        if not board or board.buried:
            self.show(activity)

    def answered(self) -> Activity[Any] | None:
        """The activity whose board this message is a reply to."""
        name = self.replied and self.boards.activity_of(self.replied.message_id)
        return self.shared.activities.get(name or "")

    def ask(self, key: Hashable, fetch: Callable[[Bot], Awaitable[T]]) -> T:
        """The result of `fetch`, which is awaited while no transaction is open."""
        if key not in self._answers:
            raise Unknown(key, fetch)
        answer: T = self._answers[key]
        return answer

    def compute(self, function: Callable[..., T], *arguments: Hashable) -> T:
        """The result of heavy work, which is done where it holds up no other chat."""
        return self.ask((function, arguments), lambda _: workers.compute(function, *arguments))

    def download(self, file: Audio | Document | Voice, limit: int) -> bytes | None:
        """A file that someone sent; None if it is over `limit` bytes."""

        async def fetch(bot: Bot) -> bytes:
            found = await bot.get_file(file.file_id)
            return bytes(await found.download_as_bytearray())

        if (file.file_size or 0) > min(limit, FileSizeLimit.FILESIZE_DOWNLOAD):
            return None
        content = self.ask(("file", file.file_id), fetch)
        return content if len(content) <= limit else None

    def is_admin(self, chat_id: int | None = None) -> bool:
        """Whether the person runs a chat (this one, by default) now, by Telegram's word."""
        chat = chat_id or self.chat.chat_id
        # One's own private chat, an anonymous administrator, or a channel's post.
        if self.person.id == chat:
            return True
        if self.tapped and not self.chat.private and not self._may_be_admin(chat):
            return False
        return self._status(chat) in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)

    def is_member(self, chat_id: int) -> bool:
        """Whether the person is in a group or channel now, by Telegram's word."""
        return self._status(chat_id) not in (ChatMember.LEFT, ChatMember.BANNED)

    def _may_be_admin(self, chat_id: int) -> bool:
        """Thirty pupils tapping the teacher's button cost the class one wait, not thirty."""
        known, clock = self.shared.admins, self.shared.clock

        async def fetch(bot: Bot) -> set[int] | None:
            for stale in [chat for chat, (until, _) in known.items() if until <= clock.now()]:
                del known[stale]
            if chat_id not in known:
                admins = None
                with suppress(TelegramError):
                    found = await bot.get_chat_administrators(chat_id, read_timeout=1)
                    admins = {member.user.id for member in found}
                known[chat_id] = clock.now() + ADMINS_SECONDS, admins
            return known[chat_id][1]

        admins = self.ask(("admins", chat_id), fetch)
        return admins is None or self.person.id in admins

    def _status(self, chat_id: int) -> str:
        person = self.person.id

        async def fetch(bot: Bot) -> str:
            try:
                member = await bot.get_chat_member(chat_id, person, read_timeout=2)
            except (BadRequest, ChatMigrated, Forbidden):
                return ChatMember.LEFT
            # A restriction outlasts the membership.
            return member.status if getattr(member, "is_member", True) else ChatMember.LEFT

        return self.ask(("status", chat_id), fetch) if person > 0 else ChatMember.LEFT


def _chat(db: Connection, update: Update) -> Chat:
    user, seen = update.effective_user, update.effective_chat
    language = (user and user.language_code) or ""
    if seen:
        return chats.meet(db, Chat(seen.id, seen.type, seen.title or "", language))
    # An inline query comes from no chat. Its sender's settings count, and nothing is stored.
    assert user
    return chats.find(db, user.id) or Chat(user.id, ChatType.PRIVATE, language=language)


def _topic(message: object) -> int:
    # Reply chains carry a thread id too, but are no topics.
    in_topic = isinstance(message, Message) and message.is_topic_message
    return (message.message_thread_id or 0) if isinstance(message, Message) and in_topic else 0


def _sender(update: Update, message: Message | None) -> Person:
    chat = message and (
        message.chat if message.chat.type == ChatType.CHANNEL else message.sender_chat
    )
    if chat:
        return Person(chat.id, one_line(chat.title or ""))
    assert update.effective_user
    return Person(update.effective_user.id, one_line(update.effective_user.first_name))


def one_line(name: str) -> str:
    return clip(" ".join("".join(filter(str.isprintable, name)).split()), LONGEST_NAME)


def recording_in(message: Message | None) -> Audio | Document | Voice | None:
    if not message or not SOUND.check_update(Update(0, message)):
        return None
    return message.voice or message.audio or message.document
