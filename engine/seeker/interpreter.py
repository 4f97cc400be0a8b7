"""Carries out a chart in a dungeon, and records every step."""

from collections import Counter
from dataclasses import replace
from itertools import cycle, islice
from typing import NoReturn

from engine.seeker.chart import Block, Chart, Command
from engine.seeker.dungeon import Cell, Dungeon, Hero, Posture, Wall, World
from engine.seeker.trace import RunEnding, Step, StepEvent, Trace

LONGEST_RUN = 1000
"""In blocks, with Start and End."""
BURNING = (True, True, True, False, False)
"""Each second of the fire's cycle. A phase is a place in it."""


def start_world(dungeon: Dungeon) -> World:
    return World(dungeon.hero, dungeon.diamonds)


def goal_reached(dungeon: Dungeon, world: World) -> bool:
    hero = world.hero
    return not world.diamonds and hero.cell == dungeon.lift and hero.posture is Posture.STANDING


def run(dungeon: Dungeon, chart: Chart, random_walls: bool, phase: int) -> Trace:
    """The chart must have no faults: see `check.faults`."""
    blocks: dict[int | None, Block] = {block.id: block for block in chart.blocks}
    start = next(block for block in chart.blocks if block.command is Command.START)
    play = _Run(dungeon, start, random_walls, phase)
    ending = RunEnding.TOO_LONG
    try:
        for _ in range(LONGEST_RUN):
            play.block = blocks[play.carry_out()]
    except _Over as over:
        ending = over.args[0]
    return Trace(tuple(play.steps), ending, phase)


class _Over(Exception):
    """Leaves a run from any depth, with its Ending."""


