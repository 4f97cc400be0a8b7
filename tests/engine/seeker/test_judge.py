from random import Random

import pytest

from engine.seeker.interpreter import run
from engine.seeker.judge import Status, attempt, verdict
from engine.seeker.language import compile_text
from engine.seeker.mapfile import read_map
from engine.seeker.trace import RunEnding
from tests.dungeons import drawn

FIRE = read_map(drawn("| >   F   L             |"))
RANDOM = read_map(drawn("| >L?                   |"))


@pytest.mark.parametrize("program", ["walk 2", "wait 3; walk 2", "if fire; wait 2; end; walk 2"])
def test_luck_never_passes_a_fire(program):
    chart = compile_text(program)
    assert verdict(FIRE, chart).ending is RunEnding.FIRE
    for seed in range(10):
        tried = attempt(FIRE, chart, None, Random(seed))
        assert (tried.status, tried.trace.ending) == (Status.NOT_PASSED, RunEnding.FIRE)
        assert run(FIRE, chart, tried.random_walls, tried.phase) == tried.trace


def test_a_loop_passes_a_fire_and_is_shown_at_work():
    tried = attempt(FIRE, compile_text("while fire; wait; end; walk 2"), None, Random(1))
    assert (tried.status, tried.checked) == (Status.PASSED, None)
    assert [step.event for step in tried.trace.steps].count("wait") == 3


def test_the_second_run_takes_the_other_branch():
    chart = compile_text("wait")
    firsts = [attempt(RANDOM, chart, None, Random(seed)) for seed in range(10)]
    assert {first.random_walls for first in firsts} == {False, True}
    for first in firsts:
        assert (first.status, first.checked) == (Status.ONE_BRANCH, first.random_walls)
        second = attempt(RANDOM, chart, first.checked, Random(0))
        assert (second.status, second.checked) == (Status.PASSED, None)
        assert second.random_walls != first.random_walls


@pytest.mark.parametrize(("question", "failing"), [("wall", True), ("not wall", False)])
def test_a_failing_branch_is_found_and_stays_to_be_passed(question, failing):
    chart = compile_text(f"if {question}; take; end")
    trace = verdict(RANDOM, chart)
    assert (trace.ending, trace.steps[0].world.random_walls) == (RunEnding.NO_DIAMOND, failing)
    tried = attempt(RANDOM, chart, not failing, Random(0))
    assert (tried.status, tried.checked, tried.trace) == (Status.ONE_BRANCH, not failing, trace)
