"""A bounded pool of processes for heavy work: sound, pictures and people's files.

Threads would hold the interpreter's lock against everyone's taps. The pool starts at its first
job, so a bot that only plays Hangman never loads the heavy libraries.
"""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache
from typing import TypeVar

T = TypeVar("T")
MOST_WORKERS = 4


async def compute(function: Callable[..., T], *arguments: object) -> T:
    """The function must be a module's own, and its arguments and result must pickle."""
    pool = _pool()
    try:
        return await asyncio.wrap_future(pool.submit(function, *arguments))
    except BrokenProcessPool:
        # A worker died, perhaps of a file that crashed a decoder. The next job gets new ones.
        if _pool() is pool:
            _pool.cache_clear()
        raise


@cache
def _pool() -> ProcessPoolExecutor:
    # Each worker has one job at a time, and NumPy would start a thread for every core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    size = min(MOST_WORKERS, os.cpu_count() or 1)
    return ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), _start_worker)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
