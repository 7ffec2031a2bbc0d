"""People's saved sheets: finding and editing them, and bringing them into a fight."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bot.store import characters, portraits
from bot.store.database import new_id
from bot.store.tables import CharacterRow, SheetList
from bot.table.draft import Draft
from bot.table.request import Played, Request
from bot.table.table import Table
from rules import Refusal
from rules.combat.roster import carry_over
from rules.combat.roster.sheet_edits import revise
from rules.commands import Edit, Join, Remove
from rules.games import GAMES
from rules.sheets.building import SheetDraft, blank_sheet
from rules.sheets.gauges import BareNumber
from rules.sheets.sheet import Sheet
from rules.text import clean_name, fold, matches, pick

SHEETS = 2000  # in one list: as many as one import holds, so that an export always goes back in


class Edited(NamedTuple):
    draft: SheetDraft
    played: Played | None = None  # where the edit reached a fight


def sheet_list_of(request: Request, *, bestiary: bool = False) -> SheetList:
    return SheetList(request.server_id, request.user, bestiary)


def exactly(saved: Sequence[CharacterRow], name: str) -> list[CharacterRow]:
    """List the characters of exactly that name, whatever its case and accents."""
    return [character for character in saved if fold(character.name) == fold(name)]


def new_character(sheet_list: SheetList, system: str, name: str, saved: int) -> CharacterRow:
    """Make a character that is not saved yet, or refuse if a list of `saved` sheets is full."""
    if saved >= SHEETS:
        raise Refusal("too-many", what="sheets", limit=SHEETS)
    return CharacterRow(
        id=new_id(), **sheet_list._asdict(), system=system, name=clean_name(name), revision=0, playing=False
    )


def _loaded(saved: Sequence[CharacterRow], name: str, stats: str) -> CharacterRow | None:
    """Return the character that a name loads. With stats, a mere beginning (`Dan`) is someone new."""
    found = exactly(saved, name) if stats else matches(name, saved, lambda character: character.name)
    if len(found) > 1:
        raise Refusal("ambiguous", names=tuple(character.name for character in found))
    return found[0] if found else None


async def open_system(table: Table, request: Request) -> str | None:
    """Return the game of the channel's fight, if one is open."""
    record = await table.look(request.channel_id)
    return record.fight.system if record and not record.fight.ended else None


async def last_system(table: Table, request: Request) -> str | None:
    """Return the game of the caller's latest sheet or fight in this server."""
    return await characters.last_system(table.db, request.server_id, request.user)


async def usual_character(table: Table, request: Request, system: str) -> CharacterRow | None:
    """Return the caller's last living character in this channel, or else in this game."""
    saved = await characters.in_list(table.db, sheet_list_of(request), system)
    saved.sort(key=lambda character: character.channel_id != request.channel_id)
    return next((character for character in saved if character.sheet.status != "dead"), None)


async def join(
    table: Table, request: Request, name: str, stats: str, bare_number: BareNumber | None = None
) -> Played:
    """Bring the caller's character into the fight, saving it first if it is new."""
    async with table.drafting(request) as draft:
        record, sheet_list = draft.record, sheet_list_of(request)
        system = record.fight.system
        if record.fight.ended:
            raise Refusal("no-fight")
        saved = await characters.in_list(table.db, sheet_list)
        known = _loaded([character for character in saved if character.system == system], name, stats)
        if known and known.playing and known.fight_id != record.id:
            raise Refusal(
                "playing-elsewhere", name=known.name, channel=known.channel_id or 0, character=known.id
            )
        # A bad name is left for the rules to refuse, with the sheet's other faults.
        character = known or new_character(sheet_list, system, "?", len(saved))
        command = Join(
            name=name,
            stats=stats,
            character=character.id,
            saved=known.sheet if known else None,
            bare_number=bare_number,
        )
        await table.apply(draft, command, saved={character.id})
        save_as_seated(draft, [character])
        return await table.commit(draft)


def save_as_seated(draft: Draft, seated: Sequence[CharacterRow]) -> None:
    """Store these as the draft's last step brought them in, and as playing there."""
    record, held = draft.record, carry_over.held(draft.record.fight)
    for character in seated:
        sheet = GAMES[record.system].sheets.at_rest(held[character.id].sheet)
        draft.changes.append(
            characters.save(character, sheet, fight_id=record.id, channel_id=record.channel_id)
        )


