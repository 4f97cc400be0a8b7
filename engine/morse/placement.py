"""Finds the lesson for someone who knows some Morse, by asking the course's signs in parts."""

from collections.abc import Callable, Sequence
from random import Random

from engine.morse.koch import FIRST_SIGNS, Mark, Progress, in_groups

PARTS = 4
SLIPS = 1
"""So many missed signs in a part are forgiven, much as a lesson forgives one in ten."""


def _signs(progress: Progress, part: int) -> str:
    count = len(progress.order)
    return progress.order[(part - 1) * count // PARTS : part * count // PARTS]


def exercise(progress: Progress, part: int, rng: Random, allowed: Callable[[str], bool]) -> str:
    """Each sign of a part once, shuffled until it is `allowed`. Parts count from 1."""
    signs = _signs(progress, part)
    while True:
        text = in_groups("".join(rng.sample(signs, len(signs))))
        if allowed(text):
            return text


def place(progress: Progress, part: int, marks: Sequence[Mark]) -> int | None:
    """The lesson of the first sign that was missed, or None if the next part is to be asked."""
    missed = [progress.order.index(each.sent) for each in marks if each.sent and not each.right]
    if len(missed) > SLIPS:
        return max(1, min(missed) - FIRST_SIGNS + 2)
    return progress.last + 1 if part == PARTS else None
