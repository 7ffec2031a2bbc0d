"""`/campaign` and `/party`."""

from typing import Annotated

import discord
from discord.ext import commands

from bot import bestiary
from bot.discord import joining
from bot.discord.autocomplete import Suggesting, containing
from bot.discord.client import Tenancier
from bot.discord.context import Context
from bot.discord.joining import OwnCharacter
from bot.discord.options import CampaignName, System, person
from bot.discord.slash import group, pressed, reopens, slash
from bot.language import LANGUAGES
from bot.library import campaigns as own_campaigns
from bot.library import rights, sharing, sheets
from bot.library.party import campaign_to_join
from bot.render.campaigns import campaign_choices
from bot.render.events import tell
from bot.render.first_steps import CAMPAIGN
from bot.render.forms import Form, Menu, TextBox
from bot.render.house import inherited_lines
from bot.render.post import OPTIONS, Button, Option, Post
from bot.render.press import Press
from bot.render.refusals import explain
from bot.store import campaigns, characters, servers
from bot.store.campaigns import Campaign
from bot.store.forms import Contents
from bot.table.campaigns import visits
from bot.table.channels import house_of, memories
from bot.table.request import Played
from cogs.campaign import files, members
from cogs.campaign.buttons import Buttons, bring_here, door, invite
from cogs.campaign.page import page_post
from cogs.campaign.settings import Settings, check_name_is_free
from rules import Refusal
from rules.games import DEFAULT_GAME, GAMES
from rules.text import clean_name, fold, pick

_OURS = "🔧"  # before a title, it means the ready-made even where the GM has a namesake
_NO_SUCH_PERSON = (10007, 10013)  # Discord's codes for an unknown member, and an unknown user


async def leaving_names(ctx: Context, typed: str) -> list[str]:
    return containing(
        (character.name for _, character in await members.who_may_leave(ctx.table, ctx.request)), typed
    )


async def names_here(ctx: Context, typed: str) -> list[str]:
    return containing((visit.campaign.name for visit in await visits(ctx.table.db, ctx.request)), typed)


async def offerable(ctx: Context, typed: str) -> list[str]:
    """Suggest the caller's characters, then the ready-mades of the game here."""
    system = await sheets.system_here(ctx.table, ctx.request)
    ready = bestiary.ready_mades(system, ctx.tr.language) if system else ()
    own = await joining.own_characters(ctx, typed)
    return [*own[: OPTIONS - len(ready)], *containing((f"{_OURS} {each.title}" for each in ready), typed)]


Offerable = Annotated[str, Suggesting(offerable)]
MemberName = Annotated[str, Suggesting(leaving_names)]
CampaignHere = Annotated[str, Suggesting(names_here)]


async def _own_here(ctx: Context) -> Campaign:
    campaign = await ctx.table.campaign(ctx.request)
    rights.check_runs(ctx.request, campaign)
    return campaign


async def _ready_made_meant(ctx: Context, system: str, name: str) -> int | None:
    """Return the number of the ready-made with that title, unless the caller has a sheet of that name."""
    if sheets.exactly(await characters.listed(ctx.table.db, sheets.sheet_list_of(ctx.request), system), name):
        return None
    numbers = {
        fold(each.title): number
        for language in LANGUAGES
        for number, each in enumerate(bestiary.ready_mades(system, language))
    }
    return numbers.get(fold(name.strip().removeprefix(_OURS)))


async def _announce_all(ctx: Context, steps: list[Played]) -> None:
    """Tell of steps in fights, and of the last, a scene's: that one in public only where it belongs."""
    *fights, scene = steps
    if any(visit.campaign.id == scene.after.id for visit in await visits(ctx.table.db, ctx.request)):
        await ctx.announce(scene)
    else:
        await ctx.reply_privately(Post(tr=ctx.tr, lines=tell(ctx.tr, scene.after.system, scene.events)))
    for played in fights:
        await ctx.announcer.announce(played)


async def _is_still_here(ctx: Context, user: int) -> bool:
    guild, bot = ctx.interaction.guild, ctx.interaction.client.user
    assert guild is not None and bot is not None
    try:
        # The bot itself holds a campaign whose GMs were erased.
        return user != bot.id and bool(await guild.fetch_member(user))
    except discord.NotFound as error:
        return error.code not in _NO_SUCH_PERSON


async def _start(ctx: Context, name: str, system: str | None) -> None:
    table, request = ctx.table, ctx.request
    name, known = clean_name(name), await own_campaigns.own(table, request)
    check_name_is_free(known, name)
    own, parent = await memories(table, request)
    system = system or own.system or parent.system or await sheets.last_system(table, request) or DEFAULT_GAME
    campaign = own_campaigns.new(request, known, name, system, house_of(system, own, parent))
    changes = own_campaigns.saving_here(table, request, campaign)
    if (await table.settings(request.server_id)).language is None:
        changes.append(servers.configure(table.db, request.server_id, language=request.language))
    await table.servers.write(request.server_id, *changes, deadline=request.deadline)
    await invite(ctx, campaign, "campaign-started")
    if lines := inherited_lines(ctx.tr, campaign.house):
        await ctx.reply_privately(Post(tr=ctx.tr, lines=lines))


