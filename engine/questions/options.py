"""An exercise that is answered by tapping its options.

`choices` are the options as they are shown, and a move is a place among them. The progress is the
chosen ones' places in the teacher's order, so that it outlasts another shuffle.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Self

from engine.exercise import Exercise, Form
from engine.items import Item
from engine.questions.exercise import ExerciseQuestion
from engine.questions.prompt import Key, Message, Option, Prompt
from engine.questions.question import Move, Need, Result, Use
from engine.references import letters_for, refer_to_each_other

DONE = "_"
AND = " + "


class OneOption(ExerciseQuestion):
    name = "option"
    form = Form.ONE
    needs = Need.TAPS
    uses = Use.QUIZ | Use.HOMEWORK | Use.STUDY | Use.TEST

    @classmethod
    def start(cls, item: Item, neighbours: Sequence[Item], rng: Random) -> Self:
        assert isinstance(item, Exercise)
        if refer_to_each_other(item.options):
            return cls(cls.name, item, item.options)
        options = list(dict.fromkeys(item.options))
        return cls(cls.name, item, tuple(rng.sample(options, len(options))))

    def play(self, move: str) -> tuple[Self, Move]:
        if self.finished or not (place := self._place(move)):
            return self, Move("ignored", counts=False)
        after = self.resume(place)
        return after, Move(after.verdict, counts=True)

    def _place(self, move: str) -> str:
        """The tapped option's place in her order. Empty if the move is no option's."""
        shown = {str(at): text for at, text in enumerate(self.choices)}
        return str(self.item.options.index(shown[move])) if move in shown else ""

    def prompt(self) -> Prompt:
        it = self.item
        letters, chosen = letters_for(it.options), self.chosen
        options = [
            Option(text, str(at), text in it.right, text in chosen, letters[at])
            for at, text in enumerate(self.choices)
        ]
        return replace(super().prompt(), options=options, by_letter=refer_to_each_other(it.options))

    def replay(self, answer: str) -> Self:
        options = self.item.options
        return self.resume(str(options.index(answer))) if answer in options else self

    @property
    def chosen(self) -> list[str]:
        return [text for at, text in enumerate(self.item.options) if str(at) in self.progress]

    @property
    def finished(self) -> bool:
        return bool(self.progress)

    @property
    def result(self) -> Result:
        right = any(each in self.item.right for each in self.chosen)
        slips = int(self.finished and not right)
        return Result(self.item, self.kind, right, slips, "".join(self.chosen))


class SeveralOptions(OneOption):
    """Ticks are no answer until `DONE` follows them."""

    name = "options"
    form = Form.SEVERAL

    def play(self, move: str) -> tuple[Self, Move]:
        if not self.finished and move == DONE and self.chosen:
            after = self.resume(self.progress + DONE)
            return after, Move(after.verdict, counts=True)
        if self.finished or not (place := self._place(move)):
            return self, Move("ignored", counts=False)
        return self.resume("".join(sorted({*self.progress} ^ {place}))), Move("ticked", counts=True)

    def prompt(self) -> Prompt:
        """By letter, as on a class's board only a toast can tell each pupil their own ticks."""
        how, done = Message("options-how"), Key(Message("options-done"), DONE)
        return replace(super().prompt(), instructions=[how], keys=[done], by_letter=True)

    def feedback(self, move: Move, alone: bool) -> Message | None:
        if self.finished:
            told = f"answer-{self.verdict}" if alone else "choice-taken"
            return Message(told if move.counts else "choice-made")
        letters = " ".join(each.letter for each in self.prompt().options if each.chosen)
        return (
            Message("options-ticked", {"letters": letters}) if letters else Message("options-none")
        )

    def replay(self, answer: str) -> Self:
        places = _places(answer, self.item.options, self._between)
        return self.resume(places + DONE) if places else self

    @property
    def _between(self) -> str:
        """Or ticking `a` and `b` could not be told from ticking `a + b`."""
        return "\n" if any(AND in each for each in self.item.options) else AND

    @property
    def finished(self) -> bool:
        return self.progress.endswith(DONE)

    @property
    def result(self) -> Result:
        if not self.finished:
            return Result(self.item, self.kind, right=False)
        right = set(self.chosen) == set(self.item.right)
        return Result(self.item, self.kind, right, int(not right), self._between.join(self.chosen))


def _places(answer: str, options: Sequence[str], between: str) -> str:
    """Of the options that were joined to make the answer. Empty if one of them is gone."""
    if answer in options:
        return str(options.index(answer))
    for at, option in enumerate(options):
        rest = answer.removeprefix(option + between)
        if rest != answer and (others := _places(rest, options, between)):
            return f"{at}{others}"
    return ""
