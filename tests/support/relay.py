"""What can stand between the bot and a server of the tests: a relay with faults, TLS, and PgBouncer."""

import asyncio
import os
import shutil
import socket
import ssl
import subprocess
from contextlib import asynccontextmanager, closing, suppress

import pytest
from sqlalchemy import make_url


def url_with(url, port=None, **query):
    url = make_url(url)
    return url.set(port=port or url.port).update_query_dict(query).render_as_string(hide_password=False)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Relay:
    """Carries bytes to a server and back, late or not at all."""

    def __init__(self, host, port):
        self._far = host, port
        self.port = 0
        self.round_trip = 0.0
        self.fault = None  # cut, hang or lose the answer
        self.thawed = asyncio.Event()  # while it is clear, what is sent is kept, and delivered afterwards
        self.thawed.set()
        self.hold_step = None  # an event that the next step waits for, while other connections go on
        self.tasks = set()

    async def connect(self, reader, writer):
        self.tasks.add(asyncio.current_task())
        with suppress(asyncio.CancelledError), closing(writer):
            far_reader, far_writer = await asyncio.open_connection(*self._far)
            with closing(far_writer):
                await asyncio.gather(self._carry(reader, far_writer, writer), self._carry(far_reader, writer))

    async def _carry(self, reader, writer, client=None):
        loop, queue = asyncio.get_running_loop(), asyncio.Queue()

        async def take():
            with suppress(OSError):
                while data := await reader.read(2**20):
                    queue.put_nowait((loop.time() + self.round_trip / 2, data))
            queue.put_nowait(None)

        async def give():
            with closing(writer):
                while (item := await queue.get()) and self.fault != "cut":
                    due, data = item
                    await asyncio.sleep(due - loop.time())
                    await self.thawed.wait()
                    if client and b"INSERT INTO step" in data:
                        await self._meet_a_step(client)
                    if self.fault != "hang":
                        writer.write(data)

        await asyncio.gather(take(), give())

    async def _meet_a_step(self, client):
        held, self.hold_step = self.hold_step, None
        if held:
            await held.wait()
        if self.fault == "lose the answer":
            self.fault = None
            client.close()

    @asynccontextmanager
    async def broken(self, fault):
        self.fault = fault
        yield
        self.fault = None


@asynccontextmanager
async def relay_to(url, port=0, tls=None):
    relay = Relay(make_url(url).host, make_url(url).port or 5432)
    server = await asyncio.start_server(relay.connect, "127.0.0.1", port, ssl=tls)
    relay.port = server.sockets[0].getsockname()[1]
    try:
        yield relay
    finally:
        server.close()
        for task in relay.tasks:
            task.cancel()


def certificate(folder, name):
    """A self-signed one for 127.0.0.1, and its key."""
    if not shutil.which("openssl"):
        pytest.skip("openssl is not installed")
    file, key = folder / f"{name}.crt", folder / f"{name}.key"
    about = ("-subj", f"/CN={name}", "-addext", "subjectAltName=IP:127.0.0.1")
    kind = ("-x509", "-newkey", "rsa:2048", "-nodes")
    subprocess.run(
        ["openssl", "req", *kind, *about, "-out", file, "-keyout", key], check=True, capture_output=True
    )
    return file, key


def serving(file, key):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(file, key)
    return context


@asynccontextmanager
async def pgbouncer(url, folder, tls=()):
    """In transaction mode, wiping each session after each transaction. Gives the URL that goes through it."""
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    if not program:
        pytest.skip("pgbouncer is not installed")
    server, port = make_url(url), free_port()
    (folder / "users.txt").write_text(f'"{server.username}" "{server.password or ""}"\n')
    settings = {
        "listen_addr": "127.0.0.1",
        "listen_port": port,
        "unix_socket_dir": "",
        "auth_type": "scram-sha-256",
        "auth_file": folder / "users.txt",
        "pool_mode": "transaction",
        "default_pool_size": 2,
        "server_reset_query_always": 1,
    }
    if tls:
        settings |= {
            "client_tls_sslmode": "require",
            "client_tls_cert_file": tls[0],
            "client_tls_key_file": tls[1],
        }
    lines = ["[databases]", f"* = host={server.host} port={server.port or 5432}", "[pgbouncer]"]
    (folder / "pgbouncer.ini").write_text("\n".join([*lines, *(f"{k} = {v}" for k, v in settings.items())]))
    # It will not run as root.
    user = "nobody" if os.getuid() == 0 else None
    for path in (folder, *folder.iterdir()) if user else ():
        shutil.chown(path, user)
    process = await asyncio.create_subprocess_exec(program, "-q", folder / "pgbouncer.ini", user=user)
    try:
        while True:
            assert process.returncode is None
            with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
                break
            await asyncio.sleep(0.02)
        yield url_with(url, port)
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()
