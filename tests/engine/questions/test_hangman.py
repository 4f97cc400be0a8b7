from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.hangman import Outcome
from engine.questions import Move, Need, Result
from engine.questions.hangman import Hangman, HangmanByEar
from engine.words.word import Word

CAT, HEDGEHOG, ICE_CREAM = Word("Cat", "a pet"), Word("ёжик", language="ru"), Word("ice cream")
each_kind = pytest.mark.parametrize("kind", [Hangman, HangmanByEar])


def after(moves, word=CAT, kind=Hangman):
    question = kind.start(word, [word], Random(0))
    for move in moves:
        question, _ = question.play(move)
    return question


@each_kind
@pytest.mark.parametrize(
    ("moves", "finished", "right", "slips"),
    [
        ("", False, False, 0),
        ("czz", False, False, 1),
        ("czat", True, True, 1),
        (["z", "CAT"], True, True, 1),
        (["c", "cot", "a", "t"], True, False, 0),
        ("bdefghijcat", True, False, 8),
    ],
)
def test_how_it_went(kind, moves, finished, right, slips):
    question = after(moves, kind=kind)
    assert question.finished == finished
    assert question.result == Result(CAT, kind.name, right, slips)


def test_a_move_says_whether_it_counted():
    question = after("c")
    assert question.play("a")[1] == Move(Outcome.HIT, True, "a")
    assert question.play("z")[1] == Move(Outcome.MISS, True, "z")
    assert question.play("c") == (question, Move(Outcome.REPEATED, False, "c"))


def test_the_keyboard_is_that_of_the_words_language():
    assert after("ежик", HEDGEHOG).result.right
    assert after("", HEDGEHOG).play("e")[1].outcome == Outcome.OTHER_ALPHABET


def test_by_ear_it_needs_sound_and_spells_the_keys():
    assert (Hangman.needs, HangmanByEar.needs) == (Need.TAPS, Need.TAPS | Need.SOUND)
    assert after("", HEDGEHOG, HangmanByEar).spelt == "ежик"
    assert after("", ICE_CREAM, HangmanByEar).spelt == "ice cream"


@pytest.mark.parametrize(("name", "telling"), [("C.A.T!", True), ("Cathy", True), ("Carl", False)])
def test_a_name_that_holds_the_word_gives_it_away(name, telling):
    assert after("").is_given_away_by(name) == telling


@each_kind
@given(
    word=st.sampled_from([CAT, HEDGEHOG, ICE_CREAM]),
    moves=st.lists(
        st.sampled_from([*"catiermbdfghjёежик!", "cat", "cot", "ужик", "ice cream"])
        | st.text(max_size=3),
        min_size=12,
    ),
)
def test_progress_alone_brings_a_question_back(kind, word, moves):
    question = start = after("", word, kind)
    for typed in moves:
        played, move = question.play(typed)
        assert move.counts == (played.progress != question.progress)
        assert not (move.counts and question.finished)
        stored = start.resume(played.progress)
        assert (type(stored), stored.round, stored.result) == (kind, played.round, played.result)
        question = played
