"""Backups. One is an ordinary SQLite file, so any later release opens it through the migrations."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import (
    JSON,
    Connection,
    MetaData,
    Table,
    func,
    select,
)
from sqlalchemy.exc import SQLAlchemyError

from runtime.settings import StartupError
from runtime.store.database import (
    connect,
    format_of,
    formats,
    migrate,
    read_only,
    sqlite_file,
    upgrade,
    writing,
)
from runtime.store.trouble import cause_of

ROWS_AT_ONCE = 200
SQLITE = b"SQLite format 3\0"
MARK = b"Chlk"
"""SQLite's `application_id` in a backup: only such a file is ever replaced."""


def back_up(url: str, file: Path) -> None:
    with _explained("No backup was made"):
        live, target = sqlite_file(url), file.resolve()
        if live and not live.is_file():
            raise StartupError(f"There is no database at {live}. Check DATABASE_URL.")
        _spare_the_database(live, file)
        if file.exists() and not _is_backup(file):
            raise StartupError(f"{file} exists and is not a backup. Choose another name.")
        if not target.parent.is_dir():
            raise StartupError(f"There is no folder {target.parent}.")

        with TemporaryDirectory(prefix=".backup-", dir=target.parent) as folder:
            draft = Path(folder, "draft")
            draft.touch(0o600)
            if live:
                _dump_sqlite(live, draft)
            else:
                _dump_postgres(url, draft)
            with closing(sqlite3.connect(draft)) as db:
                db.execute(f"PRAGMA application_id={int.from_bytes(MARK)}")
            _flush(draft)
            draft.replace(target)
        if os.name == "posix":
            _flush(target.parent)


def restore(url: str, file: Path) -> None:
    with _explained("Nothing was restored"):
        _spare_the_database(sqlite_file(url), file)
        with _in_todays_format(file) as source, _transaction(url) as target:
            format_of(target)
            tables = _tables(target).values()
            if any(target.execute(select(1).select_from(it).limit(1)).first() for it in tables):
                raise StartupError("The database is not empty. Point DATABASE_URL at a new one.")
            migrate(target)
            _copy(source, target)
            if target.dialect.name == "postgresql":
                _reset_sequences(target)


def _dump_sqlite(live: Path, draft: Path) -> None:
    with read_only(live) as source:
        _require_format(source)
        source.exec_driver_sql("VACUUM INTO ?", (str(draft),))


def _dump_postgres(url: str, draft: Path) -> None:
    with _transaction(url) as source, _transaction(f"sqlite:///{draft}") as target:
        source.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        upgrade(target, _require_format(source))
        _copy(source, target)


def _require_format(db: Connection) -> str:
    if found := format_of(db):
        return found
    raise StartupError("The database holds nothing of Chalkbot's. Check DATABASE_URL.")


@contextmanager
def _in_todays_format(file: Path) -> Iterator[Connection]:
    with ExitStack() as stack:
        if _check(file) != formats()[-1]:
            copy = Path(stack.enter_context(TemporaryDirectory()), "copy")
            _dump_sqlite(file, copy)
            with _transaction(f"sqlite:///{copy}") as db:
                migrate(db)
            file = copy
        source = stack.enter_context(read_only(file))
        source.exec_driver_sql("BEGIN")
        yield source


def _check(file: Path) -> str:
    """The format of a backup that can be restored."""
    if not file.exists():
        raise StartupError(f"There is no file {file}.")
    foreign = StartupError(f"{file} is not a Chalkbot backup.")
    if not _header(file).startswith(SQLITE):
        raise foreign
    with _explained(f"{file} is damaged"), read_only(file) as db:
        # SQLite reads the missing end of a last page as zeros, and may find no fault with them.
        cut_short = file.stat().st_size % db.exec_driver_sql("PRAGMA page_size").scalar_one()
        if cut_short or db.exec_driver_sql("PRAGMA integrity_check(1)").scalar() != "ok":
            raise StartupError(f"{file} is damaged.")
        try:
            found = format_of(db)
        except StartupError:
            raise StartupError(f"{file} is from a newer Chalkbot. Upgrade Chalkbot.") from None
    if not found:
        raise foreign
    return found


def _copy(source: Connection, target: Connection) -> None:
    originals = _tables(source)
    for name, table in _tables(target).items():
        if name not in originals:
            raise ValueError(f"the table {name} is missing")
        query = originals[name].select().execution_options(yield_per=ROWS_AT_ONCE)
        with source.execute(query) as result:
            for rows in result.partitions():
                target.execute(table.insert(), [row._asdict() for row in rows])


def _tables(db: Connection) -> dict[str, Table]:
    """As the database has them, so that no format and no feature needs listing here."""
    found = MetaData()
    found.reflect(db, only=lambda name, _: name != "alembic_version")
    for table in found.tables.values():
        for column in table.columns:
            if isinstance(column.type, JSON):
                column.type.none_as_null = bool(column.nullable)
    return {table.name: table for table in found.sorted_tables}


def _reset_sequences(db: Connection) -> None:
    for table in _tables(db).values():
        if (column := table.autoincrement_column) is not None:
            sequence = func.pg_get_serial_sequence(table.name, column.name)
            db.execute(select(func.setval(sequence, func.max(column))))


@contextmanager
def _transaction(url: str) -> Iterator[Connection]:
    engine = connect(url)
    try:
        with writing(engine) as db:
            if engine.name == "postgresql":
                # This side idles for as long as the other side's disk takes.
                db.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
            yield db
    finally:
        engine.dispose()


def _spare_the_database(live: Path | None, file: Path) -> None:
    if live and str(file.resolve()) in (f"{live}{end}" for end in ("", "-wal", "-shm", "-journal")):
        raise StartupError(f"{file} belongs to the database itself. Name another file.")


def _is_backup(file: Path) -> bool:
    header = _header(file)
    # A backup that a bot has been run on is in WAL mode, and is now somebody's database.
    in_use = header[18:19] == b"\2"
    return header.startswith(SQLITE) and header[68:72] == MARK and not in_use


def _header(file: Path) -> bytes:
    if not file.is_file():
        return b""
    with file.open("rb") as opened:
        return opened.read(100)


def _flush(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


@contextmanager
def _explained(outcome: str) -> Iterator[None]:
    try:
        yield
    except (SQLAlchemyError, sqlite3.Error, OSError, ValueError) as error:
        raise StartupError(f"{outcome} ({cause_of(error)}).") from None
