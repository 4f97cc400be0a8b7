import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.seeker.dungeon import Hero, Wall
from engine.seeker.mapfile import MAP_COUNT, MapError, built_in, read_map, write_map
from tests.dungeons import EMPTY, EXAMPLE, OPEN, SOLID, drawn


def test_everything_a_map_holds():
    header = "Title: Ice — and: fire\nподсказка: Kick.\npar: 7\n\n"
    dungeon = read_map(header + drawn("|<*LI S ? X | F*        |"))
    assert (dungeon.title, dungeon.hint, dungeon.par) == ("Ice — and: fire", "Kick.", 7)
    assert (dungeon.hero, dungeon.lift) == (Hero((0, 5), -1), (0, 5))
    assert dungeon.diamonds == {(0, 5), (3, 5)}
    assert (dungeon.snakes, dungeon.swords, dungeon.fires) == ({(1, 5)}, {(2, 5)}, {(3, 5)})
    assert dungeon.floors == {(x, 5) for x in range(6)}
    border = {(x, y): Wall.STONE for x in (0, 6) for y in range(6)}
    assert dungeon.walls == border | {(1, 5): Wall.ICE, (2, 5): Wall.RANDOM, (3, 5): Wall.STONE}


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + EXAMPLE.replace("\n", "\r\n"),
        EXAMPLE.replace("\n", "\r"),
        EXAMPLE.replace("\n", "  \n\n"),
        EXAMPLE.replace(" ", "\u00a0"),
        EXAMPLE.replace("--", "—"),
        EXAMPLE.replace("--", "–"),
        EXAMPLE.replace("---", "—"),
        EXAMPLE.lower(),
        f"```text\n{EXAMPLE}```\n",
        f"```{EXAMPLE.strip()}```",
        textwrap.indent(EXAMPLE, "\t  ").strip(),
    ],
    ids=range(11),
)
def test_what_editors_and_chats_do_changes_nothing(text):
    assert read_map(text) == read_map(EXAMPLE)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "no_drawing"),
        (EXAMPLE + " " * 5000, 14, "too_long"),
        ("\ntitel: Ice\n" + EXAMPLE, 2, "unknown_key"),
        ("par: 1\nPar: 2\n" + EXAMPLE, 2, "repeated_key"),
        (f"title: {'a' * 61}\n{EXAMPLE}", 1, "long_title"),
        (f"hint: {'a' * 401}\n{EXAMPLE}", 1, "long_hint"),
        *[(f"par: {par}\n{EXAMPLE}", 1, "bad_par") for par in ["0", "199", "six", "²", ""]],
        (EXAMPLE.removesuffix(SOLID + "\n"), 12, "too_few_lines"),
        (EXAMPLE + "par: 6", 14, "extra_line"),
        (EXAMPLE.replace(">   ", ">\t"), 12, "tab"),
        (EXAMPLE.replace(EMPTY, "| |"), 2, "width"),
        (EXAMPLE.replace(OPEN, "+   +", 1), 3, "width"),
        (EXAMPLE.replace(OPEN, "+ - " + OPEN[4:], 1), 3, "bad_floor"),
        (EXAMPLE.replace("  I", "  S"), 12, "bad_wall"),
        (EXAMPLE.replace("I ", " I"), 12, "bad_thing"),
        (EXAMPLE.replace("| >", "? >"), 12, "open_border"),
        (EXAMPLE.replace("L |", "L"), 8, "open_border"),
        (EXAMPLE.replace(SOLID, OPEN, 1), 1, "open_border"),
        (EXAMPLE.replace("* ", "**"), 8, "twice_in_cell"),
        (EXAMPLE.replace("    *", "*    "), 8, "no_floor"),
        (EXAMPLE.replace(">", " "), 1, "no_start"),
        (EXAMPLE.replace("*", "<"), 12, "several_starts"),
        (EXAMPLE.replace("L", " "), 1, "no_lift"),
        (EXAMPLE.replace("S", "L"), 12, "several_lifts"),
    ],
    ids=lambda value: "map" if len(str(value)) > 20 else None,
)
def test_a_mistake_is_named_with_its_line(text, line, cause):
    with pytest.raises(MapError) as caught:
        read_map(text)
    assert (caught.value.line, caught.value.cause) == (line, cause)


@pytest.mark.parametrize("number", [-1, 0, MAP_COUNT + 1])
def test_built_in_maps_count_from_one(number):
    with pytest.raises(IndexError):
        built_in(number)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.integers(0, len(EXAMPLE)), st.integers(0, 2), st.text("+-|I?<>*LSXF \n:é", max_size=2))
def test_a_slip_gives_a_closed_dungeon_or_an_error_on_a_real_line(at, removed, added):
    text = EXAMPLE[:at] + added + EXAMPLE[at + removed :]
    try:
        dungeon = read_map(text)
    except MapError as error:
        assert 1 <= error.line <= len(text.splitlines())
    else:
        assert all(dungeon.walls[x, y] is Wall.STONE for x in (0, 6) for y in range(6))
        assert {dungeon.hero.cell, dungeon.lift, *((x, 5) for x in range(6))} <= dungeon.floors


def test_a_written_map_reads_back():
    crowded = EXAMPLE.replace("| > ", "|<*F")
    for text in [crowded, *(built_in(n + 1) for n in range(MAP_COUNT))]:
        assert read_map(write_map(read_map(text))) == read_map(text)
