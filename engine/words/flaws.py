"""Whether a word that someone brings can be played."""

from collections.abc import Sequence
from enum import StrEnum, auto

from engine.words.filter import is_fit
from engine.words.languages import language_of
from engine.words.letters import keys_for
from engine.words.spelling import spelling_of
from engine.words.word import Word

LONGEST_WORD = 30


class Flaw(StrEnum):
    """Why a word that someone brings cannot be played."""

    TOO_SHORT = auto()
    TOO_LONG = auto()
    NO_KEYBOARD = auto()
    UNFIT = auto()


def can_be_played(word: Word) -> bool:
    """Whether it suits Hangman. Any word can be studied."""
    keys, spelling = word.answer, spelling_of(word.language)
    if len(keys) > LONGEST_WORD:
        return False
    if not spelling.keys.issuperset(keys):
        keys = keys_for(spelling.fold(keys), spelling.alphabet)
    return len(keys) > 1 and spelling.keys.issuperset(keys)


def find_flaw(text: str, languages: Sequence[str] | None = None) -> Flaw | None:
    """`languages` are codes in order of preference. The filter uses the lists of them all."""
    if len(text) > LONGEST_WORD:
        return Flaw.TOO_LONG
    if not (language := language_of(text, languages)):
        return Flaw.NO_KEYBOARD
    if len(keys_for(language.spelling.fold(text))) < 2:
        return Flaw.TOO_SHORT
    return None if is_fit(text, languages) else Flaw.UNFIT
