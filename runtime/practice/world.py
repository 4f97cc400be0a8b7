"""People, their chats, and everything they can do to the bot. Its own side is in methods.py."""

import asyncio
import re
import secrets
import time
from collections import OrderedDict, deque
from collections.abc import Callable, Iterable
from itertools import count

from telegram.constants import InlineQueryLimit, MessageLimit

from runtime.practice import miniapp, wire
from runtime.practice.errors import Refused
from runtime.practice.markup import tidy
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

__all__ = [
    "Attachment",
    "Call",
    "Chat",
    "Fault",
    "InlineQuery",
    "Message",
    "Person",
    "Refused",
    "Tap",
    "World",
]

TAP_ANSWERABLE = 15
CALLS_KEPT = 10_000
INLINE_QUERIES_KEPT = 1_000
SUPERGROUP_IDS = -(10**12)


class World:
    def __init__(
        self, now: Callable[[], float] = time.time, flood_limits: bool = True, latency: float = 0.0
    ) -> None:
        self.now = now
        self.flood_limits = flood_limits
        self.latency = latency
        self.bot = Person(7_000_000_001, "Chalkbot", username="chalk_practice_bot", is_bot=True)
        self.token = f"{self.bot.id}:{secrets.token_urlsafe(26)}"
        self.people: dict[int, Person] = {}
        self.chats: dict[int, Chat] = {}
        self.files: dict[str, Attachment] = {}
        self.open_taps: OrderedDict[str, Tap] = OrderedDict()
        self.inline_queries: OrderedDict[str, InlineQuery] = OrderedDict()
        self.updates = UpdateQueue(now)
        self.calls: deque[Call] = deque(maxlen=CALLS_KEPT)
        self.commands: dict[tuple[str, str], list[Json]] = {}
        self.faults: list[Fault] = []
        self.listeners: list[Callable[[Chat], object]] = []
        self.closed = asyncio.Event()
        self._ids = count(1001)

    def close(self) -> None:
        """End long polls and hanging calls, so that the web server can stop at once."""
        self.closed.set()
        self.updates.close()

    # Setting the scene

    def add_person(self, name: str, language: str = "en", last_name: str | None = None) -> Person:
        person = Person(next(self._ids), name, language, last_name)
        self.people[person.id] = person
        return person

    def private(self, person: Person) -> Chat:
        if person.id not in self.chats:
            self.chats[person.id] = Chat(person.id, "private", person.name, {person.id})
        return self.chats[person.id]

    def add_group(
        self,
        title: str,
        members: Iterable[Person],
        admins: Iterable[Person],
        *,
        kind: str = "supergroup",
        forum: bool = False,
        bot_admin: bool = False,
    ) -> Chat:
        chat_id = (0 if kind == "group" else SUPERGROUP_IDS) - next(self._ids)
        admin_ids = {person.id for person in admins}
        member_ids = {person.id for person in members} | admin_ids
        chat = Chat(chat_id, kind, title, member_ids, admin_ids, forum, bot_admin=bot_admin)
        self.chats[chat_id] = chat
        return chat

    def add_channel(self, title: str, members: Iterable[Person], admins: Iterable[Person]) -> Chat:
        return self.add_group(title, members, admins, kind="channel", bot_admin=True)

    def add_topic(self, chat: Chat, name: str) -> int:
        if not chat.forum:
            raise Refused("Only a forum has topics.")
        topic = chat.last_message_id + 1  # a topic's id is that of its first message
        chat.topics[topic] = name
        created = {"name": name, "icon_color": 0x6FB9F0}
        self._announce(chat, "forum_topic_created", created, topic)
        return topic

    # What people do

    def send(
        self,
        person: Person,
        chat: Chat,
        text: str = "",
        *,
        reply_to: Message | None = None,
        topic: int | None = None,
        anonymous: bool = False,
        attachment: Attachment | None = None,
        automatic_forward: bool = False,
    ) -> Message:
        if topic is None and reply_to:
            topic = reply_to.topic
        _check_may_write(person, chat, topic, anonymous)
        nameless = anonymous or automatic_forward or chat.kind == "channel"
        message = Message(
            chat,
            None if nameless else person,
            *_typed(text, attachment),
            attachment=attachment,
            reply_to=reply_to,
            topic=topic,
            automatic_forward=automatic_forward,
        )
        self.post(message)
        self._deliver(message)
        return message

    def edit(self, message: Message, text: str) -> None:
        message.text, message.entities = _typed(text, message.attachment)
        message.edited_at = self.now()
        self.changed(message.chat)
        self._deliver(message, "edited_")

    def delete(self, message: Message) -> None:
        """Bots are not told of deletions."""
        if message in message.chat.messages:
            message.chat.messages.remove(message)
            self.changed(message.chat)

    def tap(
        self, person: Person, message: Message, data: str, *, inaccessible: bool = False
    ) -> Tap:
        self.expire_taps()
        tap = Tap(str(secrets.randbits(63)), self.now())
        if not message.chat.bot_removed:
            self.open_taps[tap.id] = tap
            query = wire.callback_query(tap.id, person, message, data, inaccessible)
            self.push({"callback_query": query})
        return tap

    def ask_inline(self, person: Person, text: str, chat: Chat | None = None) -> InlineQuery:
        """Type `text` after the bot's name. As in Telegram's apps, a long one is cut short."""
        query = InlineQuery(str(secrets.randbits(63)), self.now())
        self.inline_queries[query.id] = query
        if len(self.inline_queries) > INLINE_QUERIES_KEPT:
            self.inline_queries.popitem(last=False)
        text = text[: InlineQueryLimit.MAX_QUERY_LENGTH]
        self.push({"inline_query": wire.inline_query(query.id, person, text, chat)})
        return query

    def choose_inline(
        self,
        person: Person,
        chat: Chat,
        query: InlineQuery,
        index: int,
        *,
        reply_to: Message | None = None,
    ) -> Message:
        _check_may_write(person, chat, None, anonymous=False)
        if index not in range(len(query.articles)):
            raise Refused("There is no such result.")
        chosen = query.articles[index]
        sender = None if chat.kind == "channel" else person
        message = Message(chat, sender, chosen.text, chosen.entities, chosen.keyboard)
        message.reply_to, message.via_bot = reply_to, self.bot
        self.post(message)
        self._deliver(message)
        return message

    def open_link(self, person: Person, url: str) -> Chat:
        payload = self.link_payload(url)
        if payload is None:
            raise Refused("This is not a link that starts the bot.")
        chat = self.private(person)
        if chat.bot_removed:
            self.add_bot(chat, person)
        self.send(person, chat, f"/start {payload}")
        return chat

    def init_data(self, person: Person) -> str:
        """What a Mini App is given when `person` opens it now."""
        return miniapp.init_data(person, self.token, self.now())

    def upgrade(self, chat: Chat) -> Chat:
        if chat.kind != "group" or chat.migrated_to:
            raise Refused("Only a basic group can become a supergroup.")
        new = self.add_group(chat.title, [], [], bot_admin=chat.bot_admin)
        new.members, new.admins = set(chat.members), set(chat.admins)
        new.forbidden, new.bot_removed = set(chat.forbidden), chat.bot_removed
        chat.migrated_to = new.id
        self._announce(chat, "migrate_to_chat_id", new.id)
        self._announce(new, "migrate_from_chat_id", chat.id)
        return new

    def remove_bot(self, chat: Chat, by: Person) -> None:
        """Block the bot in a private chat, or kick it from any other."""
        self._move_bot(chat, by, removed=True)

    def add_bot(self, chat: Chat, by: Person) -> None:
        self._move_bot(chat, by, removed=False)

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

        No `method` matches all but getUpdates. A toast names no chat, so `chat` never matches it.
        `retry_after` makes the failure a 429. `hang` is real seconds before the answer.
        With `applied` the call takes effect and only its answer is lost.
        """
        chat_id = chat.id if chat else None
        fault = Fault(method, chat_id, times, status, description, retry_after, hang, applied)
        self.faults.append(fault)
        return fault

    def heal(self) -> None:
        self.faults.clear()

    # Shared with the bot's side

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

    def expire_taps(self) -> None:
        oldest = self.now() - TAP_ANSWERABLE
        while self.open_taps and next(iter(self.open_taps.values())).made_at < oldest:
            self.open_taps.popitem(last=False)

    def link_payload(self, url: str) -> str | None:
        """What a deep link to this bot carries; None if `url` is not one."""
        link = rf"(?:https://)?t\.me/{self.bot.username}(?:\?start=([A-Za-z0-9_-]{{0,64}}))?"
        found = re.fullmatch(link, url)
        return (found[1] or "") if found else None

    def _announce(self, chat: Chat, service: str, value: object, topic: int | None = None) -> None:
        admin = self.people[min(chat.admins)] if chat.admins else None
        message = Message(chat, admin, topic=topic, service=service, service_value=value)
        self.post(message)
        self._deliver(message)

    def _move_bot(self, chat: Chat, by: Person, *, removed: bool) -> None:
        before = wire.member(chat, self.bot)
        chat.bot_removed = removed
        change = {
            "chat": wire.chat(chat),
            "from": wire.user(by),
            "date": int(self.now()),
            "old_chat_member": before,
            "new_chat_member": wire.member(chat, self.bot),
        }
        self.push({"my_chat_member": change})

    def _deliver(self, message: Message, prefix: str = "") -> None:
        if self._bot_sees(message):
            kind = "channel_post" if message.chat.kind == "channel" else "message"
            self.push({prefix + kind: wire.message(message)})

    def _bot_sees(self, message: Message) -> bool:
        """Privacy mode: in a group, a bot that is no administrator gets only what is for it."""
        chat = message.chat
        if chat.bot_removed or message.from_bot:
            return False
        if chat.kind == "private" or chat.bot_admin or message.service or message.via_bot:
            return True
        if message.reply_to and message.reply_to.from_bot:
            return True
        first = message.entities[0] if message.entities else {}
        if (first.get("type"), first.get("offset")) != ("bot_command", 0):
            return False
        addressee = message.text[: first["length"]].partition("@")[2]
        if addressee:
            return addressee.lower() == self.bot.username
        return not chat.other_bot_posted_last


def _check_may_write(person: Person, chat: Chat, topic: int | None, anonymous: bool) -> None:
    admin = person.id in chat.admins
    if person.id not in chat.members:
        raise Refused(f"{person.name} is not in this chat.")
    if chat.migrated_to:
        raise Refused("This group has become a supergroup.")
    if chat.kind == "private" and chat.bot_removed:
        raise Refused("Unblock the bot to write to it.")
    if chat.kind == "channel" and not admin:
        raise Refused("Only administrators can post in a channel.")
    if anonymous and not admin:
        raise Refused("Only administrators can write anonymously.")
    if topic is not None and topic not in chat.topics:
        raise Refused("There is no such topic.")
    if topic in chat.closed_topics and not admin:
        raise Refused("This topic is closed.")


def _typed(text: str, attachment: Attachment | None) -> tuple[str, list[Json]]:
    limit = MessageLimit.CAPTION_LENGTH if attachment else MessageLimit.MAX_TEXT_LENGTH
    if len(text.strip()) > limit:
        raise Refused(f"A message can hold at most {limit:,} characters.")
    if not text.strip() and not attachment:
        raise Refused("The message is empty.")
    return tidy(text, [])
