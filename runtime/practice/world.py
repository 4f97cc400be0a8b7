"""People, their chats, and everything they can do to the bot. Its own side is in methods.py."""

import re
import secrets
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from telegram.constants import InlineQueryLimit, MediaGroupLimit

from runtime.practice import ephemeral, miniapp, wire
from runtime.practice.errors import Refused
from runtime.practice.markup import tidy
from runtime.practice.messenger import Messenger
from runtime.practice.model import (
    RIGHTS,
    Attachment,
    Call,
    Chat,
    Fault,
    InlineQuery,
    Json,
    Message,
    Person,
    Poll,
    Tap,
)
from runtime.practice.rules import bot_sees, check_may_write, check_poll, typed

__all__ = [
    "Attachment",
    "Call",
    "Chat",
    "Fault",
    "InlineQuery",
    "Message",
    "Person",
    "Poll",
    "Refused",
    "Tap",
    "World",
]

SUPERGROUP_IDS = -(10**12)
ADDING = (
    r"\?(?:(?P<group>startgroup)(?:=(?P<payload>[A-Za-z0-9_-]{0,64}))?|startchannel(?:=\w*)?)"
    r"(?:&admin=(?P<rights>[\w+%]*))?"
)


class World(Messenger):
    # Setting the scene

    def add_person(self, name: str, language: str = "en", last_name: str | None = None) -> Person:
        person = Person(next(self._ids), name, language, last_name)
        self.people[person.id] = person
        return person

    def private(self, person: Person) -> Chat:
        person.opened_bot = True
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

    def link(self, channel: Chat, group: Chat) -> None:
        """Make `group` the place where the channel's posts are discussed."""
        if (channel.kind, group.kind) != ("channel", "supergroup") or group.forum:
            raise Refused("A channel is discussed in a supergroup without topics.")
        channel.linked, group.linked = group, channel

    def copy_of(self, post: Message) -> Message:
        """A channel's post as it stands in the discussion group, where replies are comments."""
        for message in reversed(post.chat.linked.messages if post.chat.linked else []):
            if message.original is post:
                return message
        raise Refused("This post has no comments.")

    def post(self, message: Message) -> None:
        super().post(message)
        self._deliver(message)
        if message.chat.kind == "channel" and (group := message.chat.linked):
            copy = Message(group, None, message.text, message.entities, silent=message.silent)
            copy.attachment, copy.as_chat, copy.original = message.attachment, message.chat, message
            self.post(copy)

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
        as_chat: Chat | None = None,
    ) -> Message:
        if topic is None and reply_to:
            topic = reply_to.topic
        nameless = anonymous or as_chat or chat.kind == "channel"
        message = Message(
            chat,
            None if nameless else person,
            *typed(text, attachment),
            attachment=attachment,
            reply_to=reply_to,
            topic=topic,
            as_chat=as_chat,
        )
        if ephemeral.is_for_bot_alone(self, message):
            message.only_for = person.id
        self._write(person, message)
        if anonymous:
            chat.anonymous.add(person.id)
        return message

    def send_album(
        self, person: Person, chat: Chat, files: Sequence[Attachment], captions: Sequence[str] = ()
    ) -> None:
        """The bot gets a message for each file, and nothing says which is the last."""
        if not MediaGroupLimit.MIN_MEDIA_LENGTH <= len(files) <= MediaGroupLimit.MAX_MEDIA_LENGTH:
            raise Refused("An album holds 2 to 10 files.")
        album, sender = str(secrets.randbits(56)), None if chat.kind == "channel" else person
        for file, caption in zip_longest(files, captions, fillvalue=None):
            text, entities = typed(caption or "", file)
            self._write(person, Message(chat, sender, text, entities, attachment=file, album=album))

    def send_rich(
        self, person: Person, chat: Chat, blocks: list[Json], reply_to: Message | None = None
    ) -> None:
        """A pasted list or table, as the Bot API's RichBlock objects."""
        sender = None if chat.kind == "channel" else person
        self._write(person, Message(chat, sender, blocks=blocks, reply_to=reply_to))

    def send_poll(self, person: Person, chat: Chat, poll: Poll) -> None:
        check_poll(poll)
        self._write(person, Message(chat, None if chat.kind == "channel" else person, poll=poll))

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
        if message.only_for not in (None, person.id):
            raise Refused("That message is for someone else.")
        tap = Tap(str(secrets.randbits(63)), self.now(), person.id, message.chat.id)
        message.chat.seen[person.id] = self.now()
        if not message.chat.bot_removed:
            self.open_taps[tap.id] = self.recent_taps[tap.id] = tap
            query = wire.callback_query(tap.id, person, message, data, inaccessible)
            self.push({"callback_query": query})
        return tap

    def ask_inline(self, person: Person, text: str, chat: Chat | None = None) -> InlineQuery:
        """Type `text` after the bot's name. As in Telegram's apps, a long one is cut short."""
        query = InlineQuery(str(secrets.randbits(63)), self.now())
        self.inline_queries[query.id] = query
        text = text[: InlineQueryLimit.MAX_QUERY_LENGTH].replace("\t", " ")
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
        topic: int | None = None,
    ) -> Message:
        if index not in range(len(query.articles)):
            raise Refused("There is no such result.")
        chosen = query.articles[index]
        sender = None if chat.kind == "channel" or person.id in chat.anonymous else person
        message = Message(chat, sender, chosen.text, chosen.entities, chosen.keyboard)
        message.reply_to, message.via_bot = reply_to, self.bot
        message.topic = reply_to.topic if reply_to else topic
        self._write(person, message)
        return message

    def open_link(self, person: Person, url: str) -> Chat:
        payload = self.link_payload(url)
        if payload is None:
            raise Refused("This is not a link that starts the bot.")
        chat = self.private(person)
        if chat.bot_removed:
            self.add_bot(chat, person)
        self._start(person, chat, f"/start {payload}")
        return chat

    def add_by_link(self, person: Person, url: str, chat: Chat) -> None:
        """Follow a link that adds the bot to a group or channel, and choose `chat`."""
        link = re.fullmatch(rf"(?:https://)?t\.me/{self.bot.username}{ADDING}", url)
        if link is None:
            raise Refused("This is not a link that adds the bot.")
        asked = frozenset(re.findall(r"\w+", (link["rights"] or "").replace("%20", "+")))
        if asked - RIGHTS or not (asked or link["group"]):
            raise Refused("This link names no rights, or ones that do not exist.")
        if chat.kind not in (("group", "supergroup") if link["group"] else ("channel",)):
            raise Refused("This link is for another kind of chat.")
        if person.id not in (chat.admins if asked else chat.members):
            raise Refused("Only administrators can add an administrator.")
        before, joins = wire.member(chat, self.bot), chat.bot_removed
        chat.bot_admin, chat.bot_removed = chat.bot_admin and not joins, False
        if asked:  # they add to those that it has
            chat.bot_rights = asked | (chat.bot_rights if chat.bot_admin else {"manage_chat"})
            chat.bot_admin = True
        self._tell_bot(chat, person, before)
        if joins and link["group"]:
            added = [wire.user(self.bot)]
            self.post(Message(chat, person, service="new_chat_members", service_value=added))
        if link["payload"]:
            start = f"/start@{self.bot.username} {link['payload']}"
            self._start(person, chat, start)

    def init_data(self, person: Person) -> str:
        """What a Mini App is given when `person` opens it now."""
        self.private(person)
        return miniapp.init_data(person, self.token, self.now())

    def upgrade(self, chat: Chat) -> Chat:
        if chat.kind != "group" or chat.migrated_to:
            raise Refused("Only a basic group can become a supergroup.")
        new = self.add_group(chat.title, [], [], bot_admin=chat.bot_admin)
        new.members, new.admins = set(chat.members), set(chat.admins)
        new.forbidden, new.bot_removed = set(chat.forbidden), chat.bot_removed
        new.read_only, new.bot_rights = chat.read_only, chat.bot_rights
        chat.migrated_to = new.id
        self._announce(chat, "migrate_to_chat_id", new.id)
        self._announce(new, "migrate_from_chat_id", chat.id)
        return new

    def remove_bot(self, chat: Chat, by: Person) -> None:
        """Block the bot in a private chat, or kick it from any other."""
        self._move_bot(chat, by, removed=True)

    def add_bot(self, chat: Chat, by: Person) -> None:
        self._move_bot(chat, by, removed=False)

    def promote_bot(self, chat: Chat, by: Person, admin: bool = True) -> None:
        before = wire.member(chat, self.bot)
        chat.bot_admin = admin
        self._tell_bot(chat, by, before)

    def _start(self, person: Person, chat: Chat, command: str) -> None:
        """A link's payload is not typed, so it keeps its underscores."""
        sender = None if person.id in chat.anonymous else person
        self._write(person, Message(chat, sender, *tidy(command, [])))

    def _write(self, person: Person, message: Message) -> None:
        check_may_write(person, message)
        if message.sender:
            message.chat.seen[person.id] = self.now()
        self.post(message)

    def _announce(self, chat: Chat, service: str, value: object, topic: int | None = None) -> None:
        admin = self.people[min(chat.admins)] if chat.admins else None
        self.post(Message(chat, admin, topic=topic, service=service, service_value=value))

    def _move_bot(self, chat: Chat, by: Person, *, removed: bool) -> None:
        before = wire.member(chat, self.bot)
        chat.bot_removed = removed
        self._tell_bot(chat, by, before)

    def _tell_bot(self, chat: Chat, by: Person, before: Json) -> None:
        change = {
            "chat": wire.chat(chat),
            "from": wire.user(by),
            "date": int(self.now()),
            "old_chat_member": before,
            "new_chat_member": wire.member(chat, self.bot),
        }
        if change["new_chat_member"] != before:
            self.push({"my_chat_member": change})
            self.changed(chat)

    def _deliver(self, message: Message, prefix: str = "") -> None:
        if bot_sees(self.bot, message):
            kind = "channel_post" if message.chat.kind == "channel" else "message"
            self.push({prefix + kind: wire.message(message)})
