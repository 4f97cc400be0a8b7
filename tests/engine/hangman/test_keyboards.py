import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import engine
from engine.hangman import Outcome, Round, Rules
from engine.morse import text_to_morse
from engine.questions.hangman import Hangman, HangmanByEar
from engine.words.entries import entry
from engine.words.flaws import Flaw, can_be_played, find_flaw
from engine.words.languages import LANGUAGES, language_of
from engine.words.word import Word


def round_of(language, text):
    return Round.of(entry(text, "", language, ""), Rules())


@pytest.mark.parametrize(
    ("language", "text", "typed", "shown"),
    [
        ("de", "die Straße", "s", "___ S_____"),
        ("de", "die Straße", "ß e", "__e ____ße"),
        ("de", "der Bär, -en", "a b", "___ B__"),
        ("es", "el año", "n a", "__ a__"),
        ("es", "árbol", "a", "á____"),
        ("fr", "l’œuf", "o", "_’œ__"),
        ("fr", "lʼami", "l", "lʼ___"),
        ("el", "Σκύλος", "σ υ", "Σ_ύ__ς"),
        ("el", "σκύλος", "ς", "σ____ς"),
        ("tr", "Iğdır", "i", "_____"),
        ("tr", "Iğdır", "I", "I__ı_"),
        ("tr", "İzmir", "İ", "İ__i_"),
        ("uz", "O'rmon", "o", "___o_"),
        ("uz", "O'rmon", "o`", "Oʻ____"),
        ("uz", "togʻ", "g’", "__gʻ"),
        ("uk", "їжак", "і", "____"),
        ("ru", "кнúга", "и", "__и__"),
    ],
)
def test_a_key_opens_its_own_letters_as_they_were_written(language, text, typed, shown):
    round = round_of(language, text)
    for letter in typed.split():
        round, outcome = round.guess(letter)
        assert outcome in (Outcome.HIT, Outcome.MISS)
    assert round.shown == shown


@pytest.mark.parametrize(
    ("language", "text", "typed", "wins"),
    [
        ("fr", "café", "cafe", True),
        ("fr", "cœur", "coeur", True),
        ("fr", "cœur", "CŒUR", True),
        ("fr", "cœur", "cour", False),
        ("es", "el año", "el ano", False),
        ("de", "die Straße", "die Strasse", True),
        ("de", "Größe", "groeße", True),
        ("de", "schön", "schon", False),
        ("el", "σκύλος", "ΣΚΥΛΟΣ", True),
        ("uz", "oʻrik", "o'rik", True),
        ("uz", "oʻrik", "orik", False),
    ],
)
def test_a_whole_word_is_judged_by_keys_and_substitutes(language, text, typed, wins):
    round, outcome = round_of(language, text).guess(typed)
    assert (outcome is Outcome.RIGHT_WORD) == wins
    assert not wins or (round.shown, round.wrong) == (text, "")


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_a_keyboard_opens_every_letter_of_its_language(language):
    assert re.fullmatch(r"\w+", language.alphabet)
    assert len(set(language.alphabet)) == len(language.alphabet)
    for letter in language.alphabet + language.spelling.accented:
        assert can_be_played(Word(language.spelling.label(letter) * 2, "", language.code)), letter


@given(st.data(), st.sampled_from(list(LANGUAGES.values())))
def test_a_playable_word_is_won_by_its_keys(data, language):
    letters = language.alphabet + language.spelling.accented
    text = data.draw(st.text(letters + letters.upper() + " -'ʼ\u0301", min_size=2, max_size=12))
    word = Word(text, "", language.code)
    if Hangman.can_ask(word):
        question = Hangman.start(word, [], None)
        for key in question.round.keys:
            question, _ = question.resume(question.progress).play(key)
        assert question.result.right and "_" not in question.round.shown
        if HangmanByEar.can_ask(word):
            assert text_to_morse(question.spelt)


def test_what_can_be_asked():
    for text, code in [
        ("I", "en"),
        ("a" * 31, "en"),
        ("你好", "zh"),
        ("кот", "en"),
        ("cat", "und"),
    ]:
        assert not Hangman.can_ask(Word(text, "", code)), text
    by_ear = [Word("Hund", "", "de"), Word("Bär", "", "de"), Word("γάτα", "", "el")]
    assert [HangmanByEar.can_ask(word) for word in by_ear] == [True, True, False]


def test_a_duel_word_takes_the_first_language_that_has_its_letters():
    codes = [language_of(text, ["zh", "en", "es"]).code for text in ("cat", "año", "café")]
    assert codes == ["en", "es", "en"]
    assert language_of("año").code == "en"
    assert [find_flaw("γάτα"), find_flaw("γάτα", ["en", "el"])] == [Flaw.NO_KEYBOARD, None]
    assert [find_flaw("dick"), find_flaw("dick", ["de"])] == [Flaw.UNFIT, None]


def test_a_language_is_added_with_one_file(tmp_path):
    shutil.copytree(Path(engine.__file__).parent, tmp_path / "engine")
    folder = tmp_path / "engine/words/data/sv"
    folder.mkdir()
    (folder / "language.toml").write_text(
        'name = "Svenska"\nalphabet = "abcdefghijklmnopqrstuvwxyzåäö"\narticles = "en ett"', "utf-8"
    )
    script = """
from engine.hangman import Round, Rules
from engine.words.languages import LANGUAGES
from engine.words.marking import mark
from engine.words.language_names import propose
from engine.words.word import Word
word = Word("en båt", "", propose(["en båt"])[0])
round = Round.of(word, Rules()).guess("a")[0].guess("å")[0]
print(LANGUAGES[word.language].name, round.shown, round.wrong, mark("båt", word).verdict)
"""
    command = [sys.executable, "-X", "utf8", "-c", script]
    output = subprocess.check_output(command, cwd=tmp_path, encoding="utf-8")
    assert output == "Svenska __ _å_ a almost\n"
