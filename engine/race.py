"""How a race is ranked and scored.

- Those who solved the word come first: fewer slips, then earlier.
- Solving earns 10 points less one for each slip, and the podium 3, 2 and 1 more.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from engine.questions import Question

SOLVING = 10
PODIUM = (3, 2, 1)


@dataclass(frozen=True)
class Racer:
    id: int
    name: str
    question: Question
    finished_at: float | None = None

    @property
    def solved(self) -> bool:
        return self.question.result.right


def ranked(racers: Iterable[Racer]) -> list[Racer]:
    """Those who solved it, the winner first."""
    solvers = (racer for racer in racers if racer.solved)
    return sorted(
        solvers, key=lambda racer: (racer.question.result.slips, racer.finished_at, racer.id)
    )


def points(racers: Iterable[Racer]) -> dict[int, int]:
    return {
        racer.id: SOLVING - racer.question.result.slips + sum(PODIUM[place : place + 1])
        for place, racer in enumerate(ranked(racers))
    }


def is_missed(racers: Sequence[Racer]) -> bool:
    """Whether a word is worth asking again: a quarter of those who played did not solve it."""
    failed = sum(not each.solved for each in racers)
    return failed > 0 and 4 * failed >= len(racers)


def places(scores: Sequence[float]) -> list[int]:
    """The place of each score, given best first. Equal scores share a place."""
    return [scores.index(score) + 1 for score in scores]
