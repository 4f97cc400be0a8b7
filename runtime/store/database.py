"""Opening the database and bringing it to this release's format."""

import json
import sqlite3
from functools import partial
from pathlib import Path

from sqlalchemy import Connection, Engine, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import DBAPIError

from runtime.settings import StartupError

MIGRATIONS = Path(__file__).with_name("migrations")


def open_database(url: str) -> Engine:
    try:
        engine = _sqlite(url)
        with engine.begin() as db:
            _migrate(db)
    except (OSError, DBAPIError) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        raise StartupError(
            f"The database cannot be opened ({cause}). Check DATABASE_URL."
        ) from None
    return engine


def _sqlite(url: str) -> Engine:
    path = Path(make_url(url).database or "").expanduser()
    path.parent.mkdir(parents=True, exist_ok=True)
    engine = create_engine(
        make_url(url).set(database=str(path)),
        hide_parameters=True,
        json_serializer=partial(json.dumps, separators=(",", ":")),
    )

    @event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _: object) -> None:
        connection.isolation_level = None
        connection.execute("PRAGMA journal_mode=WAL")
        connection.execute("PRAGMA synchronous=FULL")

    @event.listens_for(engine, "begin")
    def begin(db: Connection) -> None:
        # Left alone, sqlite3 begins at the first write: after the reads that it depends on.
        db.exec_driver_sql("BEGIN IMMEDIATE")

    return engine


def _migrate(db: Connection) -> None:
    known = sorted(file.name[:4] for file in MIGRATIONS.glob("versions/[0-9]*.py"))
    found = None
    if inspect(db).has_table("alembic_version"):
        found = db.scalar(text("SELECT version_num FROM alembic_version"))
    if found == known[-1]:
        return
    if found and found not in known:
        raise StartupError("The database is from a newer Chalkbot. Upgrade Chalkbot to open it.")

    # Alembic is slow to import, and most starts have no need of it.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": db})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