async def by_id(table: Table, request: Request, id: int) -> CharacterRow:
    """Return the caller's own character that a button names."""
    for character in await characters.by_ids(table.db, request.server_id, [id]):
        if character.owner == request.user:
            return character
    raise Refusal("stale-button")


def _where_it_plays(request: Request, character: CharacterRow) -> Request:
    return replace(request, channel_id=character.channel_id or 0, parent_id=None, pressed_prompt=None)


async def leave(table: Table, request: Request, character: CharacterRow) -> Played:
    """Take a character out of the fight that it is in, wherever that is."""
    async with table.drafting(_where_it_plays(request, character)) as draft:
        ids = tuple(c.id for c in draft.record.fight.combatants if c.character == character.id)
        await table.apply(draft, Remove(target=ids))
        return await table.commit(draft)


async def find(
    table: Table, request: Request, name: str | None, system: str | None, *, bestiary: bool
) -> CharacterRow:
    """Find one of the caller's sheets by name or, with no name, the last one used."""
    saved = await characters.in_list(table.db, sheet_list_of(request, bestiary=bestiary), system)
    if not saved:
        raise Refusal("no-sheets", sheet_list="bestiary" if bestiary else "characters")
    if name is None:
        return saved[0]
    twins = await _told_apart(table, request, exactly(saved, name))
    return twins or pick(name, saved, lambda character: character.name, among="sheet")


async def find_or_make(
    table: Table, request: Request, name: str, system: str | None, *, bestiary: bool
) -> CharacterRow:
    """Return the caller's sheet of exactly that name, or a new one that is not saved yet."""
    sheet_list = sheet_list_of(request, bestiary=bestiary)
    saved = await characters.in_list(table.db, sheet_list)
    same = [character for character in exactly(saved, name) if system in (None, character.system)]
    if known := await _told_apart(table, request, same):
        return known
    system = system or await open_system(table, request) or await last_system(table, request)
    if system is None:
        raise Refusal("which-system")
    return new_character(sheet_list, system, name, len(saved))


async def _told_apart(table: Table, request: Request, namesakes: list[CharacterRow]) -> CharacterRow | None:
    if len(namesakes) < 2:
        return namesakes[0] if namesakes else None
    system = await open_system(table, request)
    if system is None:
        raise Refusal("which-system")
    return next(character for character in namesakes if character.system == system)


async def present_sheet(table: Table, character: CharacterRow) -> Sheet:
    """Return a character's sheet as it is now. While it plays, the fight's copy is the true one."""
    game = GAMES[character.system]
    if not character.revision:
        return blank_sheet(game.sheets, character.name, creature=character.bestiary)
    record = await table.look(character.channel_id or 0) if character.playing else None
    holding = carry_over.held(record.fight).get(character.id) if record else None
    return replace(holding.sheet, name=character.name) if holding else character.sheet


async def edit(table: Table, request: Request, character: CharacterRow, command: Edit) -> Edited:
    """Change a saved sheet, through a step of its fight if it is playing."""
    game = GAMES[character.system]
    present = await present_sheet(table, character)
    draft = revise(game.sheets, present, command, creature=character.bestiary)
    if not character.playing:
        is_about_notes = character.revision and replace(draft.sheet, notes=present.notes) == present
        save = characters.save_notes(character, draft.sheet.notes) if is_about_notes else None
        await table.db.write(save or characters.save(character, draft.sheet), deadline=request.deadline)
        return Edited(draft)
    played = await table.play(_where_it_plays(request, character), replace(command, character=character.id))
    return Edited(played.written or draft, played)


async def delete(table: Table, character: CharacterRow) -> None:
    check_free(character)
    await table.servers.write(character.server_id, characters.remove(character), portraits.remove(character))


def check_free(character: CharacterRow) -> None:
    """Refuse if the character is playing in a fight."""
    if character.playing:
        raise Refusal("sheet-playing", name=character.name, channel=character.channel_id or 0)
