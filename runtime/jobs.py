"""Background tasks that are kept track of, so that stopping can wait for them."""

import asyncio
import logging
from collections.abc import Coroutine, Iterator
from typing import Any

log = logging.getLogger(__name__)


def pauses() -> Iterator[float]:
    """Seconds to wait after each of a series of failures."""
    yield from (0.25, 0.5, 1, 2)
    while True:
        yield 4


class Jobs:
    def __init__(self) -> None:
        self.running: set[asyncio.Task[None]] = set()

    def start(self, job: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(job)
        self.running.add(task)
        task.add_done_callback(self._ended)

    async def stop(self, grace: float) -> None:
        """Lets the jobs, and those that they start, run for `grace` more seconds at most."""
        loop = asyncio.get_running_loop()
        end = loop.time() + grace
        while self.running and loop.time() < end:
            await asyncio.wait(self.running, timeout=end - loop.time())
        while self.running:
            for task in self.running:
                task.cancel()
            await asyncio.wait(self.running)

    def _ended(self, task: asyncio.Task[None]) -> None:
        self.running.discard(task)
        if not task.cancelled() and task.exception():
            log.error("A background job failed.", exc_info=task.exception())
