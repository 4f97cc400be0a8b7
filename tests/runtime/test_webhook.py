import asyncio
from contextlib import contextmanager

import aiohttp
import pytest
from sqlalchemy import create_engine, text

from runtime import health
from runtime.intake import webhook
from runtime.settings import StartupError
from tests.school import find_button
from tools.processes import until


@pytest.fixture
async def client(school):
    school.settings.webhook_url = "https://chalk.example/hooks/telegram"
    school.settings.metrics_token = "sesame"
    await school.restart()
    secret = {webhook.SECRET_HEADER: school.world.updates.webhook["secret_token"]}
    address = f"http://127.0.0.1:{school.service.port}"
    async with aiohttp.ClientSession(address, headers=secret) as client:
        yield client


def typed(school, text):
    school.world.send(school.ana, school.world.private(school.ana), text)
    school.world.updates.clear()
    return school.world.last_update


async def post(client, update, **options):
    return (await client.post("/hooks/telegram", json=update, **options)).status


@contextmanager
def locked(school):
    engine = create_engine(school.service.store.engine.url)
    with engine.connect() as db:
        db.execute(text("LOCK inbox" if engine.name == "postgresql" else "BEGIN IMMEDIATE"))
        yield
    engine.dispose()


async def test_it_registers_and_applies_each_update_once(school, client):
    assert school.world.updates.webhook["url"] == "https://chalk.example/hooks/telegram"
    update = typed(school, "/help")
    assert await asyncio.gather(post(client, update), post(client, update)) == [200, 200]
    await school.settle()
    assert len(school.said(school.ana)) == 1


async def test_what_is_not_telegrams_is_refused(school, client):
    update = typed(school, "/help")
    for secret in ("", "wrong", "é"):
        assert await post(client, update, headers={webhook.SECRET_HEADER: secret}) == 403
    assert await post(client, update | {"padding": "x" * webhook.LARGEST_BODY}) == 413
    for body in ([], {}, {"update_id": "1"}):
        assert await post(client, body) == 400
    await school.settle()
    assert not school.said(school.ana)


async def test_a_locked_database_confirms_nothing_shows_in_healthz_and_recovers(
    school, client, monkeypatch
):
    monkeypatch.setattr(webhook, "STORING_SECONDS", 0.3)
    monkeypatch.setattr(health, "ANSWER_SECONDS", 0.3)
    update = typed(school, "/help")
    with locked(school):
        assert await post(client, update) == 503
        answer = await client.get("/healthz")
        assert (answer.status, (await answer.json())["database"]) == (503, False)
    monkeypatch.undo()
    assert await post(client, update) == 200
    await school.settle()
    assert len(school.said(school.ana)) == 1
    assert (await client.get("/healthz")).status == 200


async def test_healthz_tells_when_polling_fails(school):
    school.settings.metrics_token = "sesame"
    await school.restart()
    school.world.fail("getUpdates", times=None)
    school.world.send(school.ana, school.world.private(school.ana), "/help")
    await until(lambda: any(call.status == 502 for call in school.world.calls))
    await school.wait(1)
    async with aiohttp.ClientSession() as client:
        answer = await client.get(f"http://127.0.0.1:{school.service.port}/healthz")
        assert (answer.status, await answer.json()) == (503, {"database": True, "intake": False})


async def test_metrics_need_their_token(school, client):
    school.world.fail("sendMessage", times=None)
    await post(client, typed(school, "/help"))
    await school.rest()
    assert (await client.get("/metrics")).status == 401
    page = await (await client.get("/metrics", headers={"Authorization": "Bearer sesame"})).text()
    assert "chalkbot_outbox_depth 1.0" in page
    for name in ('updates_total{outcome="applied"}', 'errors_total{code="502"}', "tap_seconds_sum"):
        assert name in page


async def test_a_refused_address_stops_the_start(school):
    await school.stop()
    school.settings.webhook_url = "http://chalk.example/"
    with pytest.raises(StartupError, match="refuses WEBHOOK_URL"):
        await school.start()
    school.settings.webhook_url = ""
    await school.start()


async def test_deadlines_wait_for_what_telegram_has_still_to_deliver(school, client):
    world = school.world
    school.use_words("ox")
    world.send(school.teacher, school.group, "/race")
    world.updates.clear()
    await post(client, world.last_update)
    await school.settle()
    board, taps = school.last(school.group), []
    school.settings.port = school.service.port
    await school.stop()
    school.clock.move_to(school.clock.time + 170)
    for letter in "ox":
        world.tap(school.ana, board, find_button(board, letter)["callback_data"])
        taps.append(world.last_update)
    world.updates.clear()
    world.updates.undelivered = 2
    school.clock.move_to(school.clock.time + 30)
    await school.start()
    await school.wait(20)
    assert "The word was" not in board.text
    for tap in taps:
        await post(client, tap)
    world.updates.undelivered = 0
    await school.wait(15)
    assert "The word was" in board.text
    assert "Ana" in board.text
