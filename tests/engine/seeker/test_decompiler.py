from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.seeker.chart import DEEPEST, Block, Chart, Command
from engine.seeker.check import faults
from engine.seeker.decompiler import decompile, with_lines
from engine.seeker.equivalence import alike
from engine.seeker.language import compile_text, parse, write
from engine.seeker.layout import lay_out
from engine.seeker.program import Repeat
from tests.dungeons import programs


def drawn(*blocks):
    """From `command next no`, with ids from 1."""
    parts = enumerate(map(str.split, blocks), 1)
    return Chart(
        tuple(Block(n, Command(name), 0, n, 1, *map(int, exits)) for n, (name, *exits) in parts)
    )


def scattered(chart, rng):
    """The same blocks and links, with other ids, cells and order, and no lines."""
    old = [block.id for block in chart.blocks]
    ids = dict(zip(old, rng.sample(old, len(old)), strict=True))
    blocks = [
        Block(ids[it.id], it.command, ids[it.id], 7, it.count, ids.get(it.next), ids.get(it.no))
        for it in chart.blocks
    ]
    return Chart(tuple(sorted(blocks, key=lambda block: block.id)))


@given(programs, st.randoms(use_true_random=True))
def test_a_program_s_chart_has_a_text_however_it_is_drawn(program, rng):
    chart = scattered(lay_out(program), rng)
    found = decompile(chart)
    compiled = compile_text(write(found, "ru"))
    assert alike(compiled, chart) and decompile(compiled) == found
    lines = {(block.command, block.count, block.line) for block in compiled.blocks}
    assert {(it.command, it.count, it.line) for it in with_lines(chart, compiled).blocks} == lines


def relinked(chart, source, way, target):
    blocks = (replace(it, **{way: target}) if it.id == source else it for it in chart.blocks)
    return Chart(tuple(blocks))


def test_each_move_of_one_link_gives_this_text_or_none():
    text = "walk; if wall; turn; end; take"
    chart = lay_out(parse(text))
    walk, wall, turn, take, end = targets = range(2, 7)
    found = {
        (block.id, way, to): decompile(relinked(chart, block.id, way, to))
        for block in chart.blocks
        for way in ("next", "no")
        for to in targets
        if getattr(block, way) not in (None, to)
    }
    assert chart.blocks[walk - 1].command is Command.WALK and len(found) == 24
    assert {move: program for move, program in found.items() if program is not None} == {
        (wall, "no", wall): parse("walk; while not wall; end; turn; take"),
        (wall, "no", turn): parse("walk; if wall; end; turn; take"),
        (wall, "no", end): parse("walk; if wall; turn; take; end"),
        (turn, "next", wall): parse("walk; while wall; turn; end; take"),
        (turn, "next", end): parse("walk; if wall; turn; else; take; end"),
    }
    assert decompile(relinked(chart, turn, "next", take)) == parse(text)


@given(programs, st.randoms(use_true_random=True))
def test_a_chart_with_a_link_moved_never_gets_the_text_of_another(program, rng):
    whole = lay_out(program)
    for block in whole.blocks[:-1]:
        way = rng.choice(["next", "no"] if block.no else ["next"])
        chart = relinked(whole, block.id, way, rng.choice(whole.blocks[1:]).id)
        if (found := decompile(chart)) is not None or chart == whole:
            assert alike(lay_out(found), chart)


@pytest.mark.parametrize(
    ("chart", "text"),
    [
        (drawn("start 2", "end"), ""),
        (drawn("start 2", "fire 3 4", "wait 2", "end"), "while fire; wait; end"),
        (drawn("start 2", "wall 4 3", "walk 4", "end"), "if not wall; walk; end"),
        (
            drawn("start 2", "wall 3 4", "turn 5", "walk 6", "end", "end"),
            "if wall; turn; else; walk; end",
        ),
    ],
)
def test_drawn_charts(chart, text):
    assert decompile(chart) == parse(text)


@pytest.mark.parametrize(
    "chart",
    [
        drawn("start 2", "walk 3", "wall 4 2", "end"),
        drawn("start 2", "repeated 3 4", "walk 2", "end"),
        drawn("start 2", "repeated 3 4", "walk 4", "end"),
        drawn("start 2", "wall 5 3", "fire 6 4", "walk 2", "turn 6", "end"),
    ],
    ids=["asks last", "counts on Yes", "counts with no loop", "leaves the middle"],
)
def test_whole_charts_that_have_no_text(chart):
    assert not faults(chart) and decompile(chart) is None


def test_a_faulty_chart_has_no_text_and_nor_has_one_too_deep():
    assert decompile(drawn("start 2", "walk", "end")) is None
    program = ()
    for _ in range(DEEPEST + 1):
        program = (Repeat(2, program),)
    assert decompile(lay_out(program)) is None


@pytest.mark.parametrize("other", ["walk 2; take", "take; walk", "walk", "walk; take; take"])
def test_charts_that_differ_are_not_alike(other):
    assert not alike(compile_text("walk; take"), compile_text(other))


def test_yes_and_no_are_not_alike():
    assert not alike(compile_text("if wall; turn; end"), compile_text("if not wall; turn; end"))
