"""What a GM changes from a campaign's page: its house rules, its GMs, its name, and whether it goes on."""

from collections.abc import Sequence
from typing import Any

from discord.ext import commands

from bot.discord.context import CONFIRM_WITHIN, Context
from bot.discord.slash import pressed, reopens
from bot.library import campaigns as own_campaigns
from bot.library import party, sharing
from bot.render.forms import Form, TextBox
from bot.render.house import house_post, rule_value, spoken_name
from bot.render.post import Button, Option, PersonSelect, Post, Select
from bot.render.press import Press
from bot.store import campaigns
from bot.store.campaigns import Campaign
from cogs.campaign.page import page_post
from rules import Refusal
from rules.commands import Command, Contract, Rest, SetRule
from rules.core.house import describe, find_rule
from rules.text import clean_name, fold, tidy


async def _play(ctx: Context, campaign: Campaign, command: Command) -> None:
    request = await party.where_it_plays(ctx.table, ctx.request, campaign.id)
    await ctx.announce(await ctx.table.play(request, command))


def check_name_is_free(known: Sequence[Campaign], name: str, *, but: int = 0) -> None:
    if any(fold(each.name) == fold(name) and each.id != but for each in known):
        raise Refusal("campaign-name-taken", name=name)


async def _people_post(ctx: Context, campaign: Campaign) -> Post:
    tr, id = ctx.tr, str(campaign.id)
    banned = [f"<@{user}>" for user in await campaigns.banned(ctx.table.db, campaign.id)]
    channels = [f"<#{channel}>" for channel in await campaigns.channels_of(ctx.table.db, campaign.id)]
    lines = [
        tr("party-gms", names=tr.list((f"<@{gm}>" for gm in campaign.gms), most=30), count=len(campaign.gms)),
        *([tr("campaign-channels", names=tr.list(channels, most=30))] if channels else ()),
        tr("campaign-is-closed" if campaign.closed else "campaign-is-open"),
        tr("campaign-keeps-out", names=tr.list(banned, most=30))
        if banned
        else tr("campaign-keeps-nobody-out"),
    ]
    toggle = Press("newcomers", f"{id}:{int(campaign.closed)}")
    return Post(
        tr=tr,
        lines=lines,
        rows=[
            PersonSelect(str(Press("choose-gm", f"{id}:add")), tr("select-add-gm")),
            PersonSelect(str(Press("choose-gm", f"{id}:remove")), tr("select-remove-gm")),
            [Button(str(toggle), tr("button-open-campaign" if campaign.closed else "button-close-campaign"))],
        ],
    )


def _person_chosen(ctx: Context) -> sharing.Person:
    data: Any = ctx.interaction.data
    id, resolved = ctx.values[0], data["resolved"]
    user, member = resolved["users"][id], resolved.get("members", {}).get(id, {})
    if user.get("bot"):
        raise Refusal("not-a-person")
    return sharing.Person(int(id), tidy(member.get("nick") or user.get("global_name") or user["username"]))


