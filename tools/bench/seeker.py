"""Diamond Seeker's animations: one at a time, and a class's at once beside a game of Hangman."""

import asyncio
import time
from statistics import median

from engine.seeker.interpreter import run
from engine.seeker.language import compile_text
from engine.seeker.mapfile import read_map
from handlers.seeker.pictures.makers import make_video
from handlers.seeker.pictures.scene import MapScene
from runtime.practice.world import Person, World
from tools.bench.figures import Figure, percentile
from tools.bench.stage import LATENCY, Player, Watcher, buttons, running_bot, waited

MAP = """\
+---+---+---+---+---+---+
|                       |
+   +   +   +   +   +   +
| L   *   X       *     |
+---+---+---+---+---+   +
|                       |
+   +   +   +   +   +   +
|                 *   F |
+   +   +   +   +---+---+
|               |       |
+   +   +   +   +   +   +
| >   S     I   |       |
+---+---+---+---+---+---+
"""
FORTY_STEPS = """
jump 2; kick; jump; jump 2; take
while fire; wait; end
walk; jump; jump 2; turn; jump; take; walk
lie; crawl 2; stand; take; result; repeat 2; turn; end; wait 3; walk
"""
ENDLESS = "jump 2; while not fire; turn; end"
PUPILS = 30
PRESSES = 3


async def measure() -> list[Figure]:
    steps = len(run(read_map(MAP), compile_text(FORTY_STEPS), False, 0).steps)
    return [
        Figure("Seeker, long run: steps", steps, at_least=40),
        *_render("long run", FORTY_STEPS),
        *_render("endless loop", ENDLESS),
        *await _class_runs(),
    ]


def _render(name: str, program: str) -> list[Figure]:
    recipe, times = MapScene(MAP, compile_text(program), "en").recipe, []
    for _ in range(6):
        start = time.perf_counter()
        animation = make_video(recipe)
        times.append((time.perf_counter() - start) * 1000)
    return [
        Figure(f"Seeker, {name}: first render", times[0], "ms"),
        Figure(f"Seeker, {name}: later renders, median of 5", median(times[1:]), "ms", 500),
        Figure(f"Seeker, {name}: size", len(animation) / 1000, "KB", 500),
    ]


async def _class_runs() -> list[Figure]:
    world = World(latency=LATENCY)
    watcher = Watcher(world)
    pupils = [world.add_person(f"Pupil {number}") for number in range(PUPILS)]
    alone, beside = (Player(world, watcher, world.add_person(name)) for name in ("Ana", "Ben"))
    waits: list[float] = []

    async def send(pupil: Person, text: str) -> None:
        chat = world.private(pupil)
        sent = world.send(pupil, chat, text)
        while chat.messages[-1] is sent:
            await watcher.change(chat)

    async def press_run(pupil: Person) -> None:
        chat, start = world.private(pupil), time.time()
        board = chat.messages[-1]
        world.tap(pupil, board, next(key for key in buttons(board).values() if key.endswith("run")))
        while not ((shown := chat.messages[-1].attachment) and shown.kind == "animation"):
            await watcher.change(chat)
        waits.append(time.time() - start)

    async with running_bot(world):
        await asyncio.gather(alone.begin(), beside.begin())
        await alone.play(10)
        await asyncio.gather(*(send(pupil, "/seeker") for pupil in pupils))
        for press in range(PRESSES):
            # No two programs are alike, so no animation is used twice. Each runs for 40 steps.
            programs = (
                f"repeat 9; walk 2; turn; end; if fire; wait {1 + press * PUPILS + number}; end"
                for number in range(PUPILS)
            )
            await asyncio.gather(*map(send, pupils, programs))
            await asyncio.sleep(2)
            runs = asyncio.gather(*map(press_run, pupils))
            while not runs.done():
                await beside.move()
                await asyncio.sleep(1.1)
            await runs
    name, toasts = f"Seeker, {PUPILS} runs:", [waited(tap) for tap in beside.taps]
    return [
        Figure(f"{name} animation shown, median", median(waits), "s"),
        Figure(f"{name} animation shown, worst", max(waits), "s"),
        Figure(f"{name} Hangman redraw before them, 95th", percentile(alone.redraws, 95), "ms"),
        Figure(f"{name} Hangman taps beside them", len(toasts)),
        Figure(f"{name} Hangman toast, median", median(toasts), "ms"),
        Figure(f"{name} Hangman redraw, median", median(beside.redraws), "ms"),
        Figure(f"{name} Hangman toast, 95th", percentile(toasts, 95), "ms", 250),
        Figure(f"{name} Hangman redraw, 95th", percentile(beside.redraws, 95), "ms", 250),
    ]
