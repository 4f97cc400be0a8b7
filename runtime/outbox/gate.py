"""The budget that all chats share.

Private chats queue for it: their toasts show the game meanwhile. A class goes to the front, as its
board is all that most of its pupils see, and everyone in the queue waits one turn longer.
"""

from runtime.clock import Clock
from runtime.outbox.pacing import Budget

BURST = 4
CLASS_SHARE = 0.8
"""Past this part of the rate classes queue too, so that they starve no private chat."""
CLASS_BURST = 50


class Gate:
    def __init__(self, clock: Clock, per_second: float) -> None:
        self.replicas = 1
        """Each takes an equal part of the rate."""
        self._clock, self._per_second = clock, per_second
        self._spent_until = self._queued_until = self._classes_until = 0.0
        self._pushed_back = 0.0
        """All the seconds that classes have ever added to the queue."""

    async def enter(self, is_class: bool) -> None:
        budget = Budget(self.replicas / self._per_second, max(1, BURST // self.replicas))
        classes, now = Budget(budget.interval / CLASS_SHARE, CLASS_BURST), self._clock.now()
        at = budget.free_at(self._queued_until)
        self._queued_until = budget.spend(self._queued_until, now)
        if is_class and classes.free_at(self._classes_until) <= now:
            self._classes_until = classes.spend(self._classes_until, now)
            self._pushed_back += budget.interval
        else:
            while at > self._clock.now():
                before = self._pushed_back
                await self._clock.sleep_until(at)
                at += self._pushed_back - before
        at = budget.free_at(self._spent_until)
        self._spent_until = budget.spend(self._spent_until, self._clock.now())
        await self._clock.sleep_until(at)
