import re
from collections import Counter
from random import Random

import pytest

from engine.morse import Alphabet, traffic
from engine.questions import Kinds, Use
from engine.questions.traffic import Callsigns, Numbers, PlainText
from engine.words.filter import is_fit
from engine.words.word import Word

SHAPES = {Callsigns: r"([A-Z]{1,2}|\d[A-Z]|[A-Z]\d)\d[A-Z]{2,3}", Numbers: r"[1-9]\d{4}"}


@pytest.mark.parametrize(
    ("kind", "alphabet"),
    [*((kind, Alphabet.LATIN) for kind in SHAPES), *((PlainText, it) for it in Alphabet)],
)
def test_every_choice_is_fit_well_shaped_and_as_likely_as_the_rest(kind, alphabet):
    pool, rng, places = kind.own_words(alphabet), Random(1), Counter()
    for word in pool:
        question = kind.start(word, rng.sample(pool, 20), rng)
        assert len(set(question.choices)) == 4
        assert question.prompt().sound.code
        assert all(re.fullmatch(SHAPES.get(kind, r"[\w ]+"), it) for it in question.choices)
        assert all(map(is_fit, question.choices))
        places[question.choices.index(word.text)] += 1
    assert min(places[at] for at in range(4)) > len(pool) / 6


@pytest.mark.parametrize("text", ["K1ASS", "DL2KKK", "W3TF", "G4SOS", "14880", "80085", "16942"])
def test_what_is_never_sent(text):
    assert not traffic.can_be_sent(text)


def test_they_ask_no_ordinary_word():
    assert not Kinds(Use.QUIZ).can_ask(Word("numbers", kind="text"))
