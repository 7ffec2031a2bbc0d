"""Giving a saved sheet another name, wherever it is known by that name."""

from msgspec.structs import replace

from bot.library import encounters, sheets
from bot.store import campaigns, characters
from bot.store import encounters as stored_encounters
from bot.store.database import Change
from bot.store.tables import CharacterRow
from bot.table.request import Played, Request
from bot.table.table import Table
from rules import Refusal
from rules.commands import Rename
from rules.text import clean_name, fold


async def rename(table: Table, request: Request, character: CharacterRow, name: str) -> Played | None:
    """Rename the caller's own sheet, and return the step of the fight that it is in, if any.

    No undo touches a saved name. Undoing that step gives the old one back for that fight alone.
    """
    name = clean_name(name)
    if character.owner != request.user:
        raise Refusal("rename-own", name=character.name)
    own = await characters.listed(table.db, character.sheet_list, character.system)
    sheets.check_name_is_free([each for each in own if each.id != character.id], name)
    party = await campaigns.party(table.db, character.campaign_id) if character.campaign_id else ()
    if namesakes := sheets.exactly([m.character for m in party if m.character.id != character.id], name):
        raise Refusal("member-name-taken", name=namesakes[0].name)
    changes = [characters.rename(character, name), *await _in_encounters(table, request, character, name)]
    if not character.playing or name == character.name:
        await table.db.write(*changes, deadline=request.deadline)
        return None
    async with table.drafting(request.in_channel(character.channel_id or 0)) as draft:
        await table.apply(draft, Rename(character=character.id, name=name))
        draft.changes += changes
        return await table.commit(draft)


async def _in_encounters(table: Table, request: Request, creature: CharacterRow, name: str) -> list[Change]:
    """Return the writes by which the caller's encounters follow a creature to its new name."""
    changes = []
    for saved in await encounters.listed(table, request, creature.system) if creature.bestiary else ():
        encounter = (await encounters.opened(table, request, saved)).encounter
        groups = tuple(
            replace(group, name=name, built_in=False)
            if group.sheet is None and fold(group.name) == fold(creature.name)
            else group
            for group in encounter.groups
        )
        if groups != encounter.groups:
            changes.append(stored_encounters.rewrite(saved, replace(encounter, groups=groups)))
    return changes
