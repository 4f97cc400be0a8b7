"""People come back to their old chats after an upgrade: what they do, and what they then see.

Beside each database, a JSON file holds the messages and buttons that its release left in the chats.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass
from types import SimpleNamespace

from engine.morse import text_to_morse
from runtime.practice.model import Attachment, Chat, Message, Person
from tests.engine.morse.hands import whistle
from tests.handlers.lesson.projector.steps import get
from tests.handlers.list_editor.test_print import parts
from tests.handlers.marks.test_marks import sheets
from tests.school import School, find_button, labels

EPOCH = 1_800_000_000
DOWNTIME = 30


class OldSchool(School):
    def __init__(self, folder, database_url, fixture):
        super().__init__(folder, database_url)
        left = json.loads(fixture.with_suffix(".json").read_text("utf-8"))
        world = self.world
        for id, name in left["people"].items():
            language = left.get("languages", {}).get(id, "en")
            world.people[int(id)] = Person(int(id), name, language, opened_bot=True)
        for id, kind in left.get("files", {}).items():
            world.files[id] = file = Attachment(kind, b"a file")
            file.file_id = id
        self.answers, self.public_url = left.get("answers"), left.get("public_url", "")
        self.people = {person.name: person for person in world.people.values()}
        self.old_buttons, self.old_messages = {}, []
        for each in left["chats"]:
            chat = Chat(each["id"], each["kind"], each["title"], {*each["members"]})
            chat.admins, chat.bot_admin = {*each["admins"]}, chat.kind == "channel"
            chat.topics = {int(id): name for id, name in each.get("topics", {}).items()}
            chat.forum = bool(chat.topics)
            world.chats[chat.id] = chat
            for message in each["messages"]:
                chat.last_message_id = message.pop("id") - 1
                self.leave(chat, **message)
        self.chats = {chat.title: chat for chat in world.chats.values()}
        self.clock.move_to(left["time"] + DOWNTIME)

    async def start(self):
        self.settings.public_url = self.public_url
        await super().start()

    def leave(self, chat, text, buttons, media=None, topic=None):
        keys = [
            [{"text": label, "url" if "://" in data else "callback_data": data}]
            for label, data in buttons.items()
        ]
        message = Message(chat, self.world.bot, text, [], keys, media and Attachment(media))
        message.topic = topic
        self.world.post(message)
        self.old_buttons |= dict.fromkeys(buttons.values(), message)
        self.old_messages.append((message, text, buttons))

    def as_left(self, title, holding):
        """A chat's messages that held these words, newest first, before any edit since."""
        for message, text, buttons in reversed(self.old_messages):
            if message.chat.title == title and holding in text:
                yield message, text, buttons

    def screens(self):
        """Each of the bot's messages, as "Chat: [voice] text [button] [button]"."""
        return {
            message: " ".join(
                [f"{title}:"]
                + ([f"[{message.attachment.kind}]"] if message.attachment else [])
                + [*message.text.split(), *(f"[{label}]" for label in labels(message))]
            )
            for title, chat in self.chats.items()
            for message in chat.messages
            if message.from_bot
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


async def _use(it, who, message, data):
    """A button of any sort, with the link that it is or that its tap is answered with."""
    if "://" in data:
        return it.world.open_link(it.people[who], data)
    tap = await it.send_tap(it.people[who], message, data)
    return it.world.open_link(it.people[who], tap.url) if tap.url else tap


def old(who, label, chat=None, under=""):
    """An old button by its label, on the newest message that had it and said `under`."""

    async def act(it):
        for message, _, buttons in it.as_left(chat or who, under):
            # A letter is a key of its own, and never part of a label.
            if found := [each for each in buttons if label in (each if label[1:] else [each])]:
                return await _use(it, who, message, buttons[found[0]])
        raise AssertionError(f"No {label!r} was left under {under!r} in {chat or who}.")

    return Step(f"{who}'s old button {label!r}", act)


def option(who, text):
    """The old button of a lettered option, whichever letter it was dealt."""

    async def act(it):
        _, board, _ = next(it.as_left(who, f") {text}"))
        return await old(who, board.partition(f") {text}")[0][-1], under=board).act(it)

    return Step(f"{who}'s option {text!r}", act)


def _address(it, chat, holding):
    """The newest that a chat was left with, in a text or behind a button."""
    for _, text, buttons in it.as_left(chat, ""):
        for word in [*text.split(), *buttons.values()]:
            if word.startswith("https://") and holding in word:
                return word
    raise AssertionError(f"No address with {holding!r} was left in {chat}.")


def link(who, start, chat):
    """An old link, or a post's button that leads to one, by how its payload starts."""

    async def act(it):
        for message, _, buttons in it.as_left(chat, ""):
            for data in buttons.values():
                if data.startswith(f"enter:{start}"):
                    return await _use(it, who, message, data)
        return it.world.open_link(it.people[who], _address(it, chat, f"?start={start}"))

    return Step(f"{who}'s link {start}…", act)


def projector(chat):
    """Opens the address that this chat was given. What the page is told counts as shown."""

    async def act(it):
        path = _address(it, chat, "/screen/").removeprefix(it.public_url)
        answer = await get(f"http://127.0.0.1:{it.service.port}{path}state")
        return SimpleNamespace(toast=f"{answer.status} {answer.data.decode()}")

    return Step(f"The projector of {chat}", act)


def workbook(who):
    """Opens the newest file that they were sent. Its rows count as shown, as "cell | cell"."""

    async def act(it):
        rows = [row for sheet in sheets(it.last(it.chats[who])).values() for row in sheet]
        return SimpleNamespace(toast="\n".join(" | ".join(map(str, row)) for row in rows))

    return Step(f"{who}'s workbook", act)


def printout(who):
    """Opens the newest file that they were sent. Its text counts as shown."""

    async def act(it):
        return SimpleNamespace(toast="\n".join(parts(it.last(it.chats[who]))))

    return Step(f"{who}'s printout", act)


def answer(who, activity, chat=None, by="{}"):
    """Types what the game was asking when it was left, whichever word that is."""

    async def act(it):
        text = by.format(it.answers[f"{chat or who}/{activity}"])
        await it.say(it.people[who], text, it.chats[chat or who])

    return Step(f"{who}'s answer in {activity}", act)


def choose(who, activity, chat=None):
    """Presses the right one of today's choices."""

    async def act(it):
        return await press(who, it.answers[f"{chat or who}/{activity}"], chat).act(it)

    return Step(f"{who}'s choice in {activity}", act)


def whistle_answer(who):
    async def act(it):
        code = text_to_morse(it.answers[f"{who}/learn"])
        await it.say(it.people[who], "", attachment=Attachment("voice", whistle(code)))

    return Step(f"{who}'s whistle", act)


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
        if "url" in find_button(message, label):
            return await it.follow(it.people[who], message, label)
        tap = await it.tap(it.people[who], message, label)
        return await it.open_link(it.people[who], tap.url) if tap.url else tap

    return Step(f"{who}'s press on {label!r}", act)


def at(second):
    async def act(it):
        assert it.clock.time < EPOCH + second, "The steps before this one took too long."
        it.clock.move_to(EPOCH + second)

    return Step(f"Second {second}", act)


def wait(seconds):
    return Step(f"A wait of {seconds} s", lambda it: it.wait(seconds))


def away(seconds):
    async def act(it):
        await it.restart(after=seconds)
        await it.wait(10)

    return Step(f"An outage of {seconds} s", act)


def words(*pool):
    async def act(it):
        it.use_words(*pool)

    return Step(f"The words {pool}", act)
