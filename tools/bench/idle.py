"""A school in which nobody is playing, while homework, reminders and marks wait for their time."""

import asyncio
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from sqlalchemy import Connection
from telegram.constants import ChatType

from engine.words.languages import ENGLISH
from handlers.classes.people import join
from handlers.features import CALLBACKS, FEATURES
from handlers.locales import CATALOGUE
from handlers.work import alarm, assignments, homework, notices
from handlers.work.assignments import TEST, Assignment
from runtime import chats, service
from runtime.clock import DAY, Clock
from runtime.context import ChatContext, Shared
from runtime.practice.world import World
from runtime.settings import Settings
from tools.bench.figures import Figure
from tools.bench.stage import running_bot
from tools.processes import served

CLASSES, CLASS_SIZE, HOMEWORKS, WORDS = 40, 30, 3, 20
TEACHER = 1
SETTLING_SECONDS, SECONDS = 3, 30


async def measure() -> list[Figure]:
    with TemporaryDirectory() as folder:
        database = f"sqlite:///{Path(folder, 'bot.db')}"
        await _fill(database)
        async with running_bot(World(), DATABASE_URL=database) as bot:
            await asyncio.sleep(SETTLING_SECONDS)
            process = psutil.Process(bot.pid)
            process.cpu_percent()
            await asyncio.sleep(SECONDS)
            return [Figure("Idle school: CPU, of one core", process.cpu_percent(), "%", 1)]


async def _fill(database: str) -> None:
    async with served(World()) as reach:
        # Unlike `Settings()`, this reads none of the machine's own.
        settings = Settings.model_construct(
            bot_token=reach["BOT_TOKEN"], bot_api_url=reach["BOT_API_URL"], database_url=database
        )
        async with service.start(settings, FEATURES, CALLBACKS, CATALOGUE, Clock()) as bot:
            for number in range(1, CLASSES + 1):
                await bot.store.run(partial(_add_class, bot.shared, number))


def _add_class(shared: Shared, number: int, db: Connection) -> None:
    """It has homework due on several days, and a released test whose marks go out tomorrow."""
    chat = chats.meet(db, chats.Chat(-number, ChatType.SUPERGROUP, f"Class {number}"))
    group, words = ChatContext(shared, db, chat), ENGLISH.pool()[:WORDS]
    pupils = range(number * CLASS_SIZE, (number + 1) * CLASS_SIZE)
    for pupil in pupils:
        join(group, pupil)
    same = "list", "Unit", TEACHER, group.now
    for day in range(HOMEWORKS):
        due_at = group.now + (day + 2) * DAY
        work = Assignment(chat.chat_id, f"work{day}", 0, homework.TASK.name, *same, due_at)
        assignments.add(group, work, words)
    test = Assignment(chat.chat_id, "test", 0, TEST, *same, rules={"released": True})
    assignments.add(group, test, words)
    notices.owe(group, test, notices.Kind.MARKS, pupils, group.now + DAY)
    alarm.set_alarm(group)
