"""People come back to their old chats after an upgrade: what they do, and what they then see.

Beside each database, a JSON file holds the messages and buttons that its release left in the chats.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass

from runtime.practice.model import Attachment, Chat, Message, Person
from tests.school import School, find_button, labels

EPOCH = 1_800_000_000
DOWNTIME = 30


class OldSchool(School):
    def __init__(self, folder, database_url, fixture):
        super().__init__(folder, database_url)
        left = json.loads(fixture.with_suffix(".json").read_text("utf-8"))
        world = self.world
        for id, name in left["people"].items():
            world.people[int(id)] = Person(int(id), name, opened_bot=True)
        self.people = {person.name: person for person in world.people.values()}
        self.old_buttons = {}
        for each in left["chats"]:
            chat = Chat(each["id"], each["kind"], each["title"], {*each["members"]})
            chat.admins, chat.bot_admin = {*each["admins"]}, chat.kind == "channel"
            world.chats[chat.id] = chat
            for message in each["messages"]:
                chat.last_message_id = message.pop("id") - 1
                self.leave(chat, **message)
        self.chats = {chat.title: chat for chat in world.chats.values()}
        self.clock.move_to(left["time"] + DOWNTIME)

    def leave(self, chat, text, buttons, media=None):
        keys = [
            [{"text": label, "url" if "://" in data else "callback_data": data}]
            for label, data in buttons.items()
        ]
        message = Message(chat, self.world.bot, text, [], keys, media and Attachment(media))
        self.world.post(message)
        self.old_buttons |= dict.fromkeys(buttons.values(), message)

    def screens(self):
        """Each of the bot's messages, as "Chat: [voice] text [button] [button]"."""
        return {
            message: " ".join(
                [f"{title}:"]
                + ([f"[{message.attachment.kind}]"] if message.attachment else [])
                + [*message.text.split(), *(f"[{label}]" for label in labels(message))]
            )
            for title, chat in self.chats.items()
            for message in self.said(chat)
        }


class Not(str):
    """Words that nobody may see."""


@dataclass
class Step:
    name: str
    act: Callable
    expected: tuple = ()

    def shows(self, *expected):
        return Step(self.name, self.act, expected)

    async def check(self, school):
        """Only the toast and the messages that are new or have changed count as shown."""
        before = school.screens()
        answer = await self.act(school)
        await school.settle()
        news = [text for message, text in school.screens().items() if before.get(message) != text]
        seen = "\n".join([" ".join(getattr(answer, "toast", "").split()), *news])
        wrong = [words for words in self.expected if (words in seen) == isinstance(words, Not)]
        assert not wrong, f"{self.name} is wrong about {wrong}. It shows:\n{seen}"


def say(who, text, chat=None):
    return Step(f"{who}'s {text!r}", lambda it: it.say(it.people[who], text, it.chats[chat or who]))


def tap(who, data, unrecorded_in=None):
    """An old button. If the JSON lacks its message, name the chat where the release sent one."""

    async def act(it):
        if unrecorded_in:
            it.leave(it.chats[unrecorded_in], "An old message", {"An old button": data})
        return await it.send_tap(it.people[who], it.old_buttons[data], data)

    return Step(f"{who}'s tap on {data}", act)


def follow(who, payload):
    async def act(it):
        it.world.open_link(it.people[who], f"https://t.me/chalk_practice_bot?start={payload}")

    return Step(f"{who}'s link {payload}", act)


def press(who, label, chat=None):
    """One of today's buttons, on the newest message that has it."""

    async def act(it):
        messages = it.said(it.chats[chat or who])
        having = [each for each in messages if any(label in text for text in labels(each))]
        message = (having or messages)[-1]
        go = it.follow if "url" in find_button(message, label) else it.tap
        return await go(it.people[who], message, label)

    return Step(f"{who}'s press on {label!r}", act)


def at(second):
    async def act(it):
        assert it.clock.time < EPOCH + second, "The steps before this one took too long."
        it.clock.move_to(EPOCH + second)

    return Step(f"Second {second}", act)


def words(*pool):
    async def act(it):
        it.use_words(*pool)

    return Step(f"The words {pool}", act)
