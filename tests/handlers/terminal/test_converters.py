import io
import shlex

import pytest
from click.testing import CliRunner

from handlers.terminal import TerminalGroup, console

chalkbot = TerminalGroup("chalkbot")


def run(line, stdin=None):
    return CliRunner().invoke(chalkbot, shlex.split(line), input=stdin, catch_exceptions=False)


@pytest.mark.parametrize(
    ("line", "output"),
    [
        ("morse Hello", ".... . .-.. .-.. ---"),
        ("morse a b", ".- / -..."),
        ("morse '... --- ...'", "SOS"),
        ("morse -", "T"),
        ("morse --", "M"),
        ("morse -- ---", "MO"),
        ("morse '-- ---'", "MO"),
        ("morse -.- -- / --.", "KM G"),
        ("morse -5", "-....- ....."),
        ("morse --alphabet russian -.. .-", "ДА"),
        ("morse -- --alphabet Russian ----", "МШ"),
        ("morse --.- --alphabet=russian", "Щ"),
        ("morse --.- ..- -- --alphabet ukrainian", "ШУМ"),
        ("morse шум --alphabet ukrainian", "--.- ..- --"),
        ("morse їжак", ".---. ...- .- -.-"),
        ("morse año", ".- --.-- ---"),
        ("oddwords 'whats the  matter with   kansas .'", "whats eht matter htiw kansas."),
        ("oddwords раз два три", "раз авд три."),
    ],
)
def test_arguments(line, output):
    result = run(line)
    assert (result.exit_code, result.stdout, result.stderr) == (0, output + "\n", "")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("command", "text", "output"),
    [
        ("morse", "… —- …\r\n.-\r\n", "SOS A"),
        ("morse", "я", ".-.-"),
        ("morse", "e", "."),
        ("oddwords", "раз\r\nдва\r\n", "раз авд."),
    ],
)
def test_standard_input(command, text, output, encoding):
    assert run(command, text.encode(encoding)).stdout == output + "\n"


def test_a_fallback_is_named_beside_the_result():
    result = run("morse être")
    assert (result.exit_code, result.stdout) == (0, ". - .-. .\n")
    assert "ê → E" in result.stderr


def test_oddwords_stops_reading_at_the_full_stop():
    stdin = io.BytesIO(b"one two.\xff" + b"x" * console.LONGEST_INPUT)
    assert run("oddwords", stdin).stdout == "one owt.\n"


@pytest.mark.parametrize(
    ("line", "stdin", "message"),
    [
        ("morse .... .-.--. ..", None, "Not Morse code: '.-.--.' (sign 2). The rest reads: H□I"),
        ("morse -- ----", None, "valid with --alphabet russian"),
        ("morse a<", None, "No Morse sign for '<' (character 2). The rest gives: .- □"),
        ("morse", "a\x1b", "'\\x1b' (character 2)"),
        ("morse", "#" * 2000, "'#' (character 5), 1,995 more."),
        ("morse", " \n", "nothing to convert"),
        ("morse", "caf\xe9 au lait".encode("latin-1"), "Character 4 cannot be decoded"),
        ("morse a\udcff", None, "Character 2 cannot be decoded"),
        ("oddwords one two, three", None, "The character ',' at position 8 is not a letter"),
        ("oddwords -x", None, "The character '-' at position 1 is not a letter"),
        ("oddwords a " + "b" * 21, None, f"Word 2, {'b' * 20}…, has more than 20 letters"),
        ("oddwords", "", "at least one word"),
    ],
)
def test_a_mistake_is_one_line_and_no_output(line, stdin, message):
    result = run(line, stdin)
    assert (result.exit_code, result.stdout) == (1, "")
    [error] = result.stderr.splitlines()
    assert message in error
    assert len(error) < 400


@pytest.mark.parametrize("command", ["morse", "oddwords"])
def test_the_limit_on_input(monkeypatch, command):
    monkeypatch.setattr(console, "LONGEST_INPUT", 10)
    assert run(command, "a " * 5).exit_code == 0
    assert "over 10 characters" in run(command, "a " * 5 + "a").stderr


@pytest.mark.parametrize("line", ["morse --help", "morse -.- --help", "oddwords --help"])
def test_help(line):
    assert run(line).stdout.startswith("Usage: chalkbot ")


@pytest.mark.parametrize(
    "line", ["morse --alphabt russian .-", "morse --alphabet greek .-", "morse .- --alphabet"]
)
def test_a_wrong_option_is_not_encoded(line):
    result = run(line)
    assert (result.exit_code, result.stdout) == (2, "")