class _Run:
    def __init__(self, dungeon: Dungeon, start: Block, random_walls: bool, phase: int) -> None:
        self.dungeon = dungeon
        self.block = start
        self.phase = phase
        self.world = World(
            dungeon.hero, dungeon.diamonds, frozenset(), random_walls, BURNING[phase]
        )
        self.steps: list[Step] = []
        self.noes: Counter[int] = Counter()

    def carry_out(self) -> int | None:
        """Does the current block, and gives the id of the next."""
        block, hero = self.block, self.world.hero
        match block.command:
            case Command.START | Command.SPEED | Command.RESULT:
                self._note(StepEvent(block.command))
            case Command.END:
                self._finish()
            case Command.WALL | Command.FIRE | Command.REPEATED:
                yes = self._answer()
                self._note(StepEvent.YES if yes else StepEvent.NO)
                return block.next if yes else block.no
            case Command.WALK:
                self._go(StepEvent.WALK, Posture.STANDING)
            case Command.CRAWL:
                self._go(StepEvent.CRAWL, Posture.LYING)
            case Command.KICK:
                self._kick()
            case Command.JUMP if hero.wall_side == hero.facing:
                self._climb()
            case Command.JUMP:
                self._jump()
            case Command.TAKE:
                self._take()
            case Command.LIE:
                self._require(Posture.STANDING)
                self._move(StepEvent.LIE, hero.cell, Posture.LYING)
            case Command.STAND:
                self._require(Posture.LYING)
                self._move(StepEvent.STAND, hero.cell, Posture.STANDING)
            case Command.TURN:
                self.world = replace(self.world, hero=replace(hero, facing=-hero.facing))
                self._note(StepEvent.TURN)
            case Command.WAIT:
                self._wait()
        return block.next

    def _finish(self) -> NoReturn:
        self._note(StepEvent.END)
        if goal_reached(self.dungeon, self.world):
            raise _Over(RunEnding.REACHED)
        raise _Over(RunEnding.DIAMONDS_LEFT if self.world.diamonds else RunEnding.NOT_IN_LIFT)

    def _answer(self) -> bool:
        block, cell = self.block, self.world.hero.cell
        if block.command is Command.REPEATED:
            done = self.noes[block.id] == block.count
            self.noes[block.id] = 0 if done else self.noes[block.id] + 1
            return done
        walled = self._wall(cell) is not None
        if block.command is Command.WALL:
            return walled
        return not walled and self.world.burning and self._ahead(cell) in self.dungeon.fires

    def _go(self, event: StepEvent, posture: Posture) -> None:
        self._require(posture)
        for _ in range(self.block.count):
            cell = self.world.hero.cell
            if self._wall(cell):
                self._refuse(RunEnding.WALL)
            self._move(event, self._ahead(cell), posture)
            self._fall()

    def _kick(self) -> None:
        self._require(Posture.STANDING)
        cell = self.world.hero.cell
        if self._wall(cell) is Wall.ICE:
            self.world = replace(self.world, broken=self.world.broken | {self._edge(cell)})
        self._go(StepEvent.KICK, Posture.STANDING)

    def _jump(self) -> None:
        self._require(Posture.STANDING, Posture.HANGING)
        for left in reversed(range(self.block.count)):
            cell = self.world.hero.cell
            if self._wall(cell):
                self._move(StepEvent.GRAB, cell, Posture.HANGING)
                return
            ahead = self._ahead(cell)
            lands = not left and ahead in self.dungeon.floors
            self._move(StepEvent.LAND if lands else StepEvent.FLY, ahead, Posture.STANDING)
        self._fall()

    def _climb(self) -> None:
        for _ in range(self.block.count):
            column, row = self.world.hero.cell
            above = column, row - 1
            if row == 0 or above in self.dungeon.floors:
                self._refuse(RunEnding.CEILING)
            if self._wall(above):
                self._move(StepEvent.CLIMB, above, Posture.HANGING)
            elif self._ahead(above) in self.dungeon.floors:
                self._move(StepEvent.FLY, above, Posture.STANDING)
                self._move(StepEvent.LAND, self._ahead(above), Posture.STANDING)
                return
            else:
                self._refuse(RunEnding.NO_FOOTHOLD)

    def _fall(self) -> None:
        while (hero := self.world.hero).cell not in self.dungeon.floors:
            self._move(StepEvent.FALL, (hero.cell[0], hero.cell[1] + 1), hero.posture)

    def _take(self) -> None:
        self._require(Posture.STANDING, Posture.LYING)
        world = self.world
        if world.hero.cell not in world.diamonds:
            self._refuse(RunEnding.NO_DIAMOND)
        self.world = replace(world, diamonds=world.diamonds - {world.hero.cell})
        self._note(StepEvent.TAKE)

    def _wait(self) -> None:
        # A run can wait 99,000 seconds, so a block's seconds share two steps.
        out, lit = (
            Step(self.block.id, StepEvent.WAIT, replace(self.world, burning=burning))
            for burning in (False, True)
        )
        period = cycle([lit if burning else out for burning in BURNING])
        seconds = islice(period, self.phase + 1, self.phase + 1 + self.block.count)
        if self._killer(lit):
            for second in seconds:
                self._risk(second)
        else:
            self.steps.extend(seconds)
        self.world = self.steps[-1].world
        self.phase = (self.phase + self.block.count) % len(BURNING)

    def _move(self, event: StepEvent, cell: Cell, posture: Posture) -> None:
        old = self.world
        facing = old.hero.facing
        hero = Hero(cell, facing, posture, facing if posture is Posture.HANGING else 0)
        self.world = World(hero, old.diamonds, old.broken, old.random_walls, old.burning)
        self._risk(Step(self.block.id, event, self.world))

    def _risk(self, step: Step) -> None:
        self.steps.append(step)
        if killer := self._killer(step):
            raise _Over(killer)

    def _killer(self, step: Step) -> RunEnding | None:
        cell, posture = step.world.hero.cell, step.world.hero.posture
        if cell in self.dungeon.snakes and not (
            posture is Posture.HANGING or step.event is StepEvent.FLY
        ):
            return RunEnding.SNAKE
        if cell in self.dungeon.swords and posture is not Posture.LYING:
            return RunEnding.SWORDS
        if cell in self.dungeon.fires and step.world.burning:
            return RunEnding.FIRE
        return None

    def _note(self, event: StepEvent) -> None:
        self.steps.append(Step(self.block.id, event, self.world))

    def _require(self, *postures: Posture) -> None:
        if self.world.hero.posture not in postures:
            self._refuse(RunEnding(self.world.hero.posture))

    def _refuse(self, ending: RunEnding) -> NoReturn:
        self._note(StepEvent.REFUSED)
        raise _Over(ending)

    def _ahead(self, cell: Cell) -> Cell:
        return cell[0] + self.world.hero.facing, cell[1]

    def _edge(self, cell: Cell) -> Cell:
        """The edge that he would face in this cell, as `Dungeon.walls` names it."""
        return self._ahead(cell) if self.world.hero.facing > 0 else cell

    def _wall(self, cell: Cell) -> Wall | None:
        edge = self._edge(cell)
        wall = self.dungeon.walls.get(edge)
        if wall is None or edge in self.world.broken:
            return None
        return None if wall is Wall.RANDOM and not self.world.random_walls else wall
