"""On PostgreSQL a chat's row is the lock on all that is the chat's. SQLite has one writer anyway.

A transaction waits for chats only in falling order of id, which puts people before classes, so no
two can wait for each other. It may ask in any order. A chat that is out of order is taken only if
it is free; if not, the transaction starts again and first takes all that it asked for, in order.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection, Engine, bindparam, func, select

from runtime.store.tables import AnyRow, chats

_READ = chats.select().where(chats.c.chat_id == bindparam("id"))
_WAIT = _READ.with_for_update()
_TRY = _READ.with_for_update(skip_locked=True)


class _OutOfOrder(BaseException):
    """No `Exception`, so that code which sets a failure aside lets it through."""


@dataclass
class _Locks:
    first: list[int] = field(default_factory=list)
    """What an earlier try asked for, in rising order."""
    asked: set[int] = field(default_factory=set)


def transact(engine: Engine, work: Callable[[Connection], Any]) -> Any:
    """The result of `work`, in a transaction that takes its chats in order."""
    locks = _Locks()
    while True:
        try:
            with engine.begin() as db:
                (info := db.info)[_Locks] = locks
                try:
                    return work(db)
                finally:
                    info.pop(_Locks, None)
        except _OutOfOrder:
            locks = _Locks(sorted(locks.asked))


def lock_chat(db: Connection, chat_id: int) -> AnyRow | None:
    """The chat's row. The chat is locked until the commit, even if it has no row yet."""
    if db.dialect.name == "sqlite":
        return db.execute(_READ, {"id": chat_id}).first()
    locks = db.info.get(_Locks) or _Locks()
    # Not at the transaction's start: an update's row in the inbox is locked before any chat.
    while locks.first:
        _lock(db, locks, locks.first.pop())
    return _lock(db, locks, chat_id)


def _lock(db: Connection, locks: _Locks, chat_id: int) -> AnyRow | None:
    may_wait, key = not locks.asked or chat_id < min(locks.asked), {"id": chat_id}
    locks.asked.add(chat_id)
    statement = _WAIT if may_wait else _TRY
    if row := db.execute(statement, key).first():
        return row
    if not may_wait and db.execute(_READ, key).first():
        raise _OutOfOrder
    # Whoever inserts the row makes others wait too, so its id stands in for it.
    if may_wait:
        db.execute(select(func.pg_advisory_xact_lock(chat_id)))
    elif not db.scalar(select(func.pg_try_advisory_xact_lock(chat_id))):
        raise _OutOfOrder
    row = db.execute(statement, key).first()
    if not row and db.execute(_READ, key).first():
        raise _OutOfOrder
    return row
