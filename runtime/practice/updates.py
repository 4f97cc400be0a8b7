"""The updates that the bot has not confirmed yet, and the long poll that hands them over."""

import asyncio
import math
import random
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from runtime.practice.errors import ApiError
from runtime.practice.model import Json

TAP_KEPT = 150
INLINE_QUERY_KEPT = 30
MESSAGE_KEPT = 24 * 60 * 60
IDLE_WEEK = 7 * MESSAGE_KEPT
CONFLICT = (
    "Conflict: terminated by other getUpdates request; "
    "make sure that only one bot instance is running"
)


@dataclass(slots=True)
class _Entry:
    update: Json
    expires_at: float
    owed: bool = False  # a redelivery: no offset confirms it until it has gone out again


class UpdateQueue:
    def __init__(self, now: Callable[[], float]) -> None:
        self.allowed: list[str] = []  # empty means every kind
        self.last: Json = {}
        self.webhook: Json | None = None  # what setWebhook was given
        self.undelivered = 0  # how many a test has still to post to the webhook
        self.last_error: Json = {}  # the `last_error_*` fields of getWebhookInfo
        self._now = now
        self._last_id, self._last_at = 0, -math.inf
        self._entries: deque[_Entry] = deque()
        self._poller = asyncio.Event()  # wakes the newest poll
        self._closed = False

    def __iter__(self) -> Iterator[Json]:
        now = self._now()
        return iter([entry.update for entry in self._entries if now <= entry.expires_at])

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def push(self, content: Json) -> Json:
        if self._now() - self._last_at > IDLE_WEEK:  # as in Telegram, ids then start anywhere
            self._last_id = random.randrange(10**8, 10**9)
        self._last_id, self._last_at = self._last_id + 1, self._now()
        update = {"update_id": self._last_id, **content}
        if not self.allowed or any(kind in content for kind in self.allowed):
            self.last = update
            self._entries.append(_Entry(update, self._expiry(update)))
            self._poller.set()
        return update

    def redeliver(self, update: Json) -> None:
        entries = [*self._entries, _Entry(update, self._expiry(update), owed=True)]
        self._entries = deque(sorted(entries, key=lambda entry: entry.update["update_id"]))
        self._poller.set()

    def clear(self) -> None:
        self._entries.clear()

    def close(self) -> None:
        self._closed = True
        self._poller.set()

    async def poll(
        self, offset: int, limit: int, timeout: float, gone: Callable[[], bool]
    ) -> list[Json]:
        """Confirm what is before `offset` and return what follows, waiting for it if need be.

        `gone` tells whether the caller has hung up: such a poll displaces and takes nothing.
        """
        if gone():
            return []
        if self.webhook:
            raise ApiError(409, "Conflict: can't use getUpdates method while webhook is active")
        self._poller.set()
        self._poller = poller = asyncio.Event()
        self._confirm(offset)
        if not self._entries and timeout > 0 and not self._closed:
            with suppress(TimeoutError):
                async with asyncio.timeout(timeout):
                    await poller.wait()
        if self._poller is not poller:
            raise ApiError(409, CONFLICT)
        return [] if gone() else self._take(limit)

    def _expiry(self, update: Json) -> float:
        if "inline_query" in update:
            return self._now() + INLINE_QUERY_KEPT
        return self._now() + (TAP_KEPT if "callback_query" in update else MESSAGE_KEPT)

    def _confirm(self, offset: int) -> None:
        entries = self._entries
        if offset > self._last_id + 1:  # from before the ids started anew
            offset = 0
        while offset < 0 and len(entries) > -offset:  # a negative offset counts from the end
            entries.popleft()
        now = self._now()
        self._entries = deque(
            entry
            for entry in entries
            if now <= entry.expires_at and (entry.owed or entry.update["update_id"] >= offset)
        )

    def _take(self, limit: int) -> list[Json]:
        batch = list(islice(self._entries, limit))
        for entry in batch:
            entry.owed = False
        return [entry.update for entry in batch]
