from hypothesis import given
from hypothesis import strategies as st

from engine.words.revising import added, replaced
from engine.words.word import Word

words = st.lists(
    st.builds(Word, st.text("abAB", min_size=1, max_size=3), st.text("xy", max_size=1))
)


def test_a_mended_typo_and_a_new_clue_keep_the_word():
    old = [Word("recieve", "get", picture="p"), Word("cat", "pet"), Word("car"), Word("dog")]
    new, lost = replaced(old, [Word("Cat", "it purrs"), Word("receive", "get"), Word("cap")])
    assert [word.id for word in new] == ["cat", "recieve", "cap"]
    assert new[1].picture == "p"
    assert [word.text for word in lost] == ["car", "dog"]


def test_two_senses_keep_their_own_ids_in_any_order():
    old, _ = replaced([], [Word("bank", "берег"), Word("bank", "банк")])
    new, _ = replaced(old, [Word("bank", "банк"), Word("bank", "берег")])
    assert [word.id for word in new] == ["bank#2", "bank"]


def test_adding_repeats_nothing_and_takes_a_first_clue():
    new = added(
        [Word("cat"), Word("dog", "barks")], [Word("cat", "purrs"), Word("dog"), Word("hen")]
    )
    assert new == [Word("cat", "purrs"), Word("dog", "barks"), Word("hen")]


@given(words, words)
def test_ids_stay_apart_and_every_old_word_is_kept_or_lost(first, second):
    old, _ = replaced([], first)
    new, lost = replaced(old, second)
    ids = [word.id for word in new + lost]
    assert len(ids) == len(set(ids)) and set(ids) >= {word.id for word in old}
    assert [word.text for word in new] == [word.text for word in second]
