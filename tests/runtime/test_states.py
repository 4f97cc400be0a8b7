"""A state that an earlier release stored goes on in a later one, from its old buttons."""

from dataclasses import dataclass, replace

import pytest

from handlers.features import FEATURES
from runtime.activity import Activity
from runtime.feature import Feature
from runtime.screen import Screen, button


@dataclass(frozen=True)
class Count:
    id: str
    number: int = 1


@dataclass(frozen=True)
class Cents:
    id: str
    number: int
    unit: str


def in_cents(old):
    return old | {"number": old["number"] * 100}


def with_unit(old):
    return old | {"unit": "cents"}


async def release(school, state_type, *upgrades):
    def board(ctx, state):
        text = f"{state.number} {getattr(state, 'unit', '')}".strip()
        return Screen(text, [[button("More", tally.data(state, "more"))]])

    tally = Activity("tally", state_type, board, upgrades=upgrades)
    tally.on_tap("more")(lambda turn, it: turn.save(tally, replace(it, number=it.number + 1)))
    feature = Feature(tally)
    feature.link("tally")(lambda turn: turn.begin(tally, Count(turn.new_id())))
    school.features = [feature, *FEATURES]
    await school.restart()


@pytest.fixture
async def board(school):
    await release(school, Count)
    return await school.say(school.ana, "/start tally")


async def more(school, board):
    await school.tap(school.ana, board, "More")
    return board.text


async def test_a_state_gets_every_upgrade_that_it_missed_once(school, board):
    await release(school, Cents, in_cents, with_unit)
    assert await more(school, board) == "101 cents"
    assert await more(school, board) == "102 cents"


async def test_an_upgrade_that_it_has_had_is_not_repeated(school, board):
    await release(school, Count, in_cents)
    assert await more(school, board) == "101"
    await release(school, Cents, in_cents, with_unit)
    assert await more(school, board) == "102 cents"


@pytest.mark.parametrize("upgrades", [[], [lambda old: old["unit"]]])
async def test_one_that_no_upgrade_suits_is_set_aside_whole(school, board, upgrades):
    school.expects_trouble = True
    stored = await school.state(school.ana, "tally")
    await release(school, Cents, *upgrades)
    assert await more(school, board) == "1"
    assert await school.state(school.ana, "damaged-tally") == stored
