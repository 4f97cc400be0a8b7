"""Chalkbot against a tuned in-memory bot: 100 private chats, each tapping once it is answered.

The two take turns, so that a busy moment on the machine does not fall on one of them alone.
"""

import asyncio
import sys
import time
from asyncio.subprocess import Process
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

import psutil

from runtime.practice.world import World
from tools.bench import baseline
from tools.bench.figures import Figure
from tools.bench.stage import LATENCY, Player, Watcher, running_bot
from tools.processes import BOT, served

CHATS = 100
WARM_UP_SECONDS = 2
TURNS = 3
SECONDS_A_TURN = 5


@dataclass
class Tally:
    taps: int = 0
    seconds: float = 0
    cpu_seconds: float = 0


async def measure() -> list[Figure]:
    worlds = [World(flood_limits=False, latency=LATENCY) for _ in range(2)]
    ours, theirs = Tally(), Tally()
    async with running_bot(worlds[0], PACING="off") as bot, _running_baseline(worlds[1]) as plain:
        crowds = [await _warm_crowd(world) for world in worlds]
        for _ in range(TURNS):
            await _take_turn(bot, crowds[0], ours)
            await _take_turn(plain, crowds[1], theirs)
    cpu = [1000 * each.cpu_seconds / each.taps for each in (ours, theirs)]
    rate = [each.taps / each.seconds for each in (ours, theirs)]
    return [
        Figure("CPU a tap, Chalkbot", cpu[0], "ms"),
        Figure("CPU a tap, baseline", cpu[1], "ms"),
        Figure("CPU a tap, Chalkbot to baseline", cpu[0] / cpu[1], at_most=0.7),
        Figure("Taps a second, Chalkbot", rate[0]),
        Figure("Taps a second, baseline", rate[1]),
        Figure("Taps a second, Chalkbot to baseline", rate[0] / rate[1], at_least=1),
    ]


@asynccontextmanager
async def _running_baseline(world: World) -> AsyncIterator[Process]:
    async with served(world) as reach:
        command = sys.executable, "-m", baseline.__name__
        process = await asyncio.create_subprocess_exec(*command, cwd=BOT.parent, env=reach)
        try:
            yield process
        finally:
            if process.returncode is None:
                process.kill()
            await process.wait()


async def _warm_crowd(world: World) -> list[Player]:
    watcher = Watcher(world)
    crowd = [Player(world, watcher, world.add_person("Pupil")) for _ in range(CHATS)]
    await asyncio.gather(*(player.begin() for player in crowd))
    await asyncio.gather(*(player.play(WARM_UP_SECONDS, pause=0) for player in crowd))
    return crowd


async def _take_turn(bot: Process, crowd: list[Player], tally: Tally) -> None:
    process = psutil.Process(bot.pid)
    for player in crowd:
        player.taps.clear()
    started, before = time.perf_counter(), process.cpu_times()
    await asyncio.gather(*(player.play(SECONDS_A_TURN, pause=0) for player in crowd))
    tally.seconds += time.perf_counter() - started
    # The last edits' answers are still on their way, and reading them is part of the cost.
    await asyncio.sleep(4 * LATENCY)
    after = process.cpu_times()
    tally.cpu_seconds += after.user + after.system - before.user - before.system
    tally.taps += sum(len(player.taps) for player in crowd)
