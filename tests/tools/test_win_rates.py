import pytest

from engine.words.languages import LANGUAGES, Level
from tools.win_rates import category_win_rate, win_rate


@pytest.mark.parametrize("rate", [win_rate, category_win_rate])
@pytest.mark.parametrize("code", [code for code, each in LANGUAGES.items() if each.categories])
def test_the_pupil_wins_most_at_easy(code, rate):
    easy, medium, hard = (rate(code, level, 6, rounds=560) for level in Level)
    assert easy > max(medium, hard)
