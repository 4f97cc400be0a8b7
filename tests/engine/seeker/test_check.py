from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.seeker.chart import Block, Chart, Command
from engine.seeker.check import faults
from engine.seeker.interpreter import run
from engine.seeker.language import compile_text
from engine.seeker.mapfile import read_map
from tests.dungeons import EXAMPLE

SOUND = {
    1: Block(1, Command.START, 0, 0, next=2),
    2: Block(2, Command.FIRE, 0, 1, next=3, no=4),
    3: Block(3, Command.WAIT, 1, 2, next=2),
    4: Block(4, Command.END, 0, 3),
}


def found(*blocks):
    return [(fault.block, fault.kind) for fault in faults(Chart(blocks))]


@pytest.mark.parametrize(
    ("changed", "change", "expected"),
    [
        (3, {"count": 99}, []),
        (3, {"count": 0}, [(3, "bad_count")]),
        (3, {"count": 100}, [(3, "bad_count")]),
        (3, {"command": Command.KICK, "count": 2}, [(3, "bad_count")]),
        (3, {"row": -1}, [(3, "off_grid")]),
        (3, {"column": 10**9}, [(3, "off_grid")]),
        (3, {"column": 0, "row": 3}, [(3, "same_cell"), (4, "same_cell")]),
        (3, {"next": None}, [(3, "no_link")]),
        (3, {"no": 4}, [(3, "extra_link")]),
        (4, {"next": 2}, [(4, "extra_link")]),
        (3, {"next": 1}, [(3, "link_to_start")]),
        (3, {"next": 9}, [(3, "link_to_nothing"), (3, "never_ends")]),
        (3, {"next": 3}, [(3, "never_ends")]),
        (2, {"next": None}, [(2, "no_yes_link"), (3, "unreachable")]),
        (3, {"command": Command.WALL}, [(3, "no_no_link")]),
        (1, {"command": Command.WALK}, [(None, "no_start")]),
        (4, {"command": Command.WALK, "next": 2}, [(None, "no_end")]),
        (3, {"command": Command.END, "next": None}, []),
    ],
)
def test_a_fault_is_named_with_its_block(changed, change, expected):
    assert found(*(SOUND | {changed: replace(SOUND[changed], **change)}).values()) == expected


def test_all_faults_are_reported_together():
    extra = Block(5, Command.START, 5, 5, next=4), Block(3, Command.WALK, 6, 6, count=0, next=4)
    assert set(found(*SOUND.values(), *extra)) == {
        (1, "several_starts"),
        (5, "several_starts"),
        (3, "same_id"),
        (3, "bad_count"),
    }
    assert found() == [(None, "no_start"), (None, "no_end")]


def test_two_hundred_blocks_fit():
    full = compile_text("turn;" * 198).blocks
    assert found(*full) == []
    assert (None, "too_many_blocks") in found(*full, Block(201, Command.END, 9, 9))


ids = st.integers(1, 5)
changes = st.one_of(
    st.fixed_dictionaries({field: values})
    for field, values in {
        "id": ids,
        "command": st.sampled_from(Command),
        "count": st.integers(0, 100),
        "next": st.none() | ids,
        "no": st.none() | ids,
    }.items()
)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.tuples(st.integers(1, 4), changes), max_size=3))
def test_an_edited_chart_either_runs_or_has_a_faulty_block_to_show(edits):
    blocks = dict(SOUND)
    for key, change in edits:
        blocks[key] = replace(blocks[key], **change)
    chart = Chart(tuple(blocks.values()))
    named = {fault.block for fault in faults(chart)}
    named = named or {step.block for step in run(read_map(EXAMPLE), chart, False, 0).steps}
    assert named <= {None, *(block.id for block in chart.blocks)}


def test_faults_come_in_the_order_to_mend_them():
    stray, walk = Block(9, Command.KICK, 1, 0), Block(2, Command.WALK, 0, 1)
    assert found(stray, walk, Block(1, Command.START, 0, 0, next=2)) == [
        (None, "no_end"),
        (2, "no_link"),
        (9, "no_link"),
        (9, "unreachable"),
    ]
