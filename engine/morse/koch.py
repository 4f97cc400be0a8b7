"""Koch's method: which signs to practise, how an answer is marked, and when to add a sign."""

import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cache
from random import Random

from engine.morse.signs import Alphabet

ORDERS = {alphabet: alphabet.file.course for alphabet in Alphabet}
FIRST_SIGNS = 2
GROUP = 5
LENGTH = 3 * GROUP
LONGEST_ANSWER = 100
WINDOW, PASS_MARK = 30, 27
NEWEST_TIMES = 4
"""In each exercise: often enough that nobody passes without the newest sign."""
MISS_WEIGHT, HEAVIEST = 2, 6
BLANK = "-"
"""Stands in an answer for a sign that was not caught."""

# Phones turn two hyphens into a long dash, and put apostrophes into what looks like a word.
_RETYPED = str.maketrans(
    {"—": BLANK * 2, "Ё": "Е"} | dict.fromkeys("–−_*", BLANK) | dict.fromkeys("'’")
)


@dataclass(frozen=True)
class Mark:
    """`typed` is empty for a dropped sign, and `sent` for an extra one."""

    sent: str
    typed: str

    @property
    def right(self) -> bool:
        return self.sent == self.typed


@dataclass(frozen=True)
class Progress:
    lesson: int = 1
    finished: bool = False
    recent: tuple[bool, ...] = ()
    """Whether each of this lesson's last `WINDOW` answers was right."""
    weak: Mapping[str, int] = field(default_factory=dict)
    """The extra weight, in the draw, of signs that were missed lately."""
    tried: int = 0
    correct: int = 0
    alphabet: Alphabet = Alphabet.LATIN
    passed: frozenset[int] = frozenset()
    """The lessons that have ever been passed. One that was skipped is not among them."""

    @property
    def order(self) -> str:
        return ORDERS[self.alphabet]

    @property
    def last(self) -> int:
        return len(self.order) - FIRST_SIGNS + 1

    @property
    def place(self) -> int:
        """The lesson in hand. The practice after the course is one past the last."""
        return self.lesson + self.finished

    @property
    def furthest(self) -> int:
        """The place after the highest lesson that was passed."""
        return max(self.passed, default=0) + 1

    @property
    def signs_passed(self) -> int:
        """How many signs the passed lessons brought."""
        return sum(len(self.at(lesson).new) for lesson in self.passed)

    @property
    def signs(self) -> str:
        return self.order[: FIRST_SIGNS + self.lesson - 1]

    @property
    def new(self) -> str:
        return self.signs if self.lesson == 1 else self.signs[-1]

    @property
    def learnt(self) -> int:
        return len(self.signs) - (0 if self.finished else len(self.new))

    def at(self, place: int) -> "Progress":
        """Moves to the start of any lesson, and passes none on the way."""
        lesson = max(1, min(place, self.last))
        return replace(self, lesson=lesson, finished=place > lesson, recent=(), weak={})

    def after(self, marks: Sequence[Mark]) -> "Progress":
        results = [each.right for each in marks]
        now = replace(
            self,
            recent=(*self.recent, *results)[-WINDOW:],
            weak=weak_after(self.weak, marks),
            tried=self.tried + len(results),
            correct=self.correct + sum(results),
        )
        if self.finished or len(now.recent) < WINDOW or sum(now.recent) < PASS_MARK:
            return now
        now = replace(now, passed=self.passed | {self.lesson})
        if self.signs == self.order:
            return replace(now, finished=True)
        return replace(now, lesson=self.lesson + 1, recent=())


def weak_after(before: Mapping[str, int], marks: Sequence[Mark]) -> dict[str, int]:
    """A weight for each sign that was missed lately. Right answers wear it down."""
    weak = dict(before)
    # Misses last, so that the right answers beside them do not cancel them.
    for each in sorted(marks, key=lambda each: not each.right):
        weight = weak.pop(each.sent, 0) + (-1 if each.right else MISS_WEIGHT)
        if each.sent and weight > 0:
            weak[each.sent] = min(weight, HEAVIEST)
    return weak


def _draw(progress: Progress, rng: Random) -> list[str]:
    newest = [] if progress.finished else list(progress.new * NEWEST_TIMES)
    weights = [1 + progress.weak.get(sign, 0) for sign in progress.signs]
    signs = newest + rng.choices(progress.signs, weights, k=LENGTH - len(newest))
    rng.shuffle(signs)
    return signs


def one_sign(progress: Progress, rng: Random) -> str:
    return _draw(progress, rng)[0]


def in_groups(signs: str) -> str:
    return " ".join(signs[start : start + GROUP] for start in range(0, len(signs), GROUP))


def groups(progress: Progress, rng: Random, allowed: Callable[[str], bool]) -> str:
    """An exercise, drawn again until it is `allowed`: random letters can spell anything."""
    while True:
        text = in_groups("".join(_draw(progress, rng)))
        if allowed(text):
            return text


class AnswerFault(StrEnum):
    LONG = "long"
    SHORT = "short"
    CYRILLIC = "cyrillic"
    LATIN = "latin"
    CODE = "code"
    UNTAUGHT = "untaught"


@dataclass(frozen=True)
class Unmarked:
    """An answer that says more about the keyboard than the ear, and so is not counted."""

    fault: AnswerFault
    character: str = ""


def mark(sent: str, answer: str, taught: str) -> tuple[Mark, ...] | Unmarked:
    plain = unicodedata.normalize("NFKC", answer).upper().translate(_RETYPED)
    if len(plain) > LONGEST_ANSWER:
        return Unmarked(AnswerFault.LONG)
    typed = "".join(plain.split())
    # Look-alikes cannot be mapped: Cyrillic Р looks like P and is keyed as R.
    foreign = AnswerFault.CYRILLIC if taught.isascii() else AnswerFault.LATIN
    if any(foreign.name in unicodedata.name(each, "") for each in typed):
        return Unmarked(foreign)
    if set(typed) & set(".·•") and set(typed) <= set(".·•/" + BLANK):
        return Unmarked(AnswerFault.CODE)
    typed = "".join(each for each in typed if each in taught or each not in ".,")
    if untaught := [each for each in typed if each not in taught + BLANK]:
        return Unmarked(AnswerFault.UNTAUGHT, untaught[0])
    sent = sent.replace(" ", "")
    if len(typed) <= len(sent) // 3:
        return Unmarked(AnswerFault.SHORT)
    # A phone adds a full stop of its own at a double space.
    return tuple(each for each in align(sent, typed) if each != Mark("", "."))


def align(sent: str, typed: str) -> tuple[Mark, ...]:
    """Pairs the signs with the fewest mistakes, which difflib's longest runs do not give."""

    @cache
    def best(i: int, j: int) -> tuple[int, tuple[Mark, ...]]:
        ways = []
        for di, dj in ((1, 1), (1, 0), (0, 1)):
            if i + di <= len(sent) and j + dj <= len(typed):
                first = Mark(sent[i : i + di], typed[j : j + dj])
                mistakes, rest = best(i + di, j + dj)
                ways.append((mistakes + (not first.right), (first, *rest)))
        return min(ways, key=lambda way: way[0], default=(0, ()))

    return best(0, 0)[1]
