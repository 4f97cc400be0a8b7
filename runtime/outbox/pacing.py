"""When a chat's next message may go, and which one it is."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar


@dataclass(frozen=True)
class Budget:
    """A burst of messages, then one each interval. Its state is the time that it is spent until."""

    interval: float
    burst: int

    def free_at(self, spent_until: float) -> float:
        return spent_until - (self.burst - 1) * self.interval

    def spare_at(self, spent_until: float) -> float:
        """When a message can go and leave the next one free to follow at once."""
        return self.free_at(spent_until) + self.interval

    def spend(self, spent_until: float, now: float) -> float:
        return max(spent_until, now) + self.interval

    def pause(self, until: float) -> float:
        return until + (self.burst - 1) * self.interval

    def most(self, now: float) -> float:
        """No budget is spent further ahead than this, unless the clock has been set back."""
        return now + self.burst * self.interval


# Telegram allows a group 20 a minute. Here the 21st comes 61.2 s after the first at the soonest.
GROUP = Budget(3.6, 4)
PRIVATE = Budget(1.0, 3)
UNLIMITED = Budget(0, 1)
BOARD_LAG = 4.4
"""How long a board waits for other messages: 5 seconds, less the time on the wire."""


class Owed(Protocol):
    @property
    def activity(self) -> str | None: ...
    @property
    def owed_since(self) -> float: ...


Item = TypeVar("Item", bound=Owed)


def choose(
    owed: Sequence[Item], budget: Budget, spent_until: float, now: float
) -> tuple[Item, float]:
    """What to send next and when: the oldest, unless that would make a board late."""
    at = max(now, budget.free_at(spent_until))
    boards = [item for item in owed if item.activity]
    if len(boards) in (0, len(owed)):
        return owed[0], at
    due = boards[0].owed_since + BOARD_LAG
    room_for_both = budget.free_at(budget.spend(spent_until, at)) <= max(at, due)
    # Two busy boards overrun a group's budget whatever is done, and must not starve the rest.
    if room_for_both or (len(boards) > 1 and at > due):
        return owed[0], at
    # Drawing as late as is allowed saves up budget for the messages that wait.
    return boards[0], max(at, due)
