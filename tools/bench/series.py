"""A ten-word series and a ten-question quiz, each from one command, followed by a projector; and a
quiz and a test on a teacher's own questions.

Each lesson has a bot and a practice server of its own. The light ones run side by side.
"""

import asyncio
import re
import time
from dataclasses import dataclass, field
from math import inf
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import aiohttp

from runtime.practice.world import Message, Person, Tap
from tools.bench.figures import Figure, percentile
from tools.bench.racing import Classroom
from tools.bench.stage import Watcher, buttons, limited_world, running_bot, waited

WORDS = 10
ANAGRAMS = "stop spot pots tops post opts"
"""So that pupils can solve a word that they are not told."""
WRONG_LETTERS = "aeinr"
TAP_EVERY = 2
EXERCISES = "\n\n".join(
    f"{at}. Which treaty ended war number {at}?\nA) The one that was signed in Paris in spring"
    "\n*B) The one that was signed in Vienna in autumn\nC) A truce\nD) An armistice"
    for at in range(1, WORDS + 1)
)
NAMES = {"race": "Series", "quiz": "Quiz", "own quiz": "Own quiz", "test": "Own test"}
ARRIVING_EVERY = 0.15
THINKING_SECONDS = (1, 7)
POLL_SECONDS = 0.3
"""The page's pause between an answer and its next request."""
STAGGER_SECONDS = 4

Moment = tuple[float, float]
"""How far a lesson is: the word's number, and how many have finished it; all, once it is closed."""
PODIUM: Moment = (inf, inf)


async def measure() -> list[Figure]:
    with TemporaryDirectory() as folder:
        (file := Path(folder, "words.txt")).write_text(ANAGRAMS)
        lessons = [("race", 30), ("quiz", 30), ("quiz", 300)]
        own = [("own quiz", 30), ("own quiz", 300), ("test", 30)]
        measured = []
        for together in (lessons, own):
            measured += await asyncio.gather(
                *(_lesson(*each, file, at * STAGGER_SECONDS) for at, each in enumerate(together))
            )
        measured.append(await _lesson("test", 300, file, 0))
        measured.append(await _lesson("race", 300, file, 0))
    return [figure for figures in measured for figure in figures]


async def _lesson(game: str, size: int, words: Path, delay: float) -> list[Figure]:
    world = limited_world()
    room = Classroom.of(size, world, Watcher(world))
    lesson = Lesson(room, game, Random(size))
    async with running_bot(world, PORT="0", WORDS_FILE=str(words) if game == "race" else ""):
        address = await _screen_address(room)
        if game in ("own quiz", "test"):
            await _bring_exercises(room)
        await asyncio.sleep(delay)
        if game == "test":
            await lesson.sit_test()
        else:
            await asyncio.gather(lesson.play(), lesson.follow(address))
    name, toasts = f"{NAMES[game]} of {size}:", [*map(waited, room.taps)]
    late = sum("closed" in (tap.toast or "") for tap in room.taps)
    figures = [
        Figure(f"{name} taps", len(toasts)),
        Figure(f"{name} taps unanswered", toasts.count(inf), at_most=0),
        Figure(f"{name} taps that found the word closed", late, at_most=0),
        Figure(f"{name} toast, 95th percentile", percentile(toasts, 95), "ms", 150),
        Figure(f"{name} 429s", sum(call.status == 429 for call in world.calls), at_most=0),
    ]
    if game != "test":
        figures.append(Figure(f"{name} projector behind, worst", max(lesson.lags()), "s", 1))
    return figures


async def _bring_exercises(room: Classroom) -> None:
    """As the list History."""
    world, teacher, private = room.world, room.teacher, room.world.private(room.teacher)
    world.send(teacher, room.group, "/words")
    await room.watcher.change(room.group)
    _, link = await room.watcher.button(room.group, "")
    world.open_link(teacher, link["url"])
    for label, text in [("➕", EXERCISES), ("✓", "History")]:
        await room.watcher.press(teacher, private, label)
        await room.watcher.change(private)
        world.send(teacher, private, text)
    await room.watcher.change(private)


