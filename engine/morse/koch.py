"""Koch's method: which signs to practise, how an answer is marked, and when to add a sign."""

import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cache
from random import Random

ORDER = "KMURESNAPTLWI.JZ=FOY,VG5/Q92H38B?47C1D60X"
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
_RETYPED = str.maketrans({"—": BLANK * 2} | dict.fromkeys("–−_*", BLANK) | dict.fromkeys("'’"))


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

    @property
    def signs(self) -> str:
        return ORDER[: FIRST_SIGNS + self.lesson - 1]

    @property
    def new(self) -> str:
        return self.signs if self.lesson == 1 else self.signs[-1]

    @property
    def learnt(self) -> int:
        return len(self.signs) - (0 if self.finished else len(self.new))

    def after(self, marks: Sequence[Mark]) -> "Progress":
        weak = dict(self.weak)
        # Misses last, so that the right answers beside them do not cancel them.
        for each in sorted(marks, key=lambda each: not each.right):
            weight = weak.pop(each.sent, 0) + (-1 if each.right else MISS_WEIGHT)
            if each.sent and weight > 0:
                weak[each.sent] = min(weight, HEAVIEST)
        results = [each.right for each in marks]
        now = replace(
            self,
            recent=(*self.recent, *results)[-WINDOW:],
            weak=weak,
            tried=self.tried + len(results),
            correct=self.correct + sum(results),
        )
        if len(now.recent) < WINDOW or sum(now.recent) < PASS_MARK:
            return now
        if self.signs == ORDER:
            return replace(now, finished=True)
        return replace(now, lesson=self.lesson + 1, recent=())


def _draw(progress: Progress, rng: Random) -> list[str]:
    newest = [] if progress.finished else list(progress.new * NEWEST_TIMES)
    weights = [1 + progress.weak.get(sign, 0) for sign in progress.signs]
    signs = newest + rng.choices(progress.signs, weights, k=LENGTH - len(newest))
    rng.shuffle(signs)
    return signs


def one_sign(progress: Progress, rng: Random) -> str:
    return _draw(progress, rng)[0]


def groups(progress: Progress, rng: Random, allowed: Callable[[str], bool]) -> str:
    """An exercise, drawn again until it is `allowed`: random letters can spell anything."""
    while True:
        signs = "".join(_draw(progress, rng))
        text = " ".join(signs[start : start + GROUP] for start in range(0, LENGTH, GROUP))
        if allowed(text):
            return text


class Fault(StrEnum):
    LONG = "long"
    SHORT = "short"
    CYRILLIC = "cyrillic"
    CODE = "code"
    UNTAUGHT = "untaught"


@dataclass(frozen=True)
class Unmarked:
    """An answer that says more about the keyboard than the ear, and so is not counted."""

    fault: Fault
    character: str = ""


def mark(sent: str, answer: str, taught: str) -> tuple[Mark, ...] | Unmarked:
    plain = unicodedata.normalize("NFKC", answer).upper().translate(_RETYPED)
    if len(plain) > LONGEST_ANSWER:
        return Unmarked(Fault.LONG)
    typed = "".join(plain.split())
    # Look-alikes cannot be mapped: Cyrillic Р looks like P and is keyed as R.
    if any("CYRILLIC" in unicodedata.name(each, "") for each in typed):
        return Unmarked(Fault.CYRILLIC)
    if set(typed) & set(".·•") and set(typed) <= set(".·•/" + BLANK):
        return Unmarked(Fault.CODE)
    typed = "".join(each for each in typed if each in taught or each not in ".,")
    if untaught := [each for each in typed if each not in taught + BLANK]:
        return Unmarked(Fault.UNTAUGHT, untaught[0])
    if len(typed) <= GROUP:
        return Unmarked(Fault.SHORT)
    # A phone adds a full stop of its own at a double space.
    return tuple(each for each in align(sent.replace(" ", ""), typed) if each != Mark("", "."))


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
