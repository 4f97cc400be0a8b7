from random import Random

import pytest

from engine.questions.typed import Dictation, Typing
from engine.words.entries import entry

LINES = ["big - большой", "large - большой", "horse - лошадь", "house - дом"]
BIG, _, HORSE, _ = WORDS = [entry(*line.split(" - "), "en", "ru") for line in LINES]


def played(word, *tries, kind=Typing):
    question = kind.start(word, WORDS, Random(1))
    for each in tries:
        question, _ = question.play(each)
    return question


@pytest.mark.parametrize(
    ("word", "tries", "finished", "right", "slips"),
    [
        (BIG, ["large"], True, True, 0),
        (HORSE, ["house"], True, False, 1),
        (HORSE, ["horsr"], False, False, 1),
        (HORSE, ["horsr", " Horse\n"], True, True, 1),
        (HORSE, ["horsr", "horsw", "horsd", "horse"], True, False, 3),
        (HORSE, ["_"], True, False, 1),
        (HORSE, [" "], False, False, 0),
    ],
)
def test_how_tries_count(word, tries, finished, right, slips):
    it = played(word, *tries)
    assert (it.finished, it.result.right, it.result.slips) == (finished, right, slips)


def test_a_dictation_takes_no_synonym():
    assert not played(BIG, "large", kind=Dictation).result.right


def test_a_missing_article_is_shown_as_the_slip():
    assert played(entry("der Hund", "dog", "de", "en"), "Hund").slipped == "___ Hund"
