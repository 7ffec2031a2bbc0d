"""The launcher, as on macOS, with a Python whose default context trusts nobody, as python.org's there."""

import runpy
import ssl
from types import SimpleNamespace

from bot.host import running

if __name__ == "__main__":
    ssl.create_default_context = lambda *_, **__: ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    running.sys = SimpleNamespace(**vars(running.sys) | {"platform": "darwin"})
    runpy.run_module("tests.loopback.launcher", run_name="__main__")
