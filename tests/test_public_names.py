"""What a program may import, by docs/architecture.md, can be imported and works."""

import io

import pytest

from engine.hangman import get_available_letters, get_guessed_word, get_word, is_word_guessed
from engine.morse import Alphabet, MorseError, is_morse_code_valid, morse_to_text, text_to_morse
from engine.words.filter import is_fit
from engine.words.lists import read_list
from handlers.terminal import hangman


def test_hangman():
    word = get_word()
    assert word.isalpha()
    assert is_word_guessed(secret=word, letters_guessed=list(word))
    assert not is_word_guessed("cat", ["c", "t"])
    assert get_guessed_word(secret="cat", letters_guessed=["c", "t"]).replace(" ", "") == "c_t"
    assert get_available_letters(letters_guessed=list("abcdefghijklmnopqrstuvw")) == "xyz"


def test_morse():
    assert text_to_morse(text="sos") == "... --- ..."
    assert morse_to_text(code=".--", alphabet=Alphabet.LATIN) == "W"
    assert morse_to_text(code=".--", alphabet=Alphabet.RUSSIAN) == "В"
    assert (Alphabet.LATIN.other, Alphabet.RUSSIAN.other) == ("russian", "latin")
    assert all(is_morse_code_valid(code=".--", alphabet=alphabet) for alphabet in Alphabet)
    assert not is_morse_code_valid("cat")
    with pytest.raises(MorseError):
        text_to_morse("#")


def test_the_terminal_game(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"c\na\nt\n")))
    hangman(secret="cat")
    assert "you won" in capsys.readouterr().out.lower()


def test_the_word_filter():
    assert is_fit(text="cat")
    assert not is_fit("shit")


def test_the_list_reader():
    [word] = read_list(source=b"cat,a small pet", filename="pets.csv").words
    assert (word.text, word.meaning) == ("cat", "a small pet")
