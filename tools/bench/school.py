"""A whole school at once: classes race while other pupils play Hangman in private."""

import asyncio
import time
from math import inf
from random import Random

from runtime.practice.world import Person, Tap, World
from tools.bench.figures import Figure, percentile
from tools.bench.racing import Classroom
from tools.bench.stage import (
    BY_FREQUENCY,
    DOUBLE_TAP_SECONDS,
    Player,
    Watcher,
    buttons,
    limited_world,
    running_bot,
    waited,
)

CLASSES = 20
CLASS_SIZE = 25
IN_PRIVATE = 200
SECONDS = 30
TAP_EVERY = 3


async def measure() -> list[Figure]:
    world = limited_world()
    watcher = Watcher(world)
    classes = [Classroom.of(CLASS_SIZE, world, watcher) for _ in range(CLASSES)]
    loners = [Loner(world, world.add_person("Pupil")) for _ in range(IN_PRIVATE)]
    async with running_bot(world):
        await asyncio.gather(*(Player(world, watcher, each.person).begin() for each in loners))
        races = asyncio.gather(*(each.race(SECONDS, TAP_EVERY) for each in classes))
        await asyncio.gather(races, *(each.play(watcher, races) for each in loners))
    toasts = [waited(tap) for each in classes for tap in each.taps]
    toasts += [waited(tap) for each in loners for tap in each.taps]
    lags = [lag for each in classes for lag in each.lags]
    gaps = [gap for each in classes for gap in each.gaps]
    waits = [wait for each in loners for wait in each.waits]
    return [
        Figure("School: taps", len(toasts)),
        Figure("School: taps unanswered", toasts.count(inf), at_most=0),
        Figure("School: toast, 95th percentile", percentile(toasts, 95), "ms", 250),
        Figure("School: 429s", sum(call.status == 429 for call in world.calls), at_most=0),
        Figure("School: class board behind, worst", max(lags), "s", 5),
        Figure("School: gap between a class board's redraws, worst", max(gaps), "s", 5),
        Figure("School: private board behind, worst", max(waits), "s", 15),
    ]


class Loner:
    """Plays in private by the toasts, and does not wait for the board between letters."""

    def __init__(self, world: World, person: Person) -> None:
        self.world, self.person, self.chat = world, person, world.private(person)
        self.taps: list[Tap] = []
        self.waits: list[float] = []
        self._undrawn: dict[str, Tap] = {}
        self._drawn_at = 0.0

    async def play(self, watcher: Watcher, races: "asyncio.Future[list[None]]") -> None:
        drawing = asyncio.create_task(self._note_draws(watcher))
        await asyncio.sleep(Random(self.person.id).uniform(0, TAP_EVERY))
        while not races.done():
            # If the bot is late, a tap on a board that has only just come may pass for a double.
            while time.time() < self._drawn_at + DOUBLE_TAP_SECONDS:
                await asyncio.sleep(DOUBLE_TAP_SECONDS)
            board = self.chat.messages[-1]
            keys = buttons(board)
            left = (key for key in (*BY_FREQUENCY, "Play again") if key not in self._undrawn)
            if label := next((key for key in left if key in keys), None):
                self._undrawn[label] = self.world.tap(self.person, board, keys[label])
                self.taps.append(self._undrawn[label])
            await asyncio.sleep(TAP_EVERY)
        while self._undrawn:
            await watcher.change(self.chat)
        drawing.cancel()

    async def _note_draws(self, watcher: Watcher) -> None:
        """A tap is drawn once the board no longer has its key."""
        while True:
            await watcher.change(self.chat)
            if keys := buttons(self.chat.messages[-1]):
                self._drawn_at = time.time()
                for label in self._undrawn.keys() - keys.keys():
                    self.waits.append(time.time() - self._undrawn.pop(label).made_at)
