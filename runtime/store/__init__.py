"""The database: transactions that run off the event loop and outlast its bad moments."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import OperationalError

from runtime.jobs import pauses

log = logging.getLogger(__name__)

T = TypeVar("T")
Work = Callable[[Connection], Any]
LARGEST_BATCH = 64


class Store:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._thread = ThreadPoolExecutor(1, "store")
        self._waiting: list[tuple[Work, asyncio.Future[Any]]] = []
        self._worker: asyncio.Task[None] | None = None

    async def run(self, work: Callable[[Connection], T]) -> T:
        """The result of `work`, once it is committed.

        Work may be rolled back and run again, so it must change nothing but the database.
        While the database is locked, full or away, this waits.
        """
        pause = pauses()
        while True:
            done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
            self._waiting.append((work, done))
            if not self._worker or self._worker.done():
                self._worker = asyncio.create_task(self._work())
            try:
                return await done
            except OperationalError as error:
                log.warning("The database did not take a change (%s). Trying again.", error.orig)
                await asyncio.sleep(next(pause))

    async def close(self) -> None:
        if self._worker:
            await self._worker
        self._thread.shutdown()
        self.engine.dispose()

    async def _work(self) -> None:
        loop = asyncio.get_running_loop()
        while batch := self._waiting[:LARGEST_BATCH]:
            del self._waiting[:LARGEST_BATCH]
            works = [work for work, _ in batch]
            results = await loop.run_in_executor(self._thread, self._commit, works)
            for (_, done), result in zip(batch, results, strict=True):
                if done.cancelled():
                    continue
                if isinstance(result, Exception):
                    done.set_exception(result)
                else:
                    done.set_result(result)

    def _commit(self, works: Sequence[Work]) -> list[Any]:
        """Whatever is waiting shares one commit, and so one wait for the disk."""
        try:
            with self.engine.begin() as db:
                return [work(db) for work in works]
        except Exception as error:
            if len(works) == 1 or isinstance(error, OperationalError):
                return [error] * len(works)
        return [self._commit([work])[0] for work in works]