class Campaigns(commands.Cog):
    campaign = group("campaign")

    @slash("party")
    async def party(self, ctx: Context) -> None:
        await ctx.reply_privately(await page_post(ctx, await ctx.table.campaign(ctx.request)))

    @slash("start", campaign)
    async def start(self, ctx: Context, name: str, system: System | None = None) -> None:
        await _start(ctx, name, system)

    @reopens("campaign-named")
    async def start_form(self, ctx: Context) -> Form:
        tr = ctx.tr
        games = Menu(
            "system", tr("form-campaign-game"), [Option(g, tr(f"game-{g}")) for g in GAMES], required=True
        )
        fields: list[TextBox | Menu] = [TextBox("name", tr("form-name"), required=True), games]
        return Form(str(Press("campaign-named")), tr(f"button-{CAMPAIGN}"), fields, tr("form-campaign-about"))

    @pressed(CAMPAIGN)
    async def start_pressed(self, ctx: Context) -> None:
        await ctx.ask(await self.start_form(ctx))

    @pressed("campaign-named")
    async def start_filled(self, ctx: Context) -> None:
        await _start(ctx, ctx.fields["name"], ctx.fields["system"])

    @slash("here", campaign)
    async def here(self, ctx: Context, name: CampaignName) -> None:
        await bring_here(ctx, await own_campaigns.find(ctx.table, ctx.request, name))

    @slash("join", campaign)
    async def join(self, ctx: Context, name: OwnCharacter = "", stats: str = "") -> None:
        try:
            campaign = await campaign_to_join(ctx.table, ctx.request)
        except Refusal as refusal:
            if refusal.code != "which-campaign":
                raise
            known = [
                (visit.campaign.id, visit.campaign.name) for visit in await visits(ctx.table.db, ctx.request)
            ]
            digest = await ctx.keep(Contents("join-party", {}, {"name": name, "stats": stats}))
            rows = campaign_choices(ctx.tr, "join-party", known, digest)
            await ctx.reply_privately(Post(tr=ctx.tr, content=f"❓ {explain(ctx.tr, refusal)}", rows=rows))
            return
        await joining.join(ctx, door(campaign), name, stats)

    @slash("leave", campaign)
    async def leave(self, ctx: Context, name: MemberName) -> None:
        await _announce_all(ctx, await members.leave(ctx.table, ctx.request, name))

    @slash("offer", campaign)
    async def offer(self, ctx: Context, user: discord.User, name: Offerable) -> None:
        campaign, tr, to = await _own_here(ctx), await ctx.table_language(), person(user)[0] or 0
        if (number := await _ready_made_meant(ctx, campaign.system, name)) is not None:
            press = Press("accept-ready-made", f"{campaign.id}:{number}:{to}")
            offered = f"{_OURS} {tr.name(bestiary.ready_mades(campaign.system, tr.language)[number].title)}"
        else:
            own = await sheets.find(ctx.table, ctx.request, name, campaign.system, bestiary=False, own=True)
            press, offered = Press("accept", f"{campaign.id}:{own.id}:{own.changes}:{to}"), tr.name(own.name)
        accept = Button(str(press), tr("button-accept"), "success")
        text = tr("sheet-offered", player=f"<@{to}>", gm=f"<@{ctx.request.user}>", name=offered)
        await ctx.reply_publicly(Post(tr=tr, content=text, rows=[[accept]], notify=[to]))

    @slash("ban", campaign)
    async def ban(self, ctx: Context, user: discord.User, remove: bool = False) -> None:
        campaign, tr, name = await _own_here(ctx), ctx.tr, person(user)[1]
        if remove:
            await ctx.table.db.write(campaigns.lift_ban(campaign.id, user.id), deadline=ctx.request.deadline)
        steps = [] if remove else await members.ban(ctx.table, ctx.request, campaign, user.id)
        await ctx.reply_privately(tr("let-back-in" if remove else "kept-out", name=tr.name(name)))
        for played in steps:
            await ctx.announcer.announce(played)

    @slash("newcomers", campaign)
    async def newcomers(self, ctx: Context, welcome: bool) -> None:
        campaign = await _own_here(ctx)
        await ctx.table.db.write(
            campaigns.update(campaign.id, closed=not welcome), deadline=ctx.request.deadline
        )
        await ctx.reply_privately(ctx.tr("campaign-is-open" if welcome else "campaign-is-closed"))

    @slash("handover", campaign)
    async def handover(self, ctx: Context, user: discord.User, name: CampaignHere = "") -> None:
        if not ctx.manages_server:
            raise Refusal("manage-server")
        here = [visit.campaign for visit in await visits(ctx.table.db, ctx.request)]
        if not here:
            raise Refusal("no-campaign")
        if not name and len(here) > 1:
            raise Refusal("handover-which", names=tuple(campaign.name for campaign in here))
        campaign = pick(name, here, lambda each: each.name, among="campaign") if name else here[0]
        # Or any moderator could read and change the players' characters.
        if any([await _is_still_here(ctx, gm) for gm in campaign.gms]):
            raise Refusal("gms-still-here")
        heir = sharing.Person(user.id, person(user)[1])
        played = await sharing.in_the_campaign(
            ctx.table, ctx.request, campaign.id, lambda *_: sharing.Gms((heir.id,), (), "handed-over"), heir
        )
        await ctx.announce(played)

    @slash("export", campaign)
    async def export(self, ctx: Context) -> None:
        await files.export_file(ctx, await _own_here(ctx))

    @slash("import", campaign)
    async def import_(self, ctx: Context, file: discord.Attachment) -> None:
        await files.ask_to_import(ctx, file)


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(Campaigns())
    await bot.add_cog(Buttons())
    await bot.add_cog(Settings())
