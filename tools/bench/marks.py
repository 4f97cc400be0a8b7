"""The marks of a large class, alone and after nine more terms, while another class taps."""

import asyncio
import json
import sqlite3
import time
from collections import defaultdict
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
TERMS = 10
RUNS = 5
TAP_EVERY = 0.05
PAUSE = 1.1
"""Between requests, as a private chat gets one message a second."""
WORKBOOK = "Workbook"


async def measure() -> list[Figure]:
    (short, toast), (long, long_toast) = await _class_with(1), await _class_with(TERMS)
    figures = []
    for name, seconds in short.items():
        most, ratio = 3 if name == WORKBOOK else 0.3, median(long[name]) / median(seconds)
        figures += [
            Figure(f"{name}: the first time", seconds[0], "s", most),
            Figure(f"{name}: median", median(seconds), "s", most),
            Figure(f"{name}: with ten times the history, to that", ratio, "", 1.5),
        ]
    return [
        *figures,
        Figure("Marks: another class's toast, worst", toast, "ms", 250),
        Figure("Marks: the same with ten times the history", long_toast, "ms", 250),
    ]


async def _class_with(terms: int) -> tuple[dict[str, list[float]], float]:
    """The seconds that each thing took in the last term, and the longest wait for a toast."""
    world = limited_world()
    watcher, seconds, toasts = Watcher(world), defaultdict(list), []
    room, other = Classroom.of(PUPILS, world, watcher), Classroom.of(30, world, watcher)
    chat, here = world.private(room.teacher), room.group.id
    wanted = {
        "Marks screen": f"marks:{here}",
        "A pupil's page": f"pupil:{here}:{terms}:{room.pupils[0].id:x}",
        "An assignment's page": f"set:{here}:{terms * ASSIGNMENTS - 1:08x}",
        WORKBOOK: f"book:{here}:{terms}",
    }
    with TemporaryDirectory() as folder:
        database = Path(folder, "bot.db")
        async with running_bot(world, DATABASE_URL=f"sqlite:///{database}"):
            world.send(room.teacher, room.group, "/class")
            await watcher.button(room.group, "")
            await asyncio.to_thread(seed, database, room, terms)
            world.send(room.teacher, chat, "/privacy")
            await asyncio.sleep(PAUSE)
            board = await other.start_race()
            for _, (name, data) in product(range(RUNS), wanted.items()):
                await asyncio.sleep(PAUSE)
                took, worst = await _ask(room, data, other, board)
                seconds[name].append(took)
                toasts.append(worst)
    return seconds, max(toasts)


async def _ask(room: Classroom, data: str, other: Classroom, board: Message) -> tuple[float, float]:
    """Times a button's data from the tap to the new or changed message."""
    world, chat, keys = room.world, room.world.private(room.teacher), buttons(board)

    def shown() -> list[object]:
        return [(each.id, each.text) for each in chat.messages if each.from_bot]

    async def arrival(before: list[object]) -> float:
        while shown() == before:
            await room.watcher.change(chat)
        return time.time()

    arrived = asyncio.create_task(arrival(shown()))
    menu = next(each for each in chat.messages if each.from_bot)
    asked, taps = world.tap(room.teacher, menu, data), list[Tap]()
    for letter, pupil in cycle(product(BY_FREQUENCY, other.pupils)):
        taps.append(world.tap(pupil, board, keys[letter]))
        if (await asyncio.wait([arrived], timeout=TAP_EVERY))[0]:
            break
    await asyncio.wait_for(asyncio.gather(*(tap.answered.wait() for tap in taps)), 60)
    return await arrived - asked.made_at, max(map(waited, taps))


def seed(database: Path, room: Classroom, terms: int) -> None:
    """Everyone does everything. Every other assignment is typed, with 30% of it misspelt."""
    rng, chat, now = Random(0), room.group.id, time.time()
    began = now - (terms * ASSIGNMENTS + 1) * DAY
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
        for term in range(1, terms):
            start = began + (term * ASSIGNMENTS - 0.5) * DAY
            add("terms", "chat_id, number, began_at", [(chat, term + 1, start)])
        for number in range(terms * ASSIGNMENTS):
            key, due, words = f"{number:08x}", began + number * DAY, rng.sample(pool, WORDS)
            items = json.dumps([{"text": word, "list_id": f"list-{key}"} for word in words])
            what = "hangman", f"list-{key}", f"Unit {number}", items, "{}", key
            term = number // ASSIGNMENTS + 1
            add(
                "assignments",
                "chat_id, id, task, subject, title, items, rules, revision,"
                " term, topic, teacher, opened_at, due_at, reminded, summed_up",
                [(chat, key, *what, term, 0, room.teacher.id, due - DAY, due, True, True)],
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
