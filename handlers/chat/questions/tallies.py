"""How many chose each option, as a teacher reads it after a quiz or a test."""

from dataclasses import dataclass
from math import ceil

from runtime.catalogue import Translator
from runtime.screen import clip

BAR = 8
ON_A_PAGE = 5
LONGEST_QUESTION, LONGEST_OPTION = 100, 40


@dataclass(frozen=True)
class Count:
    """How many chose an option."""

    label: str
    right: bool
    chosen_by: int


@dataclass(frozen=True)
class Tally:
    """How a class answered a teacher's own question. Its texts are clipped."""

    question: str
    solved: int
    answered: int
    counts: tuple[Count, ...]


def numbered(t: Translator, number: int, it: Tally) -> list[str]:
    """The question, and its bars."""
    head = t("quiz-tally", number=number, question=it.question, solved=it.solved, count=it.answered)
    return [head, *bars(t, it)]


def bars(t: Translator, tally: Tally) -> list[str]:
    return [
        t(
            "quiz-right" if each.right else "quiz-wrong",
            bar="▇" * ceil(BAR * each.chosen_by / max(tally.answered, 1)),
            count=each.chosen_by,
            choice=each.label,
        )
        for each in tally.counts
    ]


def one_line(text: str, length: int = LONGEST_QUESTION) -> str:
    return clip(" ".join(text.split()), length)
