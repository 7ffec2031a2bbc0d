"""The worker processes: started on first use, bounded, fair, and replaced if they die."""

import asyncio
import errno
import os
import sys
import time
from functools import partial

import pytest

from bot.table.allowances import Allowances
from bot.worker import pool as limits
from bot.worker import process
from bot.worker.pool import Workers
from rules import Refusal
from rules.refusal import Term, within

WAIT_FOR_A_FILE = "import os, time\nwhile not os.path.exists(file): time.sleep(0.02)"


@pytest.fixture
async def worker(monkeypatch):
    monkeypatch.setattr(limits, "CORES", 2)
    monkeypatch.setattr(limits, "WAITING", 5)
    made = Workers(Allowances())
    yield made
    made.stop()


async def test_one_other_process_does_every_job_and_its_errors_come_back(worker):
    pid = await worker.run(1, os.getpid)
    with pytest.raises(Refusal, match="out-of-range") as refused:
        await worker.run(1, partial(within, 9, 0, 3, Term("option-cost")))
    assert refused.value.facts["high"] == 3 and isinstance(refused.value.facts["what"], Term)
    with pytest.raises(RuntimeError, match="ValueError"):
        await worker.run(1, partial(int, "x"))
    await worker.run(1, partial(print, "a stray line"))
    assert await worker.run(2, os.getpid) == pid != os.getpid()


async def test_a_worker_that_dies_is_replaced(worker):
    with pytest.raises(Refusal, match="worker-died"):
        await worker.run(1, partial(os._exit, 1))
    assert await worker.run(1, partial(abs, -2)) == 2


async def test_a_job_that_takes_too_long_is_stopped(worker, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(Refusal, match="too-slow"):
        patch.setattr(limits, "SECONDS", 0.05)
        await worker.run(1, partial(time.sleep, 600))
    assert await worker.run(1, partial(abs, -2)) == 2


async def test_a_cancelled_job_does_not_answer_the_next(worker):
    slow = asyncio.create_task(worker.run(1, partial(time.sleep, 600)))
    await asyncio.sleep(0.05)
    slow.cancel()
    assert await worker.run(1, partial(abs, -2)) == 2


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
async def test_a_job_that_takes_too_much_memory_is_refused(worker):
    with pytest.raises(Refusal, match="too-large"):
        await worker.run(1, partial(bytearray, process.MEMORY))
    assert await worker.run(1, partial(abs, -2)) == 2


async def test_servers_take_turns_and_none_can_pile_jobs_up(worker, monkeypatch):
    begun, ask = [], worker._ask
    monkeypatch.setattr(worker, "_ask", lambda job, person: begun.append(job.args[0]) or ask(job, person))
    jobs = (worker.run(server, partial(abs, server)) for server in (1, 1, 1, 1, 1, 1, 2, 3))
    outcomes = await asyncio.gather(*jobs, return_exceptions=True)
    assert begun == [1, 1, 2, 3, 1, 1, 1]
    assert [each.code for each in outcomes if isinstance(each, Refusal)] == ["work-waiting"]


def until_it_is_there(file):
    """A job that takes as long as its test wants."""
    return partial(exec, WAIT_FOR_A_FILE, {"file": str(file)})


async def test_a_short_job_passes_more_long_ones_than_there_are_cores(worker, monkeypatch, tmp_path):
    monkeypatch.setattr(limits, "SHORT", 1.5)
    long = [
        asyncio.create_task(worker.run(server, until_it_is_there(tmp_path / "go"))) for server in (1, 1, 2, 3)
    ]
    await asyncio.sleep(0)
    assert await worker.run(4, partial(abs, -2)) == 2 and not any(job.done() for job in long)
    (tmp_path / "go").touch()
    assert await asyncio.gather(*long) == [None] * 4


async def test_as_many_jobs_run_at_once_as_there_are_cores(worker):
    assert len(set(await asyncio.gather(*(worker.run(1, os.getpid) for _ in range(4))))) == 2


async def test_a_pipe_that_fails_as_on_windows_is_a_dead_worker(worker, monkeypatch):
    def invalid_argument(*_):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(process.pickle, "dump", invalid_argument)
    with pytest.raises(Refusal, match="worker-died"):
        await worker.run(1, os.getpid)


async def test_an_idle_worker_ends(worker, monkeypatch):
    monkeypatch.setattr(limits, "IDLE", 0)
    first = await worker.run(1, os.getpid)
    await asyncio.sleep(0.01)
    assert await worker.run(1, os.getpid) != first
