"""A class that races, and how far its shared board is behind."""

import asyncio
import re
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise
from math import inf
from random import Random

from engine.hangman import Round, Rules
from runtime.practice.world import Chat, Message, Person, Tap, World
from tools.bench.stage import BY_FREQUENCY, Watcher, buttons

OPENING_EVERY = 0.06


@dataclass(eq=False)
class Classroom:
    world: World
    watcher: Watcher
    teacher: Person
    pupils: list[Person]
    group: Chat
    taps: list[Tap] = field(default_factory=list)
    lags: list[float] = field(default_factory=list)
    """How long the board took to show each join and each finish."""
    gaps: list[float] = field(default_factory=list)
    """The seconds between each two drawings of the board, while its word is open."""
    on_own_boards: bool = False
    own_lags: list[float] = field(default_factory=list)
    """How long own boards took to show each move and each new word."""

    @classmethod
    def of(cls, size: int, world: World, watcher: Watcher) -> "Classroom":
        teacher = world.add_person("Teacher")
        pupils = [world.add_person(f"Pupil {number}") for number in range(size)]
        group = world.add_group("Class", pupils, [teacher], bot_admin=True)
        return cls(world, watcher, teacher, pupils, group)

    async def start_race(self) -> Message:
        self.world.send(self.teacher, self.group, "/race")
        return (await self.watcher.button(self.group, "End the race"))[0]

    async def end_race(self) -> Message:
        await self.watcher.press(self.teacher, self.group, "End the race")
        return (await self.watcher.button(self.group, "Next word"))[0]

    async def open_own_boards(self) -> None:
        """In a race of its own, where each plays a letter, so that the boards follow the next."""
        board = await self.start_race()

        async def open_board(number: int, pupil: Person) -> None:
            await asyncio.sleep(number * OPENING_EVERY)
            tap = self.world.tap(pupil, board, buttons(board)["My board"])
            await asyncio.wait_for(tap.answered.wait(), 60)
            assert tap.url, "My board leads nowhere."
            chat = self.world.open_link(pupil, tap.url)
            while "e" not in buttons(chat.messages[-1]):
                await self.watcher.change(chat)
            self.world.tap(pupil, chat.messages[-1], buttons(chat.messages[-1])["e"])
            while "e" in buttons(chat.messages[-1]):
                await self.watcher.change(chat)

        await asyncio.gather(*(open_board(*each) for each in enumerate(self.pupils)))
        await self.end_race()
        self.on_own_boards = True

    async def _shown(self, chat: Chat, shows: Callable[[dict[str, str]], bool]) -> None:
        """Waits for an own board's keys to be so, and notes how long that took."""
        began = time.time()
        while not shows(buttons(chat.messages[-1])):
            await self.watcher.change(chat)
        self.own_lags.append(time.time() - began)

    async def race(self, seconds: float, tap_every: float) -> None:
        """Plays one word, from the teacher's /race to the podium."""
        board = await self.start_race()
        rng, keys = Random(self.group.id + len(self.taps)), buttons(board)
        word_id = keys["e"].split(":")[1]
        drawing: list[asyncio.Task[None]] = []
        draws: list[tuple[float, float, float]] = []

        def note_draw(chat: Chat) -> None:
            text = chat.messages[-1].text if chat is self.group else ""
            if playing := re.search(r"(\d+) playing", text):
                more = re.search(r" \+(\d+)", text)
                finished = text.count("Pupil") + int(more[1] if more else 0)
                draws.append((time.time(), int(playing[1]), finished))

        async def play(pupil: Person) -> dict[str, Tap]:
            order = sorted(BY_FREQUENCY, key=lambda key: rng.gauss(BY_FREQUENCY.index(key), 4))
            message, data, own = board, keys, {}
            if self.on_own_boards:
                chat = self.world.private(pupil)
                await self._shown(chat, lambda shown: word_id in shown.get("e", ""))
                message, data = chat.messages[-1], buttons(chat.messages[-1])
            await asyncio.sleep(rng.uniform(0, tap_every))
            for letter in order[: int(seconds / tap_every)]:
                own[letter] = self.world.tap(pupil, message, data[letter])
                if self.on_own_boards:
                    drawing.append(asyncio.create_task(self._shown(chat, partial(_lacks, letter))))
                await asyncio.sleep(tap_every)
            return own

        self.world.listeners.append(note_draw)
        played = await asyncio.gather(*map(play, self.pupils))
        taps = [tap for own in played for tap in own.values()]
        await asyncio.wait_for(asyncio.gather(*(tap.answered.wait() for tap in taps)), 60)
        await asyncio.gather(*drawing)
        await self.watcher.change(self.group)  # The board's clock brings one more drawing.
        self.world.listeners.remove(note_draw)
        word = re.search(r"The word was (.+)\.", (await self.end_race()).text)
        assert word, "The podium does not name the word."
        self.gaps += [later[0] - earlier[0] for earlier, later in pairwise(draws)]
        draws.append((time.time(), inf, inf))  # The podium counts everyone.
        joins = [min(tap.made_at for tap in own.values()) for own in played]
        finishes = [at for own in played if (at := _finished_at(word[1], own))]
        self.taps += taps
        self.lags += [
            next(draw[0] for draw in draws if draw[column] >= count) - at
            for column, events in ((1, joins), (2, finishes))
            for count, at in enumerate(sorted(events), 1)
        ]


def _lacks(letter: str, keys: dict[str, str]) -> bool:
    return letter not in keys


def _finished_at(word: str, taps: dict[str, Tap]) -> float | None:
    round = Round(word, Rules())
    for letter, tap in taps.items():
        round, _ = round.guess(letter)
        if round.ending:
            return tap.made_at
    return None
