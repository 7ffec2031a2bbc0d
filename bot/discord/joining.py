"""A player's way into a fight or a party: by name, with one tap, or with a new character."""

from typing import Annotated, NamedTuple

from bot.discord.autocomplete import Suggesting
from bot.discord.context import Context
from bot.discord.options import saved_names
from bot.discord.sheet_replies import announce_sheet, reply_post
from bot.library import party, sheets
from bot.render.forms import Form, TextBox
from bot.render.new_sheets import ways_post
from bot.store.forms import Contents
from rules.text import tidy


class Door(NamedTuple):
    """What a character is to join."""

    system: str
    campaign_id: int
    form_id: str  # of the form in which a name and its stats are corrected
    is_a_fight: bool


async def join(ctx: Context, door: Door, name: str = "", stats: str = "") -> None:
    """Bring in the caller's character of that name or else its usual one, or offer the ways to make one."""
    name = name or (stats and sheets.name_in(door.system, stats))
    if not name:
        usual = await party.usual_character(ctx.table, ctx.request, door.campaign_id, door.system)
        if usual is None:
            await (ctx.ask(form(ctx, door), {"stats": stats}) if stats else offer_the_ways(ctx, door))
            return
        name = usual.name
    if stats and not ctx.is_a_form and ctx.resent is None:
        ctx.typed = Contents(door.form_id, {"name": tidy(name), "stats": stats}, {})
    scene = None if door.is_a_fight else door.campaign_id
    played = await party.join(ctx.table, ctx.request, name, stats, scene=scene, bare_number=ctx.bare_number)
    aside = None
    if played.written and stats:
        character = played.after.fight.combatants[-1].character or 0
        aside = reply_post(ctx.tr, door.system, character, played.written)
    await announce_sheet(ctx, played, aside)


async def offer_the_ways(ctx: Context, door: Door) -> None:
    await ctx.reply_privately(ways_post(ctx.tr, door.system, campaign_id=door.campaign_id))


def form(ctx: Context, door: Door) -> Form:
    tr = ctx.tr
    fields = [
        TextBox("name", tr("form-name"), required=True),
        TextBox("stats", tr("form-stats"), tr(f"example-{door.system}"), long=True),
    ]
    return Form(door.form_id, tr("form-join"), fields)


async def join_by_form(ctx: Context, door: Door) -> None:
    await join(ctx, door, ctx.fields["name"] or " ", ctx.fields["stats"])


async def own_characters(ctx: Context, typed: str) -> list[str]:
    return await saved_names(ctx, typed, await sheets.system_here(ctx.table, ctx.request), bestiary=False)


OwnCharacter = Annotated[str, Suggesting(own_characters)]
