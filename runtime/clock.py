"""Time, behind one object so that tests can move it."""

import asyncio
import time

DAY = 24 * 3600


class Clock:
    def now(self) -> float:
        return time.time()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    async def sleep_until(self, at: float) -> None:
        if at > self.now():
            await self.sleep(at - self.now())
