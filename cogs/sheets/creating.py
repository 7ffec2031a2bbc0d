"""A new sheet: ready-made, step by step or pasted, and its way into the fight or the party."""

from typing import NamedTuple

import discord
from discord.ext import commands
from msgspec.structs import replace

from bot import bestiary
from bot.bestiary import ReadyMade
from bot.discord.context import Context
from bot.discord.sheet_replies import reply_post
from bot.discord.slash import pressed, reopens
from bot.language import Translator
from bot.library import party, sheets
from bot.render.first_steps import CHARACTER
from bot.render.forms import Checkbox, Form, Input, Menu, TextBox
from bot.render.new_sheets import ways_post
from bot.render.post import Button, Option, Post
from bot.render.press import Press
from bot.render.refusals import refusal_text
from bot.render.sheet_text import summary
from bot.store.tables import CharacterRow
from bot.table.request import Played
from cogs.sheets.editor.address import Address, pressed_character, pressed_own_character
from cogs.sheets.editor.forms import open_first_step
from cogs.sheets.editor.saving import save, saved_page
from rules import Refusal
from rules.games import DEFAULT_GAME, GAMES
from rules.sheets.building import SheetDraft, blank_sheet
from rules.text import check_length

_FROM_A_MESSAGE = "message"  # the way whose form also asks for the game and the list


class Way(NamedTuple):
    """What a button or a form is to make, and how."""

    system: str
    creature: bool
    campaign_id: int  # that a character then joins, or 0
    name: str  # `steps`, `paste`, `message`, or a ready-made's number

    def __str__(self) -> str:
        return f"{self.system}:{int(self.creature)}:{self.campaign_id}:{self.name}"

    @classmethod
    def pressed(cls, ctx: Context) -> "Way":
        system, creature, campaign, name = ctx.arguments(rf"({'|'.join(GAMES)}):([01]):(\d{{1,19}}):(\w*)")
        return cls(system, creature == "1", int(campaign), name)

    def ready_made(self, tr: Translator) -> ReadyMade:
        listed = {str(n): each for n, each in enumerate(bestiary.ready_mades(self.system, tr.language))}
        if self.name not in listed:
            raise Refusal("stale-button")
        return listed[self.name]


async def offer_the_ways(ctx: Context, system: str | None, *, creature: bool) -> None:
    """Offer the ways to a new sheet, after asking for its game if nothing here says which."""
    tr = ctx.tr
    if system := system or await sheets.system_here(ctx.table, ctx.request):
        await ctx.reply_privately(ways_post(tr, system, creature=creature))
        return
    games = [
        Button(str(Press("new-sheet", str(Way(game, creature, 0, "")))), tr(f"game-{game}")) for game in GAMES
    ]
    await ctx.reply_privately(Post(tr=tr, content=tr("new-sheet-game"), rows=[games]))


async def from_a_message(ctx: Context, message: discord.Message) -> None:
    """Open the Paste form with a message's text."""
    text, here = _text_of(message), await sheets.system_here(ctx.table, ctx.request)
    if not text:
        raise Refusal("message-empty")
    check_length(text)
    system = here or await sheets.last_system(ctx.table, ctx.request)
    way = Way(system or DEFAULT_GAME, False, 0, _FROM_A_MESSAGE)
    boxes = {"name": sheets.name_in(way.system, text), "text": text, "system": system or ""}
    await ctx.ask(_paste_form(ctx.tr, way), boxes)


def _text_of(message: discord.Message) -> str:
    """Return all that a message says, in its embeds too, or in the message that it forwards."""
    parts: list[str | None] = []
    versions: list[discord.Message | discord.MessageSnapshot] = [message, *message.message_snapshots]
    for each in versions:
        parts.append(each.content)
        for embed in each.embeds:
            parts += [embed.title, embed.description, *(f"{f.name}: {f.value}" for f in embed.fields)]
    return "\n".join(filter(None, parts)).strip()


def _text_box(tr: Translator) -> TextBox:
    return TextBox("text", tr("paste-text"), required=True, long=True, hint=tr("paste-text-hint"))


def _paste_form(tr: Translator, way: Way) -> Form:
    fields: list[Input] = [_text_box(tr), TextBox("name", tr("form-name"), hint=tr("paste-name-hint"))]
    if way.name == _FROM_A_MESSAGE:
        games = [Option(game, tr(f"game-{game}")) for game in GAMES]
        fields += [
            Menu("system", tr("paste-game"), games, required=True),
            Checkbox("creature", tr("paste-creature")),
        ]
    return Form(str(Press("pasted", str(way))), tr("button-paste"), fields)


