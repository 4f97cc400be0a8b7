"""The integrity check. It trusts nothing about a chart, since an editor may send any graph."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum, auto

from engine.seeker.chart import GRID, LARGEST_COUNT, MOST_BLOCKS, Block, Chart, Command, Shape


class FaultKind(StrEnum):
    # Of the whole chart.
    TOO_MANY_BLOCKS = auto()
    NO_START = auto()
    NO_END = auto()
    # Of one block.
    SEVERAL_STARTS = auto()
    SAME_ID = auto()
    SAME_CELL = auto()
    OFF_GRID = auto()
    BAD_COUNT = auto()
    NO_LINK = auto()
    NO_YES_LINK = auto()
    NO_NO_LINK = auto()
    EXTRA_LINK = auto()
    LINK_TO_NOTHING = auto()
    LINK_TO_START = auto()
    UNREACHABLE = auto()
    NEVER_ENDS = auto()


CONSEQUENCES = {FaultKind.UNREACHABLE, FaultKind.NEVER_ENDS}
"""Mending another fault usually mends these too."""


@dataclass(frozen=True)
class Fault:
    block: int | None
    kind: FaultKind


def faults(chart: Chart) -> list[Fault]:
    """Every fault once, in the order to mend them.

    The whole chart's come first and consequences last. Between them are the blocks that Start
    leads to, then the rest, each from the top down.
    """
    blocks = chart.blocks
    starts = [block.id for block in blocks if block.command is Command.START]
    ends = [block.id for block in blocks if block.command is Command.END]
    ids = Counter(block.id for block in blocks)
    cells = Counter((block.column, block.row) for block in blocks)
    links = [(block.id, to) for block in blocks for to in _exits(block).values() if to is not None]
    reached = _spread(starts, links)
    ending = _spread(ends, [(to, source) for source, to in links])

    whole = {
        FaultKind.TOO_MANY_BLOCKS: len(blocks) > MOST_BLOCKS,
        FaultKind.NO_START: not starts,
        FaultKind.NO_END: not ends,
    }
    found = [Fault(None, kind) for kind, faulty in whole.items() if faulty]
    start_ids = set(starts)
    for block in sorted(blocks, key=lambda it: (it.id not in reached, it.row, it.column)):
        targets = set(_exits(block).values()) - {None}
        among_others = {
            FaultKind.SEVERAL_STARTS: block.command is Command.START and len(starts) > 1,
            FaultKind.SAME_ID: ids[block.id] > 1,
            FaultKind.SAME_CELL: cells[block.column, block.row] > 1,
            FaultKind.LINK_TO_NOTHING: any(to not in ids for to in targets),
            FaultKind.LINK_TO_START: not targets.isdisjoint(start_ids),
            # With no Start or no End these would be true of every block, and say nothing new.
            FaultKind.UNREACHABLE: bool(starts) and block.id not in reached,
            FaultKind.NEVER_ENDS: bool(ends and targets) and block.id not in ending,
        }
        found += [Fault(block.id, kind) for kind in _own_faults(block)]
        found += [Fault(block.id, kind) for kind, faulty in among_others.items() if faulty]
    return sorted(dict.fromkeys(found), key=lambda fault: fault.kind in CONSEQUENCES)


def _own_faults(block: Block) -> Iterator[FaultKind]:
    if not (0 <= block.column < GRID and 0 <= block.row < GRID):
        yield FaultKind.OFF_GRID
    if not 1 <= block.count <= (LARGEST_COUNT if block.command.counted else 1):
        yield FaultKind.BAD_COUNT
    exits = _exits(block)
    yield from (missing for missing, to in exits.items() if to is None)
    if any(to is not None for to in (block.next, block.no)[len(exits) :]):
        yield FaultKind.EXTRA_LINK


def _exits(block: Block) -> dict[FaultKind, int | None]:
    """Where each exit leads, under the name of the fault of its leading nowhere."""
    if block.command.shape is Shape.RHOMBUS:
        return {FaultKind.NO_YES_LINK: block.next, FaultKind.NO_NO_LINK: block.no}
    return {} if block.command is Command.END else {FaultKind.NO_LINK: block.next}


def _spread(origins: Iterable[int], links: Iterable[tuple[int, int]]) -> set[int]:
    following = defaultdict(list)
    for source, target in links:
        following[source].append(target)
    seen, waiting = set(), list(origins)
    while waiting:
        if (block := waiting.pop()) not in seen:
            seen.add(block)
            waiting += following[block]
    return seen
