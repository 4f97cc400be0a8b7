"""Lets one replica at a time send to a chat, so that an old edit never lands on a newer one.

A lease is taken under the chat's row lock. It runs out soon after its replica dies.
"""

import secrets
from collections.abc import Collection

from sqlalchemy import ColumnElement, Connection, Table, func, select

from runtime.store.tables import leases, put, replicas

SECONDS = 10


def _is_live(table: Table, now: float) -> ColumnElement[bool]:
    """What ends too far ahead was written before the clock was set back."""
    return (table.c.expires_at > now) & (table.c.expires_at < now + 2 * SECONDS)


class Leases:
    def __init__(self) -> None:
        self._replica = secrets.token_hex(8)
        self._mine = leases.c.replica == self._replica

    def is_anothers(self, db: Connection, chat_id: int, now: float) -> bool:
        live = leases.select().where(~self._mine, _is_live(leases, now))
        return db.execute(live.filter_by(chat_id=chat_id)).first() is not None

    def take(self, db: Connection, chat_id: int, now: float) -> None:
        put(db, leases, chat_id=chat_id, replica=self._replica, expires_at=now + SECONDS)

    def renew(self, db: Connection, chat_ids: Collection[int], now: float) -> None:
        """It holds no chat's lock, so it must wait for no row. The next round gets the rest."""
        mine = select(leases.c.chat_id).where(self._mine, leases.c.chat_id.in_(chat_ids))
        held = leases.update().where(leases.c.chat_id.in_(mine.with_for_update(skip_locked=True)))
        db.execute(held.values(expires_at=now + SECONDS))

    def count_replicas(self, db: Connection, now: float) -> int:
        """Notes that this one is alive, and tells how many are."""
        put(db, replicas, replica=self._replica, expires_at=now + SECONDS)
        return db.scalar(select(func.count()).where(_is_live(replicas, now))) or 1

    def give_up(self, db: Connection, chat_id: int) -> None:
        db.execute(leases.delete().where(self._mine).filter_by(chat_id=chat_id))
