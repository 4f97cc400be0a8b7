"""A school with a history, and with work of every kind under way. The bot runs in this process."""

import asyncio
import shutil
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from random import Random
from zoneinfo import ZoneInfo

from sqlalchemy import Connection

from engine.exercise import Exercise
from engine.items import Item
from engine.questions.exam import Exam
from engine.words.languages import ENGLISH
from handlers.classes import wins
from handlers.classes.people import join, players, teachers
from handlers.classes.register import book
from handlers.features import CALLBACKS, FEATURES, TASKS
from handlers.lists import lists
from handlers.lists.lists import WordList
from handlers.locales import CATALOGUE
from handlers.work import assignments, attempts, scoring
from handlers.work.assignments import TEST, Assignment
from handlers.work.attempts import Attempt
from runtime import chats, service
from runtime.clock import DAY
from runtime.context import ChatContext, Shared
from runtime.practice.world import World
from runtime.settings import Settings
from runtime.store.tables import put
from tools.bench import marks
from tools.bench.racing import Classroom
from tools.bench.stage import Watcher
from tools.processes import served, until
from tools.still_clock import StillClock

CLASSES, PUPILS, LISTS, WEEKS = 3, 30, 30, 40
METRICS_TOKEN = "a-token-for-the-benchmark"


@dataclass(frozen=True)
class School:
    rooms: list[Classroom]
    bot: service.Service
    clock: StillClock

    async def rest(self) -> None:
        """Waits until the bot has done all that it can without time passing."""
        jobs, watches, updates = self.bot.jobs, self.bot.watches, self.rooms[0].world.updates
        sleeping = self.clock.sleepers.keys()
        await until(lambda: not updates and jobs.running | watches.running <= sleeping)


async def write(database: Path, years: int) -> None:
    """Each year is a term of its own."""
    async with _running(database) as school:
        for room in school.rooms:
            marks.seed(database, room, years)
            await school.bot.store.run(partial(_fill, school.bot.shared, room, years))


@asynccontextmanager
async def opened(database: Path) -> AsyncIterator[School]:
    """On a copy, so that every visit finds the same."""
    copy = Path(shutil.copy(database, database.with_suffix(".copy")))
    async with _running(copy) as school:
        yield school
    copy.unlink()


@asynccontextmanager
async def _running(database: Path) -> AsyncIterator[School]:
    clock = StillClock(time.time())
    world = World(clock.now, flood_limits=False)
    rooms = [Classroom.of(PUPILS, world, Watcher(world)) for _ in range(CLASSES)]
    for person in world.people.values():
        world.private(person).last_message_id = 1  # As if they had written, so the bot may too.
    rooms[1].group.admins.add(rooms[0].teacher.id)
    rooms[1].group.members.add(rooms[0].teacher.id)
    async with served(world) as reach:
        given = {name.lower(): value for name, value in reach.items()} | {
            "database_url": f"sqlite:///{database}",
            "public_url": "https://chalk.example",
            "metrics_token": METRICS_TOKEN,
            "pacing": "off",
        }
        # Not read as the bot reads them, which would take in the machine's own.
        settings = Settings.model_construct(None, port=0, tz=ZoneInfo("UTC"), **given)
        async with service.start(settings, FEATURES, CALLBACKS, CATALOGUE, clock) as bot:
            bot.shared.rng.seed(0)
            polling = asyncio.create_task(bot.run())
            try:
                await (school := School(rooms, bot, clock)).rest()
                yield school
            finally:
                polling.cancel()
                with suppress(asyncio.CancelledError):
                    await polling
                await bot.jobs.stop(grace=0)


def _fill(shared: Shared, room: Classroom, years: int, db: Connection) -> None:
    chat = chats.meet(db, chats.Chat(room.group.id, "supergroup", room.group.title, "en"))
    group, rng = ChatContext(shared, db, chat), Random(0)
    past = assignments.assignments
    db.execute(past.update().filter_by(chat_id=chat.chat_id).values(closed_at=past.c.due_at))
    for admin in room.group.admins:
        put(db, teachers, user_id=admin, chat_id=chat.chat_id)
    for pupil in room.pupils:
        put(db, players, user_id=pupil.id, name=pupil.name, chosen=False)
        join(group, pupil.id)
    book.add(group, ["Never Came"])
    won = [
        {"chat_id": chat.chat_id, "week": week, "user_id": it.id, "words": rng.randint(1, 9)}
        for week in [wins.week_of(group, ago) for ago in range(years * WEEKS)]
        for it in room.pupils
    ]
    db.execute(wins.wins.insert(), won)

    def add_list(id: str, name: str, items: Sequence[Item]) -> WordList:
        group.now += 0.001  # The newest is listed first.
        found = WordList(chat.chat_id, f"list-{id}", room.teacher.id, name, language="en")
        return lists.save(group, found, items)

    pool = [word for word in ENGLISH.pool() if word.meaning]
    for number in range(LISTS):
        found = add_list(f"{number:08x}", f"Unit {number}", rng.sample(pool, marks.WORDS))
        if number < len(TASKS):
            _set_work(group, room, number, found, rng)
    sums = [Exercise(f"{n} + {n}?", (f"{2 * n}",), (f"{n}", f"{2 * n}")) for n in range(1, 21)]
    add_list("exercises", "Sums", sums)
    add_list("words", "Newest", rng.sample(pool, marks.WORDS))


def _set_work(
    group: ChatContext, room: Classroom, number: int, found: WordList, rng: Random
) -> None:
    """Its id is its task's name. All but the first pupil have handed in the test."""
    task = TASKS[number]
    subject, words = ("1-3", []) if task.numbers else (found.id, lists.words(group, found))
    work = Assignment(
        group.chat.chat_id, task.name, 0, task.name, subject, found.name, found.author, group.now
    )
    assignments.add(group, work := replace(work, due_at=group.now + 7 * DAY), words)
    for pupil in room.pupils[1:] if task.name == TEST else ():
        paper = []
        for word in words:
            typed = word.text if rng.random() < 0.7 else word.text[:-1] + rng.choice("aeiourst")
            question, _ = Exam.start(word, words, rng).play(typed)
            paper.append(Attempt.of(pupil.id, question.result, question.verdict, group.now))
        attempts.add(group, work, TEST, paper)
        scoring.mark(group, work, pupil.id)
