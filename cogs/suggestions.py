"""Autocomplete. It reads the caller's own view of the fight, so it can suggest nothing secret."""

from collections.abc import Awaitable, Callable, Iterable
from typing import Any, TypeAlias

import discord
from discord import app_commands

from bot.client.context import Context
from bot.language import length, shorten
from bot.render.house import rule_value, spoken_name
from bot.render.log import headline
from bot.render.post import OPTIONS
from bot.store import characters
from bot.table import library, log
from rules import Refusal
from rules.combat.rulings import harms_in
from rules.core import house
from rules.games import GAMES
from rules.refusal import key_term
from rules.sheets.keys import SIDES, On
from rules.sheets.sheet import Sheet
from rules.text import fold, matches
from rules.view import CombatantView, View, witnessed

Suggestion: TypeAlias = tuple[str, str | int]  # what is shown, and what is sent
Suggest: TypeAlias = Callable[[Context, str], Awaitable[Iterable[Suggestion]]]


class Suggesting(app_commands.Transformer[Any]):
    """An option that has suggestions, and still takes whatever is typed."""

    def __init__(self, suggest: Suggest, kind: str = "string") -> None:
        self._suggest = suggest
        self._type = discord.AppCommandOptionType[kind]

    @property
    def type(self) -> discord.AppCommandOptionType:
        return self._type

    async def transform(self, interaction: discord.Interaction[Any], value: Any, /) -> Any:
        return value

    async def autocomplete(
        self, interaction: discord.Interaction[Any], value: float | str, /
    ) -> list[app_commands.Choice[Any]]:
        ctx = Context(interaction)
        try:
            await ctx.identify()
            found = [
                (label, sent)
                for label, sent in await self._suggest(ctx, str(value))
                if length(str(sent)) <= 100
            ]
        except Refusal:
            return []
        return [app_commands.Choice(name=shorten(label, 100), value=sent) for label, sent in found[:OPTIONS]]


def narrowed(suggestions: Iterable[Suggestion], typed: str) -> list[Suggestion]:
    return [(label, sent) for label, sent in suggestions if fold(typed) in f"{fold(label)} {fold(str(sent))}"]


def _named(names: Iterable[str], typed: str) -> list[Suggestion]:
    return narrowed(((name, name) for name in dict.fromkeys(names) if name), typed)


def _option(ctx: Context, name: str) -> Any:
    return getattr(ctx.interaction.namespace, name)


def _listed(
    ctx: Context, view: View, combatants: list[CombatantView], typed: str, *, groups: bool
) -> list[Suggestion]:
    """Names, then patterns and sides. After a comma, the next name of a list."""
    before, comma, last = typed.rpartition(",")
    names = [combatant.name for combatant in combatants]
    if groups:
        stems = [f"{row.stem}*" for row in view.rows() if row.stem and row.combatant in combatants]
        sides = [ctx.tr(f"value-{c.side}") if c.side in SIDES else c.side for c in combatants]
        names += [group for group in (*stems, *sides) if (*stems, *sides).count(group) > 1]
    prefix = f"{before}, " if comma else ""
    return [
        (prefix + name, prefix + name)
        for name, _ in _named(names, last)
        if fold(name) not in map(fold, before.split(","))
    ]


async def anyone(ctx: Context, typed: str) -> list[Suggestion]:
    view = ctx.view(await ctx.last_fight())
    return _listed(ctx, view, view.combatants, typed, groups=True)


async def someone(ctx: Context, typed: str) -> list[Suggestion]:
    return _named((combatant.name for combatant in ctx.view(await ctx.open_fight()).combatants), typed)


async def actors(ctx: Context, typed: str) -> list[Suggestion]:
    record = await ctx.last_fight()
    view, caller = ctx.view(record), ctx.request.caller(record)
    return _listed(
        ctx,
        view,
        list(dict.fromkeys((*view.own(caller), *(view.combatants if caller.gm else ())))),
        typed,
        groups=True,
    )


async def _actor(ctx: Context) -> tuple[View, CombatantView, Sheet]:
    """Whom the command being typed would have act."""
    record = await ctx.last_fight()
    view, caller = ctx.view(record), ctx.request.caller(record)
    found = matches(_option(ctx, "as") or "", view.combatants, lambda combatant: combatant.name) or view.own(
        caller
    )
    if not found:
        raise Refusal("no-combatant")
    return view, found[0], view.sheet(caller, found[0].id)


async def targets(ctx: Context, typed: str) -> list[Suggestion]:
    """Foes first."""
    record = await ctx.open_fight()
    view = ctx.view(record)
    own = view.own(ctx.request.caller(record))
    combatants = [combatant for combatant in view.combatants if combatant.status not in ("out", "dead")]
    combatants.sort(key=lambda combatant: bool(own) and combatant.side == own[0].side)
    return _listed(
        ctx, view, combatants, typed, groups="*" in typed or bool(own and view.hits_an_area(own[0].id))
    )


