"""Layouts and their links, for typed programs and for any chart that can be drawn."""

from itertools import combinations, pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from engine.seeker.chart import DEEPEST, Block, Chart, Command, Shape
from engine.seeker.check import faults
from engine.seeker.layout import lay_out
from engine.seeker.program import Do, If, Repeat, While
from engine.seeker.routes import EXTENTS, entry, exits, route

WALK = Do(Command.WALK)
seeded = settings(derandomize=True, max_examples=150, deadline=None)


def compound(statements):
    bodies = st.lists(statements, max_size=3).map(tuple)
    return (
        st.builds(If, st.just(Command.WALL), st.booleans(), bodies, bodies)
        | st.builds(While, st.just(Command.FIRE), st.booleans(), bodies)
        | st.builds(Repeat, st.just(2), bodies)
    )


programs = st.lists(st.recursive(st.just(WALK), compound, max_leaves=8), max_size=3).map(tuple)


@st.composite
def drawn_charts(draw):
    cells = draw(st.lists(st.tuples(st.integers(0, 4), st.integers(0, 5)), unique=True, min_size=1))
    targets = st.none() | st.integers(1, len(cells))
    blocks = []
    for number, cell in enumerate(cells, 1):
        command = draw(st.sampled_from([Command.WALK, Command.WALL]))
        no = draw(targets) if command is Command.WALL else None
        blocks.append(Block(number, command, *cell, next=draw(targets), no=no))
    return Chart(tuple(blocks))


def stretches(links):
    """Each straight piece as its link's target and (left, top, right, bottom)."""
    return [
        (link.target, (min(x, x2), min(y, y2), max(x, x2), max(y, y2)))
        for link in links
        for (x, y), (x2, y2) in pairwise(link.points)
    ]


def meetings(links):
    """The pairs of pieces that touch although they lead to different blocks."""
    return [
        (a, b)
        for (one, a), (other, b) in combinations(stretches(links), 2)
        if one != other and a[0] <= b[2] and b[0] <= a[2] and a[1] <= b[3] and b[1] <= a[3]
    ]


def assert_well_routed(chart):
    links, ways_out = route(chart), exits(chart)
    blocks = {block.id: block for block in chart.blocks}
    assert [(link.source, link.target) for link in links] == [
        (block.id, to) for block in chart.blocks for to in (block.next, block.no) if to
    ]
    for link in links:
        x, y = entry(blocks[link.target])
        assert link.points[0] == ways_out[link.source][link.exit]
        assert link.points[-1] == (x, y)
        assert link.points[-2][0] == x and link.points[-2][1] < y
    for _, (left, top, right, bottom) in stretches(links):
        assert (left == right) != (top == bottom)
        for block in chart.blocks:
            across, down = (side / 2 - 1e-9 for side in EXTENTS[block.command.shape])
            x, y = block.column + 0.5, block.row + 0.5
            assert right < x - across or left > x + across or bottom < y - down or top > y + down
    for a, b in meetings(links):
        upright, level = (a, b) if a[0] == a[2] else (b, a)
        assert level[0] < upright[0] == upright[2] < level[2], "only a clean crossing may touch"
        assert upright[1] < level[1] == level[3] < upright[3]


@seeded
@given(programs)
def test_a_program_becomes_a_sound_chart_with_one_block_a_cell(program):
    chart = lay_out(program)
    assert [block.id for block in chart.blocks] == list(range(1, len(chart.blocks) + 1))
    assert len({(block.column, block.row) for block in chart.blocks}) == len(chart.blocks)
    assert not faults(chart)
    assert_well_routed(chart)


@seeded
@given(drawn_charts())
def test_any_drawn_chart_is_routed(chart):
    assert_well_routed(chart)


def test_the_deepest_nesting_takes_one_column_and_never_crosses():
    program = (WALK,)
    for depth in range(DEEPEST):
        program = (Repeat(2, program) if depth % 3 else If(Command.WALL, False, program),)
    chart = lay_out(program)
    assert {block.column for block in chart.blocks} == {0}
    assert not meetings(route(chart))


def test_an_unlinked_question_has_yes_on_the_left_and_no_on_the_right():
    half = EXTENTS[Shape.RHOMBUS][0] / 2
    assert exits(Chart((Block(1, Command.WALL, 0, 0),))) == {
        1: {"yes": (0.5 - half, 0.5), "no": (0.5 + half, 0.5)}
    }
