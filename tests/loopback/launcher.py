"""Runs the real command line against the stand-in: `python -m tests.loopback.launcher run`."""

import os
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

import discord
import yarl


def point_at_the_stand_in() -> None:
    url = os.environ["STAND_IN"]
    discord.http.Route.BASE = f"{url}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(url.replace("http", "ws"))

    async def at_once(*_: object, **__: object) -> None:
        """Discord asks for 5 s between two shards' logins; the stand-in does not."""

    discord.Client.before_identify_hook = at_once  # type: ignore[method-assign]

    if clock := os.environ.get("CLOCK_ERROR_FILE"):
        # It holds the seconds by which the host's clock is wrong, so that a test can set it at any time.
        discord.utils.utcnow = lambda: datetime.now(UTC) + timedelta(seconds=float(Path(clock).read_text()))


if __name__ == "__main__":
    from bot.cli import main

    point_at_the_stand_in()
    sys.exit(main())
