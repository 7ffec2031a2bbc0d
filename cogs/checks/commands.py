"""`/check`: one's own roll, or a GM's call for everyone's."""

import asyncio
from collections.abc import Iterable, Sequence
from typing import Annotated

import discord
from cachetools import LRUCache
from discord.ext import commands
from msgspec import Struct, field

from bot.discord.autocomplete import Suggesting, containing, typed_option
from bot.discord.client import Tenancier
from bot.discord.context import Context
from bot.discord.options import System, actors
from bot.discord.slash import pressed, slash
from bot.render.controls import secret_post
from bot.render.post import CONTENT, OPTIONS, Option, Post, paged
from bot.store.tables import CharacterRow
from bot.table.request import Played
from cogs.checks import calls
from cogs.checks.calls import Call
from cogs.checks.rollers import Rollers
from rules import Refusal
from rules.core.game import CheckRequest
from rules.games import GAMES
from rules.refusal import Term, key_term
from rules.text import alphabetical, as_number, pick, tidy
from rules.view.checks import Checked, Roller, characteristics, skills_of, validate_check

_REMEMBERED = 2048
_ROOM = CONTENT - 150  # a secret roll gains a heading when it is shown


async def _rollers_as_typed(ctx: Context) -> Rollers:
    system = typed_option(ctx, "system")
    return await Rollers.of(ctx.table, ctx.request, system if system in GAMES else None)


async def _suggest_rollers(ctx: Context, typed: str) -> list[str]:
    """Suggest those in the fight first, and last its patterns, sides and lists."""
    rollers = await _rollers_as_typed(ctx)
    choices, groups = await rollers.choices(), await actors(ctx, typed) if rollers.fight else []
    choices.sort(key=lambda choice: (not isinstance(choice, Roller), alphabetical(choice.name)))
    return list(dict.fromkeys((*containing([choice.name for choice in choices], typed), *groups)))


async def _suggest_skills(ctx: Context, typed: str) -> list[str]:
    """`skill` is typed before `as` and `everyone`, so a GM also gets the party's, and the game's own."""
    rollers, name = await _rollers_as_typed(ctx), typed_option(ctx, "as")
    if name:
        found = await rollers.all_named(name)
    else:
        found = rollers.playing() or [
            await rollers.roller(each) for each in (await rollers.saved())[:OPTIONS]
        ]
    skills = [skill for roller in found for skill in skills_of(roller)]
    if not name and (rollers.caller.gm or not found):
        games = [rollers.game] if rollers.game else list(GAMES)
        skills += [key_term(key.name) for game in games for key in characteristics(game)]
        skills += [skill for roller in rollers.in_fight() if rollers.caller.gm for skill in skills_of(roller)]
    return containing([ctx.tr.plain.text(skill) for skill in skills], typed)


Skill = Annotated[str, Suggesting(_suggest_skills)]
RollerName = Annotated[str, Suggesting(_suggest_rollers)]


class _CallText(Struct):
    """A call's text. A press shows the message as it was, which may be without the press just before."""

    text: str
    rolling: asyncio.Lock = field(default_factory=asyncio.Lock)
    editing: asyncio.Lock = field(default_factory=asyncio.Lock)