class Settings(commands.Cog):
    @pressed("rest")
    async def rest(self, ctx: Context) -> None:
        await _play(ctx, await ctx.pressed_own_campaign(), Rest())

    @pressed("contract")
    async def contract(self, ctx: Context) -> None:
        await _play(ctx, await ctx.pressed_own_campaign(), Contract())

    @pressed("house")
    async def house(self, ctx: Context) -> None:
        tr, campaign = ctx.tr, await ctx.pressed_own_campaign()
        options = [
            Option(r.name, spoken_name(tr, r), rule_value(tr, r.value)) for r in describe(campaign.house)
        ]
        post = house_post(tr, campaign.system, campaign.house)
        post.rows = [Select(str(Press("choose-rule", str(campaign.id))), tr("select-rule"), options)]
        await ctx.reply_privately(post)

    @pressed("choose-rule")
    async def choose_a_rule(self, ctx: Context) -> None:
        await ctx.ask(self._rule_form(ctx, await ctx.pressed_own_campaign(), ctx.values[0]))

    @reopens("set-rule")
    async def reopen_a_rule(self, ctx: Context) -> Form:
        return self._rule_form(ctx, await ctx.pressed_own_campaign(), ctx.press.argument.partition(":")[2])

    def _rule_form(self, ctx: Context, campaign: Campaign, name: str) -> Form:
        tr, rule = ctx.tr.plain, find_rule(campaign.house, name)
        options = [
            Option(v, rule_value(tr, v), tr("default") if v == rule.default else "") for v in rule.choices
        ]
        fields: list[TextBox | Select] = [Select("choice", tr("form-rule-choice"), options)]
        fields += [] if all(map(str.isalpha, rule.choices)) else [TextBox("value", tr("form-rule-value"))]
        return Form(str(Press("set-rule", f"{campaign.id}:{rule.name}")), spoken_name(tr, rule), fields)

    @pressed("set-rule")
    async def set_a_rule(self, ctx: Context) -> None:
        campaign, value = (
            await ctx.pressed_own_campaign(),
            ctx.fields.get("value") or ctx.fields.get("choice"),
        )
        if not value:
            raise Refusal("no-change")
        await _play(ctx, campaign, SetRule(name=ctx.press.argument.partition(":")[2], value=value))

    @pressed("gms")
    async def people(self, ctx: Context) -> None:
        await ctx.reply_privately(await _people_post(ctx, await ctx.pressed_own_campaign()))

    @pressed("choose-gm")
    async def choose_a_gm(self, ctx: Context) -> None:
        campaign, decide = (
            await ctx.pressed_own_campaign(),
            sharing.share if ctx.press.argument.endswith(":add") else sharing.unshare,
        )
        await ctx.announce(
            await sharing.in_the_campaign(ctx.table, ctx.request, campaign.id, decide, _person_chosen(ctx))
        )

    @pressed("newcomers")
    async def newcomers(self, ctx: Context) -> None:
        campaign = (await ctx.pressed_own_campaign())._replace(closed=ctx.press.argument.endswith(":0"))
        await ctx.table.db.write(
            campaigns.update(campaign.id, closed=campaign.closed), deadline=ctx.request.deadline
        )
        await ctx.replace_message(await _people_post(ctx, campaign))

    @pressed("rename")
    async def ask_for_a_name(self, ctx: Context) -> None:
        await ctx.ask(await self.name_form(ctx), {"name": (await ctx.pressed_own_campaign()).name})

    @reopens("renamed")
    async def name_form(self, ctx: Context) -> Form:
        field = TextBox("name", ctx.tr("form-name"), required=True)
        return Form(
            str(Press("renamed", str((await ctx.pressed_own_campaign()).id))),
            ctx.tr("button-rename"),
            [field],
        )

    @pressed("renamed")
    async def rename(self, ctx: Context) -> None:
        campaign, name = await ctx.pressed_own_campaign(), clean_name(ctx.fields["name"])
        check_name_is_free(await own_campaigns.own(ctx.table, ctx.request), name, but=campaign.id)
        await ctx.table.db.write(
            campaigns.update(campaign.id, name=name, made_for=None), deadline=ctx.request.deadline
        )
        await ctx.reply_privately(await page_post(ctx, campaign._replace(name=name)))

    @pressed("delete-campaign")
    async def ask_to_confirm(self, ctx: Context) -> None:
        tr, campaign = ctx.tr, await self._to_delete(ctx)
        confirm = Button(
            str(Press("delete-campaign-now", f"{campaign.id}:{ctx.table.now()}")),
            tr("button-delete-campaign-now"),
            "danger",
        )
        await ctx.reply_privately(
            Post(tr=tr, content=tr("campaign-confirm-delete", name=tr.name(campaign.name)), rows=[[confirm]])
        )

    @pressed("delete-campaign-now")
    async def delete(self, ctx: Context) -> None:
        table, tr, campaign = ctx.table, ctx.tr, await self._to_delete(ctx)
        if table.now() - int(*ctx.arguments(r"\d+:(\d{1,12})")) > CONFIRM_WITHIN:
            raise Refusal("stale-button")
        fights = await campaigns.current_fights(table.db, campaign.id)
        await table.db.write(*campaigns.remove(campaign.id), deadline=ctx.request.deadline)
        for fight in fights:
            table.cache.evict(fight.channel_id)
        await ctx.replace_message(Post(tr=tr, content=tr("campaign-deleted", name=tr.name(campaign.name))))

    async def _to_delete(self, ctx: Context) -> Campaign:
        campaign = await ctx.pressed_own_campaign()
        if ctx.request.user != campaign.gms[0]:
            raise Refusal("first-gm-only")
        return campaign
