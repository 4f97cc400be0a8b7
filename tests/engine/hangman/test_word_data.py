import re
from pathlib import Path

import pytest

from engine.hangman.screen import DATA, is_fit
from tools.words.lists import read_list
from tools.words.pools import misses

WORDS = (Path(__file__).parents[3] / "words.txt").read_text().splitlines()
POOLS = {
    level: (DATA / "en" / f"{level}.txt").read_text().splitlines()
    for level in ("easy", "medium", "hard")
}
DRAWN = set().union(*POOLS.values())


def test_words_are_many_distinct_sorted_and_plain():
    assert len(WORDS) >= 55_900
    assert sorted(set(WORDS)) == WORDS
    assert [word for word in WORDS if not re.fullmatch("[a-z]{3,15}", word)] == []


def test_every_word_passes_the_screen():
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
        ("medium", 4000, range(5, 13), range(12)),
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
