import io
import subprocess
import sys

import pytest
from click.testing import CliRunner

from engine.words.grades import LEVELS
from engine.words.languages import ENGLISH
from handlers.terminal import hangman
from handlers.terminal.game import hangman_command

PROMPT = "Please guess a letter: "

WON_BY_LETTERS = """\
Welcome to the game, Hangman!
I am thinking of a word that is 3 letters long.
-------------
You have 8 guesses left.
Available letters: abcdefghijklmnopqrstuvwxyz
Please guess a letter: G
Good guess: _ g g
-------------
You have 8 guesses left.
Available letters: abcdefhijklmnopqrstuvwxyz
Please guess a letter: g
Oops! You've already guessed that letter: _ g g
-------------
You have 8 guesses left.
Available letters: abcdefhijklmnopqrstuvwxyz
Please guess a letter: <
Oops! '<' is not a valid letter: _ g g
-------------
You have 8 guesses left.
Available letters: abcdefhijklmnopqrstuvwxyz
Please guess a letter: a
Oops! That letter is not in my word: _ g g
-------------
You have 7 guesses left.
Available letters: bcdefhijklmnopqrstuvwxyz
Please guess a letter: e
Good guess: e g g
-------------
Congratulations, you won!
"""


@pytest.fixture(autouse=True)
def no_settings(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("WORDS_FILE", raising=False)


def play(typed, *arguments):
    return CliRunner().invoke(hangman_command, arguments, input=typed, catch_exceptions=False)


def test_a_round_won_by_letters():
    result = play("G\ng\n<\na\ne\n", "--word", "Egg")
    assert (result.exit_code, result.stdout) == (0, WON_BY_LETTERS)


def test_a_lost_round():
    assert play("\n".join("abcdfhij"), "--word", "egg").stdout.splitlines()[-6:] == [
        "You have 1 guesses left.",
        "Available letters: egjklmnopqrstuvwxyz",
        PROMPT + "j",
        "Oops! That letter is not in my word: _ _ _",
        "-------------",
        "Sorry, you ran out of guesses. The word was egg.",
    ]


@pytest.mark.parametrize(
    ("word", "ending"),
    [
        ("GOAL", "Congratulations, you won!"),
        ("word", "Sorry, bad guess. The word was goal."),
        ("goals", "Sorry, bad guess. The word was goal."),
    ],
)
def test_any_whole_word_ends_the_game(word, ending):
    assert play(f"{word}\nx\n", "--word", "goal").stdout.endswith(f"{PROMPT}{word}\n{ending}\n")


def test_what_is_no_english_letter_costs_nothing():
    output = play("е\n\n\x1b\n".encode() + b"\xff\n", "--word", "egg").stdout
    assert output.count("You have 8 guesses left.") == 5
    assert output.count("Switch your keyboard to English.") == 1
    assert "Oops! '\\x1b' is not a valid letter" in output


def test_guesses_from_a_windows_file():
    assert play("\ufeffe\r\n g \r\n", "--word", "egg").stdout.endswith("you won!\n")


def test_the_end_of_input_stops_the_game():
    result = play("e\n", "--word", "egg")
    assert result.exit_code == 0
    assert result.stdout.endswith(f"{PROMPT}\nGame stopped. The word was egg.\n")


def test_ctrl_c_stops_the_game(monkeypatch, capsys):
    class Interrupted(io.StringIO):
        def readline(self):
            raise KeyboardInterrupt

    monkeypatch.setattr(sys, "stdin", Interrupted())
    hangman("egg")
    assert capsys.readouterr().out.endswith(f"{PROMPT}\nGame stopped. The word was egg.\n")


@pytest.mark.parametrize("word", ["", "r2d2", "кот", "two words", "a" * 31])
def test_a_word_that_cannot_be_guessed_is_refused(word):
    result = play("", "--word", word)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "up to 30 letters from a to z" in result.stderr


def test_without_a_word_a_familiar_one_is_drawn():
    assert play("").stdout.split()[-1].rstrip(".") in {word.text for word in ENGLISH.pool()}


@pytest.mark.parametrize(("level", "kind"), [("easy", True), ("A1", True), ("b2", False)])
def test_a_level_is_drawn_from_and_an_easy_word_tells_its_kind(level, kind):
    said = play("", "--level", level).stdout
    assert said.split()[-1].rstrip(".") in {it.text for it in ENGLISH.pool(LEVELS[level.lower()])}
    assert ("Its kind: " in said) == kind
    assert "not both" in play("", "--level", level, "--word", "cat").stderr


def test_words_file_replaces_the_pool(monkeypatch, tmp_path):
    (tmp_path / "mine.txt").write_text("Photosynthesis\n")
    monkeypatch.setenv("WORDS_FILE", str(tmp_path / "mine.txt"))
    assert play("photosynthesis\n").stdout.endswith("you won!\n")


@pytest.mark.parametrize("name", ["missing.txt", "numbers.txt"])
def test_a_bad_words_file_is_named_in_one_line(monkeypatch, tmp_path, name):
    (tmp_path / "numbers.txt").write_text("1 2 3")
    monkeypatch.setenv("WORDS_FILE", str(tmp_path / name))
    result = play("")
    assert (result.exit_code, result.stdout) == (1, "")
    [line] = result.stderr.splitlines()
    assert line.startswith("Error: WORDS_FILE is wrong: ")


def test_the_terminal_loads_no_heavy_library():
    code = "import sys, bot; bot.main(['morse', 'SOS'], standalone_mode=False); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert loaded[:3] == ["...", "---", "..."]
    heavy = {"telegram", "sqlalchemy", "asyncio", "pydantic", "numpy", "rapidfuzz", "fluent"}
    assert heavy.isdisjoint(loaded)
