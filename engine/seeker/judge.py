"""Whether a chart passes a map, however the random walls and the fire turn out."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import product
from random import Random

from engine.seeker.chart import Chart
from engine.seeker.check import faults
from engine.seeker.dungeon import Dungeon, Wall
from engine.seeker.interpreter import BURNING, run
from engine.seeker.trace import RunEnding, Trace


class Status(StrEnum):
    NOT_PASSED = auto()
    ONE_BRANCH = auto()
    PASSED = auto()


@dataclass(frozen=True)
class JudgedRun:
    trace: Trace
    status: Status
    checked: bool | None
    """With ONE_BRANCH, the branch that has passed. Keep it until the chart changes."""
    random_walls: bool
    phase: int


def attempt(dungeon: Dungeon, chart: Chart, checked: bool | None, rng: Random) -> JudgedRun:
    """One press of Run: one branch at every phase, of which a failing one is shown."""
    unchecked = [branch for branch in branches(dungeon) if branch != checked] or [False]
    branch = rng.choice(unchecked)
    seconds = phases(dungeon)
    rng.shuffle(seconds)
    trace = _first_failure(run(dungeon, chart, branch, phase) for phase in seconds)
    if trace.ending is not RunEnding.REACHED:
        status = Status.NOT_PASSED if checked is None else Status.ONE_BRANCH
    elif len(unchecked) > 1:
        status, checked = Status.ONE_BRANCH, branch
    else:
        status, checked = Status.PASSED, None
    return JudgedRun(trace, status, checked, branch, trace.phase)


def verdict(dungeon: Dungeon, chart: Chart) -> Trace:
    """Tries every branch and phase, and gives a failing run if there is one."""
    return _first_failure(runs(dungeon, chart))


def passes(dungeon: Dungeon, chart: Chart) -> bool:
    """Whether the chart has no faults, and reaches the lift in every branch and phase."""
    return not faults(chart) and verdict(dungeon, chart).ending is RunEnding.REACHED


def runs(dungeon: Dungeon, chart: Chart) -> Iterator[Trace]:
    """Runs the chart once for each branch and phase."""
    return (run(dungeon, chart, *case) for case in product(branches(dungeon), phases(dungeon)))


def branches(dungeon: Dungeon) -> list[bool]:
    """The values of `random_walls` that a chart must pass."""
    return [False, True] if Wall.RANDOM in dungeon.walls.values() else [False]


def phases(dungeon: Dungeon) -> list[int]:
    return list(range(len(BURNING))) if dungeon.fires else [0]


def _first_failure(traces: Iterable[Trace]) -> Trace:
    """The first run that fails. If none does, the longest, which shows the loops at work."""
    passed = []
    for trace in traces:
        if trace.ending is not RunEnding.REACHED:
            return trace
        passed.append(trace)
    return max(passed, key=lambda trace: len(trace.steps))
