"""Opening the database and bringing it to this release's format."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from sqlalchemy import (
    URL,
    Connection,
    Engine,
    NullPool,
    create_engine,
    event,
    func,
    inspect,
    make_url,
    select,
    text,
)
from sqlalchemy.exc import ArgumentError, DBAPIError

from runtime.settings import StartupError
from runtime.store.scrubbing import empty_log
from runtime.store.trouble import cannot_open

MIGRATIONS = Path(__file__).with_name("migrations")
MIGRATION_LOCK = 0x6368616C6B
POSTGRES_CONNECTIONS = 4
READERS = 2
SYNCHRONOUS = "FULL"
OLDEST_SQLITE = (3, 35)
"""The first with RETURNING."""

_create_engine = partial(
    create_engine, hide_parameters=True, json_serializer=partial(json.dumps, separators=(",", ":"))
)


def open_database(url: str) -> Engine:
    engine = connect(url)
    try:
        with writing(engine) as db:
            migrate(db)
        if engine.name == "sqlite":
            # Only now: it changes the file, and one from a newer release must stay untouched.
            connection = engine.raw_connection()
            connection.cursor().execute("PRAGMA journal_mode=WAL")
            connection.close()
            # The last run may have been killed between a /forget and its scrub.
            empty_log(engine)
    except (DBAPIError, sqlite3.Error) as error:
        engine.dispose()
        raise cannot_open(error) from None
    except StartupError:
        engine.dispose()
        raise
    return engine


def connect(url: str) -> Engine:
    """The database as it is, in whatever format."""
    try:
        address = make_url(url)
        return _sqlite(address) if address.drivername == "sqlite" else _postgres(address)
    except ImportError:
        raise StartupError("PostgreSQL needs the extra: install chalkbot[postgres].") from None
    except OSError as error:
        raise cannot_open(error) from None
    except (ArgumentError, ValueError):
        raise StartupError("DATABASE_URL is wrong: it cannot be read as an address.") from None


def for_reading(engine: Engine) -> Engine:
    """Connections of their own, whose transactions see one moment and can change nothing."""
    if engine.name == "postgresql":
        begin = "BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY; SET LOCAL lock_timeout = '5s'"
        return _postgres_engine(engine.url, READERS, begin)
    reader = _create_engine(engine.url, pool_size=READERS)
    _begin_with(reader, "PRAGMA query_only=ON", "BEGIN")
    return reader


def read_only(file: Path) -> Connection:
    """Unlike the bot's own connections, it creates no database and takes no write lock."""
    address = f"{file.resolve().as_uri()}?mode=ro"
    return create_engine(
        "sqlite://", creator=lambda: sqlite3.connect(address, uri=True), poolclass=NullPool
    ).connect()


def sqlite_file(url: str) -> Path | None:
    if not url.startswith("sqlite"):
        return None
    return Path(make_url(url).database or "").expanduser().resolve()


def require_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise StartupError(
            f"Chalkbot needs SQLite 3.35 or later, and this Python has {sqlite3.sqlite_version}. "
            "Use a newer Python or system, or the Docker image."
        )


def _sqlite(address: URL) -> Engine:
    require_sqlite()
    path = Path(address.database or "").expanduser()
    path.parent.mkdir(parents=True, exist_ok=True)
    engine = _create_engine(address.set(database=str(path)))

    @event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _: object) -> None:
        connection.execute(f"PRAGMA synchronous={SYNCHRONOUS}")
        # What /forget deletes must not linger in the file's free pages.
        connection.execute("PRAGMA secure_delete=ON")

    return engine


@contextmanager
def writing(engine: Engine) -> Iterator[Connection]:
    """A transaction that may write."""
    with engine.begin() as db:
        # Left alone, sqlite3 begins at the first write: after the reads that it depends on.
        # A "begin" listener would slow every statement of every tap.
        if engine.name == "sqlite":
            db.exec_driver_sql("BEGIN IMMEDIATE")
        yield db


def _begin_with(engine: Engine, *statements: str) -> None:
    @event.listens_for(engine, "begin")
    def begin(db: Connection) -> None:
        for statement in statements:
            db.exec_driver_sql(statement)


def _postgres(address: URL) -> Engine:
    own = {"connect_timeout": "5", "tcp_user_timeout": "10000"}
    address = address.set(drivername="postgresql+psycopg", query=own | dict(address.query))
    # A replica that hangs or drops off the network must not keep its locks.
    limits = "SET LOCAL idle_in_transaction_session_timeout = '10s'; SET LOCAL lock_timeout = '5s'"
    return _postgres_engine(address, POSTGRES_CONNECTIONS, f"BEGIN; {limits}")


def _postgres_engine(address: URL, connections: int, begin: str) -> Engine:
    """Behind PgBouncer each transaction may get another session, so nothing may outlast one.

    That rules out start-up options and prepared statements. Autocommit only keeps the driver from
    sending a BEGIN of its own, so that the settings cost no extra round trip.
    """
    driver = {"autocommit": True, "prepare_threshold": None}
    engine = _create_engine(address, pool_size=connections, connect_args=driver)
    _begin_with(engine, begin)
    return engine


def formats() -> list[str]:
    """Every format that this release opens, today's last."""
    return sorted(file.name[:4] for file in MIGRATIONS.glob("versions/[0-9]*.py"))


def format_of(db: Connection) -> str | None:
    """None for an empty database. One from a newer release is refused."""
    if not inspect(db).has_table("alembic_version"):
        return None
    found: str | None = db.scalar(text("SELECT version_num FROM alembic_version"))
    if found and found not in formats():
        raise StartupError("The database is from a newer Chalkbot. Upgrade Chalkbot to open it.")
    return found


def migrate(db: Connection) -> None:
    if db.dialect.name == "postgresql":
        # Replicas that start together wait here, and then find the work done.
        db.exec_driver_sql("SET LOCAL lock_timeout = 0")
        db.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
    if format_of(db) != formats()[-1]:
        upgrade(db, "head")


def upgrade(db: Connection, to: str) -> None:
    # Alembic is slow to import, and most starts have no need of it.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": db})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, to)
