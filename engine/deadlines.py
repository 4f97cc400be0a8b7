"""Deadlines as people write them, and the hours at which a child may be reminded of one.

A deadline is a time on the class's own clock, so it holds when the clocks change.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from enum import StrEnum, auto

from babel import Locale

END_OF_DAY = time(23, 59)
MORNING, REMINDING, NIGHT = time(8), time(17), time(20)
FURTHEST = timedelta(days=300)
_TIME = re.compile(r"\b(?:(\d{1,2}):(\d\d)(?: ?([ap])m)?|(\d{1,2}) ?([ap])m)\b")


class Unclear(StrEnum):
    NO_DATE = auto()
    PAST = auto()
    TOO_FAR = auto()
    TWO_READINGS = auto()
    """3/4 is in March to some and in April to others."""


def read_deadline(
    text: str, now: datetime, languages: Sequence[str], words: Mapping[str, int | None]
) -> datetime | Unclear:
    """`words` are the languages' own: days from today, such as "tomorrow", or None for "by"."""
    text, at = _fold(text), END_OF_DAY
    if clock := _TIME.search(text):
        hour, minute, half = int(clock[1] or clock[4]), int(clock[2] or 0), clock[3] or clock[5]
        if minute > 59 or hour > (12 if half else 23):
            return Unclear.NO_DATE
        at = time(hour % 12 + 12 * (half == "p") if half else hour, minute)
        text = text.replace(clock[0], " ")
    parts = [
        it for it in re.findall(r"\d[\d./-]*\d|\d|[^\W\d]+", text) if words.get(it, 0) is not None
    ]
    days = set(_days(parts, now.date(), list(map(Locale.parse, languages)), words))
    if clock and not parts:
        days = {now.date() + timedelta(at <= now.time())}
    readings = [datetime.combine(day, at, now.tzinfo) for day in sorted(days)]
    coming = [each for each in readings if each > now]
    near = [each for each in coming if each - now <= FURTHEST]
    if len(near) == 1 or (near and near[1] - now > timedelta(days=60) > near[0] - now):
        return near[0]
    if near:
        return Unclear.TWO_READINGS
    return Unclear.TOO_FAR if coming else Unclear.PAST if readings else Unclear.NO_DATE


def _days(
    parts: list[str], today: date, locales: list[Locale], words: Mapping[str, int | None]
) -> Iterator[date]:
    weekday = _named(parts[0], [each.days for each in locales]) if parts else None
    if len(parts) == 1 and weekday is not None:
        yield today + timedelta((weekday - today.weekday() - 1) % 7 + 1)
    elif len(parts) == 1 and (ahead := words.get(parts[0])) is not None:
        yield today + timedelta(ahead)
    else:
        dates = _dates(parts[weekday is not None :], today, locales)
        yield from (each for each in dates if weekday in (None, each.weekday()))


def _dates(parts: list[str], today: date, locales: list[Locale]) -> Iterator[date]:
    numbers = [int(it) for part in parts for it in re.findall(r"\d{1,4}", part)]
    months = [_named(it, [each.months for each in locales]) for it in parts if it.isalpha()]
    if len(months) == 1 and months[0] and len(numbers) in (1, 2):
        orders = [(months[0], *numbers)]
    elif months or len(parts) != 1 or len(numbers) not in (2, 3):
        orders = []
    elif numbers[0] > 31:
        orders = [(*numbers[1:], numbers[0])] if len(numbers) == 3 else []
    else:
        orders = [(numbers[1], numbers[0], *numbers[2:])]
        if "." not in parts[0] and locales[0].date_formats["short"].pattern.startswith("M"):
            orders.append(tuple(numbers))
    for month, day, *year in orders:
        # A day that has just gone is a slip, and not next year's.
        implied = today.year + ((month, day) < (today.month, today.day))
        with suppress(ValueError):
            yield date(2000 + year[0] % 2000 if year else implied, month, day)


def _named(
    word: str, tables: Sequence[Mapping[str, Mapping[str, Mapping[int, str]]]]
) -> int | None:
    """The weekday or month. A long name may have another ending: к среде, до вівторка."""
    for table in tables:
        for context in ("format", "stand-alone"):
            for number, wide in table[context]["wide"].items():
                name, short = _fold(wide), table[context]["abbreviated"][number]
                stems = name[:-1], name[:-2] + name[-1]
                begun = len(word) > 2 and name.startswith(word)
                inflected = not name.isascii() and len(name) > 3 and word.startswith(stems)
                if begun or inflected or word == _fold(short).rstrip("."):
                    return number
    return None


def _fold(text: str) -> str:
    """Each keyboard has its own apostrophe for п’ятниця, and people leave it out."""
    return re.sub("['’‘ʼ`]", "", text.casefold())


def by_day(at: datetime) -> datetime:
    """That time, or the morning after if it is at night."""
    if MORNING <= at.time() < NIGHT:
        return at
    return datetime.combine(at.date() + timedelta(at.time() >= NIGHT), MORNING, at.tzinfo)


def reminder_for(due: datetime) -> datetime:
    """The afternoon before."""
    return datetime.combine(due.date() - timedelta(1), REMINDING, due.tzinfo)
