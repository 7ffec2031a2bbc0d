"""People's saved sheets: finding, editing and deleting them."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bot.library import rights
from bot.store import characters, codec
from bot.store.database import new_id
from bot.store.history import Version
from bot.store.tables import CharacterRow, SheetList
from bot.table.request import Played, Request
from bot.table.table import Table
from rules import Refusal
from rules.combat.roster import carry_over
from rules.combat.roster.carry_over import Held
from rules.combat.roster.sheet_edits import revise
from rules.commands import Edit, Remove
from rules.games import GAMES
from rules.sheets.building import SheetDraft, blank_sheet
from rules.sheets.sheet import Sheet
from rules.text import clean_name, fold, known_as, pick

SHEETS = 2000  # in one list: as many as one import holds, so that an export always goes back in


class Edited(NamedTuple):
    draft: SheetDraft
    played: Played | None = None  # where the edit reached a fight


def sheet_list_of(request: Request, *, bestiary: bool = False) -> SheetList:
    return SheetList(request.server_id, request.user, bestiary)


def exactly(saved: Sequence[CharacterRow], name: str) -> list[CharacterRow]:
    """List the characters of exactly that name, whatever its case, accents, hyphens and spaces."""
    name = known_as(name, {character.name for character in saved})
    return [character for character in saved if fold(character.name) == fold(name)]


def new_character(sheet_list: SheetList, system: str, name: str, saved: int) -> CharacterRow:
    """Make a character that is not saved yet, or refuse if a list of `saved` sheets is full."""
    if saved >= SHEETS:
        raise Refusal("too-many", what="sheets", limit=SHEETS)
    return CharacterRow(
        id=new_id(), **sheet_list._asdict(), system=system, name=clean_name(name), revision=0, playing=False
    )


async def new_named(
    table: Table, request: Request, name: str, system: str, *, bestiary: bool
) -> CharacterRow:
    """Make a sheet of the caller's that is not saved yet, or refuse if they have one of that name."""
    sheet_list = sheet_list_of(request, bestiary=bestiary)
    saved = await characters.listed(table.db, sheet_list)
    check_name_is_free([each for each in saved if each.system == system], name)
    return new_character(sheet_list, system, name, len(saved))


def check_name_is_free(saved: Sequence[CharacterRow], name: str) -> None:
    if namesakes := exactly(saved, name):
        raise Refusal("sheet-name-taken", name=namesakes[0].name)


def name_in(system: str, text: str) -> str:
    """Return the name that a pasted sheet gives its character, if any."""
    rules = GAMES[system].sheets
    draft = SheetDraft(rules, blank_sheet(rules, "?", creature=False))
    draft.paste(text)
    return draft.name_found


async def system_here(table: Table, request: Request) -> str | None:
    """Return the game of the open fight, or else of the campaign here."""
    played = await table.open_fight(request) or await table.campaign_if_any(request)
    return played.system if played else None


async def last_system(table: Table, request: Request) -> str | None:
    """Return the game of the caller's latest sheet or fight in this server."""
    return await characters.last_system(table.db, request.server_id, request.user)


async def leave(table: Table, request: Request, character: CharacterRow) -> Played:
    """Take a character out of the fight that it is in, wherever that is."""
    async with table.drafting(request.in_channel(character.channel_id or 0)) as draft:
        ids = tuple(c.id for c in draft.record.fight.combatants if c.character == character.id)
        await table.apply(draft, Remove(target=ids))
        return await table.commit(draft)


async def _of_the_party(table: Table, request: Request, system: str | None) -> list[CharacterRow]:
    return [c for c in await rights.players_characters(table, request) if system in (None, c.system)]


def _only(namesakes: Sequence[CharacterRow]) -> CharacterRow:
    if len(namesakes) > 1:
        raise Refusal("two-members", name=namesakes[0].name)
    return namesakes[0]