async def _screen_address(room: Classroom) -> str:
    room.world.send(room.teacher, room.group, "/screen")
    _, link = await room.watcher.button(room.group, "")
    private = room.world.open_link(room.teacher, link["url"])
    while not (address := re.search(r"http\S+", private.messages[-1].text)):
        await room.watcher.change(private)
    return address[0]


@dataclass
class Lesson:
    room: Classroom
    game: str
    rng: Random
    happened: list[tuple[Moment, float]] = field(default_factory=list)
    """When each pupil's last tap was made, and each question and answer reached the chat."""
    projected: list[tuple[Moment, float]] = field(default_factory=list)

    async def play(self) -> None:
        room = self.room
        is_own = self.game == "own quiz"
        command = "/quiz History" if is_own else f"/{self.game} {WORDS}"
        told = "Right answer" if is_own else "The word was"
        room.world.send(room.teacher, room.group, command)
        for number in range(1, WORDS + 1):
            board = await self._reach((number, 0), f"· {number} of {WORDS}\n")
            closed = asyncio.create_task(self._reach((number, inf), told))
            last_taps = await asyncio.gather(*(self._answer(it, board) for it in room.pupils))
            finishes = enumerate(sorted(tap.made_at for tap in last_taps), 1)
            self.happened += [((number, count), at) for count, at in finishes]
            await closed
        await self._reach(PODIUM, "That is all")

    async def sit_test(self) -> None:
        self.room.world.send(self.room.teacher, self.room.group, "/test History")
        post = await self._reach((0, 0), "Test")
        await asyncio.gather(*(self._sit(*each, post) for each in enumerate(self.room.pupils)))

    async def _sit(self, number: int, pupil: Person, post: Message) -> None:
        room = self.room
        await asyncio.sleep(number * ARRIVING_EVERY)
        tap = room.world.tap(pupil, post, next(iter(buttons(post).values())))
        await asyncio.wait_for(tap.answered.wait(), 60)
        assert tap.url, "The test's button leads nowhere."
        chat = room.world.open_link(pupil, tap.url)
        await room.watcher.press(pupil, chat, "")
        for at in range(1, WORDS + 1):
            while f"\n{at} of {WORDS}\n" not in chat.messages[-1].text:
                await room.watcher.change(chat)
            tap = await self._answer(pupil, chat.messages[-1])
        await asyncio.wait_for(tap.answered.wait(), 60)

    async def _reach(self, moment: Moment, text: str) -> Message:
        group = self.room.group
        while text not in group.messages[-1].text:
            await self.room.watcher.change(group)
        self.happened.append((moment, time.time()))
        return group.messages[-1]

    async def _answer(self, pupil: Person, board: Message) -> Tap:
        """Returns the tap that finishes the word."""
        keys, rng = buttons(board), self.rng
        if self.game != "race":
            labels, pause = [rng.choice(list(keys)[:4])], rng.uniform(*THINKING_SECONDS)
        else:
            labels = [rng.choice(WRONG_LETTERS), *rng.sample("stop", 4)]
            pause = rng.uniform(0, TAP_EVERY)
        for label in labels:
            await asyncio.sleep(pause)
            tap, pause = self.room.world.tap(pupil, board, keys[label]), TAP_EVERY
            self.room.taps.append(tap)
        return tap

    async def follow(self, address: str) -> None:
        """As the page does, until the podium."""
        moment: Moment = (0, 0)
        async with aiohttp.ClientSession(raise_for_status=True) as client:
            while moment != PODIUM:
                await asyncio.sleep(POLL_SECONDS)
                async with client.get(address + "state") as answer:
                    scene = await answer.json()
                if scene["kind"] == "podium":
                    moment = PODIUM
                elif scene["place"]:
                    done = _first_number(scene["status"]) if scene["kind"] == "question" else inf
                    moment = (_first_number(scene["place"]), done)
                self.projected.append((moment, time.time()))

    def lags(self) -> list[float]:
        return [
            next(shown_at for shown, shown_at in self.projected if shown >= moment) - at
            for moment, at in self.happened
        ]


def _first_number(text: str) -> int:
    return int(re.findall(r"\d+", text)[0])
