"""A player's way into a fight or a party: by name, with one tap, or through the form for a new character."""

from typing import Annotated, NamedTuple

from bot.discord.autocomplete import Suggesting
from bot.discord.context import Context
from bot.discord.options import saved_names
from bot.discord.sheet_replies import announce_sheet, edit_button
from bot.library import party, sheets
from bot.render.forms import Form, TextBox
from bot.render.sheet_text import understood_post
from bot.render.statlines import quoted
from bot.store.forms import Contents
from rules.games import GAMES
from rules.sheets.reading.result import Purpose
from rules.sheets.statline import as_weapons, read
from rules.text import tidy


class Door(NamedTuple):
    """What a character is to join."""

    system: str
    campaign_id: int
    form_id: str  # of the form for a new character
    is_a_fight: bool


async def join(ctx: Context, door: Door, name: str = "", stats: str = "") -> None:
    """Bring in the caller's character of that name or else its usual one, or open the form for a new one."""
    name = name or read(stats, GAMES[door.system].sheets.keys, Purpose.NEW_SHEET).name
    if not name:
        usual = await party.usual_character(ctx.table, ctx.request, door.campaign_id, door.system)
        if usual is None:
            await ctx.ask(form(ctx, door), {"stats": stats} if stats else {})
            return
        name = usual.name
    if stats and not ctx.is_a_form and ctx.resent is None:
        ctx.typed = Contents(door.form_id, {"name": tidy(name), "stats": stats}, {})
    scene = None if door.is_a_fight else door.campaign_id
    played = await party.join(ctx.table, ctx.request, name, stats, scene=scene, bare_number=ctx.bare_number)
    aside = None
    if played.written and stats:
        aside = understood_post(ctx.tr, door.system, played.written)
        aside.rows = [[edit_button(ctx.tr, played.after.fight.combatants[-1].character or 0, played.written)]]
    await announce_sheet(ctx, played, aside)


def form(ctx: Context, door: Door) -> Form:
    tr, system = ctx.tr, door.system
    fields = [
        TextBox("name", tr("form-name"), required=True),
        TextBox("first", tr(f"form-first-{system}"), tr(f"form-first-{system}-example")),
        TextBox("hp", tr("form-hp"), "12"),
        TextBox("weapon", tr("form-weapon"), tr(f"form-weapon-{system}")),
        TextBox("stats", tr("form-rest"), tr(f"form-rest-{system}"), long=True),
    ]
    return Form(door.form_id, tr("form-join"), fields)


async def join_by_form(ctx: Context, door: Door) -> None:
    fields = ctx.fields
    values = ((GAMES[door.system].sheets.form_key, fields.get("first")), ("hp", fields.get("hp")))
    numbers = "".join(f"\n{key}={quoted(value)}" for key, value in values if value)
    # The numbers go last, so that they win over a pasted sheet, under a heading that ends its notes.
    numbers = numbers and f"\n\nstats:{numbers}"
    stats = as_weapons(fields.get("weapon", "")) + fields.get("stats", "") + numbers
    await join(ctx, door, fields["name"] or " ", stats)


async def own_characters(ctx: Context, typed: str) -> list[str]:
    return await saved_names(ctx, typed, await sheets.system_here(ctx.table, ctx.request), bestiary=False)


OwnCharacter = Annotated[str, Suggesting(own_characters)]
