"""Finds a program that leads on from where another has left the hero, in every case at once."""

from collections.abc import Iterator
from dataclasses import replace
from heapq import heappop, heappush
from typing import NamedTuple

from engine.seeker import interpreter, judge
from engine.seeker.chart import Command
from engine.seeker.dungeon import SIZE, Cell, Dungeon, Hero, Posture
from engine.seeker.layout import lay_out
from engine.seeker.program import Do, If, Program, Statement, While
from engine.seeker.trace import RunEnding, StepEvent, Trace

MOST_POSITIONS, MOST_IN_ALL = 6000, 20_000
"""For one search, and for all of a planner's. Counted, not timed, so that hints do not waver."""
_TAKE = Do(Command.TAKE)
_MOVES: Program = (
    *(
        Do(command, count)
        for command in (Command.WALK, Command.CRAWL, Command.JUMP)
        for count in range(1, SIZE)
    ),
    *map(Do, (Command.KICK, Command.TURN, Command.LIE, Command.STAND)),
    # Only waiting moves the clock, so after this the fire is out for good.
    While(Command.FIRE, body=(Do(Command.WAIT),)),
)
_SURVIVED = (RunEnding.REACHED, RunEnding.DIAMONDS_LEFT, RunEnding.NOT_IN_LIFT)


class Case(NamedTuple):
    """How things stand, for one state of the random walls and one second of the fire."""

    hero: Hero
    diamonds: frozenset[Cell]
    broken: frozenset[Cell]
    random_walls: bool
    phase: int


Position = frozenset[Case]
Goal = tuple[Cell, int | None, Posture, frozenset[Cell]]
"""A cell, a direction if it matters, a posture, and the diamonds that are left."""


class Planner:
    def __init__(self, dungeon: Dungeon, solution: Program = ()) -> None:
        self.dungeon, self.solution = dungeon, solution
        self.start = frozenset(
            Case(dungeon.hero, dungeon.diamonds, frozenset(), walls, phase)
            for walls in judge.branches(dungeon)
            for phase in judge.phases(dungeon)
        )
        self.lift: Goal = (dungeon.lift, None, Posture.STANDING, frozenset())
        self._left = MOST_IN_ALL
        self._plans: dict[tuple[Position, Goal], Program | None] = {}
        self._moves: dict[Position, list[tuple[Statement, Position]]] = {}

    def plan(self, position: Position, goal: Goal) -> Program | None:
        """The end of the known solution if that will do: it has the loops that the map teaches."""
        if (position, goal) not in self._plans:
            ends = (self.solution[start:] for start in range(len(self.solution), -1, -1))
            known = next((it for it in ends if self._meets(self.after(position, it), goal)), None)
            self._plans[position, goal] = self._search(position, goal) if known is None else known
        return self._plans[position, goal]

    def after(self, position: Position, program: Program) -> Position | None:
        """The position after running `program`, or None if it is cut short in any case."""
        cases = set()
        for case in position:
            trace = self._run(case, program)
            if trace.ending not in _SURVIVED:
                return None
            world = trace.steps[-1].world
            waited = sum(step.event is StepEvent.WAIT for step in trace.steps)
            phase = (case.phase + waited) % len(interpreter.BURNING)
            broken = case.broken | world.broken
            cases.add(Case(world.hero, world.diamonds, broken, case.random_walls, phase))
        return frozenset(cases)

    def split(self, position: Position, branch: If) -> tuple[Position, Position]:
        """The cases that take a branch's `then`, and the others."""
        asking, holds = (If(branch.question),), StepEvent.NO if branch.negated else StepEvent.YES
        then = frozenset(it for it in position if self._run(it, asking).steps[1].event is holds)
        return then, position - then

    def _run(self, case: Case, program: Program) -> Trace:
        walls = {cell: it for cell, it in self.dungeon.walls.items() if cell not in case.broken}
        here = replace(self.dungeon, hero=case.hero, diamonds=case.diamonds, walls=walls)
        return interpreter.run(here, lay_out(program), case.random_walls, case.phase)

    def _meets(self, position: Position | None, goal: Goal) -> bool:
        cell, facing, posture, diamonds = goal
        return position is not None and all(
            (it.hero.cell, it.hero.posture, it.diamonds) == (cell, posture, diamonds)
            and facing in (None, it.hero.facing)
            for it in position
        )

    def _search(self, start: Position, goal: Goal) -> Program | None:
        """The nearest diamond first, and back to another if that leads nowhere."""
        waiting: list[tuple[int, int, int, Position, Program]] = [(0, 0, 0, start, ())]
        seen = {_outline(start)}
        for _ in range(MOST_POSITIONS):
            if not waiting or not self._left:
                break
            self._left -= 1
            *_, position, program = heappop(waiting)
            if self._meets(position, goal):
                return program
            if branch := self._branch(position, goal):
                return (*program, branch)
            for move, after in self._onward(position, goal):
                if (outline := _outline(after)) not in seen:
                    seen.add(outline)
                    left = max(len(case.diamonds) for case in after)
                    heappush(waiting, (left, len(program), len(seen), after, (*program, move)))
        return None

    def _branch(self, position: Position, goal: Goal) -> If | None:
        """Once he can tell whether the random walls are there, each case goes its own way."""
        if len({case.random_walls for case in position}) == 1:
            return None
        walled, free = self.split(position, If(Command.WALL))
        if not (walled and free) or (then := self.plan(walled, goal)) is None:
            return None
        if (otherwise := self.plan(free, goal)) is None:
            return None
        if not then:
            return If(Command.WALL, True, otherwise)
        return If(Command.WALL, False, then, otherwise)

    def _onward(self, position: Position, goal: Goal) -> Iterator[tuple[Statement, Position]]:
        *_, spared = goal
        taking = all(it.hero.cell in it.diamonds - spared for it in position)
        if taking and (taken := self.after(position, (_TAKE,))):
            yield _TAKE, taken
            return
        # No other move heeds the diamonds, so each is run once for all their combinations.
        diamonds = {case.random_walls: case.diamonds for case in position}
        bare = frozenset(case._replace(diamonds=frozenset()) for case in position)
        if bare not in self._moves:
            tried = ((move, self.after(bare, (move,))) for move in _MOVES)
            self._moves[bare] = [(move, after) for move, after in tried if after]
        for move, after in self._moves[bare]:
            yield move, frozenset(it._replace(diamonds=diamonds[it.random_walls]) for it in after)


def _outline(position: Position) -> frozenset[object]:
    """Leaves out which ice is broken, as the combinations would use up the bound."""
    return frozenset(
        (it.hero, it.diamonds, len(it.broken), it.random_walls, it.phase) for it in position
    )
