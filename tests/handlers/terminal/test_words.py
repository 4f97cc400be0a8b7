import pytest
from click.testing import CliRunner

from engine.words.lists import Cause, Skip, Unsure, Why
from handlers.terminal.console import t
from handlers.terminal.words import words_command


def run(text, options=""):
    return CliRunner().invoke(words_command, ["-", *options.split()], input=text)


def test_words_are_the_output_and_skipped_lines_are_warnings(tmp_path):
    file = tmp_path / "pets.csv"
    file.write_bytes("Слово;Подсказка\nЁж;<колючий> & милый\nCat;pet\nshit;x\n".encode("cp1251"))
    result = CliRunner().invoke(words_command, [str(file)])
    assert (result.exit_code, result.stdout) == (0, "Ёж\t<колючий> & милый\ncat\tpet\n")
    assert result.stderr.splitlines() == [
        "Skipped line 1 (names of columns): Слово, Подсказка",
        "Dropped line 4 (may be unfit for a classroom: shit): shit - x",
        "To decide such a line yourself, give its number to --keep, --join or --drop.",
        t("list-unsure-code-page"),
    ]


def test_a_refusal_names_the_line_and_prints_no_words():
    result = run('word,clue\ncat,"a pet')
    assert (result.exit_code, result.stdout) == (1, "")
    assert "quotation mark in line 2" in result.stderr


@pytest.mark.parametrize(
    ("text", "options", "printed"),
    [
        ("dick - gros", "--language German --clue-language fr", "dick\tgros"),
        ("кни\u0301га - Book\nİzmir - a city", "", "книга\tBook\nİzmir\ta city"),
        ("cat - Katze", "--swap", "Katze\tcat"),
        ("cat\tKatze\ta small pet", "--word-column 2 --clue-column 3", "Katze\ta small pet"),
        ("cat\ta small pet", "--clue-column 0", "cat\t"),
        ("cat a small pet", "--first-word", "cat\ta small pet"),
        ("cat\ta pet\ndog\ta pal\nfox", "--keep 3", "cat\ta pet\ndog\ta pal\nfox\t"),
        ("cat - a\nsmall\npet", "--join 2,3", "cat\ta small pet"),
        ("cat - a\nsmall\npet", "--drop 2 --join 3", "cat\ta pet"),
    ],
)
def test_options(text, options, printed):
    result = run(text, options)
    assert (result.exit_code, result.stdout) == (0, printed + "\n")


def test_lines_with_no_separator_are_read_whole_with_a_warning():
    assert run("cat a small pet").stdout == "cat a small pet\t\n"
    assert "--first-word" in run("cat a small pet").stderr
    assert run("cat a small pet", "--whole-lines").stderr == ""


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ("--language Elvish", "no language's name"),
        ("--sheet 2", "no such sheet"),
        ("--word-column 3", "Columns to choose from: 2"),
        ("--word-column 1 --clue-column 1", "different columns"),
        ("--first-word", "no separator"),
        ("--drop 1", "does not apply to line 1"),
        ("--keep one", "not a valid integer"),
    ],
)
def test_an_option_that_does_not_fit_is_an_error(options, complaint):
    result = run("cat\ta small pet", options)
    assert (result.exit_code, result.stdout) == (2, "")
    assert complaint in result.stderr


@pytest.mark.parametrize(
    ("kind", "reasons"), [("skip", Skip), ("refusal", Cause), ("doubt", Why), ("unsure", Unsure)]
)
def test_every_reason_has_its_message(kind, reasons):
    assert all(" " in t(f"list-{kind}-{reason}", line=1) for reason in reasons)


QUESTIONS = "Question,Answer 1,Answer 2,Answer 3,Correct answer\nWhich is a FRUIT?,leek,Plum,kale,"


def test_an_exercise_is_its_right_answer_its_question_and_its_wrong_options():
    result = run(QUESTIONS + '2\n"Which are\nbirds?",wren,toad,crow,"1,3"\nA metal?,oak,tin,,4')
    assert result.exit_code == 0
    assert result.stdout.splitlines() == [
        "Plum\tWhich is a FRUIT?\tleek\tkale",
        "wren + crow\tWhich are birds?\ttoad",
    ]
    assert result.stderr == f"Skipped question 3 ({t('question-unread-bad-key')}): A metal?\n"


def test_questions_with_no_key_are_refused():
    result = run(QUESTIONS)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "no key: 1. The first is “Which is a FRUIT?”" in result.stderr


def test_the_example_in_a_refusal_works():
    refusal = run('[{"question": "A fruit?", "right": "plum"}]').stderr
    assert run(refusal.partition("\n")[2]).stdout == "plum\tWhich is a fruit?\tleek\tkale\n"
