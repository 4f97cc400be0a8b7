from itertools import cycle, islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.oddwords import NotALetter, NoWords, WordTooLong, reverse_odd_words


def convert(text):
    return "".join(reverse_odd_words(text))


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("whats the  matter with   kansas .", "whats eht matter htiw kansas."),
        ("эта   программа никуда не годится  .", "эта аммаргорп никуда ен годится."),
        ("a.", "a."),
        ("no full Stop here", "no lluf Stop ereh."),
        ("one two. three, 4!", "one owt."),
        ("  one\ttwo\r\nthree\n", "one owt three."),
        ("un cafe\u0301s", "un se\u0301fac."),
        ("यह किताब", "यह बताकि."),
        ("a می\u200cروم", "a موری\u200cم."),
        ("e\u0301" * 20, "e\u0301" * 20 + "."),
    ],
)
def test_examples(text, result):
    assert convert(text) == result


def test_nothing_is_read_past_the_full_stop():
    source = iter("one two .rest")
    assert list(reverse_odd_words(source)) == list("one owt.")
    assert "".join(source) == "rest"


def test_an_endless_text_streams():
    assert "".join(islice(reverse_odd_words(cycle("abc  ")), 11)) == "abc cba abc"


def test_a_long_word_is_refused_at_its_twenty_first_letter():
    source = iter("one  abcdefghijklmnopqrstuvwxyz")
    with pytest.raises(WordTooLong) as caught:
        convert(source)
    assert (caught.value.number, caught.value.beginning) == (2, "abcdefghijklmnopqrst")
    assert next(source) == "v"


@pytest.mark.parametrize(
    ("text", "character", "position"),
    [("what's up", "'", 5), ("room 5", "5", 6), ("a \u0301b", "\u0301", 3)],
)
def test_another_character_is_named(text, character, position):
    with pytest.raises(NotALetter) as caught:
        convert(text)
    assert (caught.value.character, caught.value.position) == (character, position)


@pytest.mark.parametrize("text", ["", "  ", ".", " . word"])
def test_a_sentence_needs_a_word(text):
    with pytest.raises(NoWords):
        convert(text)


@settings(derandomize=True, deadline=None)
@given(
    words=st.lists(st.text(st.characters(categories=["L"]), min_size=1, max_size=20), min_size=1),
    gap=st.integers(1, 4),
)
def test_converting_twice_only_tidies_the_spaces(words, gap):
    once = convert("".join(word + " " * gap for word in words))
    assert once[:-1].split(" ")[1::2] == [word[::-1] for word in words[1::2]]
    assert convert(once) == " ".join(words) + "."
