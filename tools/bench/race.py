"""A class races for 75 seconds, each pupil tapping every 2, with flood limits and latency.

Every 25 seconds the teacher ends the word and starts the next, so that most taps are real moves.
"""

import asyncio
import re
import time
from math import inf
from random import Random

from runtime.practice.world import Chat, Message, Person, Tap, World
from tools.bench.figures import Figure, percentile
from tools.bench.stage import LATENCY, Player, Watcher, buttons, running_bot, waited

WORDS = 3
SECONDS_A_WORD = 25
TAP_EVERY = 2


async def measure() -> list[Figure]:
    return [*await _class_of(30), *await _class_of(300)]


async def _class_of(size: int) -> list[Figure]:
    world = World(latency=LATENCY)
    watcher, teacher = Watcher(world), world.add_person("Teacher")
    pupils = [world.add_person(f"Pupil {number}") for number in range(size)]
    group = world.add_group("Class", pupils, [teacher])
    alone, beside = (Player(world, watcher, world.add_person(name)) for name in ("Ana", "Ben"))
    taps: list[Tap] = []
    lags: list[float] = []
    async with running_bot(world):
        await asyncio.gather(alone.begin(), beside.begin())
        await alone.play(10)
        private_game = asyncio.create_task(beside.play(WORDS * SECONDS_A_WORD))
        world.send(teacher, group, "/race")
        for _ in range(WORDS):
            await watcher.change(group)
            board = group.messages[-1]
            lags += await _word(world, board, pupils, taps)
            world.tap(teacher, board, buttons(board)["End the race"])
            while "Next word ›" not in buttons(board):
                await watcher.change(group)
            world.tap(teacher, board, buttons(board)["Next word ›"])
        await private_game
    name = f"Race of {size}:"
    return [
        Figure(f"{name} taps", len(taps)),
        Figure(f"{name} taps unanswered", sum(waited(tap) == inf for tap in taps), at_most=0),
        Figure(f"{name} toast, 95th percentile", percentile(map(waited, taps), 95), "ms", 250),
        Figure(f"{name} 429s", sum(call.status == 429 for call in world.calls), at_most=0),
        Figure(f"{name} shared message behind, worst", max(lags), "s", 5),
        Figure(f"{name} private redraw before it, 95th", percentile(alone.redraws, 95), "ms"),
        Figure(f"{name} private redraw beside it, 95th", percentile(beside.redraws, 95), "ms", 250),
    ]


async def _word(world: World, board: Message, pupils: list[Person], taps: list[Tap]) -> list[float]:
    """Plays one word. Gives how long the board took to show each join and each finish."""
    rng, keys, end = Random(len(taps)), buttons(board), time.time() + SECONDS_A_WORD
    joins: list[float] = []
    finishes: list[float] = []
    draws: list[tuple[float, int, int]] = []

    def note_draw(chat: Chat) -> None:
        if chat is board.chat and (playing := re.search(r"(\d+) playing", board.text)):
            more = re.search(r"and (\d+) more", board.text)
            finished = board.text.count("Pupil") + int(more[1] if more else 0)
            draws.append((time.time(), int(playing[1]), finished))

    async def play(pupil: Person) -> None:
        order = sorted(enumerate("esiarntolcdugpmhbyfvwkzxqj"), key=lambda e: rng.gauss(e[0], 4))
        await asyncio.sleep(rng.uniform(0, TAP_EVERY))
        own: list[Tap] = []
        for _, letter in order[: int((end - time.time()) / TAP_EVERY)]:
            own.append(world.tap(pupil, board, keys[letter]))
            await asyncio.sleep(TAP_EVERY)
        taps.extend(own)
        joins.append(own[0].made_at)
        finishes.extend([tap.made_at for tap in own if re.search("solved|0 guess", tap.toast)][:1])

    world.listeners.append(note_draw)
    await asyncio.gather(*map(play, pupils))
    await asyncio.sleep(max(0, max([0, *finishes]) + 5.5 - time.time()))
    world.listeners.remove(note_draw)
    return [
        next((draw[0] for draw in draws if draw[column] >= count), inf) - at
        for column, events in ((1, joins), (2, finishes))
        for count, at in enumerate(sorted(events), 1)
    ]
