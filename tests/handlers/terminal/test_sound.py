import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from engine.morse.hearing import Trouble, hear
from engine.morse.sound import Keying, make_ogg
from handlers.terminal import converters
from tests.engine.morse.sounds import CONTACT, contact, heard_as


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def morse(line, stdin=None):
    result = CliRunner().invoke(
        converters.morse_command, shlex.split(line), input=stdin, catch_exceptions=False
    )
    return result.exit_code, result.stdout, result.stderr


@pytest.mark.parametrize(
    ("given", "alphabet", "text"),
    [
        ("Hi Bo <sk>", "latin", "HI BO <SK>"),
        ("… —- …", "latin", "SOS"),
        ("Наш щит", "russian", "НАШ ЩИТ"),
    ],
)
def test_what_is_written_is_read_back(given, alphabet, text):
    assert morse(f"--audio out.ogg {given}") == (0, "", "")
    assert morse(f"--listen out.ogg --alphabet {alphabet}") == (0, text + "\n", "")


@pytest.mark.parametrize(("option", "wpm"), [("", 15), ("--wpm 25", 25)])
def test_speed(option, wpm):
    morse(f"--audio out.ogg {option}", stdin="sos")
    heard = hear(Path("out.ogg").read_bytes())
    assert (heard.code, heard.wpm, heard.pitch) == ("... --- ...", wpm, pytest.approx(600, abs=5))


@pytest.mark.parametrize(
    ("line", "status", "reason"),
    [
        ("--audio out.ogg " + "paris " * 80, 1, "over 5 minutes. The first 374 signs fit"),
        ("--audio out.ogg a#", 1, "No Morse sign for '#'"),
        ("--audio nowhere/out.ogg a", 1, "No such file"),
        ("--audio out.mp3 a", 2, "ends in .ogg"),
        ("--audio out.ogg --wpm 0 a", 2, "5<=x<=40"),
        ("--wpm 20 a", 2, "needs --audio"),
        ("--listen - a", 2, "takes no text"),
        ("--listen missing.ogg", 2, "No such file"),
        ("--listen -", 1, "not OGG, MP3, M4A"),
    ],
    ids=range(9),
)
def test_a_refusal_names_the_cause_and_writes_nothing(line, status, reason):
    got, output, error = morse(line, stdin="text")
    assert (got, output, list(Path().iterdir())) == (status, "", [])
    assert reason in error


def test_recordings_that_give_no_text(monkeypatch):
    assert "No Morse found" in morse("--listen -", make_ogg("", Keying()))[2]
    assert "--alphabet russian" in morse("--listen -", make_ogg("-. .- ----", Keying()))[2]
    monkeypatch.setattr(converters, "MOST_MEGABYTES", 1)
    assert "over 1 MB" in morse("--listen -", bytes(10**6 + 1))[2]


def test_a_slip_costs_one_sign():
    assert morse("--listen -", make_ogg("-- .-.--. / .- -...", Keying())) == (
        1,
        "M□ AB\n",
        "Error: Not Morse code: '.-.--.' (sign 2). □ stands for each.\n",
    )


def test_a_doubt_is_named_and_is_no_failure(monkeypatch):
    monkeypatch.setattr(converters, "hear", lambda _: heard_as("-- --- / .-", doubtful=[3]))
    assert morse("--listen -", b"") == (0, "MO A\n", "Not sure of: 'A' (sign 3, at 2 s).\n")


def test_each_station_has_its_line_and_an_overlap_is_named():
    assert morse("--listen -", contact()) == (0, "\n".join(CONTACT) + "\n", "")
    assert "A second station was heard" in morse("--listen -", contact(pause=-0.8))[2]


def test_each_trouble_has_its_own_reason(monkeypatch):
    answers = set()
    for trouble in Trouble:
        monkeypatch.setattr(converters, "hear", lambda _, trouble=trouble: trouble)
        answers.add(morse("--listen -", b""))
    assert len(answers) == len(Trouble)
    assert all(it[:2] == (1, "") and "terminal-" not in it[2] for it in answers)


def test_an_accented_letter_in_a_recording_is_doubtful():
    sound = make_ogg(".- --.-- --- / -- .- -- .-", Keying())
    _, text, doubts = morse("--listen -", sound)
    assert text == "AÑO MAMA\n"
    assert "'Ñ' (sign 2" in doubts
    assert morse("--listen - --alphabet ukrainian", sound) == (0, "АЩО МАМА\n", "")
