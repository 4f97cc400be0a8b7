from random import Random
from string import ascii_lowercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.hangman import (
    Outcome,
    Round,
    Rules,
    get_available_letters,
    get_guessed_word,
    get_word,
    is_word_guessed,
)
from engine.hangman.round import CLASSIC, Ending
from engine.words.languages import LANGUAGES
from engine.words.word import Word
from engine.words.words_file import read_words_file

secrets = st.text(ascii_lowercase, min_size=2, max_size=15)


@pytest.mark.parametrize("letters", [str, list, set])
def test_the_four_functions(letters):
    assert not is_word_guessed("secret", letters("aeiou"))
    assert is_word_guessed("hello", letters("aeihoul"))
    assert get_guessed_word("container", letters("arpstxgoieyu")) == "_o_tai_er"
    assert get_available_letters(letters("arpstxgoieyu")) == "bcdfhjklmnqvwz"


def test_get_word_is_short_lowercase_and_varied():
    words = {get_word(Random(seed)) for seed in range(200)} | {get_word()}
    assert len(words) > 150
    assert all(len(word) <= 15 and set(word) <= set(ascii_lowercase) for word in words)


def test_a_word_of_another_length_ends_the_round_only_by_rule():
    assert Round("goal").guess("words") == (Round("goal"), Outcome.WRONG_LENGTH)
    assert Round("goal", Rules(any_word_ends=True)).guess("words")[0].ending is Ending.WRONG_WORD


@given(secrets, st.permutations(ascii_lowercase))
def test_every_round_ends_and_only_misses_cost(secret, letters):
    round = Round(secret)
    for letter in letters:
        before = round
        round, outcome = round.guess(letter.upper())
        assert round.guesses_left == before.guesses_left - (outcome is Outcome.MISS)
    assert round.ending is (Ending.WON if round.shown == secret else Ending.OUT_OF_GUESSES)
    assert (round.guesses_left == 0) == (round.shown != secret)


@given(secrets, st.text(max_size=20))
def test_what_is_no_move_changes_nothing(secret, text):
    round, outcome = Round(secret).guess(text)
    assert (round != Round(secret)) == outcome.is_move


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_words_file_keeps_its_fit_playable_words(tmp_path, encoding):
    file = tmp_path / "words.txt"
    file.write_bytes("Apple\tcafé\r\n\r\napple  42 кот fuck".encode(encoding))
    read = read_words_file(file)
    assert ([word.text for word in read.words], read.skipped) == (["apple", "café"], 3)


def test_a_hint_costs_one_guess_once_and_never_the_last():
    assert Round("goal", CLASSIC).hint().hint().guesses_left == 7
    last = Round("goal", CLASSIC, guessed="bcdefhi")
    assert last.hint() == last


def test_spaces_and_hyphens_show_from_the_start():
    assert Round("polar bear").shown == "_____ ____"
    assert Round("t-shirt").guess("t")[0].shown == "t-____t"
    assert Round("t-shirt").guess("T shirt")[1] is Outcome.RIGHT_WORD


def test_yo_is_ye_but_short_i_is_its_own_letter():
    russian = LANGUAGES["ru"].alphabet
    for letter in "её":
        assert Round("ёжей", alphabet=russian).guess(letter)[0].shown == "ё_е_"
    assert Round("ёжей", alphabet=russian).guess("и")[1] is Outcome.MISS


@pytest.mark.parametrize(
    ("word", "meaning", "hint"),
    [
        ("teacher", "one who teaches; a Teacher", "one who …; a …"),
        ("polar bear", "a white bear", "a white …"),
        ("ball", "what a football is", "what a … is"),
        ("ant", "an important insect; ants dig", "an important insect; … dig"),
        ("ёлка", "елка в лесу", "… в лесу"),
    ],
)
def test_a_built_in_hint_hides_the_word_and_its_relatives(word, meaning, hint):
    assert Word(word, meaning, built_in=True).hint == hint


@pytest.mark.parametrize(
    ("secret", "guessed", "text", "outcome"),
    [
        ("goat", "o", "boat", Outcome.WRONG_WORD),
        ("goat", "o", "gnat", Outcome.RULED_OUT),
        ("goat", "o", "boot", Outcome.RULED_OUT),
        ("goat", "b", "boat", Outcome.RULED_OUT),
        ("café", "e", "sake", Outcome.WRONG_WORD),
        ("ice cream", "", "thank you", Outcome.RULED_OUT),
        ("ice cream", "", "ice dream", Outcome.WRONG_WORD),
    ],
)
def test_a_word_that_the_board_rules_out_costs_nothing(secret, guessed, text, outcome):
    assert Round(secret, guessed=guessed).guess(text)[1] is outcome
    strict = Round(secret, Rules(any_word_ends=True), guessed=guessed)
    assert strict.guess(text)[1] is Outcome.WRONG_WORD
