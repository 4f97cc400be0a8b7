"""Finds right-angled ways for a chart's links.

Points are in grid units: the cell at (column, row) spans one unit right and down from that point,
with its block in the middle. A link crosses only empty cells, and otherwise keeps to the gaps on
the grid's lines. Each link first chooses its gaps; then each gap is divided into as many lanes as
it needs. Nothing is searched for, so every chart can be routed, and quickly.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Literal

from engine.seeker.chart import Block, Chart, Command, Shape
from engine.seeker.loops import loops

Point = tuple[float, float]
Exit = Literal["next", "yes", "no"]

EXTENTS: dict[Shape, Point] = {
    Shape.OVAL: (0.7, 0.44),
    Shape.PARALLELOGRAM: (0.7, 0.44),
    Shape.RECTANGLE: (0.7, 0.44),
    Shape.RHOMBUS: (0.7, 0.64),
}
"""The width and height of a block of each shape."""

_GAP = 0.3
"""The width that lanes may fill between two cells."""


class Side(IntEnum):
    LEFT = -1
    RIGHT = 1


@dataclass(frozen=True)
class Route:
    source: int
    exit: Exit
    target: int
    points: tuple[Point, ...]
    """From the source's exit, by every corner, to the middle of the target's top."""


def entry(block: Block) -> Point:
    """Where links enter a block."""
    return block.column + 0.5, block.row + 0.5 - EXTENTS[block.command.shape][1] / 2


def exits(chart: Chart) -> dict[int, dict[Exit, Point]]:
    """Where each block's exits lie, linked or not. With no links, Yes is on the left."""
    router = _Router(chart)
    return {block.id: router.exits(block) for block in chart.blocks}


def route(chart: Chart) -> list[Route]:
    """A way for every link. Links share a lane only if they lead to the same block."""
    router = _Router(chart)
    ways = [
        (block, name, start, target, router.way(block, start, target))
        for block in chart.blocks
        for name, start in router.exits(block).items()
        if (target := router.blocks.get(block.no if name == "no" else block.next))
    ]
    # A lane across ends on lanes that run down, so those are placed first.
    for upright in (True, False):
        for *_, start, target, way in ways:
            stops = [_Lane(start[1]), *way, _Lane(entry(target)[1])]
            for index in range(0 if upright else 1, len(way), 2):
                way[index].ends += stops[index].at, stops[index + 2].at
        _spread([lane for key, lane in router.lanes.items() if key[0] is upright])
    return [
        Route(block.id, name, target.id, _points(start, way, entry(target)))
        for block, name, start, target, way in ways
    ]


@dataclass
class _Lane:
    """A straight stretch: `at` is its x if it is upright, and its y if not."""

    at: float
    near: bool = False
    """Whether it keeps to the left or upper edge of its gap."""
    encloses: int = 0
    """How many blocks its target's loop has. Of two lanes as long, the inner loop's is inside."""
    ends: list[float] = field(default_factory=list)


@dataclass(frozen=True)
class _Loop:
    """Its ways back meet under it and rise on one side, clear of all its blocks."""

    blocks: dict[int, Block]
    side: Side

    @property
    def gap(self) -> int:
        return _edge(self.blocks.values(), self.side)


