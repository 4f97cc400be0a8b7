"""Compares charts by their commands and links, ignoring their blocks' cells and ids."""

from engine.seeker import check
from engine.seeker.chart import Block, Chart, Command


def alike(one: Chart, other: Chart) -> bool:
    """Whether both are whole, and have the same commands linked in the same way."""
    return not (check.faults(one) or check.faults(other)) and _wiring(one) == _wiring(other)


def in_order(chart: Chart) -> list[Block]:
    """A whole chart's blocks but its Ends, in an order that only their links decide."""
    unseen = {block.id: block for block in chart.blocks if block.command is not Command.END}
    found = [unseen.pop(block.id) for block in chart.blocks if block.command is Command.START]
    for block in found:
        found += [unseen.pop(to) for to in (block.next, block.no) if to in unseen]
    return found


def _wiring(chart: Chart) -> list[tuple[Command, int, int | None, int | None]]:
    blocks = in_order(chart)
    places: dict[int | None, int] = {block.id: place for place, block in enumerate(blocks)}
    return [(it.command, it.count, places.get(it.next), places.get(it.no)) for it in blocks]
