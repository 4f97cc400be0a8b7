import re
from pathlib import Path

import pytest

from engine.words.filter import is_fit
from engine.words.grades import Grade, Level
from engine.words.languages import ENGLISH, FEWEST, LANGUAGES
from tools.words.lists import read_list

WORDS = (Path(__file__).parents[3] / "words.txt").read_text().splitlines()
POOLS = {level: {word.text: word for word in ENGLISH.pool(level)} for level in Level}
DRAWN = POOLS["easy"] | POOLS["medium"] | POOLS["hard"]


def test_words_are_many_distinct_sorted_and_plain():
    assert len(WORDS) >= 55_900
    assert sorted(set(WORDS)) == WORDS
    assert [word for word in WORDS if not re.fullmatch("[a-z]{3,15}", word)] == []


def test_every_word_passes_the_filter():
    assert [word for word in WORDS if not is_fit(word)] == []


def test_unfit_words_are_out_with_their_inflections():
    unfit = {"shitting", "crappiest", "raped", "whores", "gypped", "opiates", "overdosing", "bimbo"}
    assert unfit.isdisjoint(WORDS)


def test_atrocity_and_gore_are_out_with_their_inflections():
    grim = {"atrocities", "genocide", "massacred", "tortures", "beheading", "goriest", "slain"}
    assert grim.isdisjoint(WORDS)
    assert read_list("omit.txt").isdisjoint(WORDS)


def test_neutral_words_stay():
    assert {"black", "queen", "gay", "lesbian", "taco", "senses", "wristwatch"} <= set(WORDS)


def test_pools_are_disjoint_parts_of_the_word_list():
    assert len(DRAWN) == sum(map(len, POOLS.values()))
    assert DRAWN.keys() - WORDS == set()


@pytest.mark.parametrize(("level", "least"), [("easy", 700), ("medium", 2500), ("hard", 2500)])
def test_pools_are_large(level, least):
    assert len(POOLS[level]) >= least


def test_levels_follow_what_a_child_knows():
    assert {"water", "friend", "cat"} <= POOLS["easy"].keys()
    assert POOLS["easy"].keys().isdisjoint({"propaganda", "enterprise", "coincide"})
    assert {ENGLISH.grades[text] for text in POOLS["medium"]} == {Grade.A2, Grade.B1}


@pytest.mark.parametrize("grade", Grade)
def test_a_grade_holds_only_its_own_words(grade):
    assert {ENGLISH.grades[word.text] for word in ENGLISH.pool(grade)} == {grade}


def test_a_category_follows_the_grades_and_else_familiarity():
    assert ENGLISH.level_in_category("cat", "3") is Level.EASY
    assert ENGLISH.level_in_category("leopard", "1") is Level.HARD
    assert [ENGLISH.level_in_category("Turkey", it) for it in "123"] == list(Level)


@pytest.mark.parametrize("code", [code for code, each in LANGUAGES.items() if each.categories])
def test_every_category_fills_a_quiz_at_every_level_and_grade(code):
    language = LANGUAGES[code]
    pools = (language.pool(it, name) for it in (*Level, *Grade) for name in language.categories)
    assert min(map(len, pools)) >= FEWEST
    # Their own kinds would give these away, and any other would mislead.
    assert all(word.kind for word in language.pool(Level.EASY))
    assert not any(word.kind for word in language.pool(Level.MEDIUM))


@pytest.mark.parametrize(("code", "cat"), [("ru", "кошка"), ("uk", "кішка")])
def test_easy_words_and_categories_are_translated_but_never_half_a_pool(code, cat):
    for pool in ENGLISH.pool(Level.EASY, clues=code), ENGLISH.pool(None, "animals", code):
        assert {word.clue_language for word in pool} == {code}
        assert next(word.hint for word in pool if word.text == "cat") == cat
    assert ENGLISH.pool(clues=code) is ENGLISH.pool()


def test_rounds_draw_no_inflection_or_excluded_word():
    assert DRAWN.keys().isdisjoint({"lessons", "started", "greater", "torture", "cigarette"})


def test_the_data_was_rebuilt_after_the_last_edit_of_the_block_list():
    assert [entry for entry in read_list("block.txt") if is_fit(entry.strip("*"))] == []


@pytest.mark.parametrize(
    ("word", "clue"), [("bunny", "rabbit"), ("lettuce", "salad"), ("fox", "tail")]
)
def test_definitions_give_the_sense_that_a_child_knows(word, clue):
    assert clue in DRAWN[word].meaning
