import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.words.languages import Level
from runtime.feature import Feature
from runtime.payload import CLASS, CLASS_IF_ANY, NAME, NUMBER, PERSON, member_of, one_of

LIFT = "lift" / CLASS / NUMBER


def read(payload, data):
    match = re.fullmatch(payload.pattern, data)
    return match and payload.read(match.groups())


@pytest.mark.parametrize(
    ("payload", "values", "data"),
    [
        (LIFT, (-100123, 2), "lift:-100123:2"),
        ("top" / member_of(Level) / "mine", (Level.EASY,), "top:easy:mine"),
        ("duel-" + PERSON + "-" + NAME, (7, "a1"), "duel-7-a1"),
        ("lists" / CLASS_IF_ANY / one_of("on", "off"), (None, "off"), "lists::off"),
    ],
)
def test_what_is_written_is_read_with_its_types(payload, values, data):
    assert payload(*values) == data
    assert [(type(it), it) for it in read(payload, data)] == [(type(it), it) for it in values]


@given(st.integers(-(2**63), -1), st.integers(0, 10**9 - 1))
def test_any_class_and_page_come_back(chat_id, page):
    assert read(LIFT, LIFT(chat_id, page)) == (chat_id, page)


async def test_a_handler_gets_the_values_and_nothing_else_reaches_it(school):
    feature, link = Feature(), "floor" + CLASS + "-" + NUMBER
    feature.tap(LIFT)(lambda turn, chat_id, page: turn.toast(repr((chat_id, page))))
    feature.link(link)(lambda turn, chat_id, page: turn.reply(repr((chat_id, page))))
    school.features = [feature, *school.features]
    await school.restart()

    message = await school.say(school.ana, f"/start {link(-5, 2)}")
    assert message.text == "(-5, 2)"
    menu = await school.say(school.ana, "/start")
    assert (await school.send_tap(school.ana, menu, LIFT(-5, 2))).toast == "(-5, 2)"
    for data in (
        "lift:5:2",
        "lift:-5",
        "lift:-5:2:3",
        "lift:-5:2\n",
        "xlift:-5:2",
        LIFT(-5, 10**9),
    ):
        tap = await school.send_tap(school.ana, menu, data)
        assert "no longer works" in tap.toast, data
