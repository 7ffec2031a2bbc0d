"""Making a GM's encounters."""

from bot.library import creatures, sheets
from bot.library.encounters import (
    MARK,
    NamedEncounter,
    bestiary_of,
    find,
    missing_creatures,
    namesake,
    opened,
    read_foes,
)
from bot.table.request import Request
from bot.table.table import Table
from rules import Refusal
from rules.combat.field import placing
from rules.combat.rights import check_gm
from rules.core.encounter import Encounter, as_it_stands
from rules.refusal import Term
from rules.text import clean_name


async def deleted_from(table: Table, request: Request, kept: NamedEncounter) -> tuple[str, ...]:
    """Name an encounter's creatures that are no longer in the caller's bestiary."""
    return missing_creatures(
        kept.encounter, await creatures.within_reach(table, request, kept.system, [bestiary_of(request)])
    )


async def prepare(
    table: Table,
    request: Request,
    name: str,
    foes: str,
    system: str | None,
    *,
    distance: int | None,
    hidden: bool | None,
) -> NamedEncounter:
    """Make an encounter of a list or, with none, of the saved one placed anew, or of this channel's fight."""
    name = clean_name(name.strip().removeprefix(MARK))
    if distance is not None:
        placing.checked(distance, "distance")
    if foes.strip():
        # Another GM's creatures are lent for one fight only.
        system, encounter = await read_foes(table, request, system, foes, [bestiary_of(request)])
        if old := await namesake(table, request, name, system):
            encounter = (await opened(table, request, old)).encounter.with_foes(encounter.groups)
    elif (distance, hidden) != (None, None) and await namesake(table, request, name, system):
        old = await find(table, request, name, system or await sheets.system_here(table, request))
        name, system, encounter, _ = await opened(table, request, old)
    else:
        system, encounter = await _scene(table, request, system)
        return NamedEncounter(
            name, system, encounter.placed(distance=distance, hidden=hidden), is_a_scene=True
        )
    return NamedEncounter(name, system, encounter.placed(distance=distance, hidden=hidden))


async def _scene(table: Table, request: Request, system: str | None) -> tuple[str, Encounter]:
    """Return this channel's game, and its foes and field as they are now."""
    record = await table.look(request.channel_id)
    if record is None:
        raise Refusal("encounter-empty")
    check_gm(request.caller(record))
    if system not in (None, record.fight.system):
        raise Refusal("encounter-not-this-game", game=Term(f"game-{record.fight.system}"))
    encounter = as_it_stands(record.fight)
    if not encounter.groups:
        raise Refusal("encounter-empty")
    return record.system, encounter
