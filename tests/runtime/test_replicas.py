"""Three real webhook processes on one PostgreSQL, started together on an empty database."""

import asyncio
import json
import random
import socket
from contextlib import AsyncExitStack

import aiohttp
import pytest
from sqlalchemy import func, select

from handlers.work.attempts import attempts
from runtime.intake.webhook import SECRET_HEADER
from runtime.practice.world import World
from runtime.store.database import connect
from runtime.store.tables import sessions
from tests.school import find_button
from tools.processes import chalkbot, first_line, served, until


class Replicas:
    def __init__(self, world, client, processes, database):
        self.world, self.client, self.processes, self.database = world, client, processes, database

    async def post(self, *ports):
        """Hands the latest update to each of these replicas at once."""
        update = self.world.last_update
        posts = (self.client.post(f"http://127.0.0.1:{port}/hook", json=update) for port in ports)
        assert {answer.status for answer in await asyncio.gather(*posts)} == {200}

    async def say(self, person, chat, text, port):
        sent = self.world.send(person, chat, text)
        await self.post(port)
        await until(lambda: chat.messages[-1] is not sent)
        return chat.messages[-1]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return taken.getsockname()[1]


@pytest.fixture
async def replicas(tmp_path, postgres_url):
    (tmp_path / "words.txt").write_text("uncopyrightable")
    world = World(latency=0.02)
    async with AsyncExitStack() as stack:
        settings = await stack.enter_async_context(served(world)) | {
            "DATABASE_URL": postgres_url,
            "WORDS_FILE": "words.txt",
            "WEBHOOK_URL": "https://chalk.example/hook",
            "WEBHOOK_SECRET": "sesame",
        }
        processes = {
            port: await stack.enter_async_context(chalkbot(tmp_path, PORT=str(port), **settings))
            for port in (free_port(), free_port(), free_port())
        }
        for process in processes.values():
            assert "running as" in await first_line(process)
        client = aiohttp.ClientSession(headers={SECRET_HEADER: "sesame"})
        database = connect(postgres_url)
        stack.callback(database.dispose)
        yield Replicas(world, await stack.enter_async_context(client), processes, database)
    assert not [call for call in world.calls if call.status == 429 and call.chat_id]


async def test_moves_keep_their_order_and_count_once_whoever_gets_them(replicas):
    world, ports, rng = replicas.world, list(replicas.processes), random.Random(8)

    async def play(person):
        board = await replicas.say(person, world.private(person), "/hangman", rng.choice(ports))
        keys = [find_button(board, letter)["callback_data"] for letter in "zuqncxopwyv"]
        taps = []
        for key in keys:
            taps.append(world.tap(person, board, key))
            await replicas.post(*rng.sample(ports, 2))
        await until(lambda: "❌ z q x w v\n" in board.text)
        await until(lambda: all(tap.toast for tap in taps))
        assert not [tap for tap in taps if "already" in tap.toast]

    await asyncio.gather(*(play(world.add_person(f"Pupil {number}")) for number in range(5)))


async def test_the_budget_is_shared_and_a_deadline_fires_once(replicas):
    world, ports = replicas.world, list(replicas.processes)
    pupils = [world.add_person(f"Pupil {number}") for number in range(40)]
    teacher = world.add_person("Ms Reed")
    group = world.add_group("Class", pupils, [teacher])
    board = await replicas.say(teacher, group, "/race", ports[0])
    key = find_button(board, "u")["callback_data"]
    for number, pupil in enumerate(pupils):
        world.tap(pupil, board, key)
        await replicas.post(ports[number % 3])
        await asyncio.sleep(0.05)
    await until(lambda: "40 playing" in board.text)
    posts = (call for call in world.calls if call.method.startswith(("send", "edit")))
    sent = [call.at for call in posts if call.chat_id == group.id]
    assert len(sent) <= 4 + (sent[-1] - sent[0] + 1) / 3.6

    with replicas.database.begin() as db:
        race = json.loads(db.scalar(select(sessions.c.state).with_for_update()))
        db.execute(sessions.update().values(state=json.dumps(race | {"ends_at": 1}), due_at=1))
    await until(lambda: "The word was" in board.text)
    await asyncio.sleep(2.5)
    with replicas.database.begin() as db:
        assert db.scalar(select(func.count()).select_from(attempts)) == 40


async def test_another_takes_over_the_board_of_one_that_is_killed(replicas):
    world, (port, *_) = replicas.world, replicas.processes
    ana = world.add_person("Ana")
    board = await replicas.say(ana, world.private(ana), "/hangman", port)
    fault = world.fail("editMessageText", hang=60)
    world.tap(ana, board, find_button(board, "u")["callback_data"])
    await replicas.post(port)
    await until(lambda: fault.times == 0)
    replicas.processes[port].kill()
    await until(lambda: "u _ _" in board.text, seconds=15)
