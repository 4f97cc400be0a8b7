"""A hint as what to do on the grid: which blocks go, where new ones stand, and every new link."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.seeker.advice import Advice, Change
from engine.seeker.chart import Block, Chart, Command, Shape
from engine.seeker.check import Fault, FaultKind
from engine.seeker.layout import lay_out

NEW = 0
"""The id of a block that is not drawn yet."""


class Link(NamedTuple):
    source: Block
    by_no: bool
    target: Block


@dataclass(frozen=True)
class Redrawing:
    remove: Sequence[Block] = ()
    swap: tuple[Block, Block] | None = None
    add: Sequence[Block] = ()
    """One under another, in the cells that they are to have."""
    beside: Block | None = None
    """The block that they go under, or that a Start goes above."""
    links: Sequence[Link] = ()


class Room(NamedTuple):
    """The first new block's cell, and how far the rows from there on move down to free enough."""

    column: int
    row: int
    down: int


def room(chart: Chart, redrawing: Redrawing) -> Room | None:
    if not redrawing.add:
        return None
    first, last = redrawing.add[0], redrawing.add[-1]
    staying = (it for it in chart.blocks if it not in redrawing.remove)
    rows = [it.row for it in staying if it.column == first.column and it.row >= first.row]
    return Room(first.column, first.row, max([0, *(last.row + 1 - row for row in rows)]))


def for_advice(chart: Chart, own: Mapping[int, Block], advice: Advice) -> Redrawing:
    """`own` has the pupil's block for each id that `lay_out` gives her program's statements."""
    mended = lay_out(advice.program).blocks
    if advice.change is Change.SWAP:
        return Redrawing(swap=(own[advice.at], replace(mended[advice.at - 1], id=NEW)))
    if not chart.blocks:
        drawn = {it.id: replace(it, id=NEW, column=0, row=it.id - 1) for it in mended}
        return Redrawing(add=[*drawn.values()], links=_new_links(mended, drawn))

    new = range(advice.at, advice.at + advice.added)
    shift = -1 if advice.change is Change.REMOVE else advice.added
    drawn = {
        it.id: own[it.id - shift * (it.id >= advice.at)] for it in mended[1:-1] if it.id not in new
    }
    drawn[1], drawn[len(mended)] = _lowest(chart, Command.START), _lowest(chart, Command.END)
    remove = [
        it for it in _downwards(chart) if it.command is not Command.END and it not in drawn.values()
    ]
    above = None
    if new:
        # Under the blocks that lead to it, and under the body of a loop that it follows.
        before = mended[: advice.at - 1]
        columns = {drawn[it.id].column for it in before if advice.at in (it.next, it.no)}
        earlier = (drawn[it.id] for it in before if drawn[it.id].column in columns)
        above = max(earlier, key=lambda it: it.row)
        for row, each in enumerate(new, above.row + 1):
            drawn[each] = replace(mended[each - 1], id=NEW, column=above.column, row=row)
    ends = [it.id for it in chart.blocks if it.command is Command.END]
    links = _new_links(mended, drawn, ends)
    return Redrawing(remove, add=[drawn[each] for each in new], beside=above, links=links)


def for_faults(chart: Chart, faults: Sequence[Fault]) -> tuple[Fault, Redrawing]:
    """The fault to mend first, and how. It takes the chart to be read from the top down."""
    blocks, fault = _downwards(chart), faults[0]
    if fault.kind is FaultKind.NO_START:
        top = blocks[0]
        start = Block(NEW, Command.START, top.column, top.row)
        return fault, Redrawing(add=[start], beside=top, links=[Link(start, False, top)])
    if fault.kind is FaultKind.NO_END:
        end = Block(NEW, Command.END, blocks[-1].column, blocks[-1].row + 1)
        return fault, Redrawing(add=[end], beside=blocks[-1])

    by_id: dict[int | None, Block] = {it.id: it for it in blocks}
    end, faulty = _lowest(chart, Command.END), by_id.get(fault.block)
    if fault.kind is FaultKind.SEVERAL_STARTS:
        return fault, Redrawing(remove=[_lowest(chart, Command.START)])
    if faulty and (links := _squeezed_in(faulty, by_id)):
        return fault, Redrawing(links=links)
    if faulty and fault.kind in (FaultKind.NO_LINK, FaultKind.NO_YES_LINK, FaultKind.NO_NO_LINK):
        entered = {to for it in blocks for to in (it.next, it.no)}
        below = blocks if faulty.command is Command.START else blocks[blocks.index(faulty) + 1 :]
        loose = (it for it in below if it.id not in entered and it.command.shape is not Shape.OVAL)
        link = Link(faulty, fault.kind is FaultKind.NO_NO_LINK, next(loose, end))
        return fault, Redrawing(links=[link])
    if endless := [it for it in faults if it.kind is FaultKind.NEVER_ENDS]:
        fault = max(endless, key=lambda it: by_id[it.block].row)
        last = by_id[fault.block]
        by_no = last.command in (Command.WALL, Command.FIRE)
        return fault, Redrawing(links=[Link(last, by_no, end)])
    spare = faulty and fault.kind is FaultKind.UNREACHABLE
    return fault, Redrawing(remove=[faulty] if faulty and spare else [])


def _squeezed_in(block: Block, by_id: Mapping[int | None, Block]) -> list[Link]:
    """The links that a new command lacks, if the link from the block above still goes round it."""
    entered = any(block.id in (it.next, it.no) for it in by_id.values())
    cell = block.column, block.row - 1
    above = next((it for it in by_id.values() if (it.column, it.row) == cell), None)
    if entered or block.command.shape in (Shape.OVAL, Shape.RHOMBUS):
        return []
    if not (above and above.next and block.next in (None, above.next)):
        return []
    onward = [] if block.next else [Link(block, False, by_id[above.next])]
    return [Link(above, False, block), *onward]


def _new_links(
    mended: Sequence[Block], drawn: Mapping[int, Block], ends: Sequence[int] = ()
) -> list[Link]:
    """Those of the mended chart that the pupil's lacks. Any of her `ends` will do as End."""
    links = []
    for block in mended:
        source = drawn[block.id]
        for by_no, wanted, has in (False, block.next, source.next), (True, block.no, source.no):
            if wanted is None:
                continue
            right = ends if wanted == len(mended) else [drawn[wanted].id]
            if source.id == NEW or has not in right:
                links.append(Link(source, by_no, drawn[wanted]))
    return links


def _downwards(chart: Chart) -> list[Block]:
    return sorted(chart.blocks, key=lambda it: (it.row, it.column))


def _lowest(chart: Chart, command: Command) -> Block:
    return [it for it in _downwards(chart) if it.command is command][-1]
