"""An exercise whose answer is typed. The progress is each try, on a line of its own."""

from dataclasses import replace
from decimal import Decimal
from functools import cached_property
from itertools import product
from typing import ClassVar, Self

from engine.exercise import Form
from engine.questions.exam import as_given
from engine.questions.exercise import ExerciseQuestion
from engine.questions.prompt import Key, Message, Prompt
from engine.questions.question import Move, Need, Result, Use
from engine.questions.typed import GIVE_UP, LONGEST_TRY, TRIES, with_gaps
from engine.words.marking import Marking, Verdict, mark
from engine.words.numbers import read_number
from engine.words.word import Word

DECIMAL_COMMA = "ru"
"""A language in which a comma is always the decimal point."""


class ShortAnswer(ExerciseQuestion):
    """It is marked as a word is. Almost asks again, and the pupil may give up."""

    name = "short"
    form = Form.TEXT
    needs = Need.TAPS | Need.TEXT
    uses = Use.HOMEWORK | Use.STUDY
    how: ClassVar = "short-how"

    def play(self, move: str) -> tuple[Self, Move]:
        typed = as_given(move[:LONGEST_TRY])
        if self.finished or not typed:
            return self, Move("ignored", counts=False)
        after = self.resume("\n".join([*self.tries, typed]))
        return after, Move(after.verdict if after.finished else Verdict.ALMOST, counts=True)

    def prompt(self) -> Prompt:
        how = Message(self.how)
        if self.tries and not self.finished:
            slipped = with_gaps(self._marking)
            how = Message("typing-almost", {"typed": self.tries[-1], "slipped": slipped})
        keys = [] if Use.TEST in self.uses else [Key("🤷", GIVE_UP)]
        return replace(super().prompt(), instructions=[how], keys=keys, is_typed=True)

    def feedback(self, move: Move, alone: bool) -> Message | None:
        return Message(f"answer-{move.outcome}") if move.counts else None

    def judge(self, typed: str) -> Marking:
        it = self.item
        return mark(typed, Word(it.right[0], language=it.language, answers=it.right))

    @property
    def tries(self) -> list[str]:
        return self.progress.splitlines()

    @cached_property
    def _marking(self) -> Marking:
        """Of the latest try."""
        if self.tries[-1:] in ([], [GIVE_UP]):
            return Marking(Verdict.WRONG, self.item.text)
        return self.judge(self.tries[-1])

    @property
    def finished(self) -> bool:
        tried = len(self.tries)
        return tried >= TRIES or (tried > 0 and self._marking.verdict is not Verdict.ALMOST)

    @property
    def result(self) -> Result:
        right = self._marking.verdict is Verdict.RIGHT
        answer = "" if self.tries[-1:] in ([], [GIVE_UP]) else self.tries[-1]
        return Result(self.item, self.kind, right, len(self.tries) - right, answer)


class ShortAnswerOnce(ShortAnswer):
    """In a test there is one try, and Almost is left to the teacher."""

    name = "short-once"
    needs = Need.TEXT
    uses = Use.TEST

    @property
    def finished(self) -> bool:
        return bool(self.progress)

    @property
    def verdict(self) -> Verdict:
        return self._marking.verdict


class Number(ShortAnswer):
    """It is never Almost."""

    name = "number"
    form = Form.NUMBER
    how = "number-how"

    def prompt(self) -> Prompt:
        it, prompt = self.item, super().prompt()
        answer = f"{it.text} ± {it.tolerance:g}" if it.tolerance else it.text
        # If the key is no plain number, it must still be possible to type it.
        return replace(prompt, answer=answer, is_number=None not in map(read_number, it.right))

    def judge(self, typed: str) -> Marking:
        it = self.item
        keys = (read_number(each, it.language) for each in it.right)
        # A pupil's 3,142 may have a decimal comma, whatever the list's language is.
        values = [read_number(typed, each) for each in (it.language, DECIMAL_COMMA)]
        allowed = Decimal(str(it.tolerance or 0))  # By its digits: 0.1 is not a tenth in binary.
        pairs = product(keys, values)
        near = (a is not None and b is not None and abs(a - b) <= allowed for a, b in pairs)
        return Marking(Verdict.RIGHT if typed in it.right or any(near) else Verdict.WRONG, it.text)


class NumberOnce(Number):
    name = "number-once"
    needs = Need.TEXT
    uses = Use.TEST
