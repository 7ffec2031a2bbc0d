"""Set up what is needed, then run pytest with these arguments."""

import os
import sys

from environment import ROOT, become, prepare

if __name__ == "__main__":
    prepare(tools=True)
    os.chdir(ROOT)
    become("python", "-m", "pytest", "--numprocesses=auto", "--maxprocesses=4", *sys.argv[1:])
