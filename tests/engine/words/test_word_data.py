import re
from pathlib import Path

import pytest

from engine.words.filter import DATA, is_fit
from tools.words.definitions import is_hint, is_plain, shorten
from tools.words.lists import read_list, read_table
from tools.words.pools import misses

WORDS = (Path(__file__).parents[3] / "words.txt").read_text().splitlines()
POOLS = {
    level: dict(
        line.split("\t") for line in (DATA / "en" / f"{level}.tsv").read_text().splitlines()
    )
    for level in ("easy", "medium", "hard")
}
MEANINGS = POOLS["easy"] | POOLS["medium"] | POOLS["hard"]
DRAWN = set(MEANINGS)


def test_words_are_many_distinct_sorted_and_plain():
    assert len(WORDS) >= 55_900
    assert sorted(set(WORDS)) == WORDS
    assert [word for word in WORDS if not re.fullmatch("[a-z]{3,15}", word)] == []


def test_every_word_passes_the_filter():
    assert [word for word in WORDS if not is_fit(word)] == []


def test_unfit_words_are_out_with_their_inflections():
    unfit = {"shitting", "crappiest", "raped", "whores", "gypped", "opiates", "overdosing", "bimbo"}
    assert unfit.isdisjoint(WORDS)


def test_neutral_words_stay():
    assert {"black", "queen", "gay", "lesbian", "taco", "senses", "wristwatch"} <= set(WORDS)


def test_pools_are_disjoint_parts_of_the_word_list():
    assert len(DRAWN) == sum(map(len, POOLS.values()))
    assert DRAWN.issubset(WORDS)


@pytest.mark.parametrize(
    ("level", "least", "lengths", "missed"),
    [
        ("easy", 850, range(5, 11), range(8)),
        ("medium", 3500, range(5, 13), range(12)),
        ("hard", 2500, range(4, 9), range(12, 26)),
    ],
)
def test_pools_keep_to_their_level(level, least, lengths, missed):
    pool = POOLS[level]
    assert len(pool) >= least
    assert [word for word in pool if len(word) not in lengths or misses(word) not in missed] == []


def test_rounds_draw_no_inflection_or_excluded_word():
    assert DRAWN.isdisjoint({"lessons", "started", "reading", "greater", "torture", "cigarette"})
    assert DRAWN.isdisjoint(read_list("not_drawn.txt"))


def test_the_data_was_rebuilt_after_the_last_edit_of_the_block_list():
    assert [entry for entry in read_list("block.txt") if is_fit(entry.strip("*"))] == []


def test_every_definition_is_short_plain_fit_and_a_hint():
    faulty = {
        word: meaning
        for word, meaning in MEANINGS.items()
        if not (is_plain(meaning) and is_fit(meaning) and is_hint(word, meaning))
    }
    assert faulty == {}


def test_every_override_is_in_the_data():
    assert read_table("definitions.tsv").items() - MEANINGS.items() == set()


@pytest.mark.parametrize(
    ("word", "clue"),
    [("tiger", "stripes"), ("bunny", "rabbit"), ("lettuce", "vegetable"), ("scaffold", "builders")],
)
def test_definitions_give_the_sense_that_a_child_knows(word, clue):
    assert clue in MEANINGS[word]


def test_a_gloss_loses_its_examples_and_brackets():
    gloss = '(botany) a plant (usually green); a weed, e.g. a dock; "pull it up"'
    assert shorten(gloss) == ["a plant", "a weed"]


@pytest.mark.parametrize("text", ["A cat", "a cat.", "a (big) cat", "a cat or", "a" * 111])
def test_a_definition_that_breaks_the_style_is_not_plain(text):
    assert not is_plain(text)


def test_a_definition_made_of_the_words_relatives_is_no_hint():
    assert not is_hint("honesty", "the quality of being honest")
    assert is_hint("honesty", "telling the truth")
