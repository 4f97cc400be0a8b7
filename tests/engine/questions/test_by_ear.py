from dataclasses import replace
from random import Random

import pytest

from engine.questions.by_ear import Copying
from engine.words.word import Word


def copying(text):
    return Copying.start(Word(text), [], Random(1))


@pytest.mark.parametrize(
    ("text", "typed", "right"),
    [
        ("DL1ABC/P", "dl1 abc/p.", True),
        ("DL1ABC/P", "DL1ABCP", False),
        ("QRZ?", "qrz", False),
        ("<AR>", "+", True),
        ("ёж", "еж", True),
        ("SOS", "... --- ...", False),
        ("SOS", "🙂", False),
    ],
)
def test_what_sounds_the_same_is_right_and_there_is_one_try(text, typed, right):
    after, move = copying(text).play(typed)
    assert (move.counts, after.finished, after.result.right) == (True, True, right)
    assert after.play(text)[0] == after


def test_it_is_sent_at_the_speed_of_the_question():
    sound = replace(copying("K1"), wpm=22).prompt().sound
    assert (sound.code, sound.wpm) == ("-.- .----", 22)
    assert not Copying.can_ask(Word("猫"))
