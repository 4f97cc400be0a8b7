import asyncio
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text
from sqlalchemy.exc import DBAPIError

import handlers.features  # noqa: F401  (adds the features' tables)
from runtime.settings import StartupError
from runtime.store import Store
from runtime.store.database import open_database
from runtime.store.tables import metadata


@pytest.fixture
def url(database_url):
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


async def test_work_that_can_never_succeed_is_not_waited_on(store):
    with pytest.raises(DBAPIError):
        await store.run(lambda db: db.execute(text("SELECT * FROM nowhere")))
