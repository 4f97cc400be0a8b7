"""How a race is ranked and scored.

- Those who solved the word come first: fewer slips, then earlier.
- Solving earns 10 points less one for each slip, and the podium 3, 2 and 1 more.
"""

from collections.abc import Iterable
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
