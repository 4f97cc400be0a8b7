import pytest

from engine.seeker import check, language, mapfile
from engine.seeker.chart import Block, Command
from engine.seeker.judge import Status, verdict
from engine.seeker.trace import RunEnding, Trace
from handlers.locales import CATALOGUE
from handlers.seeker import words
from tests.dungeons import EXAMPLE

each_language = pytest.mark.parametrize("t", CATALOGUE.languages.values(), ids=CATALOGUE.languages)


@each_language
def test_every_outcome_and_error_has_words_of_its_own(t):
    chart = language.compile_text("walk")
    steps = verdict(mapfile.read_map(EXAMPLE), chart).steps
    said = [
        *(words.ending(t, chart, Trace(steps, ending)) for ending in RunEnding),
        *(words.fault(t, chart, check.Fault(2, kind)) for kind in check.FaultKind),
        *(
            words.program_error(t, language.ProgramError(1, cause))
            for cause in language.ProgramCause
        ),
        *(words.map_error(t, mapfile.MapError(1, cause)) for cause in mapfile.MapCause),
        *(t(f"seeker-status-{status}") for status in Status),
    ]
    assert len(set(said)) == len(said)


@each_language
def test_what_a_block_says_can_be_typed(t):
    def label(command):
        return words.label(t, Block(1, command, 0, 0, count=7))

    lines = [label(Command.START), *map(label, language.ACTIONS)]
    for opener in (
        f"if {label(Command.WALL)}",
        f"if {label(Command.FIRE)}",
        label(Command.REPEATED),
    ):
        lines += [opener, label(Command.END)]
    blocks = language.compile_text("\n".join(lines)).blocks
    assert {(block.command, block.count) for block in blocks} == {
        (command, 7 if command.counted else 1) for command in Command
    }


def test_typed_text_stays_text_and_short():
    with pytest.raises(language.ProgramError) as caught:
        language.parse("<i>\x1b" + "я" * 500)
    said = words.program_error(CATALOGUE.translator("en"), caught.value)
    assert said.startswith("Line 1: “&lt;i&gt;\\x1bя") and len(said) < 250