class CheckCommands(commands.Cog):
    def __init__(self) -> None:
        self._calls: LRUCache[int, _CallText] = LRUCache(_REMEMBERED)

    @slash("check")
    async def check(
        self,
        ctx: Context,
        skill: Skill,
        actor: RollerName = "",
        bonus: int = 0,
        halved: bool = False,
        secret: bool = False,
        everyone: bool = False,
        system: System | None = None,
    ) -> None:
        rollers = await Rollers.of(ctx.table, ctx.request, system)
        wanted = CheckRequest(tidy(skill), bonus, halved)
        if not everyone:
            meant = await rollers.all_named(actor) if actor else [await rollers.unnamed(wanted)]
            results, spent = await rollers.check(meant, wanted)
            await _reply(ctx, results, secret=secret)
            await _tell_spent(ctx, spent)
            return
        if not rollers.may_call:
            raise Refusal("check-gm-only")
        if secret:
            raise Refusal("check-secret-call")
        if actor:
            raise Refusal("option-unused", option=Term("option-as"))
        validate_check(wanted, rollers.game)
        tr = await ctx.table_language()
        await ctx.reply_publicly(calls.call_post(tr, Call(wanted, rollers.game), calls.call_text(tr, wanted)))

    @pressed(calls.ANSWER)
    async def answer(self, ctx: Context) -> None:
        message, call, user = ctx.interaction.message, Call.of(ctx.press), ctx.request.user
        if message is None:
            raise Refusal("stale-button")
        latest = self._calls.setdefault(message.id, _CallText(calls.read_back(message)))
        tr, rollers = await ctx.table_language(), await Rollers.of(ctx.table, ctx.request, call.system)
        roller, apart = None, ""
        spent: list[Played] = []
        if not calls.has_rolled(latest.text, user) and not (roller := await _answering(ctx, rollers, call)):
            return
        async with latest.rolling:
            again = calls.has_rolled(latest.text, user)
            if roller and not again:
                if calls.count_rollers(latest.text) >= calls.ROLLERS:
                    raise Refusal("check-call-full", limit=calls.ROLLERS)
                (checked,), spent = await rollers.check([roller], call.wanted)
                latest.text, apart = calls.with_result(tr, latest.text, user, checked)
        # Even a second press writes the message, in case the first one's edit was lost.
        await ctx.interaction.response.defer()
        async with latest.editing:  # or an older text could land last
            await ctx.replace_message(calls.call_post(tr, call, latest.text))
        if apart:
            await ctx.reply_publicly(Post(tr=tr, content=apart))
        await _tell_spent(ctx, spent)
        if again:
            raise Refusal("check-already-rolled")


async def _reply(ctx: Context, results: Sequence[Checked], *, secret: bool) -> None:
    """Answer in private if any roller is the GM's, and then tell the table only of those whom it sees."""
    confidential = any(checked.confidential for checked in results)
    if confidential or secret:
        for text in _pages(calls.check_text(ctx.tr, checked, checked.events) for checked in results):
            await ctx.reply_privately(text if confidential else secret_post(ctx.tr, text, ctx.request.user))
    if not secret:
        tr = await ctx.table_language()
        seen = (calls.check_text(tr, checked, checked.seen) for checked in results if checked.seen)
        for text in _pages(seen):
            await ctx.reply_publicly(Post(tr=tr, content=text))


def _pages(texts: Iterable[str]) -> list[str]:
    return ["\n".join(page) for page in paged(list(texts), _ROOM) if page]


async def _tell_spent(ctx: Context, spent: Sequence[Played]) -> None:
    for played in spent:
        await ctx.announcer.announce(played)


async def _answering(ctx: Context, rollers: Rollers, call: Call) -> Roller | None:
    """Return the presser's character, or else None after asking which of several it is."""
    if as_number(call.wanted.skill) is not None:
        return await rollers.unnamed(call.wanted)
    own: list[Roller | CharacterRow] = [*rollers.playing()]
    if not own:
        saved = await rollers.saved()
        # Only the sheets that the form can list are read: there may be thousands.
        own = [*(each for each in saved[:OPTIONS] if each.sheet.status != "dead"), *saved[OPTIONS:]]
    if not own:
        raise Refusal("check-no-character")
    choices = {str(each.combatant.id if isinstance(each, Roller) else each.id): each for each in own}
    if ctx.interaction.type is discord.InteractionType.modal_submit:
        chosen = choices.get(ctx.fields.get(calls.WHO, ""))
        if name := ctx.fields.get(calls.NAME):
            chosen = pick(name, own, lambda each: each.name, among="sheet")
        if chosen is None:
            raise Refusal("check-choose")
    elif len(own) == 1:
        chosen = own[0]
    else:
        options = [Option(value, each.name, ctx.tr(f"game-{each.system}")) for value, each in choices.items()]
        await ctx.ask(calls.choice_form(ctx.tr, call, options))
        return None
    return chosen if isinstance(chosen, Roller) else await rollers.roller(chosen)


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(CheckCommands())
