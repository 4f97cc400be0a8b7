"""Revision goes by the days on a pupil's clock, whatever the hour of each visit."""

from datetime import date, datetime, time, timedelta
from itertools import cycle
from zoneinfo import ZoneInfo

import pytest

from engine.study import Climb, Place, remember

TYPED_RIGHT = Climb(Place(1, "list", "word"), ())


def days_asked(first, zone, visits):
    """Of 100 days. `visits` gives the hours of one day after another, round and round."""
    memory, asked = None, []
    for day, hours in zip(range(100), cycle(visits)):
        for hour in hours:
            now = datetime.combine(first + timedelta(day), time(hour, 30), ZoneInfo(zone))
            if not memory or memory.is_due(now):
                memory = remember(memory, TYPED_RIGHT, now)
                asked.append(day)
    return asked


@pytest.mark.parametrize("first", [date(2027, 3, 13), date(2027, 3, 27), date(2027, 10, 30)])
@pytest.mark.parametrize("zone", ["Europe/Kyiv", "America/Los_Angeles", "Pacific/Auckland"])
@pytest.mark.parametrize(
    "visits",
    [[[16]], [[0]], [[23]], [[23], [0], [7]], [[7, 15, 23]], [[hour] for hour in range(22, 6, -1)]],
)
def test_a_word_that_is_known_returns_on_the_same_days(first, zone, visits):
    """The clocks change just after each of the first days, in one of the zones."""
    assert days_asked(first, zone, visits) == [0, 2, 13, 59]
