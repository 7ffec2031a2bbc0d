"""Running a forecast in the worker, a batch at a time, and rewriting its private reply as it goes."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from time import perf_counter as now

from msgspec.structs import replace

from bot.client import delivery
from bot.client import forecast_job as job
from bot.client.context import Context
from bot.client.forecast_job import Series
from bot.render.forecast import forecast_post, other_numbers_post, progress_text
from bot.render.post import File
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
    survey = await ctx.in_worker(partial(job.survey, matchup))
    end = now() + SECONDS

    async def show(fights: int) -> None:
        await ctx.whisper(progress_text(ctx.tr, fights, FIGHTS))

    forecast = await _played(ctx, Series(matchup, FIGHTS), end, show)
    if not forecast.fights:
        raise (
            Refusal("restarting")
            if ctx.background.stopping
            else Refusal("forecast-too-long", seconds=SECONDS)
        )
    post = forecast_post(ctx.tr, forecast, FIGHTS, survey.caveats)
    post.files = await _chart(ctx, forecast)
    await ctx.whisper(post)

    others = {}
    with suppress(Refusal):  # which would take the forecast's place
        for more in survey.other_numbers:
            other = await _played(ctx, Series(replace(matchup, more_foes=more), OTHER_FIGHTS), end)
            if other.fights:
                others[more] = other
    if others:
        await delivery.follow_up(
            ctx.interaction, other_numbers_post(ctx.tr, survey.foe, others), private=True
        )


async def _played(
    ctx: Context, series: Series, end: float, show: Callable[[int], Awaitable[None]] | None = None
) -> Forecast:
    """The fights that there was time for."""
    shown = now()
    with suppress(TimeoutError):
        # For a batch that waits behind a long job. One that has begun ends by itself.
        async with asyncio.timeout(end - now() + 2 * BATCH):
            while not series.is_done and now() < end and not ctx.background.stopping:
                if show and now() >= shown + _PROGRESS_EVERY:
                    await show(series.forecast.fights)
                    shown = now()
                series = await ctx.in_worker(partial(job.play_on, series, min(BATCH, end - now())))
    return series.forecast


async def _chart(ctx: Context, forecast: Forecast) -> list[File]:
    try:
        # In the painter, which no import can keep busy.
        png = await ctx.background.painter.run(
            ctx.request.server_id, partial(job.chart, ctx.tr.language, forecast)
        )
    except Refusal:
        return []
    except Exception:
        log.exception("The forecast's chart could not be drawn")  # the text says as much
        return []
    return [File("forecast.png", png, ctx.tr.plain("forecast-chart-description"))]
