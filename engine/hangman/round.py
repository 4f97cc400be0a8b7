"""One word being guessed.

- A letter is a hit or a miss, and the round is lost when the misses run out.
- A whole word ends the round, won or lost.
- Whatever cannot be the answer costs nothing: a repeat, a non-letter, a word of another length,
  a word that the letters shown or tried rule out.
- A hint costs one guess, and never the last.
"""

import re
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property

from engine.hangman.letters import get_available_letters, get_guessed_word, is_word_guessed
from engine.words.letters import LATIN, keys_for, normal, unstressed
from engine.words.spelling import Spelling, spelling_of
from engine.words.word import Word


class Outcome(StrEnum):
    HIT = auto()
    MISS = auto()
    RIGHT_WORD = auto()
    WRONG_WORD = auto()
    REPEATED = auto()
    NOT_A_LETTER = auto()
    OTHER_ALPHABET = auto()
    WRONG_LENGTH = auto()
    RULED_OUT = auto()
    OVER = auto()
    # Only on a shared board:
    MUST_WAIT = auto()
    OUT = auto()

    @property
    def is_move(self) -> bool:
        return self in (Outcome.HIT, Outcome.MISS, Outcome.RIGHT_WORD, Outcome.WRONG_WORD)


class Ending(StrEnum):
    WON = auto()
    OUT_OF_GUESSES = auto()
    WRONG_WORD = auto()
    STOPPED = auto()


@dataclass(frozen=True)
class Rules:
    misses: int = 8
    any_word_ends: bool = False
    """Whether a word that cannot be the answer is a wrong word too."""
    hints: bool = False


CLASSIC = Rules(misses=8, hints=True)
BODY_PARTS = Rules(misses=6)


@dataclass(frozen=True)
class Round:
    secret: str
    rules: Rules = Rules()
    alphabet: str = LATIN
    guessed: str = ""
    ending: Ending | None = None
    hinted: bool = False
    language: str = ""
    """Empty for a round that has only an alphabet."""
    written: str = ""
    """The secret as its author wrote it, where that differs."""

    @classmethod
    def of(cls, word: Word, rules: Rules, guessed: str = "") -> "Round":
        spelling = spelling_of(word.language)
        secret, written = spelling.fold(word.answer), " ".join(unstressed(word.answer).split())
        written = "" if written == secret else written
        return cls(secret, rules, spelling.alphabet, guessed, None, False, word.language, written)

    @property
    def spelling(self) -> Spelling:
        return spelling_of(self.language)

    @cached_property
    def keys(self) -> str:
        """The key for each letter of the secret."""
        return keys_for(self.secret, self.alphabet)

    @property
    def revealed(self) -> str:
        return "".join(self.spelling.signs(self.written)) or self.spelling.label(self.secret)

    @property
    def shown(self) -> str:
        """The secret as it was written, with `_` for each hidden letter."""
        if not self.written:
            return self.spelling.label(get_guessed_word(self.secret, self.guessed, self.alphabet))
        fold = self.spelling.fold
        return "".join(
            sign if is_word_guessed(fold(sign), self.guessed, self.alphabet) else "_"
            for sign in self.spelling.signs(self.written)
        )

    @property
    def available(self) -> str:
        return get_available_letters(self.guessed, self.alphabet)

    @cached_property
    def wrong(self) -> str:
        keys = self.keys
        return "".join(letter for letter in self.guessed if letter not in keys)

    @property
    def guesses_left(self) -> int:
        return self.rules.misses - len(self.wrong) - self.hinted

    @property
    def points(self) -> int:
        """One for each different letter found, by itself or in the whole word."""
        return len(self.guessed) - len(self.wrong)

    @property
    def may_hint(self) -> bool:
        return self.rules.hints and not (self.hinted or self.ending) and self.guesses_left > 1

    def hint(self) -> "Round":
        return replace(self, hinted=True) if self.may_hint else self

    def guess(self, text: str) -> tuple["Round", Outcome]:
        if self.ending:
            return self, Outcome.OVER
        text = self.fold(text)
        keys = keys_for(text, self.alphabet)
        if len(text) > 1 and self._is_spelt_by(text):
            guessed = "".join(dict.fromkeys(self.guessed + self.keys))
            return replace(self, guessed=guessed, ending=Ending.WON), Outcome.RIGHT_WORD
        if not keys or any(not sign.isalpha() and sign not in self.secret for sign in text):
            return self, Outcome.NOT_A_LETTER
        if any(key not in self.alphabet for key in keys):
            return self, Outcome.OTHER_ALPHABET
        if len(keys) == 1:
            return self._guess_letter(keys)
        if self.rules.any_word_ends or self.could_be(text):
            return replace(self, ending=Ending.WRONG_WORD), Outcome.WRONG_WORD
        return self, Outcome.RULED_OUT if len(keys) == len(self.keys) else Outcome.WRONG_LENGTH

    def is_answer(self, text: str) -> bool:
        text = self.fold(text)
        return len(text) > 1 and self._is_spelt_by(text)

    def could_be(self, text: str) -> bool:
        """Whether a word agrees with all that the player can see: the blanks, the gaps between
        them and the letters tried."""
        text = self.fold(text)
        keys = keys_for(text, self.alphabet)
        if len(keys) != len(self.keys) or (" " in text and _lengths(text) != _lengths(self.secret)):
            return False
        differing = (pair for pair in zip(keys, self.keys, strict=True) if pair[0] != pair[1])
        return not any(key in self.guessed for pair in differing for key in pair)

    def is_remark(self, text: str, marked: bool = False) -> bool:
        """Whether a text is talk and no try at the word: it has more words, or punctuation, or
        it is one key pressed again and again.

        Where it is `marked`, even the right word with punctuation is talk. Otherwise a pupil
        could try word after word for nothing.
        """
        text = self.fold(text)
        odd = any(not sign.isalnum() and sign not in self.secret for sign in text)
        is_talk = odd or text.count(" ") > self.secret.count(" ")
        is_probe = marked and is_talk
        if (self._is_spelt_by(text) and not is_probe) or (len(text) == 1 and text.isascii()):
            return False
        is_one_key = len(text) == len(self.keys) and len(set(text)) == 1
        return is_talk or is_one_key

    def stop(self) -> "Round":
        return replace(self, ending=self.ending or Ending.STOPPED)

    def fold(self, text: str) -> str:
        return self.spelling.fold(text) if self.language else normal(text)

    def _is_spelt_by(self, text: str) -> bool:
        """By its keys or its substitutes. A ligature is spelt out, though one key opens it."""
        spelling = self.spelling

        def keys(text: str) -> str:
            spelt = (sign if sign in self.alphabet else spelling.substituted(sign) for sign in text)
            return keys_for("".join(spelt), self.alphabet)

        return spelling.may_be_typed(keys(self.secret), keys(text))

    def _guess_letter(self, letter: str) -> tuple["Round", Outcome]:
        if letter in self.guessed:
            return self, Outcome.REPEATED
        after = replace(self, guessed=self.guessed + letter).judged()
        return after, Outcome.HIT if letter in self.keys else Outcome.MISS

    def judged(self) -> "Round":
        """This round, with its ending set if the letters guessed so far have won or lost it."""
        if set(self.keys).issubset(self.guessed):
            return replace(self, ending=Ending.WON)
        return self if self.guesses_left else replace(self, ending=Ending.OUT_OF_GUESSES)


def _lengths(text: str) -> list[int]:
    return [len(part) for part in re.split("[ -]+", text)]
