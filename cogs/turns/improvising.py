"""An `/act` whose words name no action: the offer to play them as a described one."""

import msgspec
from discord.ext import commands
from msgspec.structs import replace

from bot.discord.context import Context
from bot.discord.slash import pressed
from bot.render.post import ROWS, Button, ControlRow, Option, Post, selects
from bot.render.press import Press
from bot.render.refusals import refusal_text
from bot.store import forms
from bot.store.fights import FightRecord
from bot.store.forms import Contents
from rules import Refusal
from rules.combat import targeting
from rules.combat.actions.act import OTHER
from rules.combat.actions.describing import clean_words
from rules.commands import Act
from rules.text import tidy

_VERB = "improvise"


async def play_or_offer(ctx: Context, act: Act) -> None:
    """Play an `/act` or, if its action is unknown, list the known ones and offer to play its words."""
    try:
        played = await ctx.table.play(ctx.request, act)
    except Refusal as refusal:
        if refusal.code != "unknown-action" or not tidy(act.action):
            raise
        await ctx.reply_privately(await _offer(ctx, act, refusal))
    else:
        await ctx.announce(played)


async def _offer(ctx: Context, act: Act, refusal: Refusal) -> Post:
    """Add the offer to the list, since nothing tells a misspelt keyword from a short description."""
    tr, record = ctx.tr, await ctx.fight_or_scene()
    described = replace(act, action=OTHER.name, note=clean_words(f"{act.action}\n{act.note}"))
    # The options are too long for a button's id.
    digest = await ctx.keep(Contents(_VERB, {}, {"act": msgspec.json.encode(described).decode()}))

    def id(page: object) -> str:
        return str(Press(_VERB, f"{digest}@{page}", record.id))

    rolls = bool(act.skill) or act.successes is not None
    skills = [] if rolls else dict.fromkeys(map(tr.plain.text, _skills(ctx, record, act)))
    rows: list[ControlRow] = [
        [Button(id(""), tr("button-improvise-check" if rolls else "button-improvise"), "primary")],
        *selects(id, tr("select-improvise"), [Option(skill, skill) for skill in skills])[: ROWS - 1],
    ]
    offer = tr("improvise" if rolls or skills else "improvise-no-skill")
    return Post(tr=tr, content=f"{refusal_text(tr, refusal)}\n\n{offer}", rows=rows)


def _skills(ctx: Context, record: FightRecord, act: Act) -> list[str]:
    view, caller = ctx.view(record), ctx.request.caller(record)
    named = targeting.select(record.fight.seen_by(caller), act.actor)[0] if act.actor else view.own(caller)
    return view.skills(caller, named[0].id) if named else []


class Improvising(commands.Cog):
    @pressed(_VERB)
    async def improvise(self, ctx: Context) -> None:
        """Play the described action, with the skill that was chosen. A double click acts once."""
        request, digest = ctx.request, ctx.press.argument.partition("@")[0]
        kept = await forms.use_up(ctx.table.db, request.server_id, request.user, digest)
        act = msgspec.json.decode(kept.context["act"], type=Act)
        try:
            played = await ctx.table.play(request, replace(act, skill=ctx.values[0]) if ctx.values else act)
        except Refusal:
            await ctx.keep(kept)  # the other choice may still do
            raise
        await ctx.announce(played)
