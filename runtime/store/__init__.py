"""The database: transactions that run off the event loop and outlast its bad moments."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, IntegrityError

from runtime.jobs import pauses
from runtime.store.database import POSTGRES_CONNECTIONS, READERS, for_reading, writing
from runtime.store.locks import transact
from runtime.store.scrubbing import empty_log, rewrite, tables_with_names
from runtime.store.trouble import cause_of, damage_report, is_damage, is_refused_write, may_pass

log = logging.getLogger(__name__)

T = TypeVar("T")
Work = Callable[[Connection], Any]
LARGEST_BATCH = 64
BUSY_BATCH, GATHERING_SECONDS = 4, 0.005
"""After so much work at once, the next commit waits a moment for more to share it."""
CLASHES = 5
LOOK_EVERY = 0.1


class Damaged(Exception):
    """The work has met a damaged page, and is rolled back."""


class Store:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.shared = engine.name != "sqlite"
        """Whether other replicas may be using it too."""
        self.retrying = 0
        """How many transactions are waiting for it to recover."""
        self.damage = ""
        """The cause and the cure, from when work meets damage until such work succeeds."""
        self._on_damage: set[object] = set()
        self._threads = ThreadPoolExecutor(POSTGRES_CONNECTIONS if self.shared else 1, "store")
        self._reader = for_reading(engine)
        self._reading_threads = ThreadPoolExecutor(READERS, "reader")
        self._waiting: list[tuple[Work, asyncio.Future[Any]]] = []
        self._worker: asyncio.Task[None] | None = None

    async def run(self, work: Callable[[Connection], T]) -> T:
        """The result of `work`, once it is committed.

        Work may be rolled back and run again, so it must change nothing but the database.
        While the database is locked, full, damaged or away, this waits.
        """
        return await self._patiently(partial(self._try_past_clashes, work))

    async def run_unless_damaged(self, name: Hashable, work: Callable[[Connection], T]) -> T:
        """As `run`, for work that other chats wait behind: it raises `Damaged` and does not wait.

        The damage is reported until work of that name gets past it.
        """

        async def attempt() -> T:
            try:
                return await self._try_past_clashes(work)
            except Exception as error:
                if not is_damage(error):
                    raise
                self._meet_damage(name, error)
                raise Damaged from None

        result = await self._patiently(attempt)
        self._pass_damage(name)
        return result

    async def read(self, work: Callable[[Connection], T]) -> T:
        """For a long query: it sees one moment, can change nothing, and holds up no `run`."""
        in_thread = partial(asyncio.get_running_loop().run_in_executor, self._reading_threads)
        return await self._patiently(lambda: in_thread(self._read, work))

    async def scrub(self) -> None:
        """Returns once no deleted name is left in SQLite's files.

        It waits for readers and backups that can still see it, and nobody else waits meanwhile.
        """
        if self.shared:
            return
        for table in tables_with_names():
            await self.run(partial(rewrite, table))
        in_thread = partial(asyncio.get_running_loop().run_in_executor, self._threads)
        while not await self._patiently(lambda: in_thread(empty_log, self.engine)):
            await asyncio.sleep(LOOK_EVERY)

    async def close(self) -> None:
        self._waiting.clear()
        if self._worker:
            await self._worker
        self._reading_threads.shutdown(cancel_futures=True)
        self._threads.shutdown(cancel_futures=True)
        self._reader.dispose()
        self.engine.dispose()

    async def _patiently(self, attempt: Callable[[], Awaitable[T]]) -> T:
        try:
            return await attempt()
        except Exception as error:
            if not may_pass(error):
                raise
            if not self.retrying and not is_damage(error):
                log.warning("The database is not taking changes (%s). Waiting.", cause_of(error))
            trouble = error
        self.retrying += 1
        try:
            return await self._until_it_recovers(attempt, trouble)
        finally:
            self.retrying -= 1

    async def _until_it_recovers(
        self, attempt: Callable[[], Awaitable[T]], trouble: Exception
    ) -> T:
        pause = pauses()
        try:
            while True:
                if is_damage(trouble):
                    self._meet_damage(attempt, trouble)
                await asyncio.sleep(next(pause))
                try:
                    result = await attempt()
                except Exception as error:
                    if not may_pass(trouble := error):
                        raise
                else:
                    self._pass_damage(attempt)
                    return result
        finally:
            self._on_damage.discard(attempt)

    def _meet_damage(self, name: Hashable, error: Exception) -> None:
        self._on_damage.add(name)
        if not self.damage:
            self.damage = damage_report(error)
            log.error(self.damage)

    def _pass_damage(self, name: Hashable) -> None:
        # Other work may succeed on sound pages, which proves nothing.
        if self._on_damage == {name}:
            self.damage = ""
            log.info("The database works again.")
        self._on_damage.discard(name)

    async def _try_past_clashes(self, work: Callable[[Connection], T]) -> T:
        """Another transaction may insert the same row first. A second try will find it."""
        for _ in range(CLASHES if self.shared else 0):
            with suppress(IntegrityError):
                return await self._try(work)
        return await self._try(work)

    def _try(self, work: Callable[[Connection], T]) -> asyncio.Future[T]:
        loop = asyncio.get_running_loop()
        if self.shared:
            return loop.run_in_executor(self._threads, transact, self.engine, work)
        self._waiting.append((work, done := loop.create_future()))
        if not self._worker or self._worker.done():
            self._worker = asyncio.create_task(self._work())
        return done

    def _read(self, work: Work) -> Any:
        try:
            with self._reader.begin() as db:
                return work(db)
        except DBAPIError as error:
            # To `run` this means a read-only disk or a standby, which it waits out.
            if is_refused_write(error):
                raise TypeError("Work that is given to `read` must not write.") from error
            raise

    async def _work(self) -> None:
        """SQLite has one writer, so whatever is waiting shares a commit and a wait for the disk."""
        loop = asyncio.get_running_loop()
        while batch := self._waiting[:LARGEST_BATCH]:
            del self._waiting[:LARGEST_BATCH]
            works = [work for work, _ in batch]
            results = await loop.run_in_executor(self._threads, self._together, works)
            for (_, done), result in zip(batch, results, strict=True):
                if done.cancelled():
                    continue
                if isinstance(result, Exception):
                    done.set_exception(result)
                else:
                    done.set_result(result)
            if len(batch) >= BUSY_BATCH and len(self._waiting) < LARGEST_BATCH:
                await asyncio.sleep(GATHERING_SECONDS)

    def _together(self, works: Sequence[Work]) -> list[Any]:
        """Each work's result or error. Savepoints cost time, so the first try makes none."""
        for run in (_plainly, _in_savepoint):
            try:
                with writing(self.engine) as db:
                    return [run(work, db) for work in works]
            except Exception as error:
                if len(works) == 1 or (may_pass(error) and not is_damage(error)):
                    return [error] * len(works)
        return [self._together([work])[0] for work in works]


def _plainly(work: Work, db: Connection) -> Any:
    return work(db)


def _in_savepoint(work: Work, db: Connection) -> Any:
    """An error of the database's own may have ended the whole transaction, so it is raised."""
    try:
        with db.begin_nested():
            return work(db)
    except DBAPIError:
        raise
    except Exception as error:
        return error
