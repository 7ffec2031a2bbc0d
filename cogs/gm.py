"""`/gm`: the GM's rulings. Rights are checked in the rules, not here."""

from typing import Literal

import discord
from discord.ext import commands

from bot.client.context import Context
from bot.client.slash import group, slash
from bot.client.tenancier import Tenancier
from bot.render.house import house_post, rule_line
from bot.table import history, sharing
from cogs import whole_field
from cogs.options import Anyone, HarmfulStep, Mark, RuleName, RuleValue, Someone, person
from rules import Refusal
from rules import commands as c
from rules.core.house import find_rule
from rules.refusal import Term
from rules.sheets.locations import Location


class Gm(commands.Cog):
    gm = group("gm")

    @slash("set", gm)
    async def set(
        self,
        ctx: Context,
        target: Anyone,
        stats: str = "",
        reason: str = "",
        owner: discord.User | None = None,
    ) -> None:
        id, name = person(owner)
        await ctx.play(c.SetStats(target=target, stats=stats, reason=reason, owner=id, owner_name=name))

    @slash("damage", gm)
    async def damage(
        self, ctx: Context, target: Anyone, amount: str, raw: bool = False, reason: str = ""
    ) -> None:
        await ctx.play(c.Damage(target=target, amount=amount, raw=raw, reason=reason))

    @slash("heal", gm)
    async def heal(self, ctx: Context, target: Anyone, amount: str, reason: str = "") -> None:
        await ctx.play(c.Heal(target=target, amount=amount, reason=reason))

    @slash("give", gm)
    async def give(self, ctx: Context, target: Anyone, stats: str, reason: str = "") -> None:
        await ctx.play(c.Give(target=target, stats=stats, reason=reason))

    @slash("order", gm)
    async def order(self, ctx: Context, target: Anyone, before: Someone, reason: str = "") -> None:
        await ctx.play(c.Reorder(target=target, before=before, reason=reason))

    @slash("turn", gm)
    async def turn(self, ctx: Context, target: Someone, reason: str = "") -> None:
        await ctx.play(c.GiveTurn(target=target, reason=reason))

    @slash("hide", gm)
    async def hide(self, ctx: Context, target: Anyone) -> None:
        await ctx.play(c.Hide(target=target))

    @slash("reveal", gm)
    async def reveal(self, ctx: Context, target: Anyone) -> None:
        await ctx.play(c.Hide(target=target, hidden=False))

    @slash("contact", gm)
    async def contact(
        self, ctx: Context, target: Anyone, other: Anyone, off: bool = False, reason: str = ""
    ) -> None:
        await ctx.play(c.Contact(target=target, other=other, off=off, reason=reason))

    @slash("place", gm)
    async def place(self, ctx: Context, target: Anyone, at: Mark, reason: str = "") -> None:
        await ctx.play(c.Place(target=target, at=at, reason=reason))

    @slash("terrain", gm)
    async def terrain(
        self,
        ctx: Context,
        kind: Literal["rough", "water", "landmark"],
        start: int | None = None,
        to: int | None = None,
        name: str = "",
        remove: bool = False,
    ) -> None:
        await ctx.play(c.SetTerrain(kind=kind, start=start, end=to, name=name, remove=remove))

    @slash("field", gm)
    async def field(self, ctx: Context, off: bool = False) -> None:
        await (ctx.play(c.DropField()) if off else whole_field.show(ctx))

    @slash("wound", gm)
    async def wound(
        self,
        ctx: Context,
        target: Anyone,
        note: str = "",
        stats: str = "",
        location: Location | None = None,
    ) -> None:
        await ctx.play(c.Wound(target=target, note=note, stats=stats, location=location))

    @slash("contract", gm)
    async def contract(self, ctx: Context) -> None:
        await ctx.play(c.Contract())

    @slash("rules", gm)
    async def rules(self, ctx: Context, name: RuleName = "", value: RuleValue = "") -> None:
        if value and not name:
            raise Refusal("option-needed", option=Term("option-name"))
        if value:
            await ctx.play(c.SetRule(name=name, value=value))
            return
        fight = (await ctx.last_fight()).fight
        tr = ctx.tr
        await ctx.whisper(
            rule_line(tr, find_rule(fight.house, name)) if name else house_post(tr, fight.system, fight.house)
        )

    @slash("share", gm)
    async def share(self, ctx: Context, user: discord.User, remove: bool = False) -> None:
        change = sharing.unshare if remove else sharing.share
        await ctx.announce(await change(ctx.table, ctx.request, user.id, person(user)[1]))

    @slash("cancel", gm)
    async def cancel(self, ctx: Context, step: HarmfulStep, reason: str = "") -> None:
        await ctx.announce(await history.cancel(ctx.table, ctx.request, step, reason))


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(Gm())
