"""A database that is full, away or damaged in places."""

import asyncio

import pytest
from sqlalchemy import create_engine, make_url, select, text

from runtime.store.tables import inbox, outbox, sessions
from tools.processes import until


@pytest.mark.parametrize("database_url", [None])
async def test_a_full_database_confirms_nothing_and_recovers(school, caplog):
    store = school.service.store
    # Migrations leave free pages, where the update would fit.
    await store.run(lambda db: db.execute(text("CREATE TABLE filler AS SELECT zeroblob(200000)")))
    await store.run(lambda db: db.execute(text("PRAGMA max_page_count = 1")))
    school.world.send(school.ana, school.world.private(school.ana), "/morse " + "ы" * 4000)
    await until(lambda: store.retrying)
    await asyncio.sleep(0.4)  # past the first retry
    assert len(school.world.updates) == 1
    assert caplog.text.count("database or disk is full") == 1
    await store.run(lambda db: db.execute(text("PRAGMA max_page_count = 100000")))
    await school.settle()
    assert len(school.said(school.ana)) == 1


async def test_postgres_going_away_confirms_nothing_and_is_waited_for(postgres_url, school):
    board = await school.say(school.ana, "/hangman")
    address = make_url(postgres_url).set(drivername="postgresql+psycopg")
    name = address.database
    admin = create_engine(address.set(database="postgres"), isolation_level="AUTOCOMMIT")
    with admin.connect() as db:
        db.execute(text(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false"))
        ours = f"FROM pg_stat_activity WHERE datname = '{name}'"
        db.execute(text(f"SELECT pg_terminate_backend(pid, 5000) {ours}"))
        school.world.send(school.ana, board.chat, "/stop")
        await until(lambda: school.service.store.retrying)
        assert len(school.world.updates) == 1
        db.execute(text(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true"))
    admin.dispose()
    await school.settle()
    assert "The round was stopped." in board.text


@pytest.mark.parametrize("state", ["", "{broken", '{"id": 5}'])
async def test_a_damaged_session_is_set_aside(school, state, caplog):
    school.expects_trouble = True
    run = school.service.store.run
    old = await school.say(school.ana, "/hangman")
    await run(lambda db: db.execute(sessions.update().values(state=state)))
    assert "That round is over" in (await school.tap(school.ana, old, "a")).toast
    assert "8 guesses" in (await school.say(school.ana, "/hangman")).text
    kept = select(sessions.c.state).filter_by(activity="damaged-round")
    assert await run(lambda db: db.scalar(kept)) == state
    assert "damaged and is set aside" in caplog.text


async def test_a_damaged_update_or_message_blocks_nobody(school):
    school.expects_trouble = True
    await school.say(school.ana, "/help")

    def damage(db):
        db.execute(inbox.insert().values(key="x", lane=school.ana.id, body="{", received_at=0))
        db.execute(outbox.insert().values(chat_id=school.ana.id, topic=0, screen="[", owed_since=0))

    await school.service.store.run(damage)
    await school.restart()
    assert "8 guesses" in (await school.say(school.ana, "/hangman")).text
    waiting = select(inbox.c.key).where(inbox.c.body.is_not(None))
    assert not await school.service.store.run(lambda db: db.scalars(waiting).all())


async def test_a_deadline_fires_after_the_database_has_been_repaired(school, caplog):
    school.expects_trouble = True
    run = school.service.store.run
    race = await school.say(school.teacher, "/race", school.group)
    await run(lambda db: db.execute(text("ALTER TABLE sessions RENAME TO away")))
    await school.wait(10)
    assert "A watch failed" in caplog.text
    await run(lambda db: db.execute(text("ALTER TABLE away RENAME TO sessions")))
    await school.wait(180)
    assert "The word was" in race.text
