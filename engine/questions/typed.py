"""Typing a word, by its clue or by ear. The progress is each try, on a line of its own."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import Self

from rapidfuzz import process
from rapidfuzz.distance import OSA

from engine.questions.prompt import Key, Message, Prompt, Sound
from engine.questions.question import Move, Need, Result, Use, WordQuestion, clue_of, has_clue
from engine.words.letters import normal
from engine.words.marking import Marking, Verdict, mark
from engine.words.spelling import spelling_of
from engine.words.word import Word

GIVE_UP = GAP = "_"
TRIES = 3
"""Almost asks again, but not for ever."""
LONGEST_TRY = 300
RIVALS = 8


def with_gaps(marking: Marking) -> str:
    """After Almost: the answer, with a gap wherever the try differs."""
    return "".join(GAP if at in marking.slips else sign for at, sign in enumerate(marking.answer))


class Typing(WordQuestion):
    """Its `choices` are not shown: they are the list's words that a slip could be mistaken for."""

    name = "typing"
    needs = Need.TAPS | Need.TEXT
    uses = Use.STUDY
    rank = 40

    @classmethod
    def fits(cls, word: Word) -> bool:
        """A word that has only her voice is left to dictation."""
        return has_clue(word) or bool(word.picture) or not word.voice

    @classmethod
    def draw(cls, word: Word, neighbours: Sequence[Word], rng: Random) -> Self:
        twins = (it for other in cls._twins(word, neighbours) for it in other.accepted)
        answers = tuple(dict.fromkeys([*word.accepted, *twins]))
        others = [it for other in neighbours for it in other.accepted if it not in answers]
        nearest = process.extract(word.accepted[0], others, scorer=OSA.distance, limit=RIVALS)
        return cls(cls.name, replace(word, answers=answers), tuple(it[0] for it in nearest))

    @classmethod
    def _twins(cls, word: Word, neighbours: Sequence[Word]) -> list[Word]:
        """Those with the same clue, which are right too."""
        clue = normal(word.meaning)
        return [other for other in neighbours if clue and normal(other.meaning) == clue]

    def play(self, move: str) -> tuple[Self, Move]:
        typed = " ".join(move[:LONGEST_TRY].split())
        if self.finished or not typed:
            return self, Move("ignored", counts=False)
        after = self.resume("\n".join([*self.tries, typed]))
        lost = after.finished and not after.result.right
        return after, Move(Verdict.WRONG if lost else after._marking.verdict, counts=True)

    def prompt(self) -> Prompt:
        word, how = self.item, Message("typing-forms" if self.item.forms else "typing-how")
        if self.tries and not self.finished:
            how = Message("typing-almost", {"typed": self.tries[-1], "slipped": self.slipped})
        return Prompt(
            word.text,
            word.meaning,
            blanks="" if word.picture or word.forms or has_clue(word) else self.outline,
            clue=clue_of(word),
            picture=word.picture,
            instructions=[how],
            keys=[Key("🤷", GIVE_UP)],
            is_typed=True,
        )

    def feedback(self, move: Move, alone: bool) -> Message | None:
        return Message(f"answer-{move.outcome}") if move.counts else None

    @property
    def tries(self) -> list[str]:
        return self.progress.splitlines()

    @cached_property
    def _marking(self) -> Marking:
        """Of the latest try."""
        if self.tries[-1] == GIVE_UP:
            return Marking(Verdict.WRONG, self.item.answer)
        rivals = (Word(text, language=self.item.language) for text in self.choices)
        return mark(self.tries[-1], self.item, rivals)

    @property
    def finished(self) -> bool:
        tried = len(self.tries)
        return tried >= TRIES or (tried > 0 and self._marking.verdict is not Verdict.ALMOST)

    @property
    def result(self) -> Result:
        right = bool(self.tries) and self._marking.verdict is Verdict.RIGHT
        answer = "".join(self.tries[-1:]).removeprefix(GIVE_UP)
        return Result(self.item, self.kind, right, len(self.tries) - right, answer)

    @property
    def slipped(self) -> str:
        return with_gaps(self._marking)

    @property
    def outline(self) -> str:
        """For a word with no clue: every other letter of it."""
        signs = enumerate(spelling_of(self.item.language).signs(self.item.answer))
        return "".join(GAP if at % 2 and sign[0].isalnum() else sign for at, sign in signs)


class Dictation(Typing):
    name = "dictation"
    needs = Need.TAPS | Need.TEXT | Need.SOUND
    uses = Use.STUDY
    rank = 30

    @classmethod
    def fits(cls, word: Word) -> bool:
        return bool(word.voice)

    @classmethod
    def _twins(cls, word: Word, neighbours: Sequence[Word]) -> list[Word]:
        """Only the word that she said is right."""
        return []

    def prompt(self) -> Prompt:
        typing, sound = super().prompt(), Sound(voice=self.item.voice)
        asks = [sound.caption, *typing.instructions]
        return replace(typing, blanks="", clue="", picture="", sound=sound, instructions=asks)
