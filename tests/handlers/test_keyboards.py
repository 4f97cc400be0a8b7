import pytest

from engine.hangman import Round, Rules
from engine.words.languages import LANGUAGES
from engine.words.word import Word
from handlers.chat.questions.gallows import letter_keys, spaced, wrong_letters


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_every_letter_has_a_key_in_rows_that_fit_a_phone(language):
    rows = letter_keys(Round.of(Word(language.alphabet[:2], "", language.code), Rules()), "x")
    assert max(map(len, rows)) <= 8
    assert sum(map(len, rows)) == len(language.alphabet)


def test_an_uzbek_letter_of_two_signs_is_shown_as_one():
    round = Round.of(Word("O'rik", "", "uz"), Rules())
    assert "gʻ" in str(letter_keys(round, "x"))
    round = round.guess("ō")[0].guess("ḡ")[0]
    assert (spaced(round.shown), wrong_letters(round)) == ("Oʻ _ _ _", "gʻ")
