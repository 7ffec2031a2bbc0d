"""The launcher, giving a sleeping database one second to wake rather than twenty."""

import runpy
from unittest.mock import patch

if __name__ == "__main__":
    with patch("bot.store.link._WAKING", 1):
        runpy.run_module("tests.loopback.launcher", run_name="__main__")
