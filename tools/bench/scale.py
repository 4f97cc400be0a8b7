"""A tap, /top and start-up, on a database and on one ten times its size. They take turns."""

import asyncio
import sqlite3
import time
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, closing
from datetime import date
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from engine.words.languages import Level
from runtime.practice.world import Chat, Person, World
from tools.bench.figures import Figure
from tools.bench.stage import Player, Watcher, as_installed, seconds_to_ready
from tools.processes import chalkbot, first_line, served

SIZES = (10_000, 100_000)
ROUNDS_A_CHAT = 10
CLASS_SIZE = 30
STARTS = 7
REPEATS = 60
TAPS_A_REPEAT = 4

FIRST_ID = 10**7
"""Pupil n has the id FIRST_ID + n. Every CLASS_SIZE-th chat is a group, under the negative id."""


async def measure() -> list[Figure]:
    times: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    async with AsyncExitStack() as stack:
        installed = await stack.enter_async_context(as_installed())
        folders = {size: Path(stack.enter_context(TemporaryDirectory())) for size in SIZES}
        for size, folder in folders.items():
            await _play_once(folder, installed)
            _fill(folder / "bot.db", size)
        for _ in range(STARTS):
            for size, folder in folders.items():
                times["Start-up"][size].append(1000 * await seconds_to_ready(folder, **installed))
        watched = {
            size: await stack.enter_async_context(_running(folder, installed))
            for size, folder in folders.items()
        }
        for repeat in range(REPEATS):
            for size, (world, watcher) in watched.items():
                async for name, milliseconds in _visit(world, watcher, size, repeat):
                    times[name][size].append(milliseconds)
    figures = []
    for name, by_size in times.items():
        small, large = (median(by_size[size]) for size in SIZES)
        figures += [
            Figure(f"{name}, {SIZES[1]:,} chats", large, "ms"),
            Figure(f"{name}, {SIZES[1]:,} to {SIZES[0]:,}", large / small, at_most=1.2),
        ]
    return figures


@asynccontextmanager
async def _running(folder: Path, settings: dict[str, str]) -> AsyncIterator[tuple[World, Watcher]]:
    world = World(flood_limits=False)
    async with served(world) as reach, chalkbot(folder, PACING="off", **reach, **settings) as bot:
        await first_line(bot)
        yield world, Watcher(world)
        bot.terminate()  # Not killed, so that it notes what it has sent.
        await bot.wait()


async def _visit(
    world: World, watcher: Watcher, size: int, repeat: int
) -> AsyncIterator[tuple[str, float]]:
    """Stored pupils come back, other ones each time, so their rows are not in the bot's cache."""
    number = repeat * (size // CLASS_SIZE // REPEATS) * CLASS_SIZE
    # `_fill` scores pupils by their seat in the class: the first is at the bottom.
    bottom, middle = (Person(FIRST_ID + number + seat, "Pupil") for seat in (1, CLASS_SIZE // 2))
    group = Chat(-FIRST_ID - number, "supergroup", "Class", {bottom.id, middle.id})
    world.people |= {bottom.id: bottom, middle.id: middle}
    world.chats[group.id] = group

    player = Player(world, watcher, middle)
    await player.begin()
    for _ in range(TAPS_A_REPEAT):
        await _rest()
        await player.move()
        yield "A tap", player.redraws[-1]
    for rank, pupil in (("middle", middle), ("bottom", bottom)):
        for place, chat in (("private", world.private(pupil)), ("a group", group)):
            await _rest()
            started = time.perf_counter()
            answer = await _top(world, watcher, pupil, chat)
            yield f"/top in {place}, from the {rank}", 1000 * (time.perf_counter() - started)
            places = 5 * len(Level) if chat is not group else 5 + 5 + len(Level)
            assert answer.count("Pupil") > places, f"/top lacks places: {answer}"


async def _rest() -> None:
    """Lets the bot note its last message as sent, so that the next is timed alone."""
    await asyncio.sleep(0.005)


async def _top(world: World, watcher: Watcher, pupil: Person, chat: Chat) -> str:
    sent = world.send(pupil, chat, "/top")
    while chat.messages[-1] is sent:
        await watcher.change(chat)
    return chat.messages[-1].text


async def _play_once(folder: Path, settings: dict[str, str]) -> None:
    """Has the bot itself write the rows that `_fill` copies: a round ended, and the next begun."""
    async with _running(folder, settings) as (world, watcher):
        pupil = world.add_person("Pupil")
        player, chat = Player(world, watcher, pupil), world.private(pupil)
        await player.begin()
        first_board = chat.messages[-1]
        while chat.messages[-1] is first_board:
            await player.move()
        await player.move()
        await _top(world, watcher, pupil, world.add_group("Class", [pupil], []))


def _fill(path: Path, size: int) -> None:
    user = f"{FIRST_ID} + n % {size}"
    in_group = f"n % {size} % {CLASS_SIZE} = 0"
    chat = f"iif({in_group}, -1, 1) * ({user})"
    group = f"-{FIRST_ID} - n / {CLASS_SIZE} * {CLASS_SIZE}"
    # As in a real school, scores are few and many tie.
    score = f"1 + n % {CLASS_SIZE} * 3 + n / {CLASS_SIZE} % 3"
    rounds = size * ROUNDS_A_CHAT
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("PRAGMA cache_size = -200000")
        _copy(db, "chats", size, chat_id=chat, kind=f"iif({in_group}, 'supergroup', 'private')")
        _copy(db, "sessions", size, chat_id=chat)
        _copy(db, "outbox", size, id="NULL", chat_id=chat)
        _copy(db, "players", size, user_id=user)
        _copy(db, "members", size, chat_id=group, user_id=user)
        monday = date.today().toordinal() - date.today().weekday()
        won = {"week": f"{monday} - n / {size} * 7", "words": f"1 + n % {size} % {CLASS_SIZE}"}
        pupil = f"-{FIRST_ID} - n % {size} / {CLASS_SIZE} * {CLASS_SIZE}"
        _copy(db, "wins", size * 3, chat_id=pupil, user_id=user, **won)
        played = {"chat_id": chat, "user_id": user, "game": "game || n", "ended_at": "ended_at - n"}
        _copy(db, "attempts", rounds, id="NULL", **played)
        _copy(db, "dealt", rounds, chat_id=chat, word=f"word || (n / {size})")
        _copy(db, "inbox", rounds, id="NULL", key=f"({FIRST_ID} + n) || key", lane=chat)
        for level in Level:
            best = {"user_id": user, "level": f"'{level}'", "score": score}
            _copy(db, "best_scores", size, **best, scored_at=f"{time.time()} - n * 7919 % {size}")


def _copy(db: sqlite3.Connection, table: str, count: int, **changes: str) -> None:
    """Adds copies of the table's first row. `changes` are SQL, in which n counts the copies."""
    columns = [row[1] for row in db.execute(f"PRAGMA table_info({table})")]
    model = "SELECT 1" if set(columns) == set(changes) else f"SELECT * FROM {table} LIMIT 1"
    added = db.execute(
        f"INSERT INTO {table} "
        f"WITH numbers(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers LIMIT {count}) "
        f"SELECT {', '.join(changes.get(name, name) for name in columns)} FROM ({model}), numbers"
    )
    assert added.rowcount == count, f"The bot wrote no row of {table} to copy."
