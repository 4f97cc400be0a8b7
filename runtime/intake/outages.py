"""Whether Telegram may still hold updates from a time when the bot could not take them."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from runtime.clock import Clock

TAP_KEPT_SECONDS = 150
"""Telegram drops an older tap."""
SLOW_SECONDS = 5
"""Storing that takes longer is an outage too: later updates wait at Telegram meanwhile."""


class Outages:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._behind = True  # Every start ends an outage.
        self._in_touch_at = 0.0
        self._storing: list[float] = []
        self.ended_at = 0.0
        """When the last update of the last outage had been stored."""
        self.stored = 0
        """How many times updates have been stored."""
        self.asked = asyncio.Event()
        """Set once Telegram has been asked what it holds, whatever came of that."""

    @property
    def behind(self) -> bool:
        slow = self._storing and self._clock.steady() - self._storing[0] > SLOW_SECONDS
        return self._behind or bool(slow)

    def fall_behind(self) -> None:
        self._behind = True
        self.asked.set()

    def catch_up(self) -> None:
        """All that Telegram held has been stored."""
        self._in_touch_at = self._clock.now()
        if self._behind:
            self._behind, self.ended_at = False, self._in_touch_at
        self.asked.set()

    def taps_waited_since(self) -> float | None:
        """The earliest that a tap which arrives now can have been made, if not just now."""
        return max(self._in_touch_at, self._clock.now() - TAP_KEPT_SECONDS) if self.behind else None

    @contextmanager
    def storing(self) -> Iterator[None]:
        self._storing.append(began := self._clock.steady())
        try:
            yield
            self.stored += 1
        finally:
            self._behind = self.behind
            self._storing.remove(began)
