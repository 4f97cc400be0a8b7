"""The rules for a round that a whole chat shares, so that no one player can lose it for all.

- A wrong whole word puts only that player out.
- Once several are playing, whoever misses waits for another's move or 10 seconds, unless they
  have the word.
- When all who have played are out, the others have a minute to join in. Then the round is lost.
"""

from dataclasses import dataclass, field, replace

from engine.hangman.round import Outcome, Round

WAIT_SECONDS = 10
LAST_CALL_SECONDS = 60


@dataclass(frozen=True)
class Crowd:
    found: dict[int, str] = field(default_factory=dict)
    """The letters found by each player who has moved."""
    out: tuple[int, ...] = ()
    missed_by: int | None = None
    missed_at: float = 0

    @property
    def all_out(self) -> bool:
        """Whether everyone who has moved is out."""
        return bool(self.out) and len(self.out) == len(self.found)

    def wait_left(self, player: int, now: float) -> float:
        several = len(self.found) - len(self.out) > 1
        if not several or player != self.missed_by:
            return 0
        # A miss in the future means that the clock has been set back.
        return max(0, self.missed_at + WAIT_SECONDS - now) if self.missed_at < now + 1 else 0

    def without(self, player: int) -> "Crowd":
        return replace(
            self,
            found={each: letters for each, letters in self.found.items() if each != player},
            out=tuple(each for each in self.out if each != player),
            missed_by=None if self.missed_by == player else self.missed_by,
        )

    def guess(
        self, round: Round, player: int, text: str, now: float
    ) -> tuple["Crowd", Round, Outcome]:
        if round.ending:
            return self, round, Outcome.OVER
        if player in self.out:
            return self, round, Outcome.OUT
        if self.wait_left(player, now) and not round.is_answer(text):
            return self, round, Outcome.MUST_WAIT
        after, outcome = round.guess(text)
        if not outcome.is_move:
            return self, round, outcome
        opened = "" if outcome is Outcome.MISS else after.guessed[len(round.guessed) :]
        crowd = replace(
            self,
            found=self.found | {player: self.found.get(player, "") + opened},
            missed_by=player if outcome is Outcome.MISS else None,
            missed_at=now,
        )
        if outcome is Outcome.WRONG_WORD:
            return replace(crowd, out=(*self.out, player)), round, outcome
        return crowd, after, outcome
