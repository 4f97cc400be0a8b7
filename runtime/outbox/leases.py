"""Lets one replica at a time send to a chat, so that an old edit never lands on a newer one.

A lease is taken under the chat's row lock. It runs out soon after its replica dies.
"""

import secrets
from collections.abc import Collection

from sqlalchemy import Connection, func, select

from runtime.store.tables import leases, put, replicas

SECONDS = 10


class Leases:
    def __init__(self) -> None:
        self._replica = secrets.token_hex(8)
        self._mine = leases.c.replica == self._replica

    def is_anothers(self, db: Connection, chat_id: int, now: float) -> bool:
        live = leases.select().where(~self._mine, leases.c.expires_at > now)
        return db.execute(live.filter_by(chat_id=chat_id)).first() is not None

    def take(self, db: Connection, chat_id: int, now: float) -> None:
        put(db, leases, chat_id=chat_id, replica=self._replica, expires_at=now + SECONDS)

    def renew(self, db: Connection, chat_ids: Collection[int], now: float) -> None:
        held = leases.update().where(self._mine, leases.c.chat_id.in_(chat_ids))
        db.execute(held.values(expires_at=now + SECONDS))

    def count_replicas(self, db: Connection, now: float) -> int:
        """Notes that this one is alive, and tells how many are."""
        put(db, replicas, replica=self._replica, expires_at=now + SECONDS)
        return db.scalar(select(func.count()).where(replicas.c.expires_at > now)) or 1

    def give_up(self, db: Connection, chat_id: int) -> None:
        db.execute(leases.delete().where(self._mine).filter_by(chat_id=chat_id))