async def find(
    table: Table, request: Request, name: str | None, system: str | None, *, bestiary: bool, own: bool = False
) -> CharacterRow:
    """Find a sheet by name, or else the caller's last. A GM also finds the party's, unless `own` is set."""
    saved = await characters.in_list(table.db, sheet_list_of(request, bestiary=bestiary), system)
    party = await _of_the_party(table, request, system) if name and not (own or bestiary) else []
    if not (saved or party):
        raise Refusal("no-sheets", sheet_list="bestiary" if bestiary else "characters")
    if name is None:
        return saved[0]
    if members := exactly(party, name):
        return _only(members)
    twins = await _told_apart(table, request, exactly(saved, name))
    return twins or pick(name, [*party, *saved], lambda character: character.name, among="sheet")


async def find_or_make(
    table: Table, request: Request, name: str, system: str | None, *, bestiary: bool
) -> CharacterRow:
    """Return the sheet of exactly that name, the party's first for a GM, or a new one, not saved yet."""
    if not bestiary and (members := exactly(await _of_the_party(table, request, system), name)):
        return _only(members)
    sheet_list = sheet_list_of(request, bestiary=bestiary)
    saved = await characters.in_list(table.db, sheet_list)
    same = [character for character in exactly(saved, name) if system in (None, character.system)]
    if known := await _told_apart(table, request, same):
        return known
    system = system or await system_here(table, request) or await last_system(table, request)
    if system is None:
        raise Refusal("which-system")
    return new_character(sheet_list, system, name, len(saved))


async def _told_apart(table: Table, request: Request, namesakes: list[CharacterRow]) -> CharacterRow | None:
    if len(namesakes) < 2:
        return namesakes[0] if namesakes else None
    system = await system_here(table, request)
    if system is None:
        raise Refusal("which-system")
    return next(character for character in namesakes if character.system == system)


async def as_it_is(table: Table, character: CharacterRow) -> Held:
    """Return a saved character as it is now. While it plays, the fight's copy is the true one."""
    record = await table.look(character.channel_id or 0) if character.playing else None
    if holding := carry_over.held(record.fight).get(character.id) if record else None:
        return holding._replace(sheet=replace(holding.sheet, name=character.name))
    return Held(character.sheet, character.effects, False)


async def present_sheet(table: Table, character: CharacterRow) -> Sheet:
    """Return a character's sheet as it is now, or a blank one if it is not saved yet."""
    if not character.revision:
        return blank_sheet(GAMES[character.system].sheets, character.name, creature=character.bestiary)
    return (await as_it_is(table, character)).sheet


async def edit(table: Table, request: Request, character: CharacterRow, command: Edit) -> Edited:
    """Change a saved sheet: by a step of its fight or of its campaign's scene, if it has one."""
    present = await present_sheet(table, character)
    draft = await asyncio.to_thread(
        revise, GAMES[character.system].sheets, present, command, creature=character.bestiary
    )
    command = replace(command, character=character.id)
    if character.playing:
        played = await table.play(request.in_channel(character.channel_id or 0), command)
        return Edited(played.written or draft, played)
    # No undo touches notes, so to change only those is no step.
    if character.campaign_id and replace(draft.sheet, notes=present.notes) != present:
        return Edited((await table.play(request.in_scene(character.campaign_id), command)).written or draft)
    await save(table, request, character, draft.sheet)
    return Edited(draft)


async def save(table: Table, request: Request, character: CharacterRow, sheet: Sheet) -> None:
    """Write a sheet with no step."""
    await table.quotas.take(character.server_id, len(codec.dump(sheet)))
    changes = characters.save(
        character, Version(sheet, request.user, table.now()), used=characters.used_now()
    )
    await table.db.write(*changes, deadline=request.deadline)


async def delete(table: Table, character: CharacterRow) -> None:
    check_free(character)
    await table.servers.write(character.server_id, *characters.remove(character))


def check_free(character: CharacterRow) -> None:
    """Refuse if the character is playing in a fight."""
    if character.playing:
        raise Refusal("sheet-playing", name=character.name, channel=character.channel_id or 0)
