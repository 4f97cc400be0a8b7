import os

import pytest
from click.testing import CliRunner
from PIL import Image

from handlers.terminal.seeker import seeker_command
from tests.dungeons import EXAMPLE, SOLUTION, drawn


@pytest.fixture
def seeker(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(program, *options, map_text=EXAMPLE, encoding="utf-8"):
        (tmp_path / "map").write_text(map_text, encoding)
        (tmp_path / "program").write_text(program, encoding)
        return CliRunner().invoke(seeker_command, ["map", "program", *options])

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
def test_a_solution_passes(seeker, encoding):
    result = seeker(f"Вывод результ; {SOLUTION}; result", encoding=encoding)
    assert result.exit_code == 0
    assert result.stdout.splitlines() == [
        "Diamonds taken: 0 of 1. The goal is not reached yet.",
        "Diamonds taken: 1 of 1. The goal is reached.",
        "passed",
    ]


@pytest.mark.parametrize(
    ("row", "program", "thing"),
    [
        ("| >   S   L             |", "\nwalk 2", "Block 2, Walk 2 (line 2): the snake"),
        ("| >   X   L             |", "walk 2", "swords"),
        ("| >   F   L             |", "wait 3; walk 2", "fire"),
        ("| >     ? L             |", "walk 2", "wall"),
        ("| >     | L             |", "jump 2; walk", "hanging"),
        ("| >       L             |", "crawl", "standing"),
        ("| >       L             |", "lie; crawl 2", "lying"),
        ("| >   *   L             |", "walk 2", "diamond"),
        ("| >       L             |", "", "lift"),
        ("| >       L             |", "while not wall; wait 99; end", "1000 blocks"),
    ],
)
def test_the_reason_names_the_thing(seeker, row, program, thing):
    result = seeker(program, map_text=drawn(row))
    last = result.stdout.splitlines()[-1]
    assert result.exit_code == 1 and last.startswith("not passed: ") and thing in last


def test_a_file_that_cannot_be_read_gives_its_line_and_cause(seeker):
    result = seeker("walk\njmup 2")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "program: Line 2: “jmup 2” is not a command. Did you mean jump?" in result.stderr
    result = seeker("walk", map_text=EXAMPLE.replace("S", "<"))
    assert result.exit_code == 2 and "map: Line 12: here is a second start" in result.stderr
    assert "up to 20,000 characters" in seeker("ждать\n" * 99_000).stderr


@pytest.mark.parametrize(
    ("arguments", "code", "said"),
    [
        (["1", "-"], 1, "lying down"),
        (["1", os.devnull], 1, "no commands"),
        (["0", "-"], 2, "The built-in maps are 1 to"),
        (["1", "absent.txt"], 2, "absent.txt: No such file"),
        (["-", "-"], 2, "Only one"),
    ],
)
def test_where_the_map_and_program_come_from(arguments, code, said):
    result = CliRunner().invoke(seeker_command, arguments, input="lie; walk 2")
    assert result.exit_code == code and said in result.output


def test_a_failing_run_is_drawn_too(seeker):
    assert seeker("walk", "--gif", "run.gif").exit_code == 1
    with Image.open("run.gif") as film:
        assert film.format == "GIF" and film.n_frames > 1
    assert seeker("walk", "--gif", "absent/run.gif").exit_code == 2
    assert "would replace" in seeker("walk", "--gif", "./program").stderr
