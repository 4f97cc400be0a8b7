from random import Random

import pytest

from engine.questions.exam import Exam
from engine.words.word import Word

HOUSE = Word("house", "дом")
WORDS = [HOUSE, Word("home", "дом"), Word("horse", "лошадь")]


@pytest.mark.parametrize(
    ("typed", "verdict"),
    [("HOUSE.", "right"), ("home", "right"), ("hous", "almost"), ("horse", "wrong"), ("", "wrong")],
)
def test_the_first_answer_is_marked_among_the_lists_words(typed, verdict):
    exam, _ = Exam.start(HOUSE, WORDS, Random(0)).play(typed)
    assert (exam.verdict, exam.result.right) == (verdict, verdict == "right")


def test_there_is_no_second_answer():
    exam, _ = Exam.start(HOUSE, WORDS, Random(0)).play("cat")
    again, move = exam.play("house")
    assert (again.result.answer, move.counts) == ("cat", False)


def test_a_word_needs_something_to_ask_it_by():
    assert not any(map(Exam.can_ask, [Word("cat"), Word("cat", "cats")]))
    assert all(
        map(Exam.can_ask, [Word("cat", "🐈"), Word("a", picture="id"), Word("a", voice="id")])
    )
