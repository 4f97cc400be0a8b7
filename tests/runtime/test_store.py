import asyncio

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

import handlers.features  # noqa: F401  (adds the features' tables)
from runtime.settings import StartupError
from runtime.store import Store
from runtime.store.database import open_database
from runtime.store.tables import metadata


@pytest.fixture
def url(tmp_path):
    return f"sqlite:///{tmp_path}/new folder/bot.db"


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
    assert await store.run(lambda db: db.scalars(text("SELECT * FROM marks")).all()) == [1, 2]


async def test_a_newer_database_is_refused(store, url):
    await store.run(lambda db: db.execute(text("UPDATE alembic_version SET version_num = '9999'")))
    with pytest.raises(StartupError, match="newer"):
        open_database(url)
