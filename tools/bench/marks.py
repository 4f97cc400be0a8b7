"""/marks for a school year and for ten times that, and what another class's taps wait meanwhile."""

import asyncio
import json
import sqlite3
import time
from contextlib import closing
from itertools import cycle, product
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from engine.words.languages import ENGLISH
from runtime.clock import DAY
from runtime.practice.world import Message, Tap
from tools.bench.figures import Figure
from tools.bench.racing import Classroom
from tools.bench.stage import BY_FREQUENCY, Watcher, buttons, limited_world, running_bot, waited

PUPILS, ASSIGNMENTS, WORDS = 300, 40, 20
RUNS = 3
TAP_EVERY = 0.05


async def measure() -> list[Figure]:
    world = limited_world()
    watcher, seconds, toasts = Watcher(world), [], []
    room, other = Classroom.of(PUPILS, world, watcher), Classroom.of(30, world, watcher)
    with TemporaryDirectory() as folder:
        database = Path(folder, "bot.db")
        async with running_bot(world, DATABASE_URL=f"sqlite:///{database}"):
            world.send(room.teacher, room.group, "/marks")
            await watcher.button(room.group, "private")
            for numbers in (range(ASSIGNMENTS), range(ASSIGNMENTS, 10 * ASSIGNMENTS)):
                await asyncio.to_thread(_seed, database, room, numbers)
                board = await other.start_race()
                runs = [await _ask(room, other, board) for _ in range(RUNS)]
                seconds.append([took for took, _ in runs])
                toasts.append(max(worst for _, worst in runs))
                await other.end_race()
    year, tenfold = map(median, seconds)
    return [
        Figure("Marks, 40 assignments: the first, which starts a worker", seconds[0][0], "s"),
        Figure("Marks, 40 assignments: median", year, "s", 5),
        Figure("Marks, 40 assignments: another class's toast, worst", toasts[0], "ms", 250),
        Figure("Marks, 400 assignments: median, to that of 40", tenfold / year, "", 10),
        Figure("Marks, 400 assignments: another class's toast, worst", toasts[1], "ms", 250),
    ]


async def _ask(room: Classroom, other: Classroom, board: Message) -> tuple[float, float]:
    world, chat, keys = room.world, room.world.private(room.teacher), buttons(board)
    asked = world.send(room.teacher, chat, "/marks")
    sent = asyncio.create_task(room.watcher.attachment(chat, "document", after=asked.id))
    moves, taps = cycle(product(BY_FREQUENCY, other.pupils)), list[Tap]()
    while not (await asyncio.wait([sent], timeout=TAP_EVERY))[0]:
        letter, pupil = next(moves)
        taps.append(world.tap(pupil, board, keys[letter]))
    await sent
    took = time.time() - asked.date
    await asyncio.wait_for(asyncio.gather(*(tap.answered.wait() for tap in taps)), 60)
    return took, max(map(waited, taps))


def _seed(database: Path, room: Classroom, numbers: range) -> None:
    """Everyone does everything. Every other assignment is typed, with 30% of it misspelt."""
    rng, chat, now = Random(numbers.start), room.group.id, time.time()
    pool = [word.text for word in ENGLISH.pool()]
    with closing(sqlite3.connect(database)) as db, db:

        def add(table: str, columns: str, rows: list[tuple[object, ...]]) -> None:
            places = ",".join("?" * len(rows[0]))
            db.executemany(f"INSERT OR IGNORE INTO {table} ({columns}) VALUES ({places})", rows)

        add(
            "register",
            "chat_id, id, name, added_at, user_id",
            [(chat, f"{it.id:x}", f"Pupil {it.id}", now, it.id) for it in room.pupils],
        )
        for number in numbers:
            key, due, words = f"{number:08x}", now - (number + 1) * DAY, rng.sample(pool, WORDS)
            items = json.dumps([{"text": word, "list_id": f"list-{key}"} for word in words])
            what = "hangman", f"list-{key}", f"Unit {number}", items, "{}", key
            add(
                "assignments",
                "chat_id, id, task, subject, title, items, rules, revision,"
                " topic, teacher, opened_at, due_at, reminded, summed_up",
                [(chat, key, *what, 0, room.teacher.id, due - DAY, due, True, True)],
            )
            add(
                "assignment_work",
                "chat_id, assignment_id, user_id, done, total, points, begun_at, done_at",
                [
                    (chat, key, it.id, WORDS, WORDS, rng.uniform(8, WORDS), due - DAY, done_at)
                    for it in room.pupils
                    for done_at in [due + rng.uniform(-DAY, DAY / 10)]
                ],
            )
            same = "homework", key, "hangman", f"list-{key}", "en", "", False, True, due
            add(
                "attempts",
                "chat_id, activity, game, kind, list_id, language, progress, banned, public,"
                " ended_at, user_id, item_id, text, won, verdict, slips, given",
                [
                    (chat, *same, it.id, word, word, *_outcome(rng, word, number % 2))
                    for it, word in product(room.pupils, words)
                ],
            )


def _outcome(rng: Random, word: str, typed: int) -> tuple[bool, str, int, str]:
    won, slip = rng.random() < 0.7, rng.randrange(len(word))
    verdict = "right" if won else "wrong"
    if not typed:
        return won, verdict, rng.randrange(6), ""
    misspelt = word[:slip] + rng.choice("aeiourst") + word[slip + 1 :]
    return won, verdict, 0, word if won else misspelt
