"""How a call to Discord fails, and logging that."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

log = logging.getLogger(__name__)

FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)

ALREADY_ANSWERED = 40060
TOKEN_IS_GONE = (10015, 50027)
NO_CHANNEL, NO_MESSAGE = 10003, 10008
NO_ACCESS, NO_PERMISSION = 50001, 50013
TOO_MANY_PINS, TOO_OLD_TO_EDIT, ARCHIVED = 30003, 30046, 50083
AUTOMOD = 200000
INVALID_BODY = 50035  # a bug of ours


def code_of(error: Exception) -> int:
    """Return Discord's code for an error, or 0."""
    return error.code if isinstance(error, discord.HTTPException) else 0


def failed(what: str, channel_id: int, error: Exception) -> None:
    """Log a failed call, without the error's own text, which can hold an interaction's token."""
    code, status = code_of(error), getattr(error, "status", "")
    level = logging.ERROR if code == INVALID_BODY else logging.WARNING
    log.log(level, "%s failed in channel %d: %s %s %s", what, channel_id, type(error).__name__, status, code)


@contextmanager
def may_fail(what: str, channel_id: int) -> Iterator[None]:
    """Log a call to Discord that fails within this block, and go on."""
    try:
        yield
    except FAILURES as error:
        failed(what, channel_id, error)


@contextmanager
def unless_it_had_arrived() -> Iterator[None]:
    """Go on if the library retried an answer that Discord had in fact taken."""
    try:
        yield
    except discord.HTTPException as error:
        if error.code != ALREADY_ANSWERED:
            raise
