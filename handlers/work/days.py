"""The buttons that choose a deadline."""

from datetime import date, datetime, timedelta

from engine.deadlines import END_OF_DAY
from handlers.chat.views import ticked
from handlers.classes import times
from runtime.catalogue import Translator
from runtime.context import ChatContext
from runtime.payload import field
from runtime.screen import Button, button, rows

DAY = field(r"7\d{5}|0", int)
"""A date's ordinal, so that yesterday's button still means its own day; 0 for no deadline."""


def _end_of(group: ChatContext, day: int) -> float | None:
    if not day:
        return None
    return datetime.combine(date.fromordinal(day), END_OF_DAY, times.zone_of(group)).timestamp()


def as_text(day: int) -> str:
    """The day of a button, as if it had been typed."""
    return date.fromordinal(day).isoformat()


def day_keys(
    t: Translator, group: ChatContext, data: str, chosen: float | None
) -> list[list[Button]]:
    today = times.local(group).date()
    days = [(today + timedelta(ahead)).toordinal() for ahead in range(1, 8)]
    keys = []
    for day in [*days, 0]:
        due = _end_of(group, day)
        label = times.written(t, group, due, "date-key") if due else t.plain("due-none")
        keys.append(button(ticked(label, due == chosen), f"{data}:{day}"))
    return rows(keys, 4)
