"""Whether a teacher's map has a way through, by trying every command from every position."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from heapq import heappop, heappush

from engine.seeker import interpreter, judge, layout
from engine.seeker.chart import Chart, Command
from engine.seeker.dungeon import SIZE, Dungeon
from engine.seeker.mapfile import read_map
from engine.seeker.program import Do
from engine.seeker.trace import RunEnding

MOST_POSITIONS = 3000
_MOVES = (
    *(Do(Command[name]) for name in ("TAKE", "WALK", "CRAWL", "KICK", "TURN", "LIE", "STAND")),
    *(Do(Command.JUMP, count) for count in range(1, SIZE)),
)


class Way(StrEnum):
    FOUND = auto()
    LIKELY = auto()
    """There is one while the fire is out, for either state of the random walls. Whether a single
    chart can wait for the fire and tell the walls apart is left open."""
    NONE = auto()
    UNKNOWN = auto()


@dataclass(frozen=True)
class Survey:
    way: Way
    passing: frozenset[Chart]


def survey(map_text: str, charts: tuple[Chart, ...]) -> Survey:
    """Which of the charts pass. One that does is proof of a way, and spares the search."""
    dungeon = read_map(map_text)
    passing = frozenset(it for it in set(charts) if judge.passes(dungeon, it))
    return Survey(Way.FOUND if passing else find_way(map_text), passing)


def find_way(map_text: str) -> Way:
    dungeon = read_map(map_text)
    branches = judge.branches(dungeon)
    ways = {_search(replace(dungeon, fires=frozenset()), walls) for walls in branches}
    if ways == {Way.FOUND}:
        return Way.LIKELY if dungeon.fires or len(branches) > 1 else Way.FOUND
    return Way.NONE if Way.NONE in ways else Way.UNKNOWN


def _search(start: Dungeon, random_walls: bool) -> Way:
    charts = [layout.lay_out((move,)) for move in _MOVES]
    waiting = [(0, 0, start)]
    seen: set[object] = set()
    while waiting:
        *_, dungeon = heappop(waiting)
        for chart in charts:
            trace = interpreter.run(dungeon, chart, random_walls, 0)
            if trace.ending is RunEnding.REACHED:
                return Way.FOUND
            if trace.ending not in (RunEnding.DIAMONDS_LEFT, RunEnding.NOT_IN_LIFT):
                continue
            world = trace.steps[-1].world
            walls = {cell: it for cell, it in dungeon.walls.items() if cell not in world.broken}
            if (position := (world.hero, world.diamonds, frozenset(walls))) in seen:
                continue
            if len(seen) == MOST_POSITIONS:
                return Way.UNKNOWN
            seen.add(position)
            after = replace(dungeon, hero=world.hero, diamonds=world.diamonds, walls=walls)
            # The fewest diamonds and walls first, or their combinations would use up the bound.
            heappush(waiting, (len(world.diamonds) * SIZE**2 + len(walls), len(seen), after))
    return Way.NONE
