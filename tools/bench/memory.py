"""How soon the bot is ready, and its memory while pupils come, play Hangman and leave."""

import asyncio
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil

from runtime.practice.world import World
from tools.bench.figures import Figure
from tools.bench.stage import Player, Watcher, as_installed, running_bot, seconds_to_ready

STARTS = 5
CHATS_AT_ONCE = 100
TAPS_A_CHAT = 40
EARLY_TAPS = 20_000
TAPS = 100_000
TAPS_A_SAMPLE = 1000


async def measure() -> list[Figure]:
    async with as_installed() as installed:
        return [*await _starts(installed), *await _memory(installed)]


async def _starts(installed: dict[str, str]) -> list[Figure]:
    new, existing = [], []
    for _ in range(STARTS):
        with TemporaryDirectory() as folder:
            new.append(await seconds_to_ready(Path(folder), **installed))
            existing.append(await seconds_to_ready(Path(folder), **installed))
    return [
        Figure("Ready, on a new database", median(new), "s", 2),
        Figure("Ready, on an existing database", median(existing), "s", 2),
    ]


async def _memory(installed: dict[str, str]) -> list[Figure]:
    world = World(flood_limits=False)
    watcher = Watcher(world)
    arrivals = iter(range(TAPS // TAPS_A_CHAT))
    taps = 0
    samples: dict[int, float] = {}

    async def seat(bot: psutil.Process) -> None:
        nonlocal taps
        for _ in arrivals:
            pupil = world.add_person("Pupil")
            player = Player(world, watcher, pupil)
            await player.begin()
            for _ in range(TAPS_A_CHAT):
                await player.move()
                taps += 1
                if taps % TAPS_A_SAMPLE == 0:
                    samples[taps] = _megabytes(bot)
            # The practice server forgets the chat, or it would be the one that grows.
            del world.people[pupil.id], world.chats[pupil.id]

    # The database is new, so this process has also loaded what migrates it.
    async with running_bot(world, PACING="off", **installed) as bot:
        await asyncio.gather(*(seat(psutil.Process(bot.pid)) for _ in range(CHATS_AT_ONCE)))
    early, late = samples[EARLY_TAPS], samples[TAPS]
    return [
        Figure("Memory playing Hangman, most", max(samples.values()), "MB", 150),
        Figure(f"Memory at {EARLY_TAPS:,} taps", early, "MB"),
        Figure(f"Memory at {TAPS:,} taps", late, "MB"),
        Figure(f"Memory, {TAPS:,} taps to {EARLY_TAPS:,}", late / early, at_most=1.03),
    ]


def _megabytes(bot: psutil.Process) -> float:
    return sum(each.memory_info().rss for each in (bot, *bot.children(recursive=True))) / 1e6
