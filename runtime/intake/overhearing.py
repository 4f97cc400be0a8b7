"""Finds the rare move among a group's talk. The rest costs one query, which locks nothing."""

from contextlib import suppress

from sqlalchemy import Connection, bindparam, select

from runtime.activity import Activity
from runtime.context import Shared
from runtime.incoming import Incoming
from runtime.store.tables import sessions

LONGEST_MOVE = 40


class Overhearing:
    def __init__(self, shared: Shared) -> None:
        self._activities = {it.name: it for it in shared.parts.all(Activity) if it.overhears}
        self._states = select(sessions.c.activity, sessions.c.state, sessions.c.version).where(
            sessions.c.chat_id == bindparam("chat"),
            sessions.c.topic == bindparam("place"),
            sessions.c.activity.in_(self._activities),
        )

    def is_move(self, db: Connection, said: Incoming) -> bool:
        if not said.message or not 0 < len(said.text) <= LONGEST_MOVE:
            return False
        here = {"chat": said.message.chat_id, "place": said.topic}
        for name, stored, version in db.execute(self._states, here).all():
            activity = self._activities[name]
            assert activity.overhears
            # A damaged session is set aside when it is next played.
            with suppress(ValueError, LookupError, TypeError):
                if activity.overhears(activity.decode(stored, version), said.person.id, said.text):
                    return True
        return False
