"""Callsigns, numbers and short text by ear, as a choice among four that sound alike.

The four are two beginnings with two endings, so none stands out as the one that the rest came from.
"""

from collections.abc import Sequence
from functools import cache
from itertools import product
from random import Random
from string import ascii_uppercase, digits
from typing import Self

from engine.morse import Alphabet, traffic
from engine.questions.by_ear import code_of
from engine.questions.choice import MultipleChoice
from engine.questions.prompt import Message, Prompt, Sound
from engine.questions.question import Need, Use
from engine.words.word import Word


class Callsigns(MultipleChoice):
    name = "callsigns"
    needs = Need.TAPS | Need.SOUND
    uses = Use.RACE | Use.QUIZ
    rank = 70

    @classmethod
    def fits(cls, word: Word) -> bool:
        return word.kind == f"morse-{cls.name}"

    @classmethod
    def own_words(cls, alphabet: Alphabet) -> Sequence[Word]:
        return _words(cls.name, traffic.callsigns())

    @classmethod
    def draw(cls, word: Word, neighbours: Sequence[Word], rng: Random) -> Self:
        return cls(cls.name, word, tuple(sorted(cls._alike(word.text, neighbours, rng))))

    @classmethod
    def _alike(cls, text: str, neighbours: Sequence[Word], rng: Random) -> list[str]:
        """Two places get a second sign. Both are in a callsign's suffix, so its shape holds."""
        signs = digits if text.isdecimal() else ascii_uppercase
        first = max(1, len(text.rstrip(signs)))
        while True:
            places = [[sign] for sign in text]
            for at in rng.sample(range(first, len(text)), 2):
                places[at].append(rng.choice(signs.replace(text[at], "")))
            four = list(map("".join, product(*places)))
            if all(map(traffic.can_be_sent, four[1:])):
                return four

    def prompt(self) -> Prompt:
        word, asks = self.item, Message(f"{self.name}-which")
        sound = Sound(asks, code=code_of(word.text, word), wpm=self.wpm)
        return Prompt(
            word.text, sound=sound, instructions=[asks], options=self.options, is_signal=True
        )


class Numbers(Callsigns):
    name = "numbers"

    @classmethod
    def own_words(cls, alphabet: Alphabet) -> Sequence[Word]:
        return _words(cls.name, traffic.numbers())


class PlainText(Callsigns):
    name = "text"

    @classmethod
    def own_words(cls, alphabet: Alphabet) -> Sequence[Word]:
        """An alphabet whose file has no sentences gets the Latin ones."""
        alphabet = alphabet if traffic.sentences(alphabet) else Alphabet.LATIN
        return _words(cls.name, traffic.sentences(alphabet), alphabet.file.language or "und")

    @classmethod
    def _alike(cls, text: str, neighbours: Sequence[Word], rng: Random) -> list[str]:
        own = text.split(" ", 1)
        others = [each.text.split(" ", 1) for each in neighbours]
        unlike = [each for each in others if set(each).isdisjoint(own)]
        both = [own, *rng.sample(unlike, min(1, len(unlike)))]
        return [f"{first[0]} {second[1]}" for first, second in product(both, repeat=2)]


@cache
def _words(kind: str, texts: tuple[str, ...], language: str = "und") -> tuple[Word, ...]:
    return tuple(Word(text, language=language, kind=f"morse-{kind}") for text in texts)