async def _join(ctx: Context, character: CharacterRow, campaign_id: int) -> Played:
    scene = await party.scene_to_join(ctx.table, ctx.request, campaign_id)
    return await party.join(ctx.table, ctx.request, character.name, scene=scene)


async def _keep(ctx: Context, character: CharacterRow, draft: SheetDraft, campaign_id: int) -> None:
    """Save a new sheet, then bring it into the campaign. If it cannot come, it stays saved, to be mended."""
    await sheets.save(ctx.table, ctx.request, character, draft.finish())
    sorting, cause = Address(character.id, "sort"), ""
    if campaign_id:
        try:
            played = await _join(ctx, character, campaign_id)
        except Refusal as refusal:
            cause, sorting = refusal_text(ctx.tr, refusal), Address(character.id)
        else:
            await ctx.announce(played, reply_post(ctx.tr, character.system, character.id, draft))
            return
    post = await saved_page(ctx, character.id, sorting, draft.hints)
    post.content = cause
    await ctx.show_page(post)


class Creating(commands.Cog):
    @pressed(CHARACTER)
    async def first_character(self, ctx: Context) -> None:
        await offer_the_ways(ctx, None, creature=False)

    @pressed("new-sheet")
    async def begin(self, ctx: Context) -> None:
        way = Way.pressed(ctx)
        if not way.name:
            await ctx.show_page(ways_post(ctx.tr, way.system, creature=way.creature))
        elif way.name == "steps":
            await open_first_step(ctx, way.system, creature=way.creature, campaign_id=way.campaign_id)
        elif way.name == "paste":
            await ctx.ask(_paste_form(ctx.tr, way))
        else:
            name = await party.unused_name(
                ctx.table, ctx.request, way.ready_made(ctx.tr).sheet.name, way.campaign_id
            )
            await ctx.ask(await self.naming_form(ctx), {"name": name})

    @reopens("named")
    async def naming_form(self, ctx: Context) -> Form:
        tr, way = ctx.tr, Way.pressed(ctx)
        ready = way.ready_made(tr)
        text = tr("ready-made-about", sheet=summary(tr, way.system, ready.sheet))
        name = TextBox("name", tr("form-name"), required=True)
        return Form(str(Press("named", str(way))), f"🔧 {ready.title}", [name], text)

    @pressed("named")
    async def named(self, ctx: Context) -> None:
        way = Way.pressed(ctx)
        character = await sheets.new_named(
            ctx.table, ctx.request, ctx.fields["name"], way.system, bestiary=False
        )
        sheet = replace(way.ready_made(ctx.tr).sheet, name=character.name)
        await _keep(ctx, character, SheetDraft(GAMES[way.system].sheets, sheet), way.campaign_id)

    @reopens("pasted")
    async def paste_form(self, ctx: Context) -> Form:
        return _paste_form(ctx.tr, Way.pressed(ctx))

    @pressed("pasted")
    async def pasted(self, ctx: Context) -> None:
        way, fields = Way.pressed(ctx), ctx.fields
        system, creature = fields.get("system") or way.system, way.creature or bool(fields.get("creature"))
        if not (name := fields["name"] or sheets.name_in(system, fields["text"])):
            raise Refusal("paste-unnamed")
        character = await sheets.new_named(ctx.table, ctx.request, name, system, bestiary=creature)
        rules = GAMES[system].sheets
        draft = SheetDraft(rules, blank_sheet(rules, name, creature=creature), is_a_creature=creature)
        draft.paste(fields["text"])
        await _keep(ctx, character, draft, way.campaign_id)

    @reopens("pasted-more")
    async def paste_more_form(self, ctx: Context) -> Form:
        character = await pressed_character(ctx)
        return Form(str(Press("pasted-more", str(character.id))), character.name, [_text_box(ctx.tr)])

    @pressed("paste-more")
    async def paste_more(self, ctx: Context) -> None:
        await ctx.ask(await self.paste_more_form(ctx))

    @pressed("pasted-more")
    async def pasted_more(self, ctx: Context) -> None:
        character = await pressed_character(ctx)
        sheet, rules = await sheets.present_sheet(ctx.table, character), GAMES[character.system].sheets
        draft = SheetDraft(rules, sheet, is_a_creature=character.bestiary, bare_number=ctx.bare_number)
        draft.paste(ctx.fields["text"])
        then = Address(character.id, "sort" if draft.set_aside else "")
        await save(ctx, character, sheet, draft.finish(), then, draft.hints)

    @pressed("enter")
    async def enter(self, ctx: Context) -> None:
        character, (campaign,) = await pressed_own_character(ctx), ctx.arguments(r"\d+:(\d{1,19})")
        await ctx.announce(await _join(ctx, character, int(campaign)))
