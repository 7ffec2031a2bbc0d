"""The buttons that lead into a campaign: to its page, its party, or another channel."""

from discord.ext import commands

from bot.discord import joining
from bot.discord.context import Context
from bot.discord.errors import refusal_post
from bot.discord.slash import pressed, refused, reopens
from bot.library import campaigns as own_campaigns
from bot.library import rights
from bot.render.campaigns import campaign_choices
from bot.render.forms import Form
from bot.render.post import Button, Post
from bot.render.press import Press
from bot.render.sheet_text import sheet_post
from bot.store import campaigns
from bot.store.campaigns import Campaign
from bot.table.campaigns import visits
from bot.table.request import Played
from cogs.campaign import files, members
from cogs.campaign.page import page_button, page_post
from rules import Refusal


def door(campaign: Campaign) -> joining.Door:
    return joining.Door(campaign.system, campaign.id, str(Press("joined-party", str(campaign.id))), False)


async def _chosen(ctx: Context) -> Campaign:
    """Return the campaign of a button or, where there were too many for buttons, of a select."""
    if ctx.values:
        return await campaigns.by_id(ctx.table.db, ctx.request.server_id, int(ctx.values[0]))
    return await ctx.pressed_campaign()


async def invite(ctx: Context, campaign: Campaign, text: str) -> None:
    tr = await ctx.table_language()
    content = tr(
        text, name=tr.name(campaign.name), game=tr(f"game-{campaign.system}"), gm=f"<@{ctx.request.user}>"
    )
    await ctx.reply_publicly(
        Post(tr=tr, content=content, rows=[[page_button(tr, campaign, "join-party", "success")]])
    )


async def bring_here(ctx: Context, campaign: Campaign) -> None:
    rights.check_runs(ctx.request, campaign)
    played = await own_campaigns.bring_here(ctx.table, ctx.request, campaign)
    await (ctx.announce(played) if played else invite(ctx, campaign, "campaign-here"))


async def _show_what_was_offered(ctx: Context, played: Played) -> None:
    newcomer = played.after.fight.combatants[-1]
    post = sheet_post(ctx.tr, played.after.system, newcomer.sheet)
    post.rows = [[Button(str(Press("edit", str(newcomer.character))), ctx.tr("button-edit"))]]
    await ctx.announce(played, post)


class Buttons(commands.Cog):
    @pressed("party")
    async def page(self, ctx: Context) -> None:
        page = "" if ctx.values else ctx.arguments(r"\d+:?(\d{0,3})")[0]
        post = await page_post(ctx, await _chosen(ctx), int(page or 0))
        await (ctx.replace_message(post) if page else ctx.reply_privately(post))

    @refused("which-campaign", "no-campaign")
    async def ask_which(self, ctx: Context, refusal: Refusal) -> Post:
        """Offer the pages of the channel's campaigns or, if it has none, of the caller's own."""
        known = [visit.campaign for visit in await visits(ctx.table.db, ctx.request)]
        known = known or await own_campaigns.own(ctx.table, ctx.request)
        post = refusal_post(ctx, refusal)
        post.rows = campaign_choices(ctx.tr, "party", [(campaign.id, campaign.name) for campaign in known])
        return post

    @refused("party-only")
    async def offer_to_join(self, ctx: Context, refusal: Refusal) -> Post:
        post, id = refusal_post(ctx, refusal), refusal.facts["campaign"]
        post.rows = (
            [[Button(str(Press("join-party", str(id))), ctx.tr("button-join-party"), "success")]]
            if id
            else []
        )
        return post

    @pressed("continue")
    async def here_pressed(self, ctx: Context) -> None:
        await bring_here(ctx, await _chosen(ctx))

    @pressed("join-party")
    async def join_pressed(self, ctx: Context) -> None:
        await joining.join(ctx, door(await _chosen(ctx)), **await ctx.form_context())

    @pressed("new-character")
    async def new_character(self, ctx: Context) -> None:
        await joining.offer_the_ways(ctx, door(await ctx.pressed_campaign()))

    @reopens("joined-party")
    async def join_form(self, ctx: Context) -> Form:
        return joining.form(ctx, door(await ctx.pressed_campaign()))

    @pressed("joined-party")
    async def joined(self, ctx: Context) -> None:
        await joining.join_by_form(ctx, door(await ctx.pressed_campaign()))

    @pressed("play-a-copy")
    async def play_a_copy(self, ctx: Context) -> None:
        played = await members.play_a_copy(ctx.table, ctx.request, int(*ctx.arguments(r"(\d{1,19})")))
        await ctx.announce(played)

    @pressed("accept")
    async def accept(self, ctx: Context) -> None:
        id, changes, to = map(int, ctx.arguments(r"\d+:(\d{1,19}):(\d{1,9}):(\d{1,20})"))
        if to != ctx.request.user:
            raise Refusal("offer-not-yours")
        played = await members.accept(ctx.table, ctx.request, await ctx.pressed_campaign(), id, changes)
        await _show_what_was_offered(ctx, played)

    @pressed("accept-ready-made")
    async def accept_ready_made(self, ctx: Context) -> None:
        number, to = map(int, ctx.arguments(r"\d+:(\d):(\d{1,20})"))
        if to != ctx.request.user:
            raise Refusal("offer-not-yours")
        played = await members.accept_ready_made(ctx.table, ctx.request, await ctx.pressed_campaign(), number)
        await _show_what_was_offered(ctx, played)

    @pressed("import-campaign")
    async def import_confirmed(self, ctx: Context) -> None:
        await files.import_attached(ctx)
