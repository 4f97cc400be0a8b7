"""What another class's taps and other pupils' voice notes wait while the bot does heavy work."""

import asyncio
import sqlite3
import time
from collections.abc import Awaitable
from contextlib import closing
from itertools import count, cycle, product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from engine.words.languages import ENGLISH
from engine.words.marking import Verdict
from runtime.practice.world import Attachment, Message, Tap
from tools.bench.figures import Figure
from tools.bench.filter import largest_list
from tools.bench.racing import Classroom
from tools.bench.stage import BY_FREQUENCY, Watcher, buttons, limited_world, running_bot, waited

PUPILS = 300
OPEN_HOMEWORK = 200
RESULTS = (30_000, 300_000)
WORDS_PLAYED = 2000
LIST_NAME = "Long clues"
TAP_EVERY = 0.05
BEEP_EVERY = 1


async def measure() -> list[Figure]:
    world = limited_world()
    watcher = Watcher(world)
    large, small, other = (Classroom.of(size, world, watcher) for size in (PUPILS, 30, 30))
    files = {large: largest_list(seed=1), small: largest_list(seed=2)}
    with TemporaryDirectory() as folder:
        database = Path(folder, "bot.db")
        async with running_bot(world, DATABASE_URL=f"sqlite:///{database}"):
            await _enrol(large)  # First, as it waits for the class's newest message.
            await asyncio.gather(*map(_begin_list, files))
            others = Bystanders(other, await other.start_race())
            await others.beep()  # The first sound starts a worker.
            figures = await others.beside("3 idle seconds", asyncio.sleep(3))
            uploads = asyncio.gather(*map(_upload, files, files.values()))
            figures += await others.beside("two uploads", uploads)
            figures += await others.beside(f"{OPEN_HOMEWORK} open homework", _homework(large))
            for total in RESULTS:
                await asyncio.to_thread(_seed_results, database, large, total)
                figures += await others.beside(f"/report on {total:,} results", _report(large))
    return figures


class Bystanders:
    """A class that races, and pupils who each ask for a sound that was never made before."""

    def __init__(self, room: Classroom, board: Message) -> None:
        self._room, self._board, self._keys = room, board, buttons(board)
        self._moves = cycle(product(BY_FREQUENCY, room.pupils))
        self._numbers = count(100)

    async def beside(self, name: str, work: Awaitable[object]) -> list[Figure]:
        job, started = asyncio.ensure_future(work), time.time()
        taps: list[Tap] = []
        beeps: list[asyncio.Task[float]] = []
        while not job.done():
            await asyncio.sleep(TAP_EVERY)
            letter, pupil = next(self._moves)
            taps.append(self._room.world.tap(pupil, self._board, self._keys[letter]))
            if time.time() - started >= len(beeps) * BEEP_EVERY:
                beeps.append(asyncio.create_task(self.beep()))
        await job
        took, notes = time.time() - started, await asyncio.gather(*beeps)
        await asyncio.wait_for(asyncio.gather(*(tap.answered.wait() for tap in taps)), 60)
        return [
            Figure(f"Heavy, {name}: done in", took, "s"),
            Figure(f"Heavy, {name}: toast, worst", max(map(waited, taps)), "ms", 250),
            Figure(f"Heavy, {name}: voice note, worst", max(notes), "s", 2),
        ]

    async def beep(self) -> float:
        world = self._room.world
        pupil = world.add_person("Pupil")
        asked = world.send(pupil, world.private(pupil), f"/beep room {next(self._numbers)}")
        await self._room.watcher.attachment(asked.chat, "voice")
        return time.time() - asked.date


async def _enrol(room: Classroom) -> None:
    """A tap in a race puts a pupil in the class's marks."""
    board = await room.start_race()
    for pupil in room.pupils:
        room.world.tap(pupil, board, buttons(board)["e"])
    await room.end_race()


async def _begin_list(room: Classroom) -> None:
    room.world.send(room.teacher, room.group, "/words")
    _, link = await room.watcher.button(room.group, "private")
    chat = room.world.open_link(room.teacher, link["url"])
    await room.watcher.press(room.teacher, chat, "New list")
    await room.watcher.button(chat, "Cancel")


async def _upload(room: Classroom, file: bytes) -> None:
    world, watcher, chat = room.world, room.watcher, room.world.private(room.teacher)
    world.send(room.teacher, chat, attachment=Attachment("document", file, "words.txt"))
    await watcher.press(room.teacher, chat, "name the list")
    await watcher.button(chat, "Back")
    world.send(room.teacher, chat, LIST_NAME)
    await watcher.button(chat, "All lists")


async def _homework(room: Classroom) -> None:
    room.world.send(room.teacher, room.group, f"/homework {LIST_NAME}")
    post, key = await room.watcher.button(room.group, "Do the homework")
    taps = {
        it: room.world.tap(it, post, key["callback_data"]) for it in room.pupils[:OPEN_HOMEWORK]
    }
    chats = []
    for pupil, tap in taps.items():
        await tap.answered.wait()
        assert tap.url
        chats.append(room.world.open_link(pupil, tap.url))
    for chat in chats:
        while "e" not in buttons(chat.messages[-1]):
            await room.watcher.change(chat)


async def _report(room: Classroom) -> None:
    chat = room.world.private(room.teacher)
    seen = chat.last_message_id
    room.world.send(room.teacher, room.group, "/report")
    while chat.last_message_id == seen:
        await room.watcher.change(chat)
    assert "Most missed" in chat.messages[-1].text


def _seed_results(database: Path, room: Classroom, total: int) -> None:
    """Brings the class's results up to `total`, which would take hours to play."""
    rng, words, now = Random(total), ENGLISH.pool()[:WORDS_PLAYED], time.time()
    with closing(sqlite3.connect(database)) as db, db:
        (stored,) = db.execute("SELECT count(*) FROM attempts").fetchone()
        rows = []
        for age in range(total - stored, 0, -1):
            who = room.group.id, rng.choice(room.pupils).id, f"seeded-{age // PUPILS}"
            word, won = rng.choice(words), rng.random() < 0.7
            how = rng.randrange(8), Verdict.RIGHT if won else Verdict.WRONG, won, now - age
            rows.append((*who, word.id, word.text, *how))
        db.executemany(
            "INSERT INTO attempts (chat_id, user_id, game, item_id, text, slips, verdict, won,"
            " ended_at, activity, kind, list_id, language, given, progress, banned, public)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 'race', 'hangman', '', 'en', '', '', 0, 1)",
            rows,
        )
