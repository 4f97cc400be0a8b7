"""A class races for 75 seconds, each pupil tapping every 2, with flood limits and latency.

Every 25 seconds the teacher ends the word and starts the next, so that most taps are real moves.
Each class does so twice: on the shared message, and with every pupil on their own board.
"""

import asyncio
from math import inf

from tools.bench.figures import Figure, percentile
from tools.bench.racing import Classroom
from tools.bench.stage import Player, Watcher, limited_world, running_bot, waited

WORDS = 3
SECONDS_A_WORD = 25
TAP_EVERY = 2


async def measure() -> list[Figure]:
    classes = [(30, False), (300, False), (30, True), (300, True)]
    return [figure for each in classes for figure in await _class_of(*each)]


async def _class_of(size: int, own_boards: bool) -> list[Figure]:
    world = limited_world()
    watcher = Watcher(world)
    room = Classroom.of(size, world, watcher)
    alone, beside = (Player(world, watcher, world.add_person(name)) for name in ("Ana", "Ben"))
    async with running_bot(world):
        await asyncio.gather(alone.begin(), beside.begin())
        await alone.play(10)
        if own_boards:
            await room.open_own_boards()
        private_game = asyncio.create_task(beside.play(WORDS * SECONDS_A_WORD))
        for _ in range(WORDS):
            await room.race(SECONDS_A_WORD, TAP_EVERY)
        await private_game
    name, taps = f"Race of {size}{' on own boards' * own_boards}:", room.taps
    figures = [
        Figure(f"{name} taps", len(taps)),
        Figure(f"{name} taps unanswered", sum(waited(tap) == inf for tap in taps), at_most=0),
        Figure(f"{name} toast, 95th percentile", percentile(map(waited, taps), 95), "ms", 250),
        Figure(f"{name} 429s", sum(call.status == 429 for call in world.calls), at_most=0),
        Figure(f"{name} shared message behind, worst", max(room.lags), "s", 5),
        Figure(f"{name} private redraw before it, 95th", percentile(alone.redraws, 95), "ms"),
        Figure(f"{name} private redraw beside it, 95th", percentile(beside.redraws, 95), "ms", 250),
    ]
    if own_boards:
        # Telegram takes about 30 messages a second in all, so 300 boards cannot keep up.
        target = 2 if size == 30 else inf
        figures.append(Figure(f"{name} own board behind, worst", max(room.own_lags), "s", target))
    return figures
