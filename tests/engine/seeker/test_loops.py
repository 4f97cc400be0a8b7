"""A loop's way back keeps clear of its question's lines, however the loop is usually drawn."""

from dataclasses import replace
from typing import NamedTuple

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from engine.seeker.chart import Block, Chart, Command
from engine.seeker.language import compile_text
from engine.seeker.layout import lay_out
from engine.seeker.loops import loops
from engine.seeker.program import If, While
from engine.seeker.routes import route
from tests.engine.seeker.test_routes import WALK, assert_well_routed, meetings, programs, seeded


class Loop(NamedTuple):
    """`across` and `down` place the first block of the body; with neither, it is asked last."""

    across: int
    down: int
    by_no: bool
    body: list


STEP = None
PLACES = [(0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0), (0, 0)]


def a_loop(pieces):
    parts = st.sampled_from(PLACES), st.booleans(), st.lists(pieces, min_size=1, max_size=3)
    return st.builds(lambda place, by_no, body: Loop(*place, by_no, body), *parts)


sketches = st.lists(a_loop(st.recursive(st.just(STEP), a_loop, max_leaves=4)), max_size=2)
spacings = st.tuples(st.integers(1, 2), st.integers(1, 2))


def reach(pieces, side):
    """How many columns the pieces take on one side of their own."""
    return max(
        (
            reach(it.body, side) + (1 + reach(it.body, -side)) * it.across * side
            for it in pieces
            if it and it.across != -side
        ),
        default=0,
    )


def drawn(pieces):
    blocks = {}

    def link(loose, target):
        for source, name in loose:
            blocks[source] = replace(blocks[source], **{name: target})

    def add(loose, command, column, row):
        number = len(blocks) + 1
        blocks[number] = Block(number, command, column, row)
        link(loose, number)
        return number

    def place(pieces, loose, column, row):
        for piece in pieces:
            if piece is STEP:
                loose, row = [(add(loose, Command.WALK, column, row), "next")], row + 1
                continue
            stays, leaves = ("no", "next") if piece.by_no else ("next", "no")
            if piece.across or piece.down:
                question = add(loose, Command.WALL, column, row)
                beside = column + piece.across * (1 + reach(piece.body, -piece.across))
                loose, row = place(piece.body, [(question, stays)], beside, row + piece.down)
                link(loose, question)
            else:
                first = len(blocks) + 1
                loose, row = place([STEP, *piece.body], loose, column, row)
                question, row = add(loose, Command.WALL, column, row), row + 1
                link([(question, stays)], first)
            loose = [(question, leaves)]
        return loose, row

    middle = reach(pieces, -1)
    loose, row = place(pieces, [(add([], Command.START, middle, 0), "next")], middle, 1)
    add(loose, Command.END, middle, row)
    return Chart(tuple(blocks.values()))


def spaced(chart, across, down):
    blocks = (replace(it, column=it.column * across, row=it.row * down) for it in chart.blocks)
    return Chart(tuple(blocks))


@seeded
@given(programs, spacings)
@example((While(Command.FIRE, body=(WALK,)), While(Command.FIRE, body=(If(Command.WALL),))), (1, 1))
def test_no_lines_cross_in_a_typed_program(program, spacing):
    assert not meetings(route(spaced(lay_out(program), *spacing)))


@seeded
@given(sketches, spacings)
def test_no_lines_cross_in_loops_drawn_under_beside_or_above_their_question(sketch, spacing):
    chart = spaced(drawn(sketch), *spacing)
    assert_well_routed(chart)
    assert not meetings(route(chart))


@pytest.mark.parametrize("across", [0, 1])
@pytest.mark.parametrize("side", [-1, 1])
@pytest.mark.parametrize("down", [0, 1, 2])
def test_a_loop_may_be_left_to_either_side(across, side, down):
    column = 2 - side * across
    blocks = (
        Block(1, Command.START, 2, 0, next=2),
        Block(2, Command.FIRE, 2, 1, next=3, no=5),
        Block(3, Command.WAIT, column, 2, next=4),
        Block(4, Command.TURN, column, 3, next=2),
        Block(5, Command.END, 2 + side, 1 + down),
    )
    assert not meetings(route(Chart(blocks)))


def test_a_loop_holds_its_question_and_its_body():
    chart = compile_text("repeat 2; while fire; wait; end; if wall; turn; end; end; take")
    assert {head: list(blocks) for head, blocks in loops(chart).items()} == {
        2: [2, 3, 4, 5, 6],
        3: [3, 4],
    }
