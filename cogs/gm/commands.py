"""`/gm`: the GM's rulings."""

from typing import Annotated, Literal

import discord
from discord.ext import commands

from bot.discord.autocomplete import Labelled, Labelling, meant, typed_option
from bot.discord.client import Tenancier
from bot.discord.context import Context
from bot.discord.options import Anyone, Holders, Mark, Someone, person
from bot.discord.slash import group, slash
from bot.library import sharing
from bot.messages import failures
from bot.render.field_text import field_lines
from bot.render.house import house_post, rule_line, rule_value, spoken_name
from bot.render.post import DESCRIPTION, Post
from cogs.gm import cancelling
from cogs.gm.cancelling import HarmfulStep
from cogs.gm.panel import Panel
from rules import Refusal, limits
from rules import commands as c
from rules.combat.rights import check_gm
from rules.core import house
from rules.core.house import HouseRules, find_rule
from rules.refusal import Term
from rules.sheets.locations import Location


async def _house(ctx: Context) -> tuple[str, HouseRules]:
    """Return the game that is played here, and its house rules."""
    if record := await ctx.table.open_fight(ctx.request):
        return record.system, record.fight.house
    campaign = await ctx.table.campaign(ctx.request)
    return campaign.system, campaign.house


async def rule_names(ctx: Context) -> list[Labelled]:
    rules = house.describe((await _house(ctx))[1])
    return [Labelled(spoken_name(ctx.tr, rule), rule.name, ctx.tr(f"rule-{rule.name}")) for rule in rules]


RuleName = Annotated[str, Labelling(rule_names)]


async def rule_values(ctx: Context) -> list[Labelled]:
    name = meant(typed_option(ctx, "name") or "", await rule_names(ctx))
    rule = house.find_rule((await _house(ctx))[1], name)
    return [Labelled(rule_value(ctx.tr, v), v, v == rule.default and ctx.tr("default")) for v in rule.choices]


RuleValueText = Annotated[str, Labelling(rule_values)]


async def show_field(ctx: Context) -> None:
    """Show the GM the whole field privately: its text at once, then its picture."""
    record = await ctx.open_fight()
    check_gm(ctx.request.caller(record))
    lines = field_lines(ctx.tr, ctx.view(record), DESCRIPTION, limits.COMBATANTS)
    if not lines:
        raise Refusal("no-field")
    post = Post(tr=ctx.tr, lines=lines, footer=ctx.tr("gm-only-view"))
    sent = await ctx.reply_privately(post)
    if sent and (picture := await ctx.trackers.pictures.of(ctx.tr, record, gm=True)):
        post.files = [picture]
        with failures.may_fail("The field's picture", record.channel_id):
            await sent.rewrite(post)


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
        self, ctx: Context, target: Anyone, amount: str, raw: bool = False, reason: str = "", nature: str = ""
    ) -> None:
        await ctx.play(c.Damage(target=target, amount=amount, raw=raw, reason=reason, nature=nature))

    @slash("heal", gm)
    async def heal(self, ctx: Context, target: Anyone, amount: str, reason: str = "") -> None:
        await ctx.play(c.Heal(target=target, amount=amount, reason=reason))

    @slash("rest", gm)
    async def rest(self, ctx: Context, target: Anyone = "", amount: str = "", reason: str = "") -> None:
        await ctx.play(c.Rest(target=target or c.Rest().target, amount=amount, reason=reason))

    @slash("give", gm)
    async def give(self, ctx: Context, target: Holders, stats: str, reason: str = "") -> None:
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
        await (ctx.play(c.DropField()) if off else show_field(ctx))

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
    async def rules(self, ctx: Context, name: RuleName = "", value: RuleValueText = "") -> None:
        if value and not name:
            raise Refusal("option-needed", option=Term("option-name"))
        if value:
            await ctx.play(c.SetRule(name=name, value=value))
            return
        tr, (system, rules) = ctx.tr, await _house(ctx)
        await ctx.reply_privately(
            rule_line(tr, find_rule(rules, name)) if name else house_post(tr, system, rules)
        )

    @slash("share", gm)
    async def share(
        self, ctx: Context, user: discord.User, remove: bool = False, campaign: bool = False
    ) -> None:
        table, request = ctx.table, ctx.request
        decide, who = sharing.unshare if remove else sharing.share, sharing.Person(user.id, person(user)[1])
        if campaign:
            id = (await table.campaign(request)).id
            await ctx.announce(await sharing.in_the_campaign(table, request, id, decide, who))
        elif remove or await table.open_fight(request):
            await ctx.announce(await sharing.in_the_fight(table, request, decide, who))
        else:
            raise Refusal("share-no-fight")

    @slash("cancel", gm)
    async def cancel(self, ctx: Context, step: HarmfulStep, reason: str = "") -> None:
        await ctx.announce(await cancelling.cancel(ctx.table, ctx.request, step, reason))


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(Gm())
    await bot.add_cog(Panel())
