"""What the benchmarks of the running bot share: a bot process, and a pupil playing in private."""

import asyncio
import time
from asyncio.subprocess import Process
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from itertools import chain
from math import inf
from pathlib import Path
from tempfile import TemporaryDirectory

from runtime.practice.model import Json
from runtime.practice.world import Chat, Message, Person, Tap, World
from tools.processes import chalkbot, first_line, served, until

LATENCY = 0.05
BY_FREQUENCY = "esiarntolcdugpmhbyfvwkzxqj"
DOUBLE_TAP_SECONDS = 0.4
"""The bot ignores a tap that comes this soon after the one that ended or dealt a word."""


def limited_world() -> World:
    """With flood limits and latency. It keeps every call, so that no 429 goes uncounted."""
    world = World(latency=LATENCY)
    world.calls = deque()
    return world


@asynccontextmanager
async def running_bot(world: World, **settings: str) -> AsyncIterator[Process]:
    with TemporaryDirectory() as folder:
        async with served(world) as reach, chalkbot(Path(folder), **reach, **settings) as bot:
            await first_line(bot)
            yield bot


async def seconds_to_ready(folder: Path, **settings: str) -> float:
    """From spawning the bot to its first poll."""
    world = World()
    async with served(world) as reach:
        started = time.perf_counter()
        async with chalkbot(folder, **reach, **settings):
            await until(lambda: world.updates.allowed)  # A poll names the kinds that it wants.
            return time.perf_counter() - started


@asynccontextmanager
async def as_installed() -> AsyncIterator[dict[str, str]]:
    """Gives settings under which the bot finds its bytecode compiled, as pip leaves it."""
    with TemporaryDirectory() as folder:
        settings = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": folder}
        await seconds_to_ready(Path(folder), **settings)
        yield settings


def buttons(message: Message) -> dict[str, str]:
    return {key["text"]: key.get("callback_data", "") for row in message.keyboard for key in row}


def waited(tap: Tap) -> float:
    """Milliseconds until the toast reached Telegram."""
    return (tap.answered_at - tap.made_at) * 1000 if tap.answered_at else inf


class Watcher:
    """Lets a task wait for the next change in a chat."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._events: dict[int, asyncio.Event] = {}
        world.listeners.append(lambda chat: self._events.pop(chat.id, asyncio.Event()).set())

    async def change(self, chat: Chat) -> None:
        await asyncio.wait_for(self._events.setdefault(chat.id, asyncio.Event()).wait(), 60)

    async def button(self, chat: Chat, label: str) -> tuple[Message, Json]:
        """Waits until the newest message has a button with `label` in its text."""
        while True:
            for message in chat.messages[-1:]:
                for key in chain(*message.keyboard):
                    if label in key["text"]:
                        return message, key
            await self.change(chat)

    async def press(self, person: Person, chat: Chat, label: str) -> None:
        message, key = await self.button(chat, label)
        self._world.tap(person, message, key["callback_data"])

    async def attachment(self, chat: Chat, kind: str, after: int = 0) -> None:
        """Waits for one in a message whose id is above `after`."""
        while not any(
            each.id > after and each.attachment and each.attachment.kind == kind
            for each in chat.messages
        ):
            await self.change(chat)


@dataclass
class Player:
    """Plays Hangman in private, and waits for each move to be drawn before making the next."""

    world: World
    watcher: Watcher
    person: Person
    taps: list[Tap] = field(default_factory=list)
    redraws: list[float] = field(default_factory=list)

    async def begin(self) -> None:
        chat = self.world.private(self.person)
        self.world.send(self.person, chat, "/hangman")
        while not buttons(chat.messages[-1]):
            await self.watcher.change(chat)

    async def move(self) -> None:
        """Fails unless the tap gets both a toast and a board with other keys."""
        chat = self.world.private(self.person)
        board = chat.messages[-1]
        keys = buttons(board)
        label = next((each for each in BY_FREQUENCY if each in keys), "Play again")
        tap = self.world.tap(self.person, board, keys[label])
        self.taps.append(tap)
        while buttons(chat.messages[-1]) in (keys, {}):
            await self.watcher.change(chat)
        self.redraws.append((time.time() - tap.made_at) * 1000)
        await asyncio.wait_for(tap.answered.wait(), 60)
        assert tap.toast, f"The tap on {label} got an empty toast."
        if "Play again" in (label, *buttons(chat.messages[-1])):
            await asyncio.sleep(DOUBLE_TAP_SECONDS)

    async def play(self, seconds: float, pause: float = 1.1) -> None:
        end = time.time() + seconds
        while time.time() < end:
            await self.move()
            await asyncio.sleep(pause)
