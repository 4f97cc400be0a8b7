"""A clock that stands still until it is moved. For tests and benchmarks."""

import asyncio

from runtime.clock import Clock


class StillClock(Clock):
    def __init__(self, time: float = 1_800_000_000.0) -> None:
        self.time = time
        self.sleepers: dict[object, tuple[float, asyncio.Event]] = {}
        """By task: when it wakes."""

    def now(self) -> float:
        return self.time

    async def sleep(self, seconds: float) -> None:
        task, alarm = asyncio.current_task(), asyncio.Event()
        self.sleepers[task] = (self.time + seconds, alarm)
        try:
            await alarm.wait()
        finally:
            self.sleepers.pop(task, None)

    def move_to(self, time: float) -> None:
        self.time = max(self.time, time)
        for task, (at, alarm) in list(self.sleepers.items()):
            if at <= self.time:
                del self.sleepers[task]
                alarm.set()