class _Router:
    """A way is a list of lanes, upright and level by turns, the first and the last upright."""

    def __init__(self, chart: Chart) -> None:
        self.blocks: dict[int | None, Block] = {block.id: block for block in chart.blocks}
        self.cells = {(block.column, block.row) for block in chart.blocks}
        self.lanes: dict[tuple[bool, int, bool, int, bool], _Lane] = {}
        self.claims: dict[tuple[bool, int, int], int] = {}
        self.yes_sides: dict[int, Side] = {}
        # The blocks that one of a question's exits has to go round, and that exit's side.
        self.bodies: dict[int, tuple[list[Block], Side]] = {}
        self.loops: dict[int, _Loop] = {}
        # Outer loops come first, so that an inner one knows which links are their ways back.
        for head, blocks in sorted(loops(chart).items(), key=lambda loop: -len(loop[1])):
            self.loops[head] = _Loop(blocks, self._loop_side(blocks[head], blocks))
        # The lowest row of the loop that starts at a block: its ways back meet under that row.
        self.floors: dict[int, int] = defaultdict(int)
        for block in chart.blocks:
            if block.command.shape is Shape.RHOMBUS:
                self.yes_sides[block.id] = self._yes_side(block)
            body = self.bodies[block.id][0] if block.id in self.bodies else []
            lowest = max(inner.row for inner in [block, *body])
            for target in self._targets(block):
                if target.row < block.row:
                    self.floors[target.id] = max(self.floors[target.id], lowest)
        for head, loop in self.loops.items():
            self.floors[head] = max(inner.row for inner in loop.blocks.values())

    def exits(self, block: Block) -> dict[Exit, Point]:
        width, height = EXTENTS[block.command.shape]
        x, y = block.column + 0.5, block.row + 0.5
        if side := self.yes_sides.get(block.id):
            return {"yes": (x + side * width / 2, y), "no": (x - side * width / 2, y)}
        return {} if block.command is Command.END else {"next": (x, y + height / 2)}

    def way(self, block: Block, start: Point, target: Block) -> list[_Lane]:
        if block.id not in self.yes_sides:
            return self._from_bottom(block, target)
        side = Side.LEFT if start[0] < block.column + 0.5 else Side.RIGHT
        return self._from_side(block, side, target)

    def _targets(self, block: Block) -> list[Block]:
        return [self.blocks[to] for to in (block.next, block.no) if to in self.blocks]

    def _loop_side(self, head: Block, blocks: dict[int, Block]) -> Side:
        """The side where the body stands, or else the one away from the way out."""
        inside = [target for target in self._targets(head) if target.id in blocks]
        asks_first = head.command.shape is Shape.RHOMBUS and len(inside) == 1
        leans = [inside[0].column - head.column] if asks_first else []
        leans += (
            block.column - target.column
            for block in blocks.values()
            for target in self._targets(block)
            if target.id not in blocks and not self._closed(block, target)
        )
        return Side.RIGHT if next(filter(None, leans), 0) > 0 else Side.LEFT

    def _closed(self, block: Block, target: Block) -> _Loop | None:
        """The loop whose way back this link is."""
        loop = self.loops.get(target.id)
        return loop if loop and block.id in loop.blocks and block.row >= target.row else None

    def _yes_side(self, question: Block) -> Side:
        yes, no = self.blocks.get(question.next), self.blocks.get(question.no)
        # A loop's question, at its top or its foot, stays in it on the side of the way back.
        for head in (question, *sorted(self._targets(question), key=lambda block: -block.row)):
            loop = self._closed(question, head)
            if loop and (question.next in loop.blocks) != (question.no in loop.blocks):
                out = Side(-loop.side)
                self.bodies[question.id] = list(loop.blocks.values()), out
                return loop.side if question.next in loop.blocks else out
        for under, other, side in ((yes, no, Side.LEFT), (no, yes, Side.RIGHT)):
            if not under or not other or under.column != question.column:
                continue
            if under is other and under.row < question.row:
                self.bodies[question.id] = [], Side.RIGHT
                return side
            between = _column(question.column, question.row + 1, under.row)
            if under.row < question.row or self.cells.intersection(between) or other is question:
                continue
            if other.row == under.row and other.column > question.column:
                return side
            body = self._body(question, under, other)
            onward = [target for block in body for target in self._targets(block)]
            loops = under is question or (
                any(target.row <= question.row for target in onward)
                and all(block.command is not Command.END for block in body)
            )
            if loops or (other.column == question.column and other.row >= under.row):
                self.bodies[question.id] = body, Side.RIGHT
                return side

        def leftness(target: Block | None) -> tuple[int, bool]:
            if target is None:
                return question.column, True
            return target.column, target.row > question.row

        return Side.LEFT if leftness(yes) <= leftness(no) else Side.RIGHT

    def _body(self, question: Block, first: Block, stop: Block) -> list[Block]:
        """The blocks below a question that follow from `first`, short of `stop`."""
        found: dict[int, Block] = {}
        waiting = [first]
        while waiting:
            block = waiting.pop()
            if block.row > question.row and block is not stop and block.id not in found:
                found[block.id] = block
                waiting += self._targets(block)
        return list(found.values())

    def _from_bottom(self, block: Block, target: Block) -> list[_Lane]:
        column, below = block.column, block.row + 1
        own = _Lane(column + 0.5)
        if target.row >= below:
            straight = column == target.column
            # Over another block, the turn could run into that block's own way in.
            clear = straight or (column, target.row) not in self.cells
            if clear and self._claim(target, down=_column(column, below, target.row)):
                return [own] if straight else [own, *self._way_in(target)]
        elif target is not block:
            floor = self.floors[target.id] + 1
            if self._claim(target, down=_column(column, below, floor)):
                below = max(below, floor)
        if loop := self._closed(block, target):
            return [own, *self._back(below, target, loop)]
        return [own, *self._round(below, target, from_right=column > target.column)]

    def _from_side(self, block: Block, side: Side, target: Block) -> list[_Lane]:
        # The way starts with no length down, so that it alternates like the others.
        corner = block.column + 0.5 + side * EXTENTS[Shape.RHOMBUS][0] / 2
        out = [_Lane(corner), _Lane(block.row + 0.5)]
        if (target.column - block.column) * side > 0 and target.row > block.row:
            across = [(at + side, block.row) for at in range(block.column, target.column, side)]
            if self._claim(target, across, _column(target.column, block.row, target.row)):
                return [*out, _Lane(target.column + 0.5)]

        gap = block.column + (side is Side.RIGHT)
        loop = self._closed(block, target)
        if loop and loop.side is side and self._claim(target, _row(block.row, gap, loop.gap)):
            return [*out, *self._rise(target, loop)]

        body, passed_on = self.bodies.get(block.id, ([], None))
        beyond = _edge([block, *body], side)
        if side is passed_on and self._claim(target, _row(block.row, gap, beyond)):
            gap = beyond
        out.append(self._lane(True, gap, side is Side.RIGHT, target, target.row <= block.row))
        if loop:
            return [*out, *self._back(self.floors[target.id] + 1, target, loop)]
        return [*out, *self._way_in(target)]

    def _back(self, below: int, head: Block, loop: _Loop) -> list[_Lane]:
        return [self._lane(False, below, True, head), *self._rise(head, loop)]

    def _rise(self, head: Block, loop: _Loop) -> list[_Lane]:
        up = self._lane(True, loop.gap, loop.side is Side.RIGHT, head, back=True)
        return [up, *self._way_in(head)]

    def _round(self, below: int, target: Block, *, from_right: bool) -> list[_Lane]:
        """Across the gap over row `below`, then along the target's side and into it."""
        rises = target.row < below
        right = from_right and not (rises and target.id in self.bodies)
        return [
            self._lane(False, below, True, target),
            self._lane(True, target.column + right, right, target, rises),
            *self._way_in(target),
        ]

    def _way_in(self, target: Block) -> list[_Lane]:
        return [self._lane(False, target.row, False, target), _Lane(target.column + 0.5)]

    def _lane(
        self, upright: bool, gap: int, near: bool, target: Block, back: bool = False
    ) -> _Lane:
        """A way back keeps its own lane: one shared with the way in would be too long to nest."""
        loop = self.loops.get(target.id)
        lane = _Lane(gap, near, len(loop.blocks) if loop else 0)
        return self.lanes.setdefault((upright, gap, near, target.id, back), lane)

    def _claim(
        self,
        target: Block,
        across: list[tuple[int, int]] | None = None,
        down: list[tuple[int, int]] | None = None,
    ) -> bool:
        """Takes empty cells for links to `target`, if no other link passes them the same way."""
        wanted = [(False, *cell) for cell in across or []] + [(True, *cell) for cell in down or []]
        if any(
            key[1:] in self.cells or self.claims.get(key, target.id) != target.id for key in wanted
        ):
            return False
        self.claims.update(dict.fromkeys(wanted, target.id))
        return True


