"""What an update says: who sent what, and where. Nothing changes it."""

import re
from dataclasses import dataclass
from functools import cached_property
from math import inf
from typing import Any

from telegram import (
    Audio,
    Bot,
    CallbackQuery,
    Chat,
    Document,
    InaccessibleMessage,
    MaybeInaccessibleMessage,
    Message,
    Update,
    User,
    Video,
    VideoNote,
    Voice,
)
from telegram.constants import ChatType
from telegram.ext import filters

from runtime import rich
from runtime.screen import clip

LONGEST_NAME = 24
WAITED_SINCE = "waited_since"
"""Our own field in a tap's update: since when it may have been waiting at Telegram."""
TAPPED = "tapped"
"""Our own field in a tap's update: the tapped message, not yet parsed."""
COMMAND = re.compile(r"\A/\w+(@\w+)?", re.ASCII)
SOUND = (
    filters.VOICE
    | filters.AUDIO
    | filters.VIDEO_NOTE
    | filters.VIDEO
    | filters.Document.AUDIO
    | filters.Document.FileExtension("ogg")
    | filters.Document.FileExtension("m4a")
    # A GIF comes as a document of this type too.
    | (filters.Document.VIDEO & ~filters.ANIMATION)
)
Recording = Audio | Document | Video | VideoNote | Voice


@dataclass(frozen=True)
class Person:
    id: int
    """A chat's id, and so negative, for an anonymous administrator or a channel."""
    name: str


@dataclass(frozen=True)
class Incoming:
    update: Update
    person: Person
    message: Message | None
    """The message that was sent; None for a tap."""
    tapped: MaybeInaccessibleMessage | None
    """The chat and id of the message whose button was tapped."""
    text: str
    """What was typed, without the command."""
    typed_id: int | None
    """The message that `text` came in."""
    received_at: float = inf
    """When it reached the inbox."""

    @classmethod
    def of(cls, update: Update) -> "Incoming":
        message, query = update.message or update.channel_post, update.callback_query
        typed = update.inline_query.query if update.inline_query else message and message.text
        text, tapped = COMMAND.sub("", typed or "").strip(), query.message if query else None
        typed_id = message.message_id if message else None
        return cls(update, _sender(update, message), message, tapped, text, typed_id)

    @property
    def sent_at(self) -> float:
        """The latest that it can have been sent. A date is whole seconds, and a tap has none."""
        return min(self.received_at, self.message.date.timestamp() + 1 if self.message else inf)

    @property
    def earliest_sent_at(self) -> float:
        if self.message:
            return self.message.date.timestamp()
        return float(self.update.api_kwargs.get(WAITED_SINCE) or self.received_at)

    @cached_property
    def whole_tapped(self) -> Message | None:
        """The tapped message without its keyboard, unless Telegram gives no more than its id."""
        return Message.de_json(self._tapped) if self._tapped.get("date") else None

    @property
    def _tapped(self) -> dict[str, Any]:
        fields: dict[str, Any] = self.update.api_kwargs.get(TAPPED, {})
        return fields

    @property
    def _in_thread(self) -> Message | None:
        return self.whole_tapped if "message_thread_id" in self._tapped else self.message

    @property
    def ephemeral_id(self) -> int | None:
        """Of the message that was sent or tapped, if nobody else in the group sees it."""
        fields = self.message.api_kwargs if self.message else self._tapped
        return fields.get("ephemeral_message_id")

    @property
    def replied(self) -> Message | None:
        """The message that this one answers. In a topic or comments, Telegram always names one."""
        replied = self.message and self.message.reply_to_message
        is_root = replied and (replied.forum_topic_created or replied.is_automatic_forward)
        return None if is_root else replied

    @property
    def replied_data(self) -> list[str]:
        """Of the buttons under the message that this one answers."""
        markup = self.replied and self.replied.reply_markup
        rows = markup.inline_keyboard if markup else ()
        return [str(key.callback_data) for row in rows for key in row]

    @property
    def topic(self) -> int:
        # Reply chains carry a thread id too, but are no topics.
        at = self._in_thread
        return (at.message_thread_id or 0) if at and at.is_topic_message else 0

    @property
    def thread(self) -> int | None:
        """The root of the comments that it is among. Plain reply chains look much the same."""
        at = self._in_thread
        if not at or at.is_topic_message:
            return None
        parent, root = at.reply_to_message, at.message_thread_id
        plain_chain = parent and parent.message_id == root and not parent.is_automatic_forward
        return None if plain_chain else root


def read_update(body: dict[str, Any], bot: Bot) -> Update:
    if "message" in body.get("callback_query", {}):
        return _read_tap(body)
    for kind in ("message", "channel_post"):
        if kind in body:
            body = body | {kind: _with_text(body[kind])}
    return Update.de_json(body, bot)


def _read_tap(body: dict[str, Any]) -> Update:
    """A tap brings its message back. Nothing needs the keyboard, and a move only the place."""
    query = body["callback_query"]
    (tapped := query["message"]).pop("reply_markup", None)
    place = InaccessibleMessage(Chat.de_json(tapped["chat"]), tapped["message_id"])
    person = User.de_json(query["from"])
    tap = CallbackQuery(query["id"], person, query["chat_instance"], place, query.get("data"))
    own = {TAPPED: tapped, WAITED_SINCE: body.get(WAITED_SINCE)}
    return Update(body["update_id"], callback_query=tap, api_kwargs=own)


def _with_text(message: dict[str, Any]) -> dict[str, Any]:
    """A rich message is given a `text`, so that every handler reads it like any other."""
    if replied := message.get("reply_to_message"):
        message = message | {"reply_to_message": _with_text(replied)}
    if "rich_message" not in message:
        return message
    text = rich.text_of(message["rich_message"])
    command = COMMAND.match(text)
    entities = [{"type": "bot_command", "offset": 0, "length": command.end()}] if command else []
    return message | {"text": text, "entities": entities}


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


def recording_in(message: Message | None) -> Recording | None:
    if not message or not SOUND.check_update(Update(0, message)):
        return None
    return message.voice or message.audio or message.video_note or message.video or message.document
