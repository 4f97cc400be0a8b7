"""A database with a damaged page."""

import asyncio
import sqlite3
from contextlib import closing

import aiohttp
import pytest
from sqlalchemy import select, text

from runtime.intake.inbox import IS_WAITING
from runtime.settings import StartupError
from runtime.store import Store
from runtime.store.backup import back_up, restore
from runtime.store.database import open_database
from runtime.store.tables import inbox, sessions
from tools.processes import until

DAMAGE_SESSIONS = """
CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql
AS $$ BEGIN RAISE 'invalid page in block 0' USING ERRCODE = 'XX001'; END $$;
CREATE TRIGGER damage BEFORE INSERT OR UPDATE ON sessions EXECUTE FUNCTION fail()
"""


def damage(file, table):
    with closing(sqlite3.connect(file)) as db:
        (size,) = db.execute("PRAGMA page_size").fetchone()
        (page,) = db.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = ?", [table]
        ).fetchone()
    with file.open("r+b") as opened:
        opened.seek((page - 1) * size)
        opened.write(b"\xff" * size)


async def healthz(school):
    async with aiohttp.ClientSession() as client:
        answer = await client.get(f"http://127.0.0.1:{school.service.port}/healthz")
        return answer.status, await answer.json()


async def meet_damage(school, cause, caplog):
    """Two commands meet the damage and wait in the inbox. Cleo's does not touch it."""
    world, store = school.world, school.service.store
    world.send(school.ana, world.private(school.ana), "/hangman")
    await until(lambda: store.damage and not world.updates)
    world.send(school.ben, world.private(school.ben), "/hangman")
    await school.wait(5)  # past the first retry
    world.send(school.cleo, world.private(school.cleo), "/morse sos")
    await school.wait(1)
    assert school.last(school.cleo).text == "... --- ..."
    status, parts = await healthz(school)
    assert (status, parts["database"]) == (503, False)
    assert cause in parts["damage"]
    assert "chalkbot restore" in parts["damage"]
    assert [r.message for r in caplog.records if r.levelname != "INFO"] == [parts["damage"]]
    waiting = await store.run(lambda db: db.scalars(select(inbox.c.lane).where(IS_WAITING)).all())
    assert sorted(waiting) == [school.ana.id, school.ben.id]
    assert not school.said(school.ana)


@pytest.mark.parametrize("database_url", [None])
async def test_a_damaged_page_keeps_updates_and_names_the_way_back(school, caplog):
    school.expects_trouble, school.settings.metrics_token = True, "sesame"
    await school.stop()
    copy = school.folder / "copy"
    back_up(school.settings.database_url, copy)
    damage(school.folder / "school.db", "sessions")
    await school.start()
    await meet_damage(school, "malformed", caplog)

    await school.stop()
    with pytest.raises(StartupError, match=r"No backup was made .*malformed"):
        back_up(school.settings.database_url, copy)
    school.settings.database_url = f"sqlite:///{school.folder}/new.db"
    restore(school.settings.database_url, copy)
    await school.start()
    assert "8 guesses" in (await school.say(school.ben, "/hangman")).text
    assert (await healthz(school))[0] == 200


async def test_damage_on_postgresql_is_waited_out(postgres_url, school, caplog):
    school.expects_trouble, school.settings.metrics_token = True, "sesame"
    await school.restart()
    run = school.service.store.run
    await run(lambda db: db.exec_driver_sql(DAMAGE_SESSIONS))
    await meet_damage(school, "invalid page", caplog)
    await run(lambda db: db.exec_driver_sql("DROP TRIGGER damage ON sessions"))
    await school.settle()
    assert all("8 guesses" in school.last(each).text for each in (school.ana, school.ben))
    assert (await healthz(school))[0] == 200


def test_damage_that_stops_the_start_names_the_way_back(tmp_path):
    url = f"sqlite:///{tmp_path}/bot.db"
    open_database(url).dispose()
    damage(tmp_path / "bot.db", "alembic_version")
    damage(tmp_path / "bot.db", "sqlite_autoindex_alembic_version_1")
    with pytest.raises(StartupError, match=r"damaged .*chalkbot restore"):
        open_database(url)


async def test_a_garbled_text_is_damage_and_is_not_quoted(tmp_path):
    store = Store(open_database(f"sqlite:///{tmp_path}/bot.db"))
    garbled = text("SELECT 'Zenobia' || CAST(x'ff' AS TEXT) AS name")
    reading = asyncio.create_task(store.read(lambda db: db.scalar(garbled)))
    await until(lambda: store.damage)
    reading.cancel()
    await store.close()
    assert "Zenobia" not in store.damage


@pytest.mark.parametrize("database_url", [None])
async def test_a_deadline_on_a_damaged_page_holds_up_no_other(school):
    school.expects_trouble, file = True, school.folder / "school.db"
    await school.say(school.teacher, "/race", school.group)
    # Sessions between the two races' put them on different pages.
    filler = {"topic": 0, "activity": "x", "version": 1, "state": " " * 2000, "saved_at": 0}
    rows = [filler | {"chat_id": number} for number in range(1, 9)]
    await school.service.store.run(lambda db: db.execute(sessions.insert(), rows))
    await school.wait(2)
    other = school.world.add_group("Class 6A", school.pupils, [school.teacher])
    board = await school.say(school.teacher, "/race", other)
    race = await school.state(school.group, "race")
    await school.stop()
    content, size = bytearray(file.read_bytes()), 4096
    page = content.index(f'{{"id":"{race["id"]}"'.encode()) // size
    content[page * size : (page + 1) * size] = b"\xff" * size
    file.write_bytes(content)
    await school.start()
    await school.wait(190)
    assert "The word was" in board.text
    assert "malformed" in school.service.store.damage
