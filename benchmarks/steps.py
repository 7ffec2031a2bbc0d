"""Steps a second through `rules.apply`, against the last release, which comes from git."""

import io
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from benchmarks.rig import Figure
from benchmarks.workloads import WORKLOADS
from tests.loopback.process import ROOT

LAST_RELEASE = "3719b48"
ROUNDS = 7


def steps_a_second(code: Path, workload: str) -> float:
    """Time a workload in a process of its own, since both versions are called `rules`."""
    script = ROOT / "benchmarks" / "workloads.py"
    run = f"import runpy; runpy.run_path({str(script)!r}, run_name='__main__')"
    return float(subprocess.check_output([sys.executable, "-c", run, workload], cwd=code))


@contextmanager
def code_as_of(commit: str) -> Iterator[Path]:
    """Yield a folder that holds the files of this commit."""
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
        yield Path(folder)


async def measure() -> AsyncIterator[Figure]:
    with code_as_of(LAST_RELEASE) as release:
        for workload in WORKLOADS:
            rounds = [
                (steps_a_second(release, workload), steps_a_second(ROOT, workload)) for _ in range(ROUNDS)
            ]
            then, now = map(median, zip(*rounds, strict=True))
            ratio = median(ours / released for released, ours in rounds)
            yield Figure(
                f"steps / last release, {workload}", ratio, ">= 1", f"{now:.0f} against {then:.0f} a second"
            )
