"""The stash's private page, and its forms. What they do is told to the table."""

from collections.abc import Sequence
from typing import NamedTuple

from discord.ext import commands

from bot.discord.context import Context
from bot.discord.slash import pressed, reopens
from bot.language import Translator
from bot.library import party, rights, sheets
from bot.render.forms import Form, Input, Menu, TextBox
from bot.render.post import OPTIONS, Button, Option, Post
from bot.render.press import Press
from bot.render.things import counted, details, thing_text
from bot.store import campaigns
from bot.store.campaigns import Campaign
from bot.store.tables import CharacterRow
from rules import Refusal, limits
from rules.commands import STASH, Act, ShareOut
from rules.games import GAMES
from rules.sheets import things

_TAKE, _PUT, _SHARE = "take", "put", "share"
_THING = "thing"  # begins the id of each menu of things


class Visitor(NamedTuple):
    """Someone of a campaign, at its stash."""

    campaign: Campaign
    present: list[CharacterRow]  # the living members who are not away
    own: list[CharacterRow]

    @classmethod
    async def of(cls, ctx: Context) -> "Visitor":
        campaign = await ctx.pressed_campaign()
        members = await campaigns.party(ctx.table.db, campaign.id)
        rights.check_is_of(ctx.request, campaign, members)
        present = [m.character for m in members if not m.is_away and m.character.sheet.status != "dead"]
        return cls(campaign, present, [each for each in present if each.owner == ctx.request.user])

    def takers(self, user: int) -> list[CharacterRow]:
        """List those for whom one may take something out: a GM, for anyone."""
        return self.present if user in self.campaign.gms else self.own


def _menus(tr: Translator, options: Sequence[Option]) -> list[Input]:
    parts = [options[at : at + OPTIONS] for at in range(0, min(len(options), limits.STASH), OPTIONS)]
    return [
        Menu(f"{_THING}{n or ''}", tr("stash-what-else" if n else "stash-what"), part, len(parts) == 1)
        for n, part in enumerate(parts)
    ]


def _in_the_stash(tr: Translator, campaign: Campaign) -> list[Option]:
    if not campaign.stash:
        raise Refusal("stash-empty")
    return [
        Option(thing.name, counted(thing), details(tr, campaign.system, thing)) for thing in campaign.stash
    ]


async def _carried(ctx: Context, visitor: Visitor) -> list[Option]:
    options = []
    for character in visitor.own:
        sheet = await sheets.present_sheet(ctx.table, character)
        held = (thing for thing in things.on(GAMES[character.system].sheets, sheet) if thing.count)
        options += [Option(f"{character.id}:{thing.name}", counted(thing), character.name) for thing in held]
    return options


def _chosen(ctx: Context) -> str:
    chosen = [value for id, value in ctx.fields.items() if id.startswith(_THING) and value]
    if len(chosen) != 1:
        raise Refusal("stash-choose-one")
    return chosen[0]


async def _act(ctx: Context, campaign: Campaign, character: str, action: str, item: str) -> None:
    """Have a character deal with the stash, in the campaign's fight if that is open here."""
    request = await party.where_it_plays(ctx.table, ctx.request, campaign.id)
    record = await ctx.table.here(request)
    actor = next((c for c in record.fight.combatants if str(c.character) == character), None)
    if actor is None:
        raise Refusal("stash-out-of-reach")
    act = Act(actor=(actor.id,), action=action, target=STASH, item=item, amount=ctx.fields.get("amount", ""))
    await ctx.announce(await ctx.table.play(request, act))


class StashButtons(commands.Cog):
    @pressed("stash")
    async def page(self, ctx: Context) -> None:
        tr, visitor = ctx.tr, await Visitor.of(ctx)
        campaign, stash = visitor.campaign, visitor.campaign.stash
        possible = {
            _TAKE: stash and visitor.takers(ctx.request.user),
            _PUT: await _carried(ctx, visitor),
            _SHARE: any(thing.count > 1 for thing in stash),
        }
        buttons = [
            Button(str(Press("stash-form", f"{campaign.id}:{what}")), tr(f"button-stash-{what}"))
            for what, is_possible in possible.items()
            if is_possible
        ]
        lines = [f"▫ {thing_text(tr, campaign.system, thing)}" for thing in stash] or [tr("stash-is-empty")]
        title = tr("stash-title", name=tr.name(campaign.name))
        await ctx.reply_privately(Post(tr=tr, lines=[title, *lines], rows=[buttons]))

    @reopens("stash-filled")
    async def form(self, ctx: Context) -> Form:
        tr, visitor = ctx.tr.plain, await Visitor.of(ctx)
        (what,) = ctx.arguments(rf"\d+:({_TAKE}|{_PUT}|{_SHARE})")
        options = await _carried(ctx, visitor) if what == _PUT else _in_the_stash(tr, visitor.campaign)
        takers = visitor.takers(ctx.request.user)
        if not options or (what == _TAKE and not takers):
            raise Refusal("stale-button")
        hint = tr("stash-share-hint" if what == _SHARE else "stash-amount-hint")
        fields = [*_menus(tr, options), TextBox("amount", tr("stash-amount"), hint=hint)]
        if what == _TAKE and (len(takers) > 1 or not visitor.own):
            fields.append(Menu("who", tr("stash-who"), [Option(str(c.id), c.name) for c in takers], True))
        return Form(str(Press("stash-filled", ctx.press.argument)), tr(f"button-stash-{what}"), fields)

    @pressed("stash-form")
    async def ask(self, ctx: Context) -> None:
        await ctx.ask(await self.form(ctx))

    @pressed("stash-filled")
    async def filled(self, ctx: Context) -> None:
        visitor, (what,) = await Visitor.of(ctx), ctx.arguments(r"\d+:(\w+)")
        campaign, chosen = visitor.campaign, _chosen(ctx)
        if what == _SHARE:
            request = await party.where_it_plays(ctx.table, ctx.request, campaign.id)
            await ctx.announce(
                await ctx.table.play(request, ShareOut(item=chosen, amount=ctx.fields["amount"]))
            )
        elif what == _PUT:
            character, _, item = chosen.partition(":")
            await _act(ctx, campaign, character, "give", item)
        else:
            character = ctx.fields.get("who") or next((str(each.id) for each in visitor.own), "")
            await _act(ctx, campaign, character, "take", chosen)
