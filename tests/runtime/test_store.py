import asyncio
import random
import re
import sqlite3
import threading
from collections import Counter
from contextlib import closing
from functools import partial

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text
from sqlalchemy.exc import DBAPIError

import handlers.features  # noqa: F401  (adds the features' tables)
from runtime.settings import StartupError
from runtime.store import Store
from runtime.store.database import open_database
from runtime.store.tables import chats, metadata
from tools.processes import until


@pytest.fixture
def url(database_url, request, tmp_path):
    if getattr(request, "param", None) == "sqlite":
        database_url = f"sqlite:///{tmp_path}/school.db"
    return database_url.replace("school.db", "new folder/bot.db")


@pytest.fixture
async def store(url):
    store = Store(open_database(url))
    yield store
    await store.close()


async def test_the_migrations_make_the_tables_that_the_code_uses(store):
    assert (
        await store.run(lambda db: compare_metadata(MigrationContext.configure(db), metadata)) == []
    )


async def test_failed_work_leaves_nothing_and_spoils_no_neighbour(store):
    await store.run(lambda db: db.execute(text("CREATE TABLE marks (mark INTEGER)")))

    def write(mark):
        return lambda db: (db.execute(text(f"INSERT INTO marks VALUES ({mark})")), 1 / mark)

    results = await asyncio.gather(
        *(store.run(write(n)) for n in (1, 0, 2)), return_exceptions=True
    )
    assert isinstance(results[1], ZeroDivisionError)
    assert await store.run(lambda db: db.scalars(text("SELECT * FROM marks ORDER BY 1")).all()) == [
        1,
        2,
    ]


async def test_a_newer_database_is_refused(store, url):
    await store.run(lambda db: db.execute(text("UPDATE alembic_version SET version_num = '9999'")))
    with pytest.raises(StartupError, match="newer"):
        open_database(url)


def test_a_newer_file_is_left_untouched(tmp_path):
    file = tmp_path / "newer.db"
    with closing(sqlite3.connect(file)) as db:
        db.execute("CREATE TABLE alembic_version AS SELECT '9999' AS version_num")
    before = file.read_bytes()
    with pytest.raises(StartupError, match="newer"):
        open_database(f"sqlite:///{file}")
    assert file.read_bytes() == before


def test_an_old_sqlite_is_refused_in_one_line(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with pytest.raises(StartupError, match=r"^.*needs SQLite 3\.35 .* has 3\.34\.1.*$"):
        open_database(f"sqlite:///{tmp_path}/bot.db")
    assert not list(tmp_path.iterdir())


async def test_work_that_can_never_succeed_is_not_waited_on(store):
    with pytest.raises(DBAPIError):
        await store.run(lambda db: db.execute(text("SELECT * FROM nowhere")))


def sql(statement):
    return lambda db: db.execute(text(statement))


def names(db):
    return db.scalars(text("SELECT name FROM names ORDER BY 1")).all()


@pytest.fixture
async def long_read(store):
    """A reader that has seen Zenobia, and reads again when it is awaited."""
    await store.run(sql("CREATE TABLE names (name TEXT)"))
    await store.run(sql("INSERT INTO names VALUES ('Zenobia')"))
    begun, go_on = threading.Event(), threading.Event()
    reading = asyncio.create_task(
        store.read(lambda db: (names(db), begun.set(), go_on.wait(), names(db))[-1])
    )

    def finish():
        go_on.set()
        return reading

    await until(begun.is_set)
    yield finish
    await finish()


async def test_a_long_read_sees_one_moment_and_holds_up_nobody(store, long_read):
    await store.run(sql("UPDATE names SET name = 'Ana'"))
    assert await store.read(names) == ["Ana"]
    assert await long_read() == ["Zenobia"]


async def test_a_read_can_change_nothing(store):
    with pytest.raises(TypeError, match="must not write"):
        await asyncio.wait_for(store.read(sql("DELETE FROM chats")), 5)


@pytest.mark.parametrize("url", ["sqlite"], indirect=True)
async def test_a_scrub_outwaits_a_reader_and_leaves_no_trace(store, long_read, tmp_path):
    def traces():
        return [file.name for file in tmp_path.glob("*/bot.db*") if b"Zenobia" in file.read_bytes()]

    await store.run(sql("DELETE FROM names"))
    scrubbing = asyncio.create_task(store.scrub())
    for _ in range(3):
        await store.run(sql("INSERT INTO names VALUES ('Ana')"))
    assert not scrubbing.done()
    await long_read()
    await scrubbing
    assert traces() == []


@pytest.mark.parametrize("url", ["sqlite"], indirect=True)
async def test_a_scrub_clears_what_moved_rows_left_behind_and_keeps_the_rest(store, tmp_path):
    rng = random.Random(1)
    ids = rng.sample(range(3000), 3000)
    rest = {"kind": "", "language": "", "choices": {}, "focus": "", "spent_until": 0}
    rows = [rest | {"chat_id": n, "title": f"<{n}>" + "x" * rng.randrange(200)} for n in ids]

    def in_the_files():
        content = b"".join(file.read_bytes() for file in tmp_path.glob("*/bot.db*"))
        return {int(n) for n in re.findall(rb"<(\d+)>xxx", content)}

    await store.run(lambda db: db.execute(chats.insert(), rows))
    await store.run(sql("UPDATE chats SET focus = title WHERE chat_id % 2 = 0"))
    await store.run(sql("DELETE FROM chats WHERE chat_id % 3 != 0"))
    kept = await store.read(lambda db: db.execute(chats.select().order_by("chat_id")).all())
    await store.scrub()
    assert {n % 3 for n in in_the_files()} == {0}
    assert await store.read(lambda db: db.execute(chats.select().order_by("chat_id")).all()) == kept


async def test_a_crowd_of_failures_makes_nobodys_work_run_more_than_twice(store):
    """A whole class's first taps each stop to ask Telegram, which rolls them back."""
    await store.run(lambda db: db.execute(text("CREATE TABLE marks (mark INTEGER)")))
    runs = Counter()

    def write(mark, db):
        runs[mark] += 1
        db.execute(text(f"INSERT INTO marks VALUES ({mark})"))
        return 1 / (mark % 2)

    crowd = (store.run(partial(write, mark)) for mark in range(1, 41))
    await asyncio.gather(*crowd, return_exceptions=True)
    stored = await store.run(lambda db: db.scalars(text("SELECT * FROM marks ORDER BY 1")).all())
    assert stored == list(range(1, 41, 2)) and max(runs.values()) <= 2


async def test_a_refused_row_spoils_no_neighbour(store):
    await store.run(lambda db: db.execute(text("CREATE TABLE marks (mark INTEGER NOT NULL)")))

    def write(mark, db):
        db.execute(text("INSERT INTO marks VALUES (:mark)"), {"mark": mark})

    crowd = (store.run(partial(write, mark)) for mark in (1, None, 2))
    results = await asyncio.gather(*crowd, return_exceptions=True)
    assert [isinstance(it, DBAPIError) for it in results] == [False, True, False]
    assert await store.run(lambda db: db.scalar(text("SELECT sum(mark) FROM marks"))) == 3
