"""How a race is ranked and scored.

- Those who solved the word come first: fewer misses, then earlier.
- Solving earns 10 points less one for each miss, and the podium 3, 2 and 1 more.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.hangman.round import Ending, Round

SOLVING = 10
PODIUM = (3, 2, 1)


@dataclass(frozen=True)
class Racer:
    id: int
    name: str
    round: Round
    finished_at: float | None = None

    @property
    def solved(self) -> bool:
        return self.round.ending is Ending.WON


def ranked(racers: Iterable[Racer]) -> list[Racer]:
    """Those who solved it, the winner first."""
    solvers = (racer for racer in racers if racer.solved)
    return sorted(solvers, key=lambda racer: (len(racer.round.wrong), racer.finished_at, racer.id))


def points(racers: Iterable[Racer]) -> dict[int, int]:
    return {
        racer.id: SOLVING - len(racer.round.wrong) + (PODIUM[place] if place < len(PODIUM) else 0)
        for place, racer in enumerate(ranked(racers))
    }
