"""What the practice world is made of. Everything compares by identity."""

import asyncio
import secrets
from bisect import bisect_left
from dataclasses import dataclass, field
from typing import Any

Json = dict[str, Any]
Keyboard = list[list[Json]]

TOAST_SHOWN = 45
# An administrator's rights, named as in a link that adds the bot.
USUAL_RIGHTS = frozenset(
    [
        "manage_chat",
        "change_info",
        "delete_messages",
        "restrict_members",
        "invite_users",
        "pin_messages",
        "manage_topics",
        "manage_video_chats",
        "post_messages",
        "edit_messages",
    ]
)
RIGHTS = USUAL_RIGHTS | {"promote_members", "post_stories", "edit_stories", "delete_stories"}


@dataclass(eq=False)
class Person:
    id: int
    name: str
    language: str = "en"
    last_name: str | None = None
    username: str | None = None
    is_bot: bool = False
    opened_bot: bool = False  # until then, the bot is not told their language


@dataclass(eq=False)
class Attachment:
    kind: str  # photo, sticker, voice, audio, video, video_note, document or animation
    data: bytes = field(default=b"", repr=False)
    name: str = ""
    mime: str = ""
    duration: int = 0
    file_id: str = field(init=False, default_factory=lambda: secrets.token_hex(16))


@dataclass(eq=False)
class Poll:
    question: str
    options: list[str]
    right: list[int] = field(default_factory=list)  # with any, it is a quiz
    explanation: str = ""
    closed: bool = False
    forwarded: bool = False


@dataclass(eq=False)
class Chat:
    id: int
    kind: str  # private, group, supergroup or channel
    title: str
    members: set[int]
    admins: set[int] = field(default_factory=set)
    forum: bool = False
    anonymous: set[int] = field(default_factory=set)  # of the administrators
    members_hidden: bool = False
    seen: dict[int, float] = field(default_factory=dict)  # when each last wrote by name, or tapped
    read_only: bool = False
    linked: "Chat | None" = field(default=None, repr=False)  # a channel and its discussion group
    topics: dict[int, str] = field(default_factory=dict)
    closed_topics: set[int] = field(default_factory=set)
    messages: list["Message"] = field(default_factory=list, repr=False)
    forbidden: set[str] = field(default_factory=set)  # media kinds, or "text"
    voice_refusal: str = ""  # in place of the usual words for a forbidden voice note
    bot_admin: bool = False
    bot_rights: frozenset[str] = USUAL_RIGHTS  # they count only while it is an administrator
    invite_link: str = ""  # the bot's own, once it has made one
    typing_until: float = 0.0
    bot_removed: bool = False  # blocked, or kicked
    # While set, privacy mode hides bare commands. This bot's next message clears it.
    other_bot_posted_last: bool = False
    migrated_to: int | None = None
    last_message_id: int = 0

    def bot_may(self, right: str) -> bool:
        return self.bot_admin and right in self.bot_rights

    def find(self, message_id: int) -> "Message | None":
        """The message with this id, unless it was deleted."""
        index = bisect_left(self.messages, message_id, key=lambda message: message.id)
        if index < len(self.messages) and self.messages[index].id == message_id:
            return self.messages[index]
        return None

    def find_public(self, message_id: int) -> "Message | None":
        """To a bot, an ephemeral message has no message id."""
        message = self.find(message_id)
        return None if message and message.only_for else message


@dataclass(eq=False)
class Message:
    chat: Chat = field(repr=False)
    sender: Person | None  # None when a chat speaks: a channel, or an anonymous administrator
    text: str = ""
    entities: list[Json] = field(default_factory=list)
    keyboard: Keyboard = field(default_factory=list)
    attachment: Attachment | None = None
    reply_to: "Message | None" = field(default=None, repr=False)
    topic: int | None = None
    as_chat: Chat | None = field(default=None, repr=False)  # a channel that speaks in a group
    original: "Message | None" = field(default=None, repr=False)  # of an automatic forward
    silent: bool = False
    service: str | None = None  # a service message's Bot API field, as in migrate_to_chat_id
    service_value: object = None
    via_bot: Person | None = None
    album: str | None = None
    blocks: list[Json] = field(default_factory=list)  # of a rich message, which has no text
    poll: Poll | None = None
    only_for: int | None = None  # the one person who sees an ephemeral message
    edited_at: float | None = None
    id: int = 0  # the id and the date are given by World.post
    date: float = 0.0

    @property
    def from_bot(self) -> bool:
        return self.sender is not None and self.sender.is_bot

    @property
    def root(self) -> "Message":
        message = self
        while message.reply_to:
            message = message.reply_to
        return message

    @property
    def thread(self) -> int | None:
        """The id of the message that began its chain of replies."""
        return self.root.id if self.reply_to else None


@dataclass(eq=False)
class Tap:
    id: str
    made_at: float
    person_id: int
    chat_id: int
    answered: asyncio.Event = field(default_factory=asyncio.Event, repr=False)
    answered_at: float | None = None
    toast: str = ""
    alert: bool = False
    url: str | None = None

    @property
    def shown(self) -> str:
        """What Android shows: a whole pop-up, or one line of a toast."""
        if self.alert:
            return self.toast
        line = self.toast.replace("\n", " ")
        return line if len(line) <= TOAST_SHOWN else line[: TOAST_SHOWN - 1] + "…"


@dataclass(eq=False)
class Article:
    """What choosing an inline result sends."""

    text: str
    entities: list[Json]
    keyboard: Keyboard


@dataclass(eq=False)
class InlineQuery:
    id: str
    made_at: float
    answered: asyncio.Event = field(default_factory=asyncio.Event, repr=False)
    results: list[Json] = field(default_factory=list)  # as the bot sent them
    articles: list[Article] = field(default_factory=list, repr=False)
    button: Json | None = None


@dataclass(frozen=True, slots=True)
class Call:
    """One request from the bot, and how it was answered."""

    method: str
    chat_id: int | None
    params: Json
    status: int
    description: str
    at: float


@dataclass(eq=False)
class Fault:
    """A failure or a delay on demand: see World.fail and World.hold."""

    method: str | None
    chat_id: int | None
    times: int | None  # how many are left; None is until healed
    hang: float
    status: int | None = None  # None for a call that is only held
    description: str = ""
    retry_after: int | None = None
    applied: bool = False

    def matches(self, method: str, chat_id: int | None) -> bool:
        # Whether "typing…" is sent depends on the machine's speed, so it uses up no fault.
        unnamed = method not in ("getUpdates", "sendChatAction")
        named = method == self.method if self.method else unnamed
        return named and self.chat_id in (None, chat_id) and self.times != 0
