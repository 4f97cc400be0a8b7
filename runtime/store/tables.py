"""The runtime's tables. Features add theirs to `metadata`; a test holds all to the migrations.

Every column named `chat_id` follows its chat when a group becomes a supergroup.
"""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Connection,
    CursorResult,
    Double,
    Index,
    Insert,
    Integer,
    MetaData,
    Row,
    Select,
    Table,
    Text,
    UniqueConstraint,
    Update,
    bindparam,
)

AnyRow = Row[*tuple[Any, ...]]
Statement = Select[*tuple[Any, ...]] | Update

metadata = MetaData()
Serial = BigInteger().with_variant(Integer, "sqlite")

chats = Table(
    "chats",
    metadata,
    Column("chat_id", BigInteger, primary_key=True, autoincrement=False),
    Column("kind", Text, nullable=False),
    Column("title", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("choices", JSON, nullable=False),
    Column("focus", Text, nullable=False),
    Column("spent_until", Double, nullable=False),
    Column("moved_to", BigInteger),
    Column("shifted_at", Double),
    Column("shifted_by", BigInteger),
    Column("back_at", Double),
)

sessions = Table(
    "sessions",
    metadata,
    Column("chat_id", BigInteger, primary_key=True),
    Column("topic", BigInteger, primary_key=True),
    Column("activity", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("state", Text, nullable=False),
    Column("saved_at", Double, nullable=False),
    Column("due_at", Double),
    Index("sessions_due", "due_at"),
)

# An update waits here with its body. Once it is applied, its key alone stays to spot a redelivery.
inbox = Table(
    "inbox",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("key", Text, nullable=False, unique=True),
    Column("lane", BigInteger, nullable=False),
    Column("body", Text),
    Column("received_at", Double, nullable=False),
    Index("inbox_waiting", "lane", "id"),
)

# A row is a board, which names its activity and stays, or a screen, which goes once it is sent.
outbox = Table(
    "outbox",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("chat_id", BigInteger, nullable=False),
    Column("topic", BigInteger, nullable=False),
    Column("activity", Text),
    Column("screen", Text),
    Column("message_id", BigInteger),
    Column("reply_to", BigInteger),
    Column("changes", Integer, nullable=False, default=1),
    Column("owed_since", Double, nullable=False),
    Column("buried", Boolean, nullable=False, default=False),
    Column("repost", Boolean, nullable=False, default=False),
    Column("media", Text),
    Column("rings", Boolean),
    Column("asker", BigInteger),
    Column("awaited_by", Text),
    Column("receipt", Text),
    Column("names", Text),
    Column("aside", Text),
    UniqueConstraint("chat_id", "topic", "activity"),
    Index("outbox_owed", "chat_id"),
)

links = Table(
    "links",
    metadata,
    Column("payload", Text, primary_key=True),
    Column("chat_id", BigInteger, nullable=False),
    Column("topic", BigInteger, nullable=False),
    Column("expires_at", Double, nullable=False),
)

# Who has tapped or written in a class, or been confirmed as its member by Telegram.
seen = Table(
    "seen",
    metadata,
    Column("chat_id", BigInteger, primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
)

askers = Table(
    "askers",
    metadata,
    Column("chat_id", BigInteger, primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    Column("spent_until", Double, nullable=False),
    Column("warned", Boolean, nullable=False),
)

# Which replica is sending to a chat. It stands in for a lock, as none is held across a call.
leases = Table(
    "leases",
    metadata,
    Column("chat_id", BigInteger, primary_key=True, autoincrement=False),
    Column("replica", Text, nullable=False),
    Column("expires_at", Double, nullable=False),
)

# The replicas that are alive, and so share the budget of all chats.
replicas = Table(
    "replicas",
    metadata,
    Column("replica", Text, primary_key=True),
    Column("expires_at", Double, nullable=False),
)


def on_rows(
    db: Connection, statement: Statement, given: Mapping[str, Any] | None = None, /, **same: object
) -> CursorResult[*tuple[Any, ...]]:
    """Runs a statement on the rows that have the `same` values, none of which may be None.

    Building one costs several times as much as running it, so a frequent one is a module's
    constant and comes here. `given` are its own parameters, or the values that it sets.
    """
    keys = {f"key_{name}": value for name, value in same.items()}
    return db.execute(_narrowed(statement, *same), {**(given or {}), **keys})


@lru_cache(1000)
def _narrowed(statement: Statement, *names: str) -> Statement:
    return statement.filter_by(**{name: bindparam(f"key_{name}") for name in names})


def put(db: Connection, table: Table, **row: Any) -> None:
    """Writes a row, over the one with the same primary key if there is one."""
    update, insert = _statements(table)
    key = {column.name: row[column.name] for column in table.primary_key}
    if not on_rows(db, update, row, **key).rowcount:
        db.execute(insert, row)


@cache
def _statements(table: Table) -> tuple[Update, Insert]:
    return table.update(), table.insert()
