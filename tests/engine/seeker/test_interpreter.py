from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.seeker.dungeon import Posture
from engine.seeker.interpreter import run
from engine.seeker.language import compile_text
from engine.seeker.layout import lay_out
from engine.seeker.mapfile import read_map
from engine.seeker.trace import RunEnding, StepEvent
from tests.dungeons import EXAMPLE, OPEN, SOLUTION, drawn, maps, programs

CLEAR = drawn("| >       L             |")
DIAMOND = drawn("| >*      L             |")
SNAKE = drawn("| >   S   L             |")
SWORDS = drawn("| >   X   L             |")
FIRE = drawn("| >   F   L             |")
STONE = drawn("| >     | L             |")
ICE = drawn("| >     I L             |")
RANDOM = drawn("| >     ? L             |")
SHAFT = drawn("|   |                   |", OPEN, "| > |     L             |")
LEDGE = drawn("| >                     |", "+---+   +   +   +   +   +", "|         L             |")


def play(map_text, program, walls=True, phase=0):
    return run(read_map(map_text), compile_text(program), walls, phase)


def events(trace):
    return " ".join(step.event for step in trace.steps)


def test_the_steps_of_a_whole_run():
    trace = play(EXAMPLE, SOLUTION)
    assert events(trace) == "start fly land kick grab climb fly land take walk end"
    assert [step.block for step in trace.steps] == [1, 2, 2, 3, 4, 5, 5, 5, 6, 7, 8]
    assert (trace.ending, trace.steps[-1].world.broken) == (RunEnding.REACHED, {(3, 5)})


@pytest.mark.parametrize(
    ("map_text", "program", "ending", "cell"),
    [
        (CLEAR, "speed; walk 2; result", "reached", (2, 5)),
        (CLEAR, "kick; kick", "reached", (2, 5)),
        (CLEAR, "walk 3; turn; walk", "reached", (2, 5)),
        (CLEAR, "walk", "not_in_lift", (1, 5)),
        (CLEAR, "walk 3", "not_in_lift", (3, 5)),
        (CLEAR, "lie; crawl 2", "not_in_lift", (2, 5)),
        (CLEAR, "walk 99", "wall", (5, 5)),
        (CLEAR, "turn; walk", "wall", (0, 5)),
        (DIAMOND, "walk 2", "diamonds_left", (2, 5)),
        (DIAMOND, "lie; take; stand; walk 2", "reached", (2, 5)),
        (DIAMOND, "take; take", "no_diamond", (0, 5)),
        (SNAKE, "jump 2", "reached", (2, 5)),
        (SNAKE, "walk 2", "snake", (1, 5)),
        (SNAKE, "jump", "snake", (1, 5)),
        (SNAKE, "kick", "snake", (1, 5)),
        (SNAKE, "lie; crawl 2", "snake", (1, 5)),
        (drawn("| >L  S |               |"), "jump 2; wait; turn; jump", "reached", (0, 5)),
        (SWORDS, "lie; crawl; wait 9; crawl; stand", "reached", (2, 5)),
        (SWORDS, "walk 2", "swords", (1, 5)),
        (SWORDS, "jump 2", "swords", (1, 5)),
        (SWORDS, "lie; crawl; stand", "swords", (1, 5)),
        (FIRE, "jump 2", "fire", (1, 5)),
        (FIRE, "lie; crawl 2", "fire", (1, 5)),
        (FIRE, "wait 3; walk; wait; walk", "reached", (2, 5)),
        (FIRE, "wait 3; walk; wait 5", "fire", (1, 5)),
        (FIRE, "wait 99; walk 2", "reached", (2, 5)),
        (STONE, "walk 2", "wall", (1, 5)),
        (STONE, "lie; crawl 2", "wall", (1, 5)),
        (STONE, "walk; kick", "wall", (1, 5)),
        (RANDOM, "walk; kick", "wall", (1, 5)),
        (ICE, "walk 2", "wall", (1, 5)),
        (ICE, "walk; kick; turn; walk; turn; walk", "reached", (2, 5)),
        (drawn("|     L I <             |"), "kick", "reached", (1, 5)),
        (ICE, "jump 2; jump", "no_foothold", (1, 5)),
        (SHAFT, "jump; jump 2", "no_foothold", (0, 4)),
        (SHAFT, "jump; jump; turn; jump; jump 4", "not_in_lift", (0, 0)),
        (SHAFT, "turn; jump; jump 6", "ceiling", (0, 0)),
        (LEDGE, "walk; turn; jump 2; jump", "ceiling", (0, 5)),
        (LEDGE, "walk 2", "reached", (2, 5)),
        (LEDGE, "kick", "not_in_lift", (1, 5)),
        (LEDGE, "lie; crawl 2; stand", "reached", (2, 5)),
        (CLEAR, "turn; jump; jump 3; turn; jump 2", "reached", (2, 5)),
        (EXAMPLE, "jump 2; kick; jump; jump 99", "diamonds_left", (4, 3)),
        (drawn("| >       L |           |"), "jump 3", "not_in_lift", (2, 5)),
        (drawn("| >       L |           |"), "jump 2", "reached", (2, 5)),
        (LEDGE.replace("|         L", "|     S   L"), "walk", "snake", (1, 5)),
        (LEDGE.replace("|         L", "|     S   L"), "jump 2", "reached", (2, 5)),
    ],
)
def test_how_and_where_a_run_ends(map_text, program, ending, cell):
    trace = play(map_text, program)
    assert (trace.ending, trace.steps[-1].world.hero.cell) == (ending, cell)


