from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.deadlines import Unclear, by_day, read_deadline

BERLIN = ZoneInfo("Europe/Berlin")
WEDNESDAY = datetime(2027, 3, 24, 10, tzinfo=BERLIN)
WORDS = {"today": 0, "tomorrow": 1, "завтра": 1, "by": None, "th": None, "at": None, "к": None}


def read(text, language="en", now=WEDNESDAY):
    return read_deadline(text, now, [language, "en"], WORDS)


@pytest.mark.parametrize(
    ("text", "language", "due"),
    [
        ("Friday", "en", "03-26 23:59"),
        ("by fri at 9am", "en", "03-26 09:00"),
        ("wednesday", "en", "03-31 23:59"),
        ("tomorrow 14:30", "en", "03-25 14:30"),
        ("9:00", "en", "03-25 09:00"),
        ("April 5th", "en", "04-05 23:59"),
        ("Mon 5 Apr 2027", "en", "04-05 23:59"),
        ("2027-04-05", "en", "04-05 23:59"),
        ("30/3", "en", "03-30 23:59"),
        ("3/30", "en", "03-30 23:59"),
        ("к пятнице", "ru", "03-26 23:59"),
        ("пт", "ru", "03-26 23:59"),
        ("5 мая", "ru", "05-05 23:59"),
        ("05.04.27", "ru", "04-05 23:59"),
        ("5/4", "ru", "04-05 23:59"),
        *((f"п{mark}ятниця", "uk", "03-26 23:59") for mark in ("'", "’", "ʼ", "")),
        ("п’ятниці", "uk", "03-26 23:59"),
        ("понеділка", "uk", "03-29 23:59"),
        ("вівторка 9:00", "uk", "03-30 09:00"),
        ("четверга", "uk", "03-25 23:59"),
        ("нд", "uk", "03-28 23:59"),
        ("5 квітня", "uk", "04-05 23:59"),
        ("5/4", "uk", "04-05 23:59"),
    ],
)
def test_deadlines_as_people_write_them(text, language, due):
    assert f"{read(text, language):%Y-%m-%d %H:%M}" == f"2027-{due}"


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("4/5", Unclear.TWO_READINGS),
        ("today 8:00", Unclear.PAST),
        ("23 March", Unclear.TOO_FAR),
        ("31 April", Unclear.NO_DATE),
        ("Friday 5 April", Unclear.NO_DATE),
        ("25:00", Unclear.NO_DATE),
        ("soon", Unclear.NO_DATE),
    ],
)
def test_what_is_unclear_is_not_guessed(text, why):
    assert read(text) is why


def test_a_deadline_holds_across_a_change_of_clocks():
    due = read("monday 10:00")
    assert due.hour == 10
    assert due.timestamp() - WEDNESDAY.timestamp() == (5 * 24 - 1) * 3600


@given(st.text("0123456789./-: aprmfi", max_size=14))
def test_any_text_gives_a_time_ahead_or_a_reason(text):
    due = read(text)
    assert isinstance(due, Unclear) or due > WEDNESDAY


@given(st.integers(0, 10_000))
def test_nobody_is_called_at_night(minutes):
    at = WEDNESDAY + timedelta(minutes=minutes)
    assert 8 <= by_day(at).hour < 20 and timedelta(0) <= by_day(at) - at <= timedelta(hours=12)
