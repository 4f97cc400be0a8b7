import pytest

from engine.words.filter import is_fit
from engine.words.flaws import find_flaw
from engine.words.languages import ENGLISH, LANGUAGES, Level, language_of
from engine.words.letters import normal


def category_words(language, name):
    return [word for level in Level for word in language.pool(level, name)]


@pytest.mark.parametrize("code", ["en", "ru", "uk"])
def test_every_category_is_large_playable_fit_and_defined(code):
    language = LANGUAGES[code]
    assert language.categories == ENGLISH.categories
    assert len(language.categories) >= 12
    for name in language.categories:
        words = category_words(language, name)
        assert len({normal(word.text) for word in words}) == len(words) >= 60
        for word in words:
            assert language_of(word.text, [code]) is language, word
            assert not find_flaw(word.text), word
            assert 0 < len(word.meaning) <= 110 and is_fit(word.meaning), word


def test_russian_has_1500_everyday_nouns():
    russian = LANGUAGES["ru"]
    names = set(russian.categories) - {"countries"}
    assert len({word.text for name in names for word in category_words(russian, name)}) >= 1500
