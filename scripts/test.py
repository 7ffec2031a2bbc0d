"""Set up what is needed, then run pytest with these arguments. `--quick` leaves out the slow tests."""

import os
import sys

from environment import ROOT, become, prepare

if __name__ == "__main__":
    prepare(tools=True)
    os.chdir(ROOT)
    # Containers often set this, and every process of the tests would then compile the same code again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    workers = ("--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal")
    become("python", "-m", "pytest", *workers, *sys.argv[1:])
