"""The GM brings someone into a fight by name, or a whole encounter or list."""

from collections.abc import Mapping
from typing import Annotated, NamedTuple

from msgspec.structs import replace

from bot.discord.autocomplete import Labelled, Labelling, Suggesting, containing
from bot.discord.context import Context
from bot.discord.options import creature_names
from bot.library import creatures, encounters, party, sheets
from bot.library.creatures import Creature
from bot.library.encounters import MARK, NamedEncounter
from bot.store.tables import CharacterRow
from bot.table.request import Played, Request
from bot.table.table import Draft, Table
from rules import Refusal
from rules.combat.rights import check_gm
from rules.commands import Add, Command
from rules.games import GAMES
from rules.refusal import Term
from rules.sheets.foe_lists import looks_like_a_list, near
from rules.sheets.keys import SIDES
from rules.text import fold, known_as


class Added(NamedTuple):
    played: Played
    several: NamedEncounter | None = None  # the encounter that came in or, with no name, the list


async def add_by_name(table: Table, request: Request, command: Add, *, as_typed: bool = False) -> Added:
    """Add what a name stands for: one of the party, a creature, an encounter, a list or a new foe."""
    async with table.drafting(request) as draft:
        record = draft.record
        check_gm(request.caller(record))
        if record.fight.ended:
            raise Refusal("no-fight")
        known = await creatures.within_reach(
            table, request, record.system, creatures.bestiaries(request, record)
        )
        # Only the exact name loads a creature: a new `Garde` must not become `Garde royal`.
        found = known.get(known_as(fold(command.name), known))
        is_bare = not (command.stats.strip() or command.kind or command.saved)
        if not isinstance(found, CharacterRow) and await party.seat_one(table, draft, command):
            return Added(await table.commit(draft))
        if found and (is_bare or isinstance(found, CharacterRow)):
            command = replace(command, saved=creatures.sheet_of(found))
        elif not as_typed and (is_bare or command.name.startswith(MARK)):
            if several := await _several(table, draft, command.name, known):
                await encounters.bring_in(table, draft, _commands(several, command, known))
                return Added(await table.commit(draft), several)
            if party.names_a_character(command):
                raise Refusal("not-brought")  # the same words whether or not there is one
            await _check_no_slip(table, draft, command.name, known)
        await table.apply(draft, command)
        return Added(await table.commit(draft))


async def _several(
    table: Table, draft: Draft, name: str, known: Mapping[str, Creature]
) -> NamedEncounter | None:
    """Return the encounter of that name, or the list that it is, or None."""
    request, system = draft.request, draft.record.system
    if name.startswith(MARK) or await encounters.namesake(table, request, name, None):
        return await encounters.opened(
            table, request, await encounters.find(table, request, name, system), system
        )
    try:
        return NamedEncounter("", system, encounters.from_a_list(name, known))
    except Refusal as refusal:
        if refusal.code == "foes-ambiguous" or looks_like_a_list(name, known):
            raise
        return None


async def _check_no_slip(table: Table, draft: Draft, name: str, known: Mapping[str, Creature]) -> None:
    """Refuse a near miss for a saved name, which would otherwise enter the fight for all to read."""
    prepared = await encounters.listed(table, draft.request, draft.record.system)
    saved = {fold(each.name): f"{MARK} {each.name}" for each in prepared}
    saved |= {key: each.name for key, each in known.items() if isinstance(each, CharacterRow)}
    if names := near(name, saved):
        raise Refusal("near-creature", names=names)


def _commands(several: NamedEncounter, command: Add, known: Mapping[str, Creature]) -> list[Command]:
    unused = {"stats": command.stats.strip(), "kind": command.kind, "count": command.count != 1}
    for option, is_given in unused.items():
        if is_given:
            raise Refusal("foes-own-counts", option=Term(f"option-{option}"))
    placed = several.encounter.placed(
        distance=command.distance, hidden=command.hidden or None, side=command.side
    )
    return encounters.commands_of(placed, known, owner=command.owner)


async def newcomers(ctx: Context, typed: str) -> list[str]:
    """Suggest creatures, and this game's encounters."""
    system = await sheets.system_here(ctx.table, ctx.request)
    saved = await encounters.listed(ctx.table, ctx.request, system)
    prepared = containing((each.name for each in saved), typed.removeprefix(encounters.MARK))
    found = await creature_names(ctx, typed, system)
    # The latest few come first, so that neither kind crowds the other out.
    marked = [f"{encounters.MARK} {name}" for name in prepared]
    return [*marked[:5], *found, *marked[5:]]


Newcomer = Annotated[str, Suggesting(newcomers)]


async def kinds(ctx: Context) -> list[Labelled]:
    choices = GAMES[(await ctx.open_fight()).fight.system].sheets.keys.keys["kind"].choices
    return [Labelled(ctx.tr(f"value-{kind}"), kind) for kind in choices]


KindName = Annotated[str, Labelling(kinds)]


async def sides(ctx: Context, typed: str) -> list[str]:
    present = [c.side for c in ctx.view(await ctx.open_fight()).combatants if c.side not in SIDES]
    return containing((*(ctx.tr(f"value-{side}") for side in SIDES), *present), typed)


SideName = Annotated[str, Suggesting(sides)]
