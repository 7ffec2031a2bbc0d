"""Discord's own time, which says how late an interaction is whatever the host's clock says.

A resumed gateway replays commands that their authors have seen fail, and those must not be played. Each id,
and an answer's `Date`, is a moment that Discord has reached. The host's clocks only measure how long ago the
latest was, and Discord is asked again before anything is called late on their word.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from email.utils import parsedate_to_datetime
from typing import NamedTuple

import aiohttp
import discord

from bot.messages import failures

log = logging.getLogger(__name__)

TO_ANSWER = 2.5  # of Discord's 3 s: the rest is for the way there and back
_DOUBTFUL = 0.5  # an age that is worth checking
_CHECK_LASTS = 5.0
_CHECK_WITHIN = 1.0
_DATE_STEP = 1.0  # a `Date` has whole seconds


class _Moment(NamedTuple):
    wall: float  # can be set at any time
    steady: float  # stops while the host sleeps

    @classmethod
    def now(cls) -> "_Moment":
        return cls(discord.utils.utcnow().timestamp(), time.monotonic())

    def ago(self) -> float:
        """Return the seconds since this moment, by whichever clock counts more."""
        now = self.now()
        return max(now.wall - self.wall, now.steady - self.steady)

    def clocks_agree(self) -> bool:
        now = self.now()
        return abs((now.wall - self.wall) - (now.steady - self.steady)) < _DOUBTFUL


class DiscordTime:
    def __init__(self, ask: Callable[[], Awaitable[object]]) -> None:
        """`ask` makes any request, through a session that has `trace`."""
        self._ask = ask
        self._reached, self._reached_at = 0.0, _Moment.now()
        self._checked_at = _Moment(0.0, 0.0)
        self._checking = asyncio.Lock()
        self._date = 0.0
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_end.append(self._read_date)

    async def time_left(self, interaction: discord.Interaction) -> float:
        """Return the seconds that are left to answer an interaction."""
        created = interaction.created_at.timestamp()
        self._reach(created)
        if self._now() - created > _DOUBTFUL:
            async with self._checking:
                if self._checked_at.ago() > _CHECK_LASTS or not self._checked_at.clocks_agree():
                    await self._check()
            self._reach(created)
        return TO_ANSWER - (self._now() - created)

    def _now(self) -> float:
        return self._reached + self._reached_at.ago()

    def _reach(self, moment: float) -> None:
        if moment > self._now():
            self._reached, self._reached_at = moment, _Moment.now()

    async def _read_date(self, _: object, __: object, request: aiohttp.TraceRequestEndParams) -> None:
        if date := request.response.headers.get("Date"):
            self._date = parsedate_to_datetime(date).timestamp()
            self._reach(self._date)

    async def _check(self) -> None:
        asked_at = _Moment.now()
        try:
            async with asyncio.timeout(_CHECK_WITHIN):
                await self._ask()
        except failures.FAILURES as error:
            log.warning("Discord did not tell the time: %s", type(error).__name__)
            # Of the two clocks, only the steady one cannot have been set forward.
            self._reached += time.monotonic() - self._reached_at.steady
            self._reached_at = _Moment.now()
        else:
            if self._now() > self._date + _DATE_STEP + asked_at.ago():
                self._reached, self._reached_at = self._date, _Moment.now()
        self._checked_at = _Moment.now()
