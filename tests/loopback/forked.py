"""A real process, forked from one that has done the imports, which are nine tenths of a start."""

import asyncio
import multiprocessing
import os
import socket
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from bot.cli import main
from tests.loopback.launcher import point_at_the_stand_in

CAN_FORK = "forkserver" in multiprocessing.get_all_start_methods()


def _run(
    arguments: Sequence[str], folder: Path, environment: Mapping[str, str], output: socket.socket
) -> None:
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    # Opened anew, since the old ones remember whether they were files.
    sys.stdout = os.fdopen(os.dup2(output.fileno(), 1), "w", buffering=1, encoding="utf-8")
    sys.stderr = os.fdopen(os.dup2(output.fileno(), 2), "w", buffering=1, encoding="utf-8")
    point_at_the_stand_in()
    sys.exit(main(arguments))


class Forked:
    """Runs the command line, with as much of the interface of asyncio's `Process` as the tests use."""

    def __init__(self, arguments: Sequence[str], folder: Path, environment: Mapping[str, str]) -> None:
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload([__name__, "tests.loopback.preloaded"])
        self._output, far_end = socket.socketpair()
        with far_end:
            self._child = context.Process(
                target=_run, args=(arguments, folder, environment, far_end), daemon=True
            )
            self._child.start()
        self.pid = self._child.pid

    @property
    def returncode(self) -> int | None:
        return self._child.exitcode

    def terminate(self) -> None:
        self._child.terminate()

    def kill(self) -> None:
        self._child.kill()

    async def communicate(self) -> tuple[bytes, None]:
        reader, writer = await asyncio.open_connection(sock=self._output)
        output = await reader.read()
        writer.close()
        self._child.join()
        return output, None
