from random import Random

import pytest

from engine.morse import Alphabet, text_to_morse, vocabulary
from engine.morse.koch import ORDERS, Progress
from engine.words.filter import is_fit

each_alphabet = pytest.mark.parametrize("alphabet", Alphabet)


@each_alphabet
def test_the_words_are_short_and_fit_and_use_every_letter(alphabet):
    words = vocabulary.everyday(alphabet)
    assert len(set(words)) == len(words)
    assert [word for word in words if len(word) > 5 or not is_fit(word)] == []
    assert set("".join(words)) == set(filter(str.isalpha, ORDERS[alphabet]))


@each_alphabet
def test_every_lesson_asks_only_for_its_own_signs(alphabet):
    rng, asked = Random(1), set()
    for lesson in range(1, Progress(alphabet=alphabet).last + 1):
        progress, word = Progress(lesson, alphabet=alphabet), ""
        for _ in range(20):
            previous, word = word, vocabulary.to_send(progress, rng, word)
            assert word != previous
            assert set(word) <= set(progress.signs)
            assert {".", "-"} <= set(text_to_morse(word))
            asked.add(word)
        assert vocabulary.has_words(progress) or lesson < 7
        if vocabulary.has_words(progress):
            assert word in vocabulary.everyday(alphabet)
            text = vocabulary.to_read(progress, rng, lambda text: "U" not in text[:2])
            assert "U" not in text[:2]
            assert len(set(text.split())) == 3
            assert set(text) <= {" ", *progress.signs}
    assert all(map(is_fit, asked))
