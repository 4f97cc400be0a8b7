import unicodedata
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.seeker.chart import Command
from engine.seeker.check import faults
from engine.seeker.keywords import KEYWORDS, SyntaxWord
from engine.seeker.language import ProgramError, compile_text, parse, write
from engine.seeker.program import Do, If, Repeat, While
from tests.dungeons import programs

TREE = (
    While(Command.FIRE, False, (Do(Command.WAIT),)),
    If(Command.WALL, True, (Do(Command.WALK, 2),), (Repeat(2, (Do(Command.JUMP),)),)),
)
TEXTS = {
    "en": "while fire\n  wait\nend\nif not wall\n  walk 2\nelse\n  repeat 2\n    jump\n  end\nend",
    "ru": "пока огонь\n  ждать\nконец\nесли не стена\n  идти 2\nиначе\n"
    "  повторить 2\n    прыжок\n  конец\nконец",
}
SPELLINGS = [each for words in KEYWORDS.values() for group in words.values() for each in group]


@pytest.mark.parametrize("language", TEXTS)
def test_text_and_tree(language):
    assert parse(TEXTS[language]) == TREE
    assert write(TREE, language) == TEXTS[language]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Идти 1; Прыжок 2; Ползти 3; Взять алмаз; Ждать 4", "walk;jump 2;crawl 3;take;wait 4"),
        ("Лечь; Встать; Развернуться; Удар", "lie; stand; turn; kick"),
        ("Начало; Ввод скорость; Вывод результ; Конец", "speed; result"),
        (
            "Если Впереди стена?; конец; пока не Впереди огонь; end",
            "if wall;end;while not fire;end",
        ),
        ("Повторено 3?; удар; конец", "repeat 3; kick; end"),
        ("пока не повторено 3?; удар; конец", "repeat 3; kick; end"),
        ("повтори 3 раза:; конец; repeat; end", "repeat 3; end; repeat 1; end"),
        ("If wall then\nElse:\nEnd.", "if wall; end"),
        ("ВПЕРЁД 2; вперед", "walk 2; walk"),
        (unicodedata.normalize("NFD", "вперёд"), "walk"),
        ("\ufeffWalk\u00a02. \r\n\r\n\tJump3;;\u200bTake!\u2028kick", "walk 2;jump 3;take;kick"),
        ("```text\nwalk ２；walk 02```", "walk 2; walk 2"),
        (" \n;", ""),
    ],
)
def test_other_ways_to_say_it(typed, meant):
    assert parse(typed) == parse(meant)


@pytest.mark.parametrize(
    ("text", "line", "cause", "suggestion"),
    [
        ("walk\n\nwlak 2", 3, "unknown_command", "walk"),
        ("walk\r\nпрыжек", 2, "unknown_command", "прыжок"),
        ("yдap", 1, "unknown_command", ""),
        ("удaр", 1, "unknown_command", "удар"),
        ("whiel fire", 1, "unknown_command", "while"),
        ("1. walk", 1, "unknown_command", "walk"),
        ("💎", 1, "unknown_command", ""),
        ("if wal; end", 1, "unknown_question", "wall"),
        ("пока огон; конец", 1, "unknown_question", "огонь"),
        ("while; end", 1, "unknown_question", ""),
        ("Впереди стена?", 1, "lone_question", ""),
        *[
            (f"walk {count}", 1, "bad_count", "")
            for count in ["0", "100", "-1", "1.5", "1,5", "1 2", "two", "½", "9" * 5000]
        ],
        ("kick 2", 1, "takes_no_count", ""),
        ("walk, take", 1, "extra_words", ""),
        ("if wall jump; end", 1, "extra_words", ""),
        ("walk\nstart", 2, "stray_start", ""),
        ("walk\nend", 2, "stray_end", ""),
        ("start\nend\nwalk", 2, "stray_end", ""),
        ("else", 1, "stray_else", ""),
        ("while fire\nelse\nend", 2, "stray_else", ""),
        ("if fire\nelse\nelse\nend", 3, "stray_else", ""),
        ("walk\nrepeat 2\nif wall\nend", 2, "missing_end", ""),
        ("repeat 2\n" * 11 + "end\n" * 11, 11, "too_deep", ""),
        ("turn\n" * 199, 199, "too_many_blocks", ""),
        ("turn\n" + " " * 20_000, 2, "too_long", ""),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_is_named_with_its_line(text, line, cause, suggestion):
    with pytest.raises(ProgramError) as caught:
        parse(text)
    error = caught.value
    assert (error.line, error.cause, error.suggestion("en")) == (line, cause, suggestion)


@pytest.mark.parametrize("language", KEYWORDS)
def test_the_largest_program_fits_every_limit(language):
    program = parse("if wall; turn; else;" * 9 + "if not fire; end;" * 180 + "end;" * 9)
    chart = compile_text(write(program, language))
    assert (len(chart.blocks), faults(chart)) == (200, [])


def test_every_language_has_every_keyword_and_no_spelling_has_two_meanings():
    meanings = {}
    for keywords in KEYWORDS.values():
        assert keywords.keys() == {*Command, *SyntaxWord}
        for keyword, spellings in keywords.items():
            for each in spellings:
                assert meanings.setdefault(each.replace("ё", "е"), keyword) is keyword, each


@pytest.mark.parametrize(("language", "meant"), [("ru", "стена"), ("uk", "стіна")])
def test_a_slip_between_two_languages_is_mended_in_the_readers_own(language, meant):
    with pytest.raises(ProgramError) as caught:
        parse("if стна")
    assert caught.value.suggestion(language) == meant


@settings(derandomize=True, deadline=None)
@given(programs, st.sampled_from(list(KEYWORDS)))
def test_written_text_reads_back_and_passes_the_check(program, language):
    text = write(program, language)
    assert parse(text) == parse(text.upper().replace("\n", ";")) == program
    assert faults(compile_text(text)) == []


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(st.sampled_from([*SPELLINGS, *[";"] * 60, "2"]) | st.text(max_size=2)))
def test_any_text_is_a_sound_chart_or_a_program_error(words):
    with suppress(ProgramError):
        assert faults(compile_text(" ".join(words))) == []
