"""Sends every command, taps every kind of button that comes of it, and times each step.

A step has a name, which is the same in every school: a command or text, or a button's data with
`*` for its ids and numbers. A route is the steps that lead to a button.
"""

import re
import time
from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import dataclass
from functools import cache
from itertools import chain

from handlers.features import FEATURES, TASKS
from handlers.locales import CATALOGUE
from handlers.seeker.authoring import TEMPLATE
from handlers.work.assignments import TEST
from runtime import links
from runtime.activity import Activity, Tap
from runtime.feature import Command, Link
from runtime.parts import Parts
from runtime.practice.world import Chat, Message, Person
from runtime.store.tables import sessions
from tools.bench.year import School

PARTS = Parts(*FEATURES)
COMMANDS = [f"/{it.name}" for it in PARTS.all(Command)]
MOVES = [tap.pattern for each in PARTS.all(Activity) for tap in each.taps]
PATTERNS = [*MOVES, *(it.pattern for it in PARTS.all(Tap)), *(it.pattern for it in PARTS.all(Link))]
TURNED_AWAY = {CATALOGUE.translator("en").plain(it) for it in ("old-button", "old-round")}

MAP = TEMPLATE.splitlines()
MAP = [*MAP[:-3], MAP[-1], "| >       *           L |", MAP[-1]]
TEXTS = {
    "a list": "apple - a fruit\nriver - it flows\nwent\nmeadow\nlantern - a lamp",
    "questions": "1. Capital of Peru?\na) Quito\nb) Lima\n\n2. Prime?\na) 2\nb) 4\nc) 5",
    "a table": "1;CAT;кот;noun\n2;DOG;пёс;noun\n3;RUN;бежать;verb",
    "bare pairs": "cat кот\nice cream мороженое\ndog пёс",
    "verbs": "go, went, gone - идти\nsee, saw, seen - видеть\nbig, large - большой",
    "marks": "Pupil 1 15\nPupil 12\nPupil 2 900\nPupil 3 absent",
    "names": "Diaz, Ana",
    "a word": "lantern",
    "a name": "Nora",
    "a program": "walk 3; take; walk 3",
    "the way": "walk 2; take; walk 3",
    "a map": "\n".join(["title: Cave", *MAP]),
}
Route = tuple[str, ...]
Starts = dict[str, list[Route]]
"""By where they begin."""
BARE = [(each,) for each in COMMANDS]
EVERYTHING: Starts = {
    "private": [
        ("/test", "do:*:test", "test:board:begin", "/stop"),
        ("/homework", "do:*:hangman", *["homework:board:*"] * 26),
        ("/map", "a map"),
        ("/hangman", "a word"),
        ("/run easy", "a word", "/stop"),
        ("/morse sos",),
        ("/morse ... --- ...",),
        ("/beep sos",),
        ("/oddwords one two three four.",),
        ("/learn 20",),
        ("/seeker 1", "a program", *["seeker:board:run"] * 3),
        ("/seeker 1", "the way", "a program", "seeker:board:reset"),
        ("/learn 1", *["learn:board:next"] * 2),
        ("/marks Pupil 1",),
        ("/start help",),
        ("/start stats",),
        *BARE,
    ],
    "group": [
        ("/race 2 animals",),
        ("/hangman", "/guess lantern", "/stop"),
        ("/quiz 2 animals",),
        ("/teams 2 choose",),
        ("/homework Unit 9 tomorrow",),
        ("/test Unit 8",),
        ("/study Unit 7",),
        ("/quiz 1 Sums", "race:board:*", "race:board:skip", "/stop"),
        ("/report Unit 7",),
        ("/report Unit 99",),
        ("/marks Pupil 1",),
        ("/hangman", "/race", "/stop"),
        *BARE,
    ],
}
OWN_WORK: Starts = {"private": [(each,) for each in ("/test", "/homework", "/study", "/marks")]}
ANSWERS = {
    r"words:\*:new": ["a list", "questions", "a table", "bare pairs", "verbs"],
    r"hand:\*:\*": ["marks"],
    r"words:\*:replace:.*": ["a list"],
    r"words:\*:(word:.*|ban)|do:.*|test:board:begin|study-open.*|learn:board:new": ["a word"],
    r"/start (word|duel).*|duel": ["a word"],
    r"words:\*:rename:.*|draft:board:accept|register:\*:add|seat:.*:name|name|column:\*": [
        "a name",
        "names",
    ],
}
"""What is typed after the steps that ask for text."""
RELEASE = r"set:.*:release:.*"
LAST = [
    RELEASE,
    r"set:.*:close|settings:.*:.+|mute:\*:\*:\*",
    r".*:(remove|unlink|refuse|delete-here|delete-all|really)(:.*)?|set:.*:delete:\*",
    r"terms:\*:(term|year):.*",
    r"forget:\*:\*",
]
"""The steps that would hide others, in the order in which they are taken at the end."""
TOLD_APART = {
    "do": {it.name for it in TASKS},
    "plan": {it.name for it in TASKS},
    "set": {TEST},
    "words": {"list-exercises"},
}
"""By a button's first word: the ids behind which are different screens."""


