"""`/forecast`: how a fight is likely to go, for its GM alone."""

import logging
from contextlib import suppress
from functools import partial

from discord.ext import commands
from msgspec import json
from msgspec.structs import replace

from bot.discord.client import Tenancier
from bot.discord.context import Context
from bot.discord.options import EncounterName, Foes
from bot.discord.slash import pressed, slash
from bot.language import shorten
from bot.library import encounters
from bot.library.encounters import NamedEncounter
from bot.messages import delivery
from bot.render.encounters import foes_text
from bot.render.post import Button, File, Post
from bot.render.press import Press
from bot.render.things import with_count
from bot.store import forms
from bot.store.forms import Contents
from cogs.forecast import jobs, matchups, report, sizing
from cogs.forecast.jobs import Survey
from cogs.forecast.matchups import Asked
from cogs.forecast.playing import Forecaster, is_clear, is_roughly_clear
from rules import Refusal, limits
from rules.play.automatic import choose_carelessly
from rules.play.forecast import ENOUGH, Difficulty, Forecast
from rules.play.trials import Matchup
from rules.text import fold, free_name

log = logging.getLogger(__name__)

_SAVE = "forecast-save"


def _forecaster(ctx: Context) -> Forecaster:
    forecaster = Forecaster(ctx.in_worker, lambda: ctx.background.stopping)
    forecaster.show_progress = lambda count: ctx.reply_privately(ctx.tr("forecast-progress", count=count))
    return forecaster


async def _answer(ctx: Context, asked: Asked) -> None:
    """Play a forecast and send it, then follow up with one foe more and one fewer."""
    matchup, _ = await matchups.asked_for(ctx.table, ctx.request, asked)
    survey, forecaster = await ctx.in_worker(partial(jobs.survey, matchup)), _forecaster(ctx)
    forecast = await forecaster.play(matchup, is_clear)
    if not forecast.fights:
        raise forecaster.out_of_time()
    await ctx.reply_privately(await _reported(ctx, forecaster, matchup, survey, forecast))

    others, forecaster.show_progress = {}, None
    with suppress(Refusal):  # which would take the forecast's place
        for more in survey.other_numbers:
            other = await forecaster.play(replace(matchup, more_foes=more), is_roughly_clear)
            if other.fights >= ENOUGH:
                others[more] = other
    if others:
        post = report.other_numbers_post(ctx.tr, survey.foe, others)
        await delivery.follow_up(ctx.interaction, post, private=True)


async def _size(ctx: Context, asked: Asked, wanted: Difficulty) -> None:
    """Send the fight of that difficulty with a button that saves it, or say that no number makes one."""
    if not asked.names_foes:
        raise Refusal("forecast-size-what")
    try:
        matchup, lineup = await matchups.asked_for(ctx.table, ctx.request, asked)
    except Refusal as refusal:
        asked = replace(asked, foes=sizing.with_plurals_counted(asked.foes, refusal))
        matchup, lineup = await matchups.asked_for(ctx.table, ctx.request, asked)
    assert lineup is not None
    tr, foe, forecaster = ctx.tr, sizing.varied(lineup).name, _forecaster(ctx)
    await ctx.in_worker(partial(jobs.survey, matchup))  # refuses a sheet that cannot be played
    count, nearest = await sizing.find(forecaster, matchup, lineup, wanted)
    if count is None:
        tried = [(sizing.with_copies(lineup, n).encounter, forecast) for n, forecast in nearest.items()]
        await ctx.reply_privately(report.no_number_post(tr, foe, wanted, tried))
        return
    sized = sizing.with_copies(lineup, count)
    matchup = replace(matchup, arrivals=sized.commands)
    survey = await ctx.in_worker(partial(jobs.survey, matchup))
    post = await _reported(ctx, forecaster, matchup, survey, nearest[count])
    word = tr.plain(f"choice-{wanted}")
    heading = "forecast-sized-reinforced" if survey.present else "forecast-sized"
    post.lines.insert(0, tr(heading, foes=foes_text(tr, sized.encounter), difficulty=word))
    facts = {"asked": json.encode(asked).decode(), "system": lineup.system, "count": str(count), "word": word}
    digest = await ctx.keep(Contents(_SAVE, {}, facts))
    post.rows = [[Button(str(Press(_SAVE, digest)), tr.plain("forecast-save"), "success")]]
    await ctx.reply_privately(post)


async def _reported(
    ctx: Context, forecaster: Forecaster, matchup: Matchup, survey: Survey, forecast: Forecast
) -> Post:
    careless = await forecaster.play(replace(matchup, player=choose_carelessly), is_roughly_clear)
    post = report.forecast_post(ctx.tr, survey, forecast, careless, is_cut_short=not is_clear(forecast))
    post.files = await _chart(ctx, forecast) if forecast.fights >= ENOUGH else []
    return post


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
    async def forecast(
        self,
        ctx: Context,
        encounter: EncounterName = "",
        foes: Foes = "",
        difficulty: Difficulty | None = None,
        distance: int | None = None,
    ) -> None:
        user, asked = ctx.request.user, Asked(encounter.strip(), foes.strip(), distance)
        if user in self._waiting:
            raise Refusal("forecast-under-way")
        self._waiting.add(user)
        try:
            await ctx.defer_privately()
            await (_size(ctx, asked, difficulty) if difficulty else _answer(ctx, asked))
        finally:
            self._waiting.discard(user)

    @pressed(_SAVE)
    async def save(self, ctx: Context) -> None:
        """Save the fight that was found as a new encounter, once."""
        table, request, digest = ctx.table, ctx.request, ctx.press.argument
        facts = (await ctx.recall(digest)).context
        system, asked = facts["system"], json.decode(facts["asked"], type=Asked)
        lineup = sizing.with_copies(
            await matchups.lineup_of(table, request, system, asked), int(facts["count"])
        )
        stem = " + ".join(with_count(group.name, group.count) for group in lineup.encounter.groups)
        if asked.encounter:
            stem = (await encounters.find(table, request, asked.encounter, system)).name
        wanted = f"{shorten(stem, limits.NAME - len(facts['word']) - 3)} ({facts['word']})"
        name = free_name(
            wanted, {fold(each.name) for each in await encounters.listed(table, request, system)}
        )
        kept = NamedEncounter(name, system, lineup.encounter)
        await encounters.own_commands(table, request, kept)  # refuses the creatures that another GM has lent
        await forms.use_up(table.db, request.server_id, request.user, digest)
        await encounters.save(table, request, kept)
        await ctx.reply_privately(
            ctx.tr("forecast-saved", name=ctx.tr.name(name), foes=foes_text(ctx.tr, kept.encounter))
        )


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(Forecasts())
