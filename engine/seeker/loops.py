"""Finds a chart's loops by its links alone, wherever its blocks stand."""

from collections.abc import Iterable, Mapping

from engine.seeker.chart import Block, Chart


def loops(chart: Chart) -> dict[int, dict[int, Block]]:
    """Each loop's blocks by id, under the id of its head: the one block by which it is entered."""
    blocks = {block.id: block for block in chart.blocks}
    onward = {it.id: [to for to in (it.next, it.no) if to in blocks] for it in chart.blocks}
    sources: dict[int, list[int]] = {number: [] for number in blocks}
    for number, targets in onward.items():
        for target in targets:
            sources[target].append(number)
    # A chart that is still being drawn has other beginnings than Start.
    beginnings = [number for number in blocks if not sources[number]]
    live = _reached(beginnings, onward, set())
    found = {}
    for head in blocks:
        if head in live and len(sources[head]) > 1:
            outside = _reached(beginnings, onward, {head}) | (blocks.keys() - live)
            if last := set(sources[head]) - outside:
                inside = {head} | _reached(last, sources, {head, *outside})
                found[head] = {number: blocks[number] for number in sorted(inside)}
    return found


def _reached(first: Iterable[int], links: Mapping[int, list[int]], barred: set[int]) -> set[int]:
    found: set[int] = set()
    waiting = list(first)
    while waiting:
        if (number := waiting.pop()) not in found and number not in barred:
            found.add(number)
            waiting += links[number]
    return found
