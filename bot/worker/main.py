"""The worker's own process: it takes pickled jobs on its input, one at a time, until that closes."""

import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress

from rules import Refusal


def _outcome(job: Callable[[], object]) -> bytes:
    """Run a job, and pickle whether it raised with what it raised or returned."""
    try:
        return pickle.dumps((False, job()))
    except Refusal as refusal:
        return pickle.dumps((True, refusal))
    except MemoryError:
        return pickle.dumps((True, Refusal("too-large")))
    except Exception:
        return pickle.dumps((True, RuntimeError(f"in the worker:\n{traceback.format_exc()}")))


def main(memory: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the bot, which lets the job finish
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))
        os.nice(5)  # on one core, the tables come first
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    with suppress(EOFError, BrokenPipeError):  # the bot has gone
        while True:
            answers.write(_outcome(pickle.load(sys.stdin.buffer)))
            answers.flush()


if __name__ == "__main__":
    main(int(sys.argv[1]))
