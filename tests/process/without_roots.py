"""The launcher, on a Python whose default context trusts nobody, as python.org's for macOS."""

import runpy
import ssl

if __name__ == "__main__":
    ssl.create_default_context = lambda *_, **__: ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    runpy.run_module("tests.loopback.launcher", run_name="__main__")
