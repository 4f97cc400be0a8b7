"""Whether the bot could use its database, found without creating, locking or upgrading it."""

import os
import sqlite3
from pathlib import Path

from sqlalchemy import Connection, func, select
from sqlalchemy.exc import ArgumentError, DBAPIError

from runtime.settings import StartupError
from runtime.store.database import (
    connect,
    for_reading,
    format_of,
    formats,
    read_only,
    require_sqlite,
    sqlite_file,
)
from runtime.store.trouble import cannot_open, damage_report


def describe(url: str) -> str:
    """A sentence about a database that will do. Any other gives a `StartupError`."""
    try:
        file = sqlite_file(url)
        return _describe_sqlite(file) if file else _describe_postgres(url)
    except (DBAPIError, sqlite3.Error, OSError, ArgumentError) as error:
        raise cannot_open(error) from None


def _describe_sqlite(file: Path) -> str:
    require_sqlite()
    folder = next(filter(Path.exists, file.parents))
    needed = [folder, file] if file.exists() else [folder]
    if not folder.is_dir() or not all(os.access(each, os.W_OK) for each in needed):
        raise StartupError(f"This user cannot write {file}. Allow that, or set DATABASE_URL.")
    if not file.exists():
        return f"{file} will be made when the bot starts."
    with read_only(file) as db:
        if db.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
            raise StartupError(damage_report(ValueError("it fails SQLite's own check")))
        return f"{file} {_readiness(db)}."


def _describe_postgres(url: str) -> str:
    engine = for_reading(connect(url))
    try:
        with engine.begin() as db:
            may_create = select(func.has_schema_privilege(func.current_schema(), "CREATE"))
            if format_of(db) != formats()[-1] and not db.scalar(may_create):
                raise StartupError("Its user may not create tables. Make that user its owner.")
            return f"PostgreSQL's {engine.url.database} {_readiness(db)}."
    finally:
        engine.dispose()


def _readiness(db: Connection) -> str:
    if not (found := format_of(db)):
        return "will be set up when the bot starts"
    return "is ready" if found == formats()[-1] else "will be upgraded when the bot starts"
