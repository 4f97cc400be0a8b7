from dataclasses import replace
from random import Random

import pytest

from engine.words.languages import ENGLISH, Level
from tools.win_rates import Pupil, category_win_rate, win_rate


@pytest.mark.parametrize(
    ("code", "rate"),
    [("en", win_rate), ("ru", win_rate), ("uk", win_rate), ("ru", category_win_rate)],
)
def test_the_pupil_wins_more_at_easy_than_at_hard(code, rate):
    assert rate(code, Level.EASY, 6, rounds=700) > rate(code, Level.HARD, 6, rounds=700)


def test_the_kind_makes_up_for_a_short_word():
    pupil = Pupil("en", (word for level in Level for word in ENGLISH.pool(level)), Random(1))
    easy = ENGLISH.pool(Level.EASY)
    told = sum(pupil.wins(word, 6) for word in easy)
    untold = sum(pupil.wins(replace(word, kind=""), 6) for word in easy)
    assert told - untold > len(easy) / 10
