"""A class races for 75 seconds, each pupil tapping every 2, with flood limits and latency.

Every 25 seconds the teacher ends the word and starts the next, so that most taps are real moves.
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
    return [*await _class_of(30), *await _class_of(300)]


async def _class_of(size: int) -> list[Figure]:
    world = limited_world()
    watcher = Watcher(world)
    room = Classroom.of(size, world, watcher)
    alone, beside = (Player(world, watcher, world.add_person(name)) for name in ("Ana", "Ben"))
    async with running_bot(world):
        await asyncio.gather(alone.begin(), beside.begin())
        await alone.play(10)
        private_game = asyncio.create_task(beside.play(WORDS * SECONDS_A_WORD))
        for _ in range(WORDS):
            await room.race(SECONDS_A_WORD, TAP_EVERY)
        await private_game
    name, taps = f"Race of {size}:", room.taps
    return [
        Figure(f"{name} taps", len(taps)),
        Figure(f"{name} taps unanswered", sum(waited(tap) == inf for tap in taps), at_most=0),
        Figure(f"{name} toast, 95th percentile", percentile(map(waited, taps), 95), "ms", 250),
        Figure(f"{name} 429s", sum(call.status == 429 for call in world.calls), at_most=0),
        Figure(f"{name} shared message behind, worst", max(room.lags), "s", 5),
        Figure(f"{name} private redraw before it, 95th", percentile(alone.redraws, 95), "ms"),
        Figure(f"{name} private redraw beside it, 95th", percentile(beside.redraws, 95), "ms", 250),
    ]
