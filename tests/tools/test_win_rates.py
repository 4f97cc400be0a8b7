from dataclasses import replace
from random import Random

import pytest

from engine.words.languages import ENGLISH, Level
from tools.win_rates import EVEN, Pupil, category_win_rate, win_rate


@pytest.mark.parametrize("rate", [win_rate, category_win_rate])
@pytest.mark.parametrize("code", ["en", "ru", "uk"])
def test_the_pupil_wins_less_at_each_harder_level(code, rate):
    easy, medium, hard = (rate(code, level, 6, rounds=280) for level in Level)
    assert easy > medium > hard


def test_easy_beats_hard_even_for_a_pupil_who_knows_them_equally():
    easy, hard = (win_rate("en", it, 6, rounds=700, knows=EVEN) for it in (Level.EASY, Level.HARD))
    assert easy > hard


def test_the_kind_makes_up_for_a_short_word():
    pupil = Pupil("en", {word: 0.6 for level in Level for word in ENGLISH.pool(level)}, Random(1))
    easy = ENGLISH.pool(Level.EASY)
    told = sum(pupil.wins(word, 6) for word in easy)
    untold = sum(pupil.wins(replace(word, kind=""), 6) for word in easy)
    assert told - untold > len(easy) / 10
