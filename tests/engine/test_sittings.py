from hypothesis import given
from hypothesis import strategies as st

from engine.questions import Result
from engine.study import MOST_ASKED, Climb, Drill, Place, ladder
from engine.words.word import Word

WORD = Word("cat", "it purrs")


@given(st.integers(1, 30), st.randoms(use_true_random=False), st.floats(0, 1))
def test_a_sitting_ends_in_time_and_only_typing_finishes_a_word(size, rng, skill):
    sitting = Drill.of(Climb(Place(1, "", str(n)), ladder(WORD, False)) for n in range(size))
    planned = len(sitting.climbs)
    while not sitting.over:
        kind = sitting.climbs[0].rungs[0]
        right = kind == "card" or rng.random() < skill
        sitting, climb = sitting.after(Result(WORD, kind, right))
        assert (not climb.rungs) == (right and kind == "typing")
        assert sitting.learnt + len(sitting.climbs) == planned
    assert sitting.asked <= MOST_ASKED + 4


def test_a_word_with_only_a_voice_ends_by_being_dictated():
    assert ladder(Word("cat", voice="v"), False) == ("card", "choice", "dictation")
    assert ladder(Word("cat", voice="v"), True) == ("dictation",)