def _column(column: int, start: int, stop: int) -> list[tuple[int, int]]:
    return [(column, row) for row in range(start, stop)]


def _row(row: int, gap: int, other: int) -> list[tuple[int, int]]:
    """The cells between two gaps."""
    return [(column, row) for column in range(min(gap, other), max(gap, other))]


def _edge(blocks: Iterable[Block], side: Side) -> int:
    """The first gap that has all the blocks to one side of it."""
    columns = [block.column for block in blocks]
    return max(columns) + 1 if side is Side.RIGHT else min(columns)


def _spread(lanes: list[_Lane]) -> None:
    """Moves apart the lanes of each gap. Shorter ones lie inside, so nested loops do not cross."""
    gaps: dict[float, list[_Lane]] = defaultdict(list)
    for lane in sorted(lanes, key=lambda lane: (max(lane.ends) - min(lane.ends), lane.encloses)):
        gaps[lane.at].append(lane)
    for gap, members in gaps.items():
        placed: dict[bool, list[tuple[float, float, int]]] = {True: [], False: []}
        depths = []
        for lane in members:
            low, high = min(lane.ends), max(lane.ends)
            inside = (depth for a, b, depth in placed[lane.near] if a <= high and low <= b)
            depths.append(max(inside, default=0) + 1)
            placed[lane.near].append((low, high, depths[-1]))
        parts = 1 + sum(max((depth for *_, depth in side), default=0) for side in placed.values())
        for lane, depth in zip(members, depths, strict=True):
            lane.at = gap + _GAP * ((depth if lane.near else parts - depth) / parts - 0.5)


def _points(start: Point, way: list[_Lane], end: Point) -> tuple[Point, ...]:
    corners = [
        (way[index].at, way[index + 1].at) if index % 2 == 0 else (way[index + 1].at, way[index].at)
        for index in range(len(way) - 1)
    ]
    return (start, *(corner for corner in corners if corner != start), end)
