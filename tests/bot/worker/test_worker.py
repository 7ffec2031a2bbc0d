"""The worker process: started on first use, bounded, fair, and replaced if it dies."""

import asyncio
import os
import sys
import time
from functools import partial

import pytest

from bot.worker import process
from bot.worker import process as limits
from bot.worker.process import Worker
from rules import Refusal
from rules.refusal import Term, within


@pytest.fixture
async def worker():
    made = Worker()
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


async def test_servers_take_turns_and_none_can_pile_jobs_up(worker):
    served = []

    async def ask(server):
        served.append(await worker.run(server, partial(abs, server)))

    outcomes = await asyncio.gather(*map(ask, (1, 1, 1, 1, 1, 1, 2, 2, 3)), return_exceptions=True)
    assert served == [1, 2, 3, 1, 2, 1, 1, 1]
    assert [refusal.code for refusal in outcomes if refusal] == ["work-waiting"]


async def test_an_idle_worker_ends(worker, monkeypatch):
    monkeypatch.setattr(limits, "IDLE", 0)
    first = await worker.run(1, os.getpid)
    await asyncio.sleep(0.01)
    assert await worker.run(1, os.getpid) != first