async def weapons(ctx: Context, typed: str) -> list[Suggestion]:
    _, _, sheet = await _actor(ctx)
    return _named((weapon.name for weapon in sheet.weapons), typed)


async def skills(ctx: Context, typed: str) -> list[Suggestion]:
    view, _, sheet = await _actor(ctx)
    keys = [
        k
        for k in GAMES[view.system].sheets.keys.on(On.SHEET)
        if k.rollable and getattr(sheet, k.attribute) is not None
    ]
    return _named((*(name for name, _ in sheet.skills), *(ctx.tr(key_term(key.name)) for key in keys)), typed)


async def acts(ctx: Context, typed: str) -> list[Suggestion]:
    """A sheet's own actions, then the game's, with the price of those that it can afford now."""
    view, actor, sheet = await _actor(ctx)
    prices = {offer.label or offer.action: offer.cost for offer in view.offers(actor.id)}
    labels = {t.name: t.name for t in sheet.techniques} | {
        a: ctx.tr(f"offer-{a}") for a in GAMES[view.system].actions.acts
    }
    return narrowed(
        ((f"{label} · {prices[a]}" if prices.get(a) else label, a) for a, label in labels.items()), typed
    )


async def kinds(ctx: Context, typed: str) -> list[Suggestion]:
    choices = GAMES[(await ctx.open_fight()).fight.system].sheets.keys.keys["kind"].choices
    return narrowed(((ctx.tr(f"value-{kind}"), kind) for kind in choices), typed)


async def sides(ctx: Context, typed: str) -> list[Suggestion]:
    present = [
        combatant.side
        for combatant in ctx.view(await ctx.open_fight()).combatants
        if combatant.side not in SIDES
    ]
    return _named((*(ctx.tr(f"value-{side}") for side in SIDES), *present), typed)


async def effects(ctx: Context, typed: str) -> list[Suggestion]:
    return _named(ctx.view(await ctx.open_fight()).effects(), typed)


async def _saved(ctx: Context, typed: str, system: str | None, *, bestiary: bool) -> list[Suggestion]:
    saved = await characters.listed(ctx.table.db, library.shelf_of(ctx.request, bestiary=bestiary), system)
    return _named((character.name for character in saved), typed)


async def own_characters(ctx: Context, typed: str) -> list[Suggestion]:
    return await _saved(ctx, typed, await library.open_system(ctx.table, ctx.request), bestiary=False)


async def own_creatures(ctx: Context, typed: str) -> list[Suggestion]:
    return await _saved(ctx, typed, await library.open_system(ctx.table, ctx.request), bestiary=True)


async def own_sheets(ctx: Context, typed: str) -> list[Suggestion]:
    return await _saved(ctx, typed, _option(ctx, "system"), bestiary=bool(_option(ctx, "bestiary")))


async def rule_names(ctx: Context, typed: str) -> list[Suggestion]:
    rules = house.describe((await ctx.last_fight()).fight.house)
    names = {rule.name: spoken_name(ctx.tr, rule) for rule in rules}
    return narrowed(((f"{shown} · {ctx.tr(f'rule-{name}')}", name) for name, shown in names.items()), typed)


async def rule_values(ctx: Context, typed: str) -> list[Suggestion]:
    rule = house.find_rule((await ctx.last_fight()).fight.house, _option(ctx, "name") or "")
    mark = f" · {ctx.tr('default')}"
    return narrowed(((rule_value(ctx.tr, v) + mark * (v == rule.default), v) for v in rule.choices), typed)


async def undo_steps(ctx: Context, typed: str) -> list[Suggestion]:
    record = await ctx.last_fight()
    gm = ctx.request.caller(record).gm
    first = int(typed) if typed.isascii() and typed.isdigit() else 1
    recent = await log.recent(
        ctx.table, record, min(record.depth - record.floor, first + OPTIONS if gm else 1)
    )
    told = (headline(ctx.tr, record.fight.system, s.events if gm else witnessed(s.events)) for s in recent)
    return [(f"{count} · {text}", count) for count, text in enumerate(told, 1) if count >= first]


async def harmful_steps(ctx: Context, typed: str) -> list[Suggestion]:
    record = await ctx.open_fight()
    if not ctx.request.caller(record).gm:
        return []
    recent = await log.recent(ctx.table, record, 100)
    harmful = [
        step for step in recent if harms_in(step.events) and step.version not in record.fight.cancelled
    ]
    return narrowed(
        ((f"{s.version} · {headline(ctx.tr, record.fight.system, s.events)}", s.version) for s in harmful),
        typed,
    )
