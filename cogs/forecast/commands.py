"""`/forecast`: how a fight is likely to go, for its GM alone."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from time import perf_counter as now

from discord.ext import commands
from msgspec.structs import replace

from bot.discord.client import Tenancier
from bot.discord.context import Context
from bot.discord.options import EncounterName, Foes
from bot.discord.slash import slash
from bot.messages import delivery
from bot.render.post import File
from cogs.forecast import jobs, matchups
from cogs.forecast.jobs import Series
from cogs.forecast.report import forecast_post, other_numbers_post, progress_text
from rules import Refusal
from rules.play.forecast import Forecast
from rules.play.trials import Matchup

log = logging.getLogger(__name__)

FIGHTS = 1000
OTHER_FIGHTS = 250  # with one foe more, and with one fewer
SECONDS = 20
BATCH = 0.5  # seconds, after which another server's job has its turn
_PROGRESS_EVERY = 2  # seconds


async def answer(ctx: Context, matchup: Matchup) -> None:
    """Play a forecast and send it, then follow up with one foe more and one fewer."""
    survey = await ctx.in_worker(partial(jobs.survey, matchup))
    end = now() + SECONDS

    async def show(fights: int) -> None:
        await ctx.reply_privately(progress_text(ctx.tr, fights, FIGHTS))

    forecast = await _played(ctx, Series(matchup, FIGHTS), end, show)
    if not forecast.fights and ctx.background.stopping:
        raise Refusal("restarting")
    if not forecast.fights:
        raise Refusal("forecast-too-long", seconds=SECONDS)
    post = forecast_post(ctx.tr, forecast, FIGHTS, survey.caveats)
    post.files = await _chart(ctx, forecast)
    await ctx.reply_privately(post)

    others = {}
    with suppress(Refusal):  # which would take the forecast's place
        for more in survey.other_numbers:
            other = await _played(ctx, Series(replace(matchup, more_foes=more), OTHER_FIGHTS), end)
            if other.fights:
                others[more] = other
    if others:
        post = other_numbers_post(ctx.tr, survey.foe, others)
        await delivery.follow_up(ctx.interaction, post, private=True)


async def _played(
    ctx: Context, series: Series, end: float, show: Callable[[int], Awaitable[None]] | None = None
) -> Forecast:
    """Play a series in the worker, a batch at a time, and return the fights that there was time for."""
    shown = now()
    with suppress(TimeoutError):
        # For a batch that waits behind a long job. One that has begun ends by itself.
        async with asyncio.timeout(end - now() + 2 * BATCH):
            while not series.is_done and now() < end and not ctx.background.stopping:
                if show and now() >= shown + _PROGRESS_EVERY:
                    await show(series.forecast.fights)
                    shown = now()
                series = await ctx.in_worker(partial(jobs.play_on, series, min(BATCH, end - now())))
    return series.forecast


async def _chart(ctx: Context, forecast: Forecast) -> list[File]:
    job = partial(jobs.chart, ctx.tr.language, forecast)
    try:
        png = await ctx.in_worker(job)
    except Refusal:
        return []
    except Exception:
        log.exception("The forecast's chart could not be drawn")  # the text says as much
        return []
    return [File("forecast.png", png, ctx.tr.plain("forecast-chart-description"))]


class Forecasts(commands.Cog):
    def __init__(self) -> None:
        self._waiting: set[int] = set()  # the people who have one under way

    @slash("forecast")
    async def forecast(self, ctx: Context, encounter: EncounterName = "", foes: Foes = "") -> None:
        user = ctx.request.user
        if user in self._waiting:
            raise Refusal("forecast-under-way")
        self._waiting.add(user)
        try:
            await ctx.defer_privately()
            await answer(
                ctx, await matchups.asked_for(ctx.table, ctx.request, encounter.strip(), foes.strip())
            )
        finally:
            self._waiting.discard(user)


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(Forecasts())
