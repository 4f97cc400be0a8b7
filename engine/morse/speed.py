"""Practice at a speed that rises after a right answer and falls after a wrong one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from engine.morse.koch import Mark, weak_after

SLOWEST, FIRST, FASTEST = 5, 12, 50
WEAKEST = 5
"""So many signs are named."""


@dataclass(frozen=True)
class Pace:
    """Speeds are in words a minute."""

    wpm: int = FIRST
    best: int = 0
    """The highest at which an answer was right."""
    weak: Mapping[str, int] = field(default_factory=dict)

    def after(self, right: bool, marks: Sequence[Mark]) -> "Pace":
        # An answer with no sign right does not tell which of them are weak.
        weak = weak_after(self.weak, marks) if any(it.right for it in marks) else self.weak
        if right:
            return Pace(min(self.wpm + 1, FASTEST), max(self.best, self.wpm), weak)
        return Pace(max(self.wpm - 1, SLOWEST), self.best, weak)

    @property
    def weakest(self) -> list[str]:
        return sorted(self.weak, key=lambda sign: (-self.weak[sign], sign))[:WEAKEST]
