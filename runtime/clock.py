"""Time, behind one object so that tests can move it."""

import asyncio
import time

DAY = 24 * 3600


class Clock:
    set_back = 0.0
    """How far `steady` has seen the clock go back, in all."""
    _latest = 0.0

    def now(self) -> float:
        return time.time()

    def steady(self) -> float:
        """A time that never goes back, for spans that are kept in memory."""
        now = self.now()
        self.set_back += max(0, self._latest - now)
        self._latest = now
        return now + self.set_back

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    async def sleep_until(self, at: float) -> None:
        if at > self.now():
            await self.sleep(at - self.now())
