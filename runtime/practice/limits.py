"""Telegram's flood limits, which count sends and edits alike."""

import math
from collections import defaultdict, deque

from telegram.constants import FloodLimit

from runtime.practice.errors import TooManyRequests
from runtime.practice.model import Chat

PRIVATE_BURST = 5
ROUNDING = 1e-6  # so that waiting exactly long enough is enough


class Window:
    """At most `size` messages in any `seconds`."""

    def __init__(self, size: int, seconds: float) -> None:
        self._times: deque[float] = deque(maxlen=size)
        self._seconds = seconds

    def wait(self, now: float) -> float:
        full = len(self._times) == self._times.maxlen
        return self._times[0] + self._seconds - now if full else 0

    def spend(self, now: float) -> None:
        self._times.append(now)


class Bucket:
    """One message a second, after a short burst."""

    def __init__(self) -> None:
        self._full_at = -math.inf

    def wait(self, now: float) -> float:
        return self._full_at - (PRIVATE_BURST - 1) - now

    def spend(self, now: float) -> None:
        self._full_at = max(self._full_at, now) + 1


class FloodControl:
    def __init__(self) -> None:
        self._everywhere = Window(FloodLimit.MESSAGES_PER_SECOND, 1)
        self._private: dict[int, Bucket] = defaultdict(Bucket)
        self._groups: dict[int, Window] = defaultdict(
            lambda: Window(FloodLimit.MESSAGES_PER_MINUTE_PER_GROUP, 60)
        )

    def spend(self, chat: Chat, now: float) -> None:
        """Count one message, or refuse it at no cost."""
        own = self._private[chat.id] if chat.kind == "private" else self._groups[chat.id]
        wait = max(own.wait(now), self._everywhere.wait(now)) - ROUNDING
        if wait > 0:
            raise TooManyRequests(math.ceil(wait))
        own.spend(now)
        self._everywhere.spend(now)
