import asyncio
import os
import signal
import time

from runtime import workers


def wait_for(file):
    while not file.exists():
        time.sleep(0.01)
    return file.name


def die_once(file):
    if not file.exists():
        file.touch()
        os._exit(1)
    return "made"


async def test_slow_jobs_leave_a_worker_for_a_quick_one(tmp_path):
    file = tmp_path / "done"
    uploads = asyncio.gather(*(workers.compute(wait_for, file, slow=True) for _ in range(8)))
    try:
        assert await asyncio.wait_for(workers.compute(abs, -3), 30) == 3
    finally:
        file.touch()
    assert await uploads == ["done"] * 8


async def test_an_idle_workers_death_loses_no_job():
    killed = await workers.compute(os.getpid)
    os.kill(killed, signal.SIGKILL)
    for _ in range(workers.MOST_WORKERS):
        assert await workers.compute(os.getpid) != killed


async def test_a_job_outlives_one_worker(tmp_path):
    assert await workers.compute(die_once, tmp_path / "died") == "made"


async def test_a_job_that_kills_two_workers_fails_alone():
    jobs = [workers.compute(os._exit, 1), *(workers.compute(abs, -n) for n in range(5))]
    died, *others = await asyncio.gather(*jobs, return_exceptions=True)
    assert isinstance(died, workers.WorkerDied)
    assert others == [0, 1, 2, 3, 4]
