"""Every command, button, web route and terminal command, on a year's data and on ten times that."""

import asyncio
import gc
import json
import multiprocessing
import os
import re
import time
from collections import defaultdict
from collections.abc import AsyncIterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import aiohttp
import psutil
from prometheus_client import REGISTRY

import bot
from runtime.practice.model import Json
from runtime.practice.world import World
from tools.bench import crawl, year
from tools.bench.crawl import Cost, Crawler
from tools.bench.figures import Figure
from tools.bench.year import School
from tools.processes import chalkbot, first_line, outcome, served

YEARS = (1, 10)
TRIES = 3
MOST_MS, MOST_RATIO = 50, 1.5
MARKS, MOST_MARKS_MS = (
    r"\w+: (/marks|/report|/start (marks|report|pupil)|(own-)?marks|pupils?:|report( |:\*:\*:\*$))",
    300,
)
NOISE_MS = 5
"""A path that takes less is taken to take this long, as the ratio of two such times is noise."""
TERMINAL = [
    "morse SOS",
    "oddwords one two three.",
    "hangman --word lantern",
    "words list.txt",
    "seeker 1 program.txt",
    "backup backup.db",
    "restore backup.db",
    "setup --token {BOT_TOKEN} --time-zone Europe/Kyiv",
    "check",
]
LASTING = ["serve", "practice"]

Costs = dict[str, Cost]


async def measure() -> list[Figure]:
    with TemporaryDirectory() as folder:
        databases = [Path(folder, f"{years}.db") for years in YEARS]
        # A process each, so that neither finds what the other has kept in memory.
        with ProcessPoolExecutor(len(YEARS), multiprocessing.get_context("spawn")) as pool:
            (short, reached), (long, _) = pool.map(_time_school, databases, YEARS)
        terminal = [figure async for figure in _terminal(databases[0], reached)]
    registered = [*crawl.COMMANDS, *crawl.PATTERNS, *bot.main.commands]
    missed = [getattr(it, "pattern", it) for it in registered if it not in reached]
    print("Not reached:", *missed, sep="\n  ")
    return [
        Figure("Paths timed", len(short)),
        Figure(f"Commands, buttons and links not reached, of {len(registered)}", len(missed)),
        *_worst(short, long),
        *terminal,
    ]


def _time_school(database: Path, years: int) -> tuple[Costs, set[object]]:
    tries, reached = defaultdict[str, list[Cost]](list), set[object]()

    async def run() -> None:
        await year.write(database, years)
        for _ in range(TRIES):
            async with year.opened(database) as school:
                for name, cost in (await _visit(school, reached)).items():
                    tries[name].append(cost)

    gc.freeze()
    gc.set_threshold(bot.YOUNG_OBJECTS)
    try:
        asyncio.run(run())
        failed = REGISTRY.get_sample_value("chalkbot_updates_total", {"outcome": "set_aside"})
        assert not failed, "A path failed, and so was not timed."
    finally:
        for worker in multiprocessing.active_children():  # Or this process would wait for them.
            worker.terminate()
    return {name: _least(costs) for name, costs in tries.items()}, reached


def _least(costs: list[Cost]) -> Cost:
    return Cost(min(it.bot for it in costs), min(it.worker for it in costs))


def _worst(short: Costs, long: Costs) -> list[Figure]:
    def timed(costs: Costs, note: str) -> list[Figure]:
        figures = [
            Figure(name + note, it.bot, "ms", MOST_MARKS_MS if re.match(MARKS, name) else MOST_MS)
            for name, it in costs.items()
        ]
        return _top(figures, 10)

    ratios = [
        Figure(f"{name}, ten years to one", it.bot / max(short[name].bot, NOISE_MS), "", MOST_RATIO)
        for name, it in long.items()
        if name in short
    ]
    in_workers = [Figure(f"{name}, in a worker", it.worker, "ms") for name, it in long.items()]
    return [*timed(short, ""), *timed(long, ", ten years"), *_top(ratios, 3), *_top(in_workers, 3)]


def _top(figures: list[Figure], count: int) -> list[Figure]:
    """The largest, and any other that misses its target."""
    ranked = sorted(figures, key=lambda it: -it.value)
    return ranked[:count] + [it for it in ranked[count:] if not it.met]


