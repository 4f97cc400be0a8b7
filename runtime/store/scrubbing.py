"""The copies of a deleted row that SQLite's `secure_delete` does not reach."""

import sqlite3
from contextlib import closing

from sqlalchemy import Connection, Engine, Table, select

from runtime.store.tables import metadata

NAMING = {"name", "title", "state", "screen"}
"""The columns in which a person's or a class's name is kept."""
MOST_ROWS = 10_000
"""Everybody waits while a table is rewritten, so a longer one is left as it is."""


def tables_with_names() -> list[Table]:
    return [table for table in metadata.tables.values() if NAMING.intersection(table.c.keys())]


def rewrite(table: Table, db: Connection) -> None:
    """A row that once moved to another page may have left a copy in the old one's unused part.

    VACUUM would clear that too, but holds everybody up for as long as the whole file takes.
    """
    if db.scalar(select(1).select_from(table).offset(MOST_ROWS).limit(1)):
        return
    db.exec_driver_sql(f"CREATE TEMP TABLE kept AS SELECT * FROM {table.name}")
    db.exec_driver_sql(f"DELETE FROM {table.name}")
    db.exec_driver_sql(f"INSERT INTO {table.name} SELECT * FROM kept")
    db.exec_driver_sql("DROP TABLE kept")


def empty_log(engine: Engine) -> bool:
    """Moves SQLite's log, with its old copies of pages, into the file. False if it is in use."""
    # A checkpoint that waited for a reader would keep every writer waiting too.
    with closing(sqlite3.connect(str(engine.url.database), timeout=0)) as db:
        busy, _, _ = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    return not busy
