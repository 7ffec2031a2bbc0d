"""The creatures that a GM can draw on: their own, those that were shared with them, and the built-in ones."""

from collections.abc import Sequence
from typing import TypeAlias

from msgspec.structs import replace

from bot import bestiary
from bot.bestiary import BuiltIn
from bot.store import characters
from bot.store.fights import FightRecord
from bot.store.tables import CharacterRow, SheetList
from bot.table.request import Request
from bot.table.table import Table
from rules import Refusal
from rules.sheets.sheet import Sheet
from rules.text import fold

Creature: TypeAlias = CharacterRow | BuiltIn


def bestiaries(request: Request, record: FightRecord | None) -> list[SheetList]:
    """List the caller's bestiary and, during a fight, those that its GMs have shared with the caller."""
    shares = record.shares if record and not record.fight.ended else ()
    givers = (giver for giver, receiver in shares if receiver == request.user)
    return [SheetList(request.server_id, gm, bestiary=True) for gm in dict.fromkeys((request.user, *givers))]


async def language_here(table: Table, request: Request) -> str:
    """Return the table's language, in which a built-in creature's weapons are named."""
    return (await table.settings(request.server_id)).language or request.language


async def within_reach(
    table: Table, request: Request, system: str, bestiaries: Sequence[SheetList]
) -> dict[str, Creature]:
    """Return these bestiaries' creatures and the built-in ones, by folded name. The first found wins."""
    found: dict[str, Creature] = {}
    for sheet_list in bestiaries:
        for creature in await characters.in_list(table.db, sheet_list, system):
            found.setdefault(fold(creature.name), creature)
    for key, built_in in bestiary.by_name(system, await language_here(table, request)).items():
        found.setdefault(key, built_in)
    return found


def sheet_of(creature: Creature) -> Sheet:
    """Return a creature's sheet for a fight, marked with the saved one that it came from."""
    return creature.sheet if isinstance(creature, BuiltIn) else replace(creature.sheet, origin=creature.id)


async def built_in(table: Table, request: Request, system: str, name: str) -> BuiltIn:
    """Return the built-in creature that a menu offered."""
    if creature := bestiary.by_name(system, await language_here(table, request)).get(fold(name)):
        return creature
    raise Refusal("stale-button")
