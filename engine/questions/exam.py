"""A test's question: a clue, and one typed answer, which is its progress."""

from collections.abc import Sequence
from random import Random
from typing import Self

from engine.questions.prompt import Message, Prompt, Sound
from engine.questions.question import Move, Need, Result, Use, WordQuestion, clue_of
from engine.questions.typed import Typing
from engine.words.marking import Verdict, mark
from engine.words.word import Word

JOINERS = "\u200c\u200d"
"""They cannot be seen, but some scripts spell with them."""


def as_given(typed: str) -> str:
    """On one line, with nothing that cannot be seen."""
    return "".join(it for it in " ".join(typed.split()) if it.isprintable() or it in JOINERS)


class Exam(WordQuestion):
    """Its choices are never shown. They are the list's nearest words, which are no slips."""

    name = "exam"
    needs = Need.TEXT
    uses = Use.TEST
    rank = 50

    @classmethod
    def fits(cls, word: Word) -> bool:
        return bool(word.picture or word.voice or clue_of(word))

    @classmethod
    def draw(cls, word: Word, neighbours: Sequence[Word], rng: Random) -> Self:
        typing = Typing.draw(word, neighbours, rng)
        return cls(cls.name, typing.item, typing.choices)

    def play(self, move: str) -> tuple[Self, Move]:
        move = as_given(move)
        if self.finished or not move:
            return self, Move("ignored", counts=False)
        return self.resume(move), Move("taken", counts=True)

    def prompt(self) -> Prompt:
        """Her voice says the word itself, so it is heard only where there is no other clue."""
        word, clue = self.item, clue_of(self.item)
        by_ear = word.voice and not (word.picture or clue)
        how = "test-type-forms" if word.forms else "test-type-heard" if by_ear else "test-type"
        return Prompt(
            word.text,
            word.meaning,
            clue=clue,
            picture=word.picture,
            sound=Sound(voice=word.voice) if by_ear else None,
            instructions=[Message(how)],
            is_typed=True,
        )

    @property
    def finished(self) -> bool:
        return bool(self.progress)

    @property
    def verdict(self) -> Verdict:
        if not self.finished:
            return Verdict.WRONG
        return mark(self.progress, self.item, map(Word, self.choices)).verdict

    @property
    def result(self) -> Result:
        return Result(self.item, self.kind, self.verdict is Verdict.RIGHT, answer=self.progress)
