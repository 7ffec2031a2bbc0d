"""The creatures that a GM can draw on: their own, those that were shared with them, and the built-in ones."""

from collections.abc import Sequence
from typing import TypeAlias

from msgspec.structs import replace

from bot import bestiary
from bot.bestiary import BuiltIn
from bot.store import characters
from bot.store.characters import Character, Shelf
from bot.store.fights import FightRecord
from bot.table import library
from bot.table.request import Request
from bot.table.table import Table
from rules import Refusal
from rules.sheets.sheet import Sheet
from rules.text import fold

Creature: TypeAlias = Character | BuiltIn


def shelves(request: Request, record: FightRecord | None) -> list[Shelf]:
    """The caller's bestiary and, during a fight, those of the GMs who have shared it with the caller."""
    shares = record.shares if record and not record.fight.ended else ()
    givers = (giver for giver, receiver in shares if receiver == request.user)
    return [Shelf(request.server_id, gm, bestiary=True) for gm in dict.fromkeys((request.user, *givers))]


async def language_here(table: Table, request: Request) -> str:
    """That of the table, which will read a creature's weapons."""
    return (await table.settings(request.server_id)).language or request.language


async def within_reach(
    table: Table, request: Request, system: str, shelves: Sequence[Shelf]
) -> dict[str, Creature]:
    """By folded name, the first shelf's first."""
    found: dict[str, Creature] = {}
    for shelf in shelves:
        for creature in await characters.on_shelf(table.db, shelf, system):
            found.setdefault(fold(creature.name), creature)
    for key, built_in in bestiary.by_name(system, await language_here(table, request)).items():
        found.setdefault(key, built_in)
    return found


def sheet_of(creature: Creature) -> Sheet:
    return creature.sheet if isinstance(creature, BuiltIn) else replace(creature.sheet, origin=creature.id)


async def built_in(table: Table, request: Request, system: str, name: str) -> BuiltIn:
    """The one that a menu offered."""
    if creature := bestiary.by_name(system, await language_here(table, request)).get(fold(name)):
        return creature
    raise Refusal("stale-button")


async def copy(table: Table, request: Request, creature: BuiltIn) -> Character:
    """Into the caller's bestiary, where it then stands for the built-in one."""
    own = await library.find_or_make(table, request, creature.name, creature.system, bestiary=True)
    if own.revision:
        raise Refusal("already-copied", name=own.name)
    await table.db.write(characters.save(own, creature.sheet), deadline=request.deadline)
    return own
