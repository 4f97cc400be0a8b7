import pytest
from click.testing import CliRunner

from engine.words.lists import Cause, Skip
from handlers.locales import CATALOGUE
from handlers.terminal.words import words_command


def test_words_are_the_output_and_skipped_lines_are_warnings(tmp_path):
    file = tmp_path / "pets.csv"
    file.write_bytes("Слово;Подсказка\nЁж;<колючий> & милый\nCat;\nshit;\n".encode("cp1251"))
    result = CliRunner().invoke(words_command, [str(file)])
    assert (result.exit_code, result.stdout) == (0, "ёж\t<колючий> & милый\ncat\t\n")
    assert result.stderr.splitlines() == [
        "Skipped line 1 (names of columns): Слово, Подсказка",
        "Skipped line 4 (unfit for a classroom)",
    ]


def test_a_refusal_names_the_line_and_prints_no_words():
    result = CliRunner().invoke(words_command, ["-"], input="\ncat,dog\nred,blue")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "Line 2 could be several words" in result.stderr


@pytest.mark.parametrize(("prefix", "reasons"), [("list-skip-", Skip), ("list-refusal-", Cause)])
def test_every_reason_has_its_message(prefix, reasons):
    t = CATALOGUE.translator("en")
    assert all(" " in t.plain(prefix + reason, line=1) for reason in reasons)