@pytest.mark.parametrize(
    ("before", "posture", "refused"),
    [
        ("", "standing", {"crawl", "stand"}),
        ("lie", "lying", {"walk", "jump", "kick", "lie"}),
        ("turn; jump", "hanging", {"walk", "crawl", "kick", "take", "lie", "stand"}),
    ],
)
def test_what_each_posture_refuses(before, posture, refused):
    for command in ["walk", "crawl", "jump", "kick", "take", "lie", "stand", "turn", "wait"]:
        trace = play(DIAMOND, f"{before}; {command}")
        outcome = trace.steps[-1].event, trace.ending
        assert (outcome == (StepEvent.REFUSED, posture)) == (command in refused), command


@pytest.mark.parametrize(
    ("map_text", "program", "answer"),
    [
        (STONE, "if wall; end", "no"),
        (STONE, "walk; if wall; end", "yes"),
        (STONE, "jump 2; turn; if wall; end", "no"),
        (ICE, "walk; if wall; end", "yes"),
        (ICE, "walk; kick; turn; if wall; end", "no"),
        (RANDOM, "walk; if wall; end", "yes"),
        (FIRE, "if fire; end", "yes"),
        (FIRE, "wait 3; if fire; end", "no"),
        (FIRE, "turn; if fire; end", "no"),
        (drawn("| > I F   L             |"), "if fire; end", "no"),
    ],
)
def test_questions(map_text, program, answer):
    assert play(map_text, program).steps[-2].event == answer


def test_an_absent_random_wall_is_not_there():
    assert events(play(RANDOM, "walk; if wall; end; walk", walls=False)) == "start walk no walk end"


def test_a_counted_loop_starts_again_so_loops_nest():
    trace = play(CLEAR, "repeat 2; repeat 2; turn; end; end")
    assert events(trace) == "start " + "no no turn no turn yes " * 2 + "yes end"


@pytest.mark.parametrize("phase", range(5))
def test_only_waiting_moves_the_fire(phase):
    trace = play(FIRE, "turn; wait 2; wait 7", phase=phase)
    seen = "".join("F" if step.world.burning else "." for step in trace.steps[1:-1])
    assert seen == ("FFF.." * 3)[phase : phase + 10]


def test_a_run_has_a_thousand_blocks():
    # Start, 4 * (1 + 2 * 99 + 1) + 1 blocks of the first loop, 2 * 98 + 1 of the second, and End.
    thousand = "repeat 4; repeat 99; turn; end; end; repeat 98; turn; end"
    assert len(play(CLEAR, thousand).steps) == 1000
    assert play(CLEAR, thousand).ending is RunEnding.NOT_IN_LIFT
    assert play(CLEAR, thousand + "; turn").ending is RunEnding.TOO_LONG


@settings(derandomize=True, max_examples=150, deadline=None)
@given(maps(), programs, st.booleans(), st.integers(0, 4))
def test_any_run_ends_and_stays_on_the_map(map_text, program, walls, phase):
    dungeon = read_map(map_text)
    trace = run(dungeon, lay_out(program), walls, phase)
    assert len(trace.steps) <= 99_000
    for before, after in pairwise(step.world for step in trace.steps):
        (x, y), (to_x, to_y) = before.hero.cell, after.hero.cell
        assert 0 <= to_x < 6 and 0 <= to_y < 6 and abs(to_x - x) + abs(to_y - y) <= 1
        assert after.diamonds <= before.diamonds
        if to_y != y:
            assert (x, min(y, to_y)) not in dungeon.floors
        if to_x != x and (wall := dungeon.walls.get(edge := (max(x, to_x), y))):
            assert edge in after.broken if wall == "ice" else wall == "random" and not walls
    hero = trace.steps[-1].world.hero
    assert hero.posture is Posture.HANGING or hero.cell in dungeon.floors
