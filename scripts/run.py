"""Set up what is needed, then start `tenancier` with these arguments."""

import sys

from environment import become, prepare

if __name__ == "__main__":
    prepare(tools=False)
    become("tenancier", *sys.argv[1:])
