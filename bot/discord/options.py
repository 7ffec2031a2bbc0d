"""The options that several features' commands take, and their suggestions, which hold nothing secret."""

import re
from typing import TYPE_CHECKING, Annotated, Literal, TypeAlias

import discord

from bot import bestiary
from bot.discord.autocomplete import Suggesting, containing, typed_option
from bot.discord.context import Context
from bot.library import campaigns, creatures, encounters, sheets
from bot.store import characters
from rules import Refusal
from rules.combat.actions.abilities import attacks_of
from rules.combat.targeting import is_a_group_word
from rules.games import GAMES
from rules.sheets.keys import SIDES
from rules.sheets.sheet import Sheet
from rules.text import alphabetical, fold, matches, tidy
from rules.view import CombatantView, View

# All of a list but its last name, and that name.
_LAST_FOE = re.compile(r"((?:.*, *)?(?:\d+ ?x? +)?)(.*)", re.DOTALL)

if TYPE_CHECKING:
    System: TypeAlias = str
else:
    System = Literal[tuple(GAMES)]


def _list_of(
    ctx: Context, view: View, combatants: list[CombatantView], typed: str, *, groups: bool
) -> list[str]:
    """Suggest names, then with `groups` patterns and sides. After a comma, complete the list."""
    before, comma, last = typed.rpartition(",")
    names = [f'"{c.name}"' if is_a_group_word(c.name) else c.name for c in combatants]
    if groups:
        stems = [f"{row.stem}*" for row in view.rows() if row.stem and row.combatant in combatants]
        sides = [ctx.tr(f"value-{c.side}") if c.side in SIDES else c.side for c in combatants]
        names += [group for group in (*stems, *sides) if (*stems, *sides).count(group) > 1]
    prefix = f"{before}, " if comma else ""
    return [
        prefix + name for name in containing(names, last) if fold(name) not in map(fold, before.split(","))
    ]


async def anyone(ctx: Context, typed: str) -> list[str]:
    """Suggest combatants and groups or, between fights, the party."""
    view = ctx.view(await ctx.fight_or_scene())
    return _list_of(ctx, view, view.combatants, typed, groups=True)


Anyone = Annotated[str, Suggesting(anyone)]


async def holders(ctx: Context, typed: str) -> list[str]:
    """Suggest anyone, then the stash."""
    return [*await anyone(ctx, typed), *containing([ctx.tr("the-stash")], typed)]


Holders = Annotated[str, Suggesting(holders)]


async def someone(ctx: Context, typed: str) -> list[str]:
    """Suggest one combatant of the open fight."""
    return containing((combatant.name for combatant in ctx.view(await ctx.open_fight()).combatants), typed)


Someone = Annotated[str, Suggesting(someone)]


async def marks(ctx: Context, typed: str) -> list[str]:
    """Suggest combatants, then the field's named places."""
    view = ctx.view(await ctx.open_fight())
    places = (stretch.name for stretch in view.field.stretches) if view.field else ()
    return containing((*(combatant.name for combatant in view.combatants), *places), typed)


Mark = Annotated[str, Suggesting(marks)]


async def actors(ctx: Context, typed: str) -> list[str]:
    """Suggest the caller's own combatants, then for a GM all the others."""
    record = await ctx.fight_or_scene()
    view, caller = ctx.view(record), ctx.request.caller(record)
    allowed = dict.fromkeys((*view.own(caller), *(view.combatants if caller.gm else ())))
    return _list_of(ctx, view, list(allowed), typed, groups=True)


Actors = Annotated[str, Suggesting(actors)]


async def actor_being_typed(ctx: Context) -> tuple[View, CombatantView, Sheet]:
    """Return the view, and the combatant that the command being typed would have act, with its sheet."""
    record = await ctx.fight_or_scene()
    view, caller = ctx.view(record), ctx.request.caller(record)
    named = matches(typed_option(ctx, "as") or "", view.combatants, lambda combatant: combatant.name)
    found = named or view.own(caller)
    if not found:
        raise Refusal("no-combatant")
    return view, found[0], view.sheet(caller, found[0].id)


async def targets(ctx: Context, typed: str) -> list[str]:
    """Suggest those who are still in the fight, foes first."""
    record = await ctx.open_fight()
    view = ctx.view(record)
    own = view.own(ctx.request.caller(record))
    combatants = [combatant for combatant in view.combatants if not combatant.gone]
    combatants.sort(key=lambda combatant: bool(own) and combatant.side == own[0].side)
    groups = "*" in typed or bool(own and view.hits_an_area(own[0].id))
    return _list_of(ctx, view, combatants, typed, groups=groups)


Targets = Annotated[str, Suggesting(targets)]


async def arms(ctx: Context, typed: str) -> list[str]:
    """Suggest the actor's weapons, then its abilities and items that attack."""
    _, _, sheet = await actor_being_typed(ctx)
    return containing(
        (*(weapon.name for weapon in sheet.weapons), *(each.name for each in attacks_of(sheet))), typed
    )


ArmName = Annotated[str, Suggesting(arms)]


async def saved_names(ctx: Context, typed: str, system: str | None, *, bestiary: bool) -> list[str]:
    saved = await characters.listed(
        ctx.table.db, sheets.sheet_list_of(ctx.request, bestiary=bestiary), system
    )
    return sorted(containing((character.name for character in saved), typed), key=alphabetical)


async def creature_names(ctx: Context, typed: str, system: str | None) -> list[str]:
    """Suggest saved creatures, then built-in ones. After a comma or a count, complete the list."""
    names = []
    for sheet_list in creatures.bestiaries(ctx.request, await ctx.table.look(ctx.request.channel_id)):
        names += [creature.name for creature in await characters.listed(ctx.table.db, sheet_list, system)]
    names.sort(key=alphabetical)
    language = await creatures.language_here(ctx.table, ctx.request)
    for game in [system] if system else GAMES:
        # The other language's names are for whoever has begun one.
        built_in = bestiary.by_name(game, language).values() if typed else ()
        names += [creature.name for creature in (*bestiary.built_in(game, language), *built_in)]
    before, last = _LAST_FOE.findall(typed)[0]
    listed = [before + name for name in containing(names, last)] if before else []
    return list({fold(name): name for name in reversed((*containing(names, typed), *listed))}.values())[::-1]


async def foe_lists(ctx: Context, typed: str) -> list[str]:
    system = typed_option(ctx, "system") or await sheets.system_here(ctx.table, ctx.request)
    return await creature_names(ctx, typed, system)


Foes = Annotated[str, Suggesting(foe_lists)]


async def own_encounters(ctx: Context, typed: str) -> list[str]:
    saved = await encounters.listed(ctx.table, ctx.request, typed_option(ctx, "system"))
    return sorted(containing((each.name for each in saved), typed), key=alphabetical)


EncounterName = Annotated[str, Suggesting(own_encounters)]


async def own_campaigns(ctx: Context, typed: str) -> list[str]:
    return containing((campaign.name for campaign in await campaigns.own(ctx.table, ctx.request)), typed)


CampaignName = Annotated[str, Suggesting(own_campaigns)]


def person(user: discord.User | None) -> tuple[int | None, str]:
    """Return the id and name of someone who is given a part, and refuse a bot."""
    if user is None:
        return None, ""
    if user.bot:
        raise Refusal("not-a-person")
    return user.id, tidy(user.display_name)
