"""Finds the form that a text's questions have, or that it holds none."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.exercise import (
    FEWEST_OPTIONS,
    LONGEST_OPTION,
    LONGEST_QUESTION,
    MOST_OPTIONS,
    Exercise,
)
from engine.words.lists import cells
from engine.words.lists.questions import gift, lettered, separated, signed
from engine.words.lists.questions.draft import Draft
from engine.words.lists.questions.writing import unescaped
from engine.words.lists.reading import Trouble, Unread

# Of two that read a text equally well, the earlier is taken.
_FORMS = (separated.read, gift.read, lettered.read, signed.read)
_LONGEST_LINE = 100_000
"""Far past what a question may hold, so the rest is not worth searching for options."""


class Questions(NamedTuple):
    exercises: tuple[Exercise, ...]
    unread: tuple[Unread, ...]


def from_lines(lines: Sequence[str]) -> Questions | None:
    """None if the lines are in no form of questions, as a word list is."""
    tidy = [cells.visible(line[:_LONGEST_LINE]).rstrip() for line in lines]
    filled = sum(map(bool, tidy))
    readings = [drafts for form in _FORMS if _are_questions(drafts := form(tidy), filled)]
    if not readings:
        return None
    drafts = max(readings, key=_worth)
    for draft in drafts:
        draft.question, draft.meaning = unescaped(draft.question), unescaped(draft.meaning)
        draft.options, draft.right = (
            [*map(unescaped, draft.options)],
            [*map(unescaped, draft.right)],
        )
    return checked(drafts)


def checked(drafts: Iterable[Draft]) -> Questions:
    """Makes exercises of the sound drafts, and names the others by her number or their place."""
    exercises, unread = [], []
    for place, draft in enumerate(drafts, start=1):
        if trouble := draft.trouble or _trouble(draft):
            text = cells.clipped(" ".join(draft.question.split()))
            unread.append(Unread(draft.number or place, text, trouble))
        else:
            right, options = tuple(draft.right), tuple(draft.options)
            exercises.append(
                Exercise(draft.question, right, options, draft.tolerance, draft.meaning)
            )
    return Questions(tuple(exercises), tuple(unread))


def _are_questions(drafts: list[Draft], filled: int) -> bool:
    """A stray piece of a long word list may look like a question, so a quarter must."""
    certain = sum(draft.is_certain for draft in drafts)
    used = sum(
        draft.question.count("\n") + 2 + len(draft.options or draft.right) for draft in drafts
    )
    return certain > 0 and 4 * certain >= len(drafts) and 4 * used >= filled


def _worth(drafts: list[Draft]) -> tuple[int, int]:
    certain = [draft for draft in drafts if draft.is_certain]
    # Beside a `+`, each `=` is a wrong option, and no accepted answer.
    return sum(1 + bool(draft.options) for draft in certain if draft.right), len(certain)


def _trouble(draft: Draft) -> Trouble | None:
    answers = draft.options or draft.right
    if not draft.question:
        return Trouble.NO_QUESTION
    if not answers or not all(answers) or 0 < len(draft.options) < FEWEST_OPTIONS:
        return Trouble.NO_ANSWERS
    if len(draft.options) > MOST_OPTIONS:
        return Trouble.MANY_OPTIONS
    longest = max(len(draft.question), len(draft.meaning))
    if longest > LONGEST_QUESTION or max(map(len, answers)) > LONGEST_OPTION:
        return Trouble.TOO_LONG
    # A pupil could not tell the right option from its twin.
    has_twin = any(draft.options.count(right) > 1 for right in draft.right)
    return Trouble.SAME_OPTIONS if has_twin else None
