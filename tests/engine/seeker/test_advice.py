"""Advice, as a beginner meets it who does nothing but follow it."""

import pytest

from engine.seeker.advice import Change, advise
from engine.seeker.judge import verdict
from engine.seeker.language import parse, write
from engine.seeker.layout import lay_out
from engine.seeker.mapfile import MAP_COUNT, built_in, read_map, solution
from engine.seeker.trace import RunEnding

NUMBERS = range(1, MAP_COUNT + 1)


def follow(dungeon, program, known):
    """Every piece of advice on the way to a pass."""
    given = []
    while (advice := advise(dungeon, program, known)).change is not Change.NOTHING:
        given.append(advice)
        program = advice.program
        assert len(given) < 100
    assert verdict(dungeon, lay_out(program)).ending is RunEnding.REACHED
    return given


@pytest.mark.parametrize("number", NUMBERS)
def test_from_nothing_advice_only_adds_and_earns_the_star(number):
    dungeon = read_map(built_in(number))
    given = follow(dungeon, (), parse(solution(number)))
    assert {advice.change for advice in given} == {Change.ADD}
    assert lay_out(given[-1].program).size <= dungeon.par


@pytest.mark.parametrize("number", [9, 14, 15, 16, 23])
def test_a_map_needs_no_known_solution(number):
    assert {it.change for it in follow(read_map(built_in(number)), (), ())} == {Change.ADD}


@pytest.mark.parametrize(
    ("number", "program", "change", "at", "idea", "mended"),
    [
        # He fails at `take`, but the slip is the block before.
        (1, "walk 3; take; walk 3", "swap", 2, "number", "walk 2; take; walk 3"),
        (1, "walk 3; take; turn", "swap", 2, "number", "walk 2; take; turn"),
        (1, "turn; take; turn", "cut", 2, "walk", "walk 2"),
        # Not another block of the same kind.
        (1, "walk", "swap", 2, "number", "walk 2"),
        (1, "walk; take", "swap", 2, "number", "walk 2; take"),
        (1, "walk 2; take; walk 2", "swap", 4, "number", "walk 2; take; walk 3"),
        (8, "jump 4; jump 2", "swap", 3, "number", "jump 4; jump 3"),
        (1, "walk; walk; take", "add", 5, "walk", "walk; walk; take; walk 3"),
        (1, "walk 2; walk 3", "add", 3, "take", "walk 2; take; walk 3"),
        (1, "walk 2; take; walk 3; lie", "remove", 5, "spare", "walk 2; take; walk 3"),
        (8, "", "add", 2, "grab", "jump 4"),
        (8, "jump 4", "add", 3, "climb", "jump 4; jump 3"),
        (10, "", "add", 2, "loop", "repeat 4; walk; end"),
        (10, "walk; take", "add", 4, "fall", "walk; take; walk"),
        (10, "repeat 3; walk; take; end; walk", "swap", 2, "number", solution(10)),
        (13, "walk; walk 3; take", "cut", 3, "fire", "walk; while fire; wait; end"),
        (
            15,
            "walk; if not wall; lie; crawl 3; stand; end",
            "add",
            7,
            "grab",
            "walk; if not wall; lie; crawl 3; stand; else; jump; end",
        ),
    ],
)
def test_advice_builds_on_what_is_right(number, program, change, at, idea, mended):
    advice = advise(read_map(built_in(number)), parse(program), parse(solution(number)))
    assert (advice.change, advice.at, advice.idea) == (change, at, idea)
    assert write(advice.program, "en") == write(parse(mended), "en")


def test_a_map_with_no_way_gets_no_advice():
    walled = built_in(1).replace(" L |", "SL |")
    assert advise(read_map(walled), parse("walk")) is None
