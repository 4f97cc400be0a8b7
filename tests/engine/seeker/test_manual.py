"""The examples in docs/seeker.md do what the page says."""

import re
from pathlib import Path

import pytest

from engine.seeker.judge import verdict
from engine.seeker.language import compile_text, parse
from engine.seeker.mapfile import built_in, read_map
from engine.seeker.trace import RunEnding

DOCS = Path(__file__).parents[3] / "docs"
PAGE = (DOCS / "seeker.md").read_text("utf-8")
FIRST, SIDE_BY_SIDE = re.findall(r"```\n(.+?)\n```", PAGE, re.DOTALL)[:2]
TEACHERS = (DOCS / "seeker-teachers.md").read_text("utf-8")
(MAP,) = re.findall(r"```\n(title:.+?)\n```", TEACHERS, re.DOTALL)
COLUMNS = zip(*(re.split(" {2,}", line.strip()) for line in SIDE_BY_SIDE.splitlines()), strict=True)
ENGLISH, RUSSIAN, UKRAINIAN = map("\n".join, COLUMNS)


@pytest.mark.parametrize(
    ("map_text", "program"),
    [(built_in(1), FIRST), (MAP, ENGLISH), (MAP, RUSSIAN)],
    ids=["map 1", "English", "Russian"],
)
def test_an_example_passes_at_par(map_text, program):
    dungeon, chart = read_map(map_text), compile_text(program)
    assert verdict(dungeon, chart).ending is RunEnding.REACHED
    assert chart.size == dungeon.par


def test_the_mistake_on_map_1_stops_at_take():
    chart = compile_text(FIRST.replace("walk 2", "walk 1"))
    assert verdict(read_map(built_in(1)), chart).ending is RunEnding.NO_DIAMOND


def test_the_columns_are_the_same_program():
    assert parse(ENGLISH) == parse(RUSSIAN) == parse(UKRAINIAN)


def test_each_command_in_the_table_means_the_same_in_every_language():
    rows = re.findall(r"^\|" + r" `(.+?)` \|" * 3, PAGE.replace(" N`", " 7`"), re.MULTILINE)
    assert len(rows) == 12
    for english, russian, ukrainian in rows:
        assert parse(english) == parse(russian) == parse(ukrainian)
