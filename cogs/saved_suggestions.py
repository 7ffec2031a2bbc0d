"""Autocomplete from what is saved: sheets, creatures, encounters and effects."""

import re

from bot import bestiary
from bot.client.context import Context
from bot.store import characters
from bot.store.servers import EVERYONE
from bot.table import creatures, encounters, library, saved_effects
from cogs.suggesting import containing, typed_option
from rules.games import GAMES
from rules.text import alphabetical, fold

# All of a list but its last name, and that name.
_LAST_FOE = re.compile(r"((?:.*, *)?(?:\d+ ?x? +)?)(.*)", re.DOTALL)


async def _saved(ctx: Context, typed: str, system: str | None, *, bestiary: bool) -> list[str]:
    saved = await characters.listed(ctx.table.db, library.shelf_of(ctx.request, bestiary=bestiary), system)
    return sorted(containing((character.name for character in saved), typed), key=alphabetical)


async def own_characters(ctx: Context, typed: str) -> list[str]:
    return await _saved(ctx, typed, await library.open_system(ctx.table, ctx.request), bestiary=False)


async def _creatures(ctx: Context, typed: str, system: str | None) -> list[str]:
    """Saved ones, then the built-in ones. After a comma or a count, the next name of a list."""
    names = []
    for shelf in creatures.shelves(ctx.request, await ctx.table.look(ctx.request.channel_id)):
        names += [creature.name for creature in await characters.listed(ctx.table.db, shelf, system)]
    names.sort(key=alphabetical)
    language = await creatures.language_here(ctx.table, ctx.request)
    for game in [system] if system else GAMES:
        # The other language's names are for whoever has begun one.
        built_in = bestiary.by_name(game, language).values() if typed else ()
        names += [creature.name for creature in (*bestiary.built_in(game, language), *built_in)]
    before, last = _LAST_FOE.findall(typed)[0]
    listed = [before + name for name in containing(names, last)] if before else []
    return list({fold(name): name for name in reversed((*containing(names, typed), *listed))}.values())[::-1]


async def newcomers(ctx: Context, typed: str) -> list[str]:
    """Creatures, and this game's encounters."""
    system = await library.open_system(ctx.table, ctx.request)
    saved = await encounters.listed(ctx.table, ctx.request, system)
    prepared = containing((each.name for each in saved), typed.removeprefix(encounters.MARK))
    found = await _creatures(ctx, typed, system)
    # The latest few come first, so that neither kind crowds the other out.
    marked = [f"{encounters.MARK} {name}" for name in prepared]
    return [*marked[:5], *found, *marked[5:]]


async def foe_lists(ctx: Context, typed: str) -> list[str]:
    system = typed_option(ctx, "system") or await library.open_system(ctx.table, ctx.request)
    return await _creatures(ctx, typed, system)


async def own_encounters(ctx: Context, typed: str) -> list[str]:
    saved = await encounters.listed(ctx.table, ctx.request, typed_option(ctx, "system"))
    return sorted(containing((each.name for each in saved), typed), key=alphabetical)


async def own_sheets(ctx: Context, typed: str) -> list[str]:
    return await _saved(ctx, typed, typed_option(ctx, "system"), bestiary=bool(typed_option(ctx, "bestiary")))


async def effects_to_add(ctx: Context, typed: str) -> list[str]:
    """A GM gets those that hold in its fight. A player who may add one gets only the server's."""
    record = await ctx.open_fight()
    if ctx.request.caller(record).gm:
        saved = list((await ctx.table.saved_effects(record, ctx.request.user)).values())
    elif record.fight.house.trust == "open":
        saved = await saved_effects.listed(ctx.table, ctx.request, EVERYONE, record.system)
    else:
        return []
    return sorted(containing((effect.name for effect in saved), typed), key=alphabetical)


async def effects_to_save(ctx: Context, typed: str) -> list[str]:
    table, request = ctx.table, ctx.request
    system = await saved_effects.game_meant(table, request, typed_option(ctx, "system"))
    owners = (request.user, EVERYONE) if ctx.manages_server else (request.user,)
    saved = [
        effect for owner in owners for effect in await saved_effects.listed(table, request, owner, system)
    ]
    return containing((effect.name for effect in saved), typed)
