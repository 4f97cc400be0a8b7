"""A bounded pool of processes for heavy work: sound, pictures and people's files.

Threads would hold the interpreter's lock against everyone's taps. The pool starts at its first
job, so a bot that only plays Hangman never loads the heavy libraries.
"""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache, partial
from typing import TypeVar

log = logging.getLogger(__name__)

T = TypeVar("T")
MOST_WORKERS = 4
_own = threading.local()


class WorkerDied(Exception):
    """Two workers died on one job, perhaps of a file that crashes a decoder."""


async def compute(function: Callable[..., T], *arguments: object, slow: bool = False) -> T:
    """The function must be a module's own, and its arguments and result must pickle.

    `slow` is for work of unbounded length, such as people's files. It has workers of its own, so
    that a sound or a picture never waits for it.
    """
    job = partial(function, *arguments)
    return await asyncio.wrap_future(_minders(slow).submit(_mind, job, slow))


@cache
def _minders(slow: bool) -> ThreadPoolExecutor:
    """Each thread minds one worker. In a shared pool, one death would fail every job."""
    # Each worker has one job at a time, and NumPy would start a thread for every core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    cores = min(MOST_WORKERS, os.cpu_count() or 1)
    return ThreadPoolExecutor(max(1, cores // 2) if slow else cores, "minder")


def _mind(job: Callable[[], T], slow: bool) -> T:
    for _ in range(2):
        if not getattr(_own, "worker", None):
            spawn = multiprocessing.get_context("spawn")
            _own.worker = ProcessPoolExecutor(1, spawn, _start_worker, (slow,))
        try:
            result: T = _own.worker.submit(job).result()
        except BrokenProcessPool:
            log.warning("A worker died, and is replaced.")
            _own.worker.shutdown()
            _own.worker = None
        else:
            return result
    raise WorkerDied


def _start_worker(slow: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(15 if slow else 10)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
