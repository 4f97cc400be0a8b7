"""One person's go at one item. A kind of question is a subclass, and adds no fields."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Flag, auto
from random import Random
from typing import ClassVar, Self, TypeAlias

from engine.hangman.game import Game
from engine.items import Item
from engine.morse import Alphabet
from engine.questions.prompt import Message, Prompt
from engine.words.hints import BLANK
from engine.words.marking import Verdict
from engine.words.spelling import spelling_of
from engine.words.word import Word


class Need(Flag):
    """What a chat must be able to do for a kind to be asked there."""

    TAPS = auto()
    TEXT = auto()
    SOUND = auto()


class Use(Flag):
    """Where a kind is asked."""

    RACE = auto()
    QUIZ = auto()
    HOMEWORK = auto()
    STUDY = auto()
    TEST = auto()


@dataclass(frozen=True)
class Move:
    outcome: str
    """One of the kind's own."""
    counts: bool
    """False if it changed nothing, and cost nothing."""
    sign: str = ""
    """As much of it as is safe to show."""


@dataclass(frozen=True)
class Result:
    item: Item
    kind: str
    right: bool
    slips: int = 0
    answer: str = ""
    """What was typed or chosen, for a kind that has one answer."""


def credit(right: bool, slips: int) -> float:
    """Towards a mark: a right answer is worth 1, less a tenth for each slip."""
    return max(0.1, 1 - slips / 10) if right else 0


@dataclass(frozen=True)
class Question:
    kind: str
    item: Item
    choices: tuple[str, ...] = ()
    """What it drew when it started. Everyone in a race gets the same."""
    progress: str = ""
    """All that one person has done, in the kind's own notation."""
    wpm: int = 0
    """The speed of its Morse code, which whoever asks it may set; 0 for the chat's own."""

    name: ClassVar[str]
    """It is stored. A message `question-NAME` is the word that asks for it after /race or /quiz."""
    needs: ClassVar[Need]
    uses: ClassVar[Use]
    rank: ClassVar[int]
    """Study asks an item in each kind that can ask it, the lowest first. Other work uses the
    lowest alone."""

    def __init_subclass__(cls) -> None:
        if "name" in vars(cls):
            KINDS[cls.name] = cls

    @classmethod
    def start(cls, item: Item, neighbours: Sequence[Item], rng: Random) -> Self:
        """`neighbours` are the items of its pool, for a kind that offers wrong choices."""
        return cls(cls.name, item)

    @classmethod
    def can_ask(cls, item: Item) -> bool:
        return True

    @classmethod
    def own_words(cls, alphabet: Alphabet) -> Sequence[Word]:
        """What it asks in place of the chat's words. Answers to these are not kept as attempts."""
        return ()

    def prompt(self) -> Prompt:
        """What it shows now."""
        raise NotImplementedError

    def feedback(self, move: Move, alone: bool) -> Message | Game | None:
        """On the move that led here: a message, or how its game of letters stands.

        Unless they are `alone`, others are still answering, and it must not tell the answer.
        """
        if not move.counts:
            return Message("choice-made" if self.finished else "choice-tap")
        if not self.finished:
            return None
        return Message(f"answer-{self.verdict}" if alone else "choice-taken")

    def resume(self, progress: str) -> Self:
        return replace(self, progress=progress)

    def play(self, move: str) -> tuple[Self, Move]:
        """Takes a tapped key or a typed text."""
        raise NotImplementedError

    def replay(self, answer: str) -> Self:
        """As if this, the `answer` of an earlier result, had been given now."""
        return self.play(answer)[0]

    @property
    def finished(self) -> bool:
        raise NotImplementedError

    @property
    def result(self) -> Result:
        """How it went, or how it would count if time ran out now."""
        raise NotImplementedError

    @property
    def verdict(self) -> Verdict:
        return Verdict.RIGHT if self.result.right else Verdict.WRONG

    def is_given_away_by(self, text: str) -> bool:
        spelling = spelling_of(self.item.language)
        answers = (spelling.without_article(spelling.fold(it)) for it in self.item.accepted)
        return any(answer in spelling.fold(text) for answer in answers)


class WordQuestion(Question):
    """A kind that asks words alone."""

    item: Word

    @classmethod
    def can_ask(cls, item: Item) -> bool:
        return isinstance(item, Word) and cls.fits(item)

    @classmethod
    def fits(cls, word: Word) -> bool:
        return True

    @classmethod
    def start(cls, item: Item, neighbours: Sequence[Item], rng: Random) -> Self:
        assert isinstance(item, Word)
        return cls.draw(item, [each for each in neighbours if isinstance(each, Word)], rng)

    @classmethod
    def draw(cls, word: Word, neighbours: Sequence[Word], rng: Random) -> Self:
        return cls(cls.name, word)


KINDS: dict[str, type[Question]] = {}
"""Every kind, by its name."""


def kinds_for(item: Item, use: Use) -> list[type[Question]]:
    """Those that can ask it there, by rank."""
    able = (kind for kind in KINDS.values() if use in kind.uses and kind.can_ask(item))
    return sorted(able, key=lambda kind: kind.rank)


@dataclass(frozen=True)
class Kinds:
    """Those of a race or a quiz: the one that was named, or else the first that fits each item."""

    uses: Use
    named: str = ""

    def __iter__(self) -> Iterator[type[Question]]:
        """By rank. None is typed, as a typed answer would tell the whole class."""
        every = [KINDS[self.named]] if self.named else KINDS.values()
        tapped = (it for it in every if self.uses in it.uses and Need.TEXT not in it.needs)
        return iter(sorted(tapped, key=lambda kind: kind.rank))

    def can_ask(self, item: Item) -> bool:
        return any(kind.can_ask(item) for kind in self)

    def start(self, item: Item, neighbours: Sequence[Item], rng: Random) -> Question:
        return next(kind for kind in self if kind.can_ask(item)).start(item, neighbours, rng)


Asker: TypeAlias = type[Question] | Kinds
"""What items are picked for."""


def clue_of(word: Word) -> str:
    """Empty if nothing is left of it once the word itself is blanked out."""
    if word.forms and not word.meaning:  # A table of verbs often has no translations.
        return f"{word.answer}, {BLANK}"
    return word.hint if word.hint.strip(f"{BLANK} .,;:!?") else ""


def has_clue(word: Word) -> bool:
    # Blanking is slow for a whole list, and only a short clue can vanish.
    return len(word.meaning) > len(word.text) + 4 or bool(word.meaning and clue_of(word))
