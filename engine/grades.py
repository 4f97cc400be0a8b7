"""A school's grades, and reading the thresholds that a teacher types."""

import re
from dataclasses import dataclass
from typing import Literal, NamedTuple

MOST_GRADES, LONGEST_GRADE = 20, 12

_GRADE = r"(?P<grade>\w[^\s%:=≥>]*?)"
_BETWEEN = r"(?:\s+(?:[-–—]\s*)?|\s*(?:>=|[:=≥])\s*|[-–—])"
_LEAST = r"(?P<least>[0-9]{1,9})"
_FORMS = [
    re.compile(rf"{_GRADE}{_BETWEEN}{_LEAST} ?%?"),
    re.compile(rf"{_LEAST} ?%{_BETWEEN}{_GRADE}"),
]


@dataclass(frozen=True)
class Scale:
    steps: tuple[tuple[str, int], ...]
    """Each grade with the least percentage that earns it, from the best down to the one at 0."""

    def grade(self, percent: int) -> str:
        return next(grade for grade, least in self.steps if percent >= least)


class Refusal(NamedTuple):
    why: Literal["unread", "too-long", "over-100", "same-grade", "same-start", "count", "no-zero"]
    what: str = ""
    """The part of her text that is at fault."""


def read_scale(text: str) -> Scale | Refusal:
    """From a text such as `5 90, 4 75, 3 50, 2 0`, in any order, on one line or several."""
    parts = [" ".join(it.split()) for it in re.split(r"[,;\n]", text.rstrip(". ")) if it.strip()]
    steps: dict[str, int] = {}
    for part in parts:
        if not (found := _FORMS[0].fullmatch(part) or _FORMS[1].fullmatch(part)):
            return Refusal("unread", part)
        grade, least = found["grade"], int(found["least"])
        if len(grade) > LONGEST_GRADE:
            return Refusal("too-long", grade)
        if least > 100:
            return Refusal("over-100", part)
        if grade in steps:
            return Refusal("same-grade", grade)
        if least in steps.values():
            return Refusal("same-start", str(least))
        steps[grade] = least
    if not 2 <= len(steps) <= MOST_GRADES:
        return Refusal("count")
    best_first = tuple(sorted(steps.items(), key=lambda step: -step[1]))
    return Refusal("no-zero", best_first[-1][0]) if best_first[-1][1] else Scale(best_first)


# A percentage in twelfths, rounded, so that 10 points of 12 are a 10.
_TWELFTHS = (96, 88, 80, 71, 63, 55, 46, 38, 30, 21, 13, 0)
USUAL_SCALES = {
    "1–12": Scale(tuple((str(12 - below), least) for below, least in enumerate(_TWELFTHS))),
    "2–5": Scale((("5", 85), ("4", 70), ("3", 50), ("2", 0))),
    "A–F": Scale((("A", 90), ("B", 80), ("C", 70), ("D", 60), ("F", 0))),
}
