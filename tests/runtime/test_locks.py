"""Two replicas' transactions on PostgreSQL, which reach for each other's chats all at once."""

import asyncio
import random
import time

import pytest
from sqlalchemy import event, func, select

from runtime import chats
from runtime.chats import Chat
from runtime.desk import Desk
from runtime.store import Store
from runtime.store.database import open_database
from runtime.store.tables import outbox

PUPILS, CLASSES = [1, 2, 3, 4], [-1, -2]
# Each gives the chat that a transaction starts at, then those that it goes on to.
WAYS = {
    "reminders and answers": lambda rng: rng.choice(
        [[-1, *rng.sample(PUPILS, 3)], [rng.choice(PUPILS), -1]]
    ),
    "duels": lambda rng: rng.sample(PUPILS, 2),
    "a channel and its comments": lambda rng: rng.sample(CLASSES, 2),
    "anything": lambda rng: rng.sample(PUPILS + CLASSES, 4),
}


@pytest.fixture
async def replicas(postgres_url, school):
    await school.stop()
    stores, deadlocks = [Store(open_database(postgres_url)) for _ in range(2)], []

    def count(context):
        if getattr(context.original_exception, "sqlstate", "") == "40P01":
            deadlocks.append(context.statement)

    for store in stores:
        event.listen(store.engine, "handle_error", count)
    yield stores, deadlocks
    for store in stores:
        await store.close()


@pytest.mark.parametrize("known", [True, False], ids=["known chats", "new chats"])
@pytest.mark.parametrize("way", WAYS)
async def test_nothing_deadlocks_and_all_is_done_once(school, replicas, way, known):
    (stores, deadlocks), rng = replicas, random.Random(16)

    def meet(db, chat_id):
        return chats.meet(db, Chat(chat_id, "private" if chat_id > 0 else "group"))

    def visit(first, *others):
        def work(db):
            desk = Desk(school.service.shared, db, meet(db, first))
            for other in others:
                time.sleep(0.002)  # So that the transactions overlap.
                (desk.at(other) or Desk(desk.shared, db, meet(db, other))).say("Hello")

        return work

    if known:
        await stores[0].run(lambda db: [meet(db, each) for each in PUPILS + CLASSES])
    walks = [WAYS[way](rng) for _ in range(24)]
    await asyncio.gather(*(stores[n % 2].run(visit(*walk)) for n, walk in enumerate(walks)))
    assert not deadlocks
    said = await stores[0].run(lambda db: db.scalar(select(func.count()).select_from(outbox)))
    assert said == sum(len(walk) - 1 for walk in walks)
