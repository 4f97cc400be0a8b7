"""A class's records go by themselves, long after the school year that they belong to."""

from functools import partial

from sqlalchemy import ColumnElement, Table, exists

from handlers.classes.people import teachers
from handlers.classes.roster import newcomers, register
from handlers.classes.shown_names import shown_names
from handlers.work.assignments import KEPT_SECONDS, assignments, goes_with_assignment, is_old
from handlers.work.attempts import attempt, attempts
from handlers.work.hand_marks import hand_marks
from handlers.work.pupil_work import work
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


def _is_name_unused(now: float) -> ColumnElement[bool]:
    return (shown_names.c.given_up_at < now - 2 * DAY) | _is_silent(shown_names, now)


def _has_outlived_its_work(now: float) -> ColumnElement[bool]:
    """An attempt at a game stays in its player's figures, unless it holds what they typed."""
    its = _set.chat_id == attempt.chat_id, _set.id == attempt.game
    is_personal = (attempt.given != "") | ~attempt.public | (attempt.activity == "study")
    return is_personal & (attempt.ended_at < now - KEPT_SECONDS) & ~exists().where(*its)


EXPIRIES = [
    Expiry(shown_names, _is_name_unused),
    Expiry(teachers, partial(_is_silent, teachers)),
    Expiry(seen, partial(_is_silent, seen)),
    Expiry(assignments, is_old),
    goes_with_assignment(work),
    goes_with_assignment(hand_marks),
    Expiry(attempts, _has_outlived_its_work),
    Expiry(register, partial(_is_unused, register, "added_at")),
    Expiry(newcomers, partial(_is_unused, newcomers, "came_at")),
]
