"""A Morse sign by its sound, as a choice among four letters."""

from collections.abc import Sequence
from random import Random
from typing import Self

from engine.morse import Alphabet
from engine.morse.signs import CHARACTERS
from engine.questions.choice import CHOICES, MultipleChoice
from engine.questions.prompt import Message, Prompt, Sound
from engine.questions.question import Need, Use
from engine.words.word import Word


def letters(alphabet: Alphabet) -> list[Word]:
    """Each has its code as its meaning."""
    return [
        Word(it, sign, "und")
        for sign, it in CHARACTERS[alphabet].items()
        if it.isalpha() and it in alphabet.file.course
    ]


class SignByEar(MultipleChoice):
    name = "sign"
    needs = Need.TAPS | Need.SOUND
    uses = Use.QUIZ
    rank = 60

    @classmethod
    def fits(cls, word: Word) -> bool:
        signs = (each.get(word.meaning) for each in CHARACTERS.values())
        return not word.list_id and word.text in signs

    @classmethod
    def own_words(cls, alphabet: Alphabet) -> list[Word]:
        return letters(alphabet)

    @classmethod
    def draw(cls, word: Word, neighbours: Sequence[Word], rng: Random) -> Self:
        """The wrong letters are about as long, or counting beeps would do."""
        others = [each for each in neighbours if each.meaning != word.meaning]
        rng.shuffle(others)
        others.sort(key=lambda each: abs(len(each.meaning) - len(word.meaning)))
        choices = sorted(each.text for each in [word, *others[: CHOICES - 1]])
        return cls(cls.name, word, tuple(choices))

    def prompt(self) -> Prompt:
        letter, asks = self.item, Message("sign-which")
        # Three times, as one sign is over before a phone's speaker has woken.
        sound = Sound(asks, code=" / ".join([letter.meaning] * 3))
        return Prompt(
            letter.text,
            letter.meaning,
            sound=sound,
            instructions=[asks],
            options=self.options,
            is_signal=True,
        )
