"""A test's question: a clue, and one typed answer, which is its progress."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Self

from engine.questions.question import Move, Need, Question, Result, Use, clue_of
from engine.words.letters import normal
from engine.words.marking import Verdict, mark
from engine.words.word import Word


class Exam(Question):
    """Its choices are never shown. They are the list's other words, which are no near misses."""

    name = "exam"
    needs = Need.TEXT
    uses = Use.TEST
    rank = 50

    @classmethod
    def can_ask(cls, word: Word) -> bool:
        return bool(word.picture or word.voice or clue_of(word))

    @classmethod
    def start(cls, word: Word, neighbours: Sequence[Word], rng: Random) -> Self:
        clue, answers, rivals = normal(word.meaning), list(word.accepted), list[str]()
        for each in neighbours:
            (answers if clue and normal(each.meaning) == clue else rivals).extend(each.accepted)
        return cls(cls.name, replace(word, answers=tuple(dict.fromkeys(answers))), tuple(rivals))

    def play(self, move: str) -> tuple[Self, Move]:
        if self.finished or not move:
            return self, Move("ignored", counts=False)
        return self.resume(move), Move("taken", counts=True)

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
