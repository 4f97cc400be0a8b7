"""The pretend Telegram's state. World adds what people do; methods.py, what the bot does."""

import asyncio
import math
import re
import secrets
import time
from collections import deque
from collections.abc import Callable
from itertools import count

from cachetools import FIFOCache, TTLCache

from runtime.practice import menus
from runtime.practice.model import (
    Attachment,
    Call,
    Chat,
    Fault,
    InlineQuery,
    Json,
    Message,
    Person,
    Tap,
)
from runtime.practice.updates import UpdateQueue

TAP_ANSWERABLE = 15
INLINE_QUERIES_KEPT = 1_000
CALLS_KEPT = 10_000


class Messenger:
    def __init__(
        self, now: Callable[[], float] = time.time, flood_limits: bool = True, latency: float = 0.0
    ) -> None:
        self.now = now
        self.flood_limits = flood_limits
        self.latency = latency
        self.bot = Person(7_000_000_001, "Chalkbot", username="chalk_practice_bot", is_bot=True)
        self.token = f"{self.bot.id}:{secrets.token_urlsafe(26)}"
        self.abilities = {  # as its owner has set them with BotFather
            "can_join_groups": True,
            "can_read_all_group_messages": False,
            "supports_inline_queries": True,
        }
        self.people: dict[int, Person] = {}
        self.chats: dict[int, Chat] = {}
        self.files: dict[str, Attachment] = {}
        # The last instant is still in time.
        self.open_taps = TTLCache[str, Tap](math.inf, TAP_ANSWERABLE + 1e-6, lambda: self.now())
        self.recent_taps = TTLCache[str, Tap](math.inf, TAP_ANSWERABLE, lambda: self.now())
        self.inline_queries = FIFOCache[str, InlineQuery](INLINE_QUERIES_KEPT)
        self.updates = UpdateQueue(now)
        self.calls: deque[Call] = deque(maxlen=CALLS_KEPT)
        self.commands: menus.Menus = {}
        self.default_rights: dict[bool, Json] = {}  # by for_channels
        self.faults: list[Fault] = []
        self.listeners: list[Callable[[Chat], object]] = []
        self.visited = asyncio.Event()
        """Set once a page has opened and has named its language."""
        self.closed = asyncio.Event()
        self._ids = count(1001)

    def close(self) -> None:
        """End long polls and hanging calls, so that the web server can stop at once."""
        self.closed.set()
        self.updates.close()

    def post(self, message: Message) -> None:
        chat = message.chat
        chat.last_message_id += 1
        message.id, message.date = chat.last_message_id, self.now()
        chat.messages.append(message)
        if message.attachment:
            self.files[message.attachment.file_id] = message.attachment
        self.changed(chat)

    def changed(self, chat: Chat) -> None:
        for listener in tuple(self.listeners):
            listener(chat)

    def link_payload(self, url: str) -> str | None:
        """What a deep link to this bot carries; None if `url` is not one."""
        link = rf"(?:https://)?t\.me/{self.bot.username}(?:\?start=([A-Za-z0-9_-]{{0,64}}))?"
        found = re.fullmatch(link, url)
        return (found[1] or "") if found else None

    def set_menu(self, key: tuple[str, str], commands: list[Json]) -> None:
        self.commands[key] = commands
        if not commands:
            del self.commands[key]
        for chat in self.chats.values():
            self.changed(chat)

    def menu(self, person: Person, chat: Chat) -> list[Json]:
        """The commands that this person's app offers in this chat."""
        return menus.shown(self.commands, person, chat)

    # What tests do

    def push(self, update: Json) -> Json:
        return self.updates.push(update)

    def redeliver(self, update: Json) -> None:
        """Hand an update over once more under its old id, whatever offset the bot asks for."""
        self.updates.redeliver(update)

    @property
    def last_update(self) -> Json:
        return self.updates.last

    def fail(
        self,
        method: str | None = None,
        *,
        chat: Chat | None = None,
        times: int | None = 1,
        status: int = 502,
        description: str = "Bad Gateway",
        retry_after: int | None = None,
        hang: float = 0.0,
        applied: bool = False,
    ) -> Fault:
        """Fail the next `times` matching calls, or all of them until `heal()` if it is None.

        No `method` matches all but getUpdates and sendChatAction. `chat` never matches a toast.
        `retry_after` makes the failure a 429. `hang` is real seconds before the answer.
        With `applied` the call takes effect and only its answer is lost.
        """
        chat_id = chat.id if chat else None
        fault = Fault(method, chat_id, times, hang, status, description, retry_after, applied)
        self.faults.append(fault)
        return fault

    def hold(self, method: str, chat: Chat | None = None, seconds: float = 8.5) -> Fault:
        """Make the next matching call only after real `seconds`, even if the bot has hung up."""
        fault = Fault(method, chat.id if chat else None, 1, seconds)
        self.faults.append(fault)
        return fault

    def heal(self) -> None:
        self.faults.clear()
