"""A class's records go by themselves, long after the school year that they belong to."""

from functools import partial

from sqlalchemy import ColumnElement, Table, exists

from handlers.classes.people import teachers
from handlers.classes.roster import newcomers, register
from handlers.work.assignments import KEPT_SECONDS, assignments, goes_with_assignment, is_old, work
from handlers.work.results import result, results
from runtime.clock import DAY
from runtime.expiry import Expiry
from runtime.store.tables import chats, seen

_set = assignments.c


def _is_unused(table: Table, since: str, now: float) -> ColumnElement[bool]:
    return (table.c[since] < now - KEPT_SECONDS) & ~exists().where(_set.chat_id == table.c.chat_id)


def _is_silent(table: Table, now: float) -> ColumnElement[bool]:
    """Without pacing, the time of a chat's last message is not noted."""
    long_ago = chats.c.spent_until.between(1, now - 365 * DAY)
    return exists().where(chats.c.chat_id == table.c.chat_id, long_ago)


EXPIRIES = [
    Expiry(teachers, partial(_is_silent, teachers)),
    Expiry(seen, partial(_is_silent, seen)),
    Expiry(assignments, is_old),
    goes_with_assignment(work),
    Expiry(results, lambda now: (result.answer != "") & (result.ended_at < now - KEPT_SECONDS)),
    Expiry(register, partial(_is_unused, register, "added_at")),
    Expiry(newcomers, partial(_is_unused, newcomers, "came_at")),
]
