"""The launcher, on a disk that lacks what `LACKING` names: shared memory for SQLite, or file locks."""

import errno
import fcntl
import os
import runpy
import sqlite3

_connect = sqlite3.connect


def without_shared_memory(file, **options):
    if options.pop("uri", False):
        return _connect(file, uri=True, **options)
    return _connect(f"file:{file}?vfs=unix-none", uri=True, **options)


def no_such_call(*_):
    raise OSError(errno.ENOSYS, os.strerror(errno.ENOSYS))


if __name__ == "__main__":
    if os.environ["LACKING"] == "locks":
        fcntl.flock = no_such_call
    else:
        sqlite3.connect = without_shared_memory
    runpy.run_module("tests.loopback.launcher", run_name="__main__")
