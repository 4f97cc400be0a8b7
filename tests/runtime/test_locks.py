"""Two replicas' transactions on PostgreSQL, which reach for each other's chats all at once."""

import asyncio
import random
import threading
import time
from dataclasses import dataclass

import pytest
from sqlalchemy import event, func, select

from runtime import chats, expiry
from runtime.activity import Activity
from runtime.chats import Chat
from runtime.context import ChatContext
from runtime.feature import Feature
from runtime.store import Store
from runtime.store.database import open_database
from runtime.store.tables import askers, outbox
from tests.school import labels
from tools.processes import until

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


def count_deadlocks(*stores):
    deadlocks = []

    def count(context):
        if getattr(context.original_exception, "sqlstate", "") == "40P01":
            deadlocks.append(context.statement)

    for store in stores:
        event.listen(store.engine, "handle_error", count)
    return deadlocks


@pytest.fixture
async def replicas(postgres_url, school):
    await school.stop()
    stores = [Store(open_database(postgres_url)) for _ in range(2)]
    yield stores, count_deadlocks(*stores)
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
            ctx = ChatContext(school.service.shared, db, meet(db, first))
            for other in others:
                time.sleep(0.002)  # So that the transactions overlap.
                (ctx.at(other) or ChatContext(ctx.shared, db, meet(db, other))).say("Hello")

        return work

    if known:
        await stores[0].run(lambda db: [meet(db, each) for each in PUPILS + CLASSES])
    walks = [WAYS[way](rng) for _ in range(24)]
    await asyncio.gather(*(stores[n % 2].run(visit(*walk)) for n, walk in enumerate(walks)))
    assert not deadlocks
    said = await stores[0].run(lambda db: db.scalar(select(func.count()).select_from(outbox)))
    assert said == sum(len(walk) - 1 for walk in walks)


@dataclass(frozen=True)
class Bell:
    at: float
    id: str = ""


async def test_reminders_go_out_while_pupils_answer(postgres_url, school):
    bell = Activity("bell", Bell, running=lambda _: False, due=lambda it: it.at)
    feature, world, class_id = Feature(bell), school.world, school.group.id

    @bell.on("due")
    def remind(group, _):
        time.sleep(0.1)  # So that the answers come while it holds the class.
        for pupil in school.pupils:
            group.at(pupil.id).say("Reminder")

    @feature.link("answer")
    def answer(turn):
        time.sleep(0.05)
        turn.at(class_id).say(f"{turn.person.name} has answered")

    feature.link("bell")(lambda turn: turn.at(class_id).save(bell, Bell(turn.now + 60)))
    school.features = [*school.features, feature]
    await school.restart()
    deadlocks = count_deadlocks(school.service.store)
    await school.say(school.teacher, "/help", school.group)
    for pupil in school.pupils:
        await school.say(pupil, "/start bell")
    due_at = (await school.state(school.group, "bell"))["at"]
    await school.wait(due_at - 0.5 - school.clock.time)
    school.clock.move_to(due_at + 0.001)
    for pupil in school.pupils:
        world.send(pupil, world.private(pupil), "/start answer")
    await school.wait(20)
    assert not deadlocks
    assert [[it.text for it in school.said(pupil)] for pupil in school.pupils] == [["Reminder"]] * 3
    assert sum("has answered" in it.text for it in school.said(school.group)) == 3


async def test_forgetting_someone_waits_its_turn_at_their_class(postgres_url, school):
    await school.say(school.ana, "/morse e", school.group)
    question = await school.say(school.ana, "/forget")
    store, holding = school.service.store, threading.Event()
    deadlocks = count_deadlocks(store)

    def from_the_class(db):
        """Holds one of Ana's rows there while she confirms, and then goes to her chat."""
        group = ChatContext(school.service.shared, db, chats.find(db, school.group.id))
        db.execute(askers.update().filter_by(chat_id=school.group.id).values(warned=True))
        holding.set()
        time.sleep(0.3)
        group.at(school.ana.id)

    other = asyncio.create_task(store.run(from_the_class))
    await until(holding.is_set)
    await school.tap(school.ana, question, labels(question)[0])
    await other
    assert not deadlocks
    assert not await store.run(lambda db: db.execute(askers.select()).all())


async def test_the_sweep_passes_over_rows_that_are_in_use(postgres_url, school):
    for pupil in (school.ana, school.ben):
        await school.say(pupil, "/morse e", school.group)
    store = school.service.store
    with store.engine.begin() as db:
        db.execute(askers.update().filter_by(user_id=school.ana.id).values(warned=True))
        await school.wait(expiry.FIRST_AFTER + 5)
    assert await store.run(lambda db: db.scalars(select(askers.c.user_id)).all()) == [school.ana.id]
