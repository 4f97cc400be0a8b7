"""The budget that all chats share.

Private boards queue for it: their toasts show the game meanwhile. What has no toast to stand in for
it goes to the front, and everyone in the queue then waits one turn longer. Boards that follow
another chat, hundreds at a time, have a second queue, which gets only the turns that are left.
"""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from enum import Enum

from runtime.clock import Clock
from runtime.outbox.pacing import Budget

BURST = 4
CEILING = 1.2
"""Times the rate: the most calls that Telegram may see in any second."""


class Haste(Enum):
    """The part of the rate, and the burst, that may go ahead. Past them, it queues too."""

    CLASS = (0.7, 50)
    ANSWER = (0.2, 5)


class Gate:
    def __init__(self, clock: Clock, per_second: float) -> None:
        self.replicas = 1
        """Each takes an equal part of the rate."""
        self._clock, self._per_second = clock, per_second
        self._queued_until = 0.0
        self._ahead_until = dict.fromkeys(Haste, 0.0)
        self._pushed_back = 0.0
        """All the seconds that have ever been added to the queue from the front."""
        self._all_until = 0.0
        """How far ahead both queues together have spent the budget."""
        self._first_queue_took = 0.0
        """All the seconds that the first queue has ever taken from the second."""
        self._counted_until: dict[object, float] = {}

    @property
    def crowded(self) -> bool:
        return self._queued_until - self._clock.steady() > 0.5

    async def queue(self, haste: Haste | None) -> None:
        budget, now = Budget(self.replicas / self._per_second, BURST), self._clock.steady()
        at = budget.free_at(self._queued_until)
        self._queued_until = budget.spend(self._queued_until, now)
        self._all_until = budget.spend(self._all_until, now)
        self._first_queue_took += budget.interval
        if haste:
            share, burst = haste.value
            ahead = Budget(budget.interval / share, burst)
            if ahead.free_at(self._ahead_until[haste]) <= now:
                self._ahead_until[haste] = ahead.spend(self._ahead_until[haste], now)
                self._pushed_back += budget.interval
                return
        await self._wait(at, lambda: self._pushed_back)

    async def queue_last(self) -> None:
        """It has no burst, which would bring the first queue's calls up against the ceiling."""
        budget = Budget(self.replicas / self._per_second, 1)
        at = budget.free_at(self._all_until)
        self._all_until = budget.spend(self._all_until, self._clock.steady())
        await self._wait(at, lambda: self._first_queue_took)

    async def _wait(self, at: float, overtaken: Callable[[], float]) -> None:
        while at > self._clock.steady():
            before = overtaken()
            await self._clock.sleep(at - self._clock.steady())
            at += overtaken() - before

    @asynccontextmanager
    async def call(self) -> AsyncIterator[None]:
        """Keeps calls from bunching up after a stall.

        Telegram sees a call at some time before its answer, so it counts until a second after that.
        """
        counted, clock, token = self._counted_until, self._clock, object()
        while True:
            for past in [each for each, until in counted.items() if until <= clock.steady()]:
                del counted[past]
            if len(counted) + 1 <= max(1, CEILING * self._per_second / self.replicas):
                break
            await clock.sleep(min(min(counted.values()) - clock.steady(), 1))
        counted[token] = clock.steady() + 2  # A call that hangs must not keep its place.
        try:
            yield
        finally:
            if token in counted:
                counted[token] = min(counted[token], clock.steady() + 1)
