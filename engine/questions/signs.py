"""A Morse sign by its sound, as a choice among four letters."""

from collections.abc import Sequence
from random import Random
from typing import Self

from engine.morse import Alphabet
from engine.morse.signs import CHARACTERS
from engine.questions.choice import CHOICES, MultipleChoice
from engine.questions.question import Need, Use
from engine.words.word import Word


def letters(alphabet: Alphabet) -> list[Word]:
    """Each has its code as its meaning."""
    return [
        Word(it, sign, "und")
        for sign, it in CHARACTERS[alphabet].items()
        if it.isalpha() and (it.isascii() or alphabet is Alphabet.RUSSIAN)
    ]


class SignByEar(MultipleChoice):
    name = "sign"
    needs = Need.TAPS | Need.SOUND
    uses = Use.QUIZ
    rank = 60

    @classmethod
    def can_ask(cls, word: Word) -> bool:
        return True

    @classmethod
    def start(cls, word: Word, neighbours: Sequence[Word], rng: Random) -> Self:
        """The wrong letters are about as long, or counting beeps would do."""
        others = [each for each in neighbours if each.meaning != word.meaning]
        rng.shuffle(others)
        others.sort(key=lambda each: abs(len(each.meaning) - len(word.meaning)))
        choices = sorted(each.text for each in [word, *others[: CHOICES - 1]])
        return cls(cls.name, word, tuple(choices))