async def _visit(school: School, reached: set[object]) -> Costs:
    room = school.rooms[0]
    people = {"pupil": room.pupils[0], "classmate": room.pupils[2], "teacher": room.teacher}
    crawlers = {who: Crawler(school, person, _workers_cpu) for who, person in people.items()}
    for who in ("pupil", "teacher"):
        await crawlers[who].explore(crawl.EVERYTHING)
    costs = await _pages(school)
    for last in crawl.LAST:
        for each in crawlers.values():
            await each.finish(last)
        if last is crawl.RELEASE:
            await crawlers["classmate"].explore(crawl.OWN_WORK)
    for who, each in crawlers.items():
        costs |= {f"{who}: {name}": cost for name, cost in each.costs.items()}
        reached |= each.reached
    return costs


def _workers_cpu() -> float:
    workers = (psutil.Process(it.pid) for it in multiprocessing.active_children())
    return sum(sum(it.cpu_times()[:2]) for it in workers)


async def _pages(school: School) -> Costs:
    """Routes do some of their work on the event loop, so the asking is counted too."""
    room, costs = school.rooms[0], Costs()
    world, teacher, author = room.world, room.teacher, room.pupils[1]
    private = world.private(teacher)
    world.send(author, world.private(author), "/map")
    world.send(teacher, room.group, "/race morse")
    world.tap(teacher, private.messages[-1], f"+screen:{room.group.id}")
    await school.rest()
    screen = re.findall(r"/screen/\w+/", private.messages[-1].text)[0]
    own = {"map": re.findall(r"map=(\w+)", str(world.private(author).messages[-1].keyboard))[0]}

    async with aiohttp.ClientSession(f"http://127.0.0.1:{school.bot.port}") as client:

        async def ask(path: str, body: Json | None = None) -> Json:
            secret = f"tma {world.init_data(author)}" if body else f"Bearer {year.METRICS_TOKEN}"
            workers, started = _workers_cpu(), time.process_time()
            answer = await client.request(
                "POST" if body else "GET", path, json=body, headers={"Authorization": secret}
            )
            content, seconds = await answer.read(), time.process_time() - started
            assert answer.ok, f"{path}: {answer.status} {content!r}"
            name = "page: " + re.sub(r"/[0-9a-f]{6,}\b", "/*", path)
            costs[name] = Cost(1000 * seconds, 1000 * (_workers_cpu() - workers))
            return json.loads(content) if answer.content_type == "application/json" else {}

        for path in ["/healthz", "/metrics", screen, screen + "join", "/seeker/", "/seeker/map"]:
            await ask(path)
        await ask("/seeker/words/en")
        await ask(f"{screen}sound/{(await ask(screen + 'state'))['id']}")
        await ask("/seeker/api/open", {"map": "1"})
        blocks = [
            {"id": n, "command": command, "column": 0, "row": n, "next": n + 1 if n < 30 else None}
            for n, command in enumerate(["start", *["turn", "take"] * 14, "end"], 1)
        ]
        await ask("/seeker/api/save", {"map": "1", "revision": 0, "blocks": blocks})
        for route in ["check", "run", "run", "run", "hint", "restore"]:
            await ask(f"/seeker/api/{route}", {"map": "1", "revision": 1, "step": 1})
        own |= {"revision": (await ask("/seeker/api/map/open", own))["revision"]}
        for route in ["read", "save", "review", "play", "finish"]:
            await ask(f"/seeker/api/map/{route}", own | {"text": crawl.TEXTS["a map"]})
    return costs


async def _terminal(database: Path, reached: set[object]) -> AsyncIterator[Figure]:
    """Whole processes, start-up included. Those that go on running, until their first line."""
    folder = database.parent
    (folder / "list.txt").write_text(crawl.TEXTS["a list"])
    (folder / "program.txt").write_text("walk 2; take; walk 3")
    async with served(World()) as reach:
        for line in TERMINAL + LASTING:
            command, started = line.split()[0], sum(os.times()[2:4])
            file = "restored.db" if command == "restore" else database
            settings = reach | {"DATABASE_URL": f"sqlite:///{file}", "PORT": "0"}
            async with chalkbot(folder, *line.format(**reach).split(), **settings) as process:
                if line in LASTING:
                    said = await first_line(process)
                    assert "Ctrl-C stops it" in said, said
                else:
                    code, said = await outcome(process)
                    assert not code, said
            reached.add(command)
            yield Figure(f"chalkbot {line}", sum(os.times()[2:4]) - started, "s")