@dataclass(frozen=True)
class Cost:
    """Milliseconds of CPU."""

    bot: float
    worker: float


@dataclass(frozen=True)
class Button:
    message: Message
    data: str
    """Or a link's address."""


@cache
def pattern_of(data: str) -> re.Pattern[str] | None:
    return next((each for each in PATTERNS if each.match(data)), None)


def name_of(data: str) -> str | None:
    if entering := re.fullmatch(rf"{links.ENTER.pattern}|https://t\.me/\w+\?start=(.+)", data):
        data = f"/start {entering[1] or entering[2]}"
    if not (pattern := pattern_of(data)):
        return None
    kept = set(re.findall(r"[a-z][a-z_-]*[a-z]", pattern.pattern))
    kept |= TOLD_APART.get(data.lstrip("+").partition(":")[0], set())
    kept -= {"easy", "medium", "hard", "russian", "ukrainian"}
    part = r"(?<=[ _-])[^_-]+" if entering else r"[^:]+"
    kept |= {word for each in kept for word in each.split("-")} if entering else set()
    name = re.sub(part, lambda it: it[0] if it[0] in kept else "*", data.lstrip("+"))
    return name.replace("*", "board", 1) if pattern in MOVES else name


class Crawler:
    """One person, who uses their private chat and their class."""

    def __init__(self, school: School, person: Person, workers_cpu: Callable[[], float]) -> None:
        self._school, self._person, self._workers_cpu = school, person, workers_cpu
        self._world, self._group = school.rooms[0].world, school.rooms[0].group
        self._chats = {"private": self._world.private(person), "group": self._group}
        self._shown: dict[str, Button] = {}
        """The buttons that the last step brought, by their steps' names."""
        self._lasting: dict[str, Button] = {}
        """Those that need no board, and so lead to their screen at any time."""
        self._found: set[tuple[str, str]] = set()
        self._kept_for_last: list[tuple[str, Button]] = []
        self.costs: dict[str, Cost] = {}
        self.reached: set[object] = set()

    async def explore(self, starts: Starts) -> None:
        for place, routes in starts.items():
            for route in routes:
                await self._walk(place, route)
                await self._explore_from(place, route)

    async def finish(self, last: str) -> None:
        for name, button in self._kept_for_last:
            if re.fullmatch(last, name):
                await self._tap(name, button)
                await self._explore_from("private", (name,))

    async def _explore_from(self, place: str, route: Route) -> None:
        found = {name: it for name, it in self._shown.items() if self._is_new(name, it)}
        for name, button in found.items():
            if any(re.fullmatch(last, name) for last in LAST):
                self._kept_for_last.append((name, button))
                continue
            # A board's button works only while the board is as it was.
            if pattern_of(button.data) in MOVES:
                if name not in self._shown:
                    await self._walk(place, route)
                button = self._shown.get(name, button)
            else:
                self._lasting[name] = button
            await self._tap(name, button)
            await self._explore_from(place, (*route, name))
        for text in _answers_to(route[-1]):
            if (route[-1], text) not in self._found:
                self._found.add((route[-1], text))
                await self._walk(place, route)
                await self._say("private", text, after=route[-1])
                await self._explore_from(place, (*route, text))

    def _is_new(self, name: str, button: Button) -> bool:
        count = len(self._found)
        self._found.add((button.message.chat.kind, name))
        return len(self._found) > count

    async def _walk(self, place: str, route: Route) -> None:
        """From its last lasting button, with nothing else going on that could take its texts."""
        going_on = sessions.c.chat_id == self._chats[place].id
        await self._school.bot.store.run(lambda db: db.execute(sessions.delete().where(going_on)))
        first = max((at for at, step in enumerate(route) if step in self._lasting), default=0)
        for number, step in list(enumerate(route))[first:]:
            if button := (self._shown if number > first else self._lasting).get(step):
                await self._tap(step, button)
            elif step in TEXTS:
                await self._say("private", step, after=route[number - 1])
            elif step.split()[0] in COMMANDS and "*" not in step:
                await self._say(place, step)

    async def _say(self, place: str, step: str, after: str = "") -> None:
        chat, text = self._chats[place], TEXTS.get(step, step)
        self.reached |= {text.split()[0], pattern_of(text)}
        name = f"{step} after {after}" if after else step
        await self._time(name, chat, lambda: self._world.send(self._person, chat, text))

    async def _tap(self, name: str, button: Button) -> None:
        url, taps = button.data, []
        if not url.startswith("https://"):
            tap = self._world.tap
            await self._time(
                f"the button to {name}" if name.startswith("/") else name,
                button.message.chat,
                lambda: taps.append(tap(self._person, button.message, button.data)),
            )
            url = taps[0].url or ""
            if taps[0].toast not in TURNED_AWAY:
                self.reached.add(pattern_of(button.data))
        if payload := self._world.link_payload(url):
            self.reached.add(pattern_of(f"/start {payload}"))
            chat = self._chats["private"]
            await self._time(
                name_of(url) or name, chat, lambda: self._world.open_link(self._person, url)
            )

    async def _time(self, name: str, chat: Chat, act: Callable[[], object]) -> None:
        """Only a step's first go counts: the next may find that there is nothing left to do."""
        self._school.clock.move_to(self._school.clock.time + 0.5)  # Or it is a double tap.
        await self._school.rest()
        before, answered = set(map(_content, self._messages())), list[float]()
        workers, started = self._workers_cpu(), _bots_cpu()
        act()

        def note(changed: Chat) -> None:
            if changed is chat:
                answered.append(_bots_cpu())

        self._world.listeners.append(note)
        await self._school.rest()
        self._world.listeners.remove(note)
        ready = answered[0] if answered else _bots_cpu()
        cost = Cost(1000 * (ready - started), 1000 * (self._workers_cpu() - workers))
        self.costs.setdefault(name + " in a class" * (chat is self._group), cost)
        if changed := [copy(it) for it in self._messages() if _content(it) not in before]:
            self._shown = {}
            for button in chain.from_iterable(map(_buttons, changed)):
                if found := name_of(button.data):
                    self._shown.setdefault(found, button)

    def _messages(self) -> list[Message]:
        every = chain.from_iterable(chat.messages for chat in self._chats.values())
        return [it for it in every if it.from_bot and it.only_for in (None, self._person.id)]


def _bots_cpu() -> float:
    """Of the threads in which handlers run, query and draw. The practice server is in this one."""
    return time.process_time() - time.thread_time()


def _content(message: Message) -> object:
    return message, message.edited_at


def _buttons(message: Message) -> Iterator[Button]:
    for key in chain(*message.keyboard):
        yield Button(message, key.get("callback_data") or key.get("url", ""))
    for address in re.findall(r"https://t\.me/\S+", message.text):
        yield Button(message, address)


def _answers_to(step: str) -> list[str]:
    return next((texts for asks, texts in ANSWERS.items() if re.fullmatch(asks, step)), [])
