"""People, their chats, and everything they can do to the bot. Its own side is in methods.py."""

import secrets
from collections.abc import Iterable

from telegram.constants import InlineQueryLimit

from runtime.practice import miniapp, wire
from runtime.practice.errors import Refused
from runtime.practice.messenger import Messenger
from runtime.practice.model import (
    Attachment,
    Call,
    Chat,
    Fault,
    InlineQuery,
    Message,
    Person,
    Tap,
)
from runtime.practice.rules import bot_sees, check_may_write, typed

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

INLINE_QUERIES_KEPT = 1_000
SUPERGROUP_IDS = -(10**12)


class World(Messenger):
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
        check_may_write(person, chat, topic, anonymous)
        nameless = anonymous or automatic_forward or chat.kind == "channel"
        message = Message(
            chat,
            None if nameless else person,
            *typed(text, attachment),
            attachment=attachment,
            reply_to=reply_to,
            topic=topic,
            automatic_forward=automatic_forward,
        )
        self.post(message)
        self._deliver(message)
        return message

    def edit(self, message: Message, text: str) -> None:
        message.text, message.entities = typed(text, message.attachment)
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
        check_may_write(person, chat, None, anonymous=False)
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
        if bot_sees(self.bot, message):
            kind = "channel_post" if message.chat.kind == "channel" else "message"
            self.push({prefix + kind: wire.message(message)})
