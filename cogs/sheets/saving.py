"""Saving a whole file's sheets at once, and moving them between one's characters and one's bestiary."""

import asyncio
from collections.abc import Collection, Sequence
from typing import TypeAlias

from msgspec.structs import replace

from bot.library.sheets import SHEETS, check_free, new_character
from bot.store import characters, codec
from bot.store.tables import CharacterRow, SheetList
from bot.table.request import Request
from bot.table.table import Table
from rules import Refusal, apply
from rules.commands import Edit
from rules.games import GAMES
from rules.sheets.building import SheetDraft, blank_sheet, with_its_status
from rules.sheets.keys import Entry
from rules.sheets.sheet import Sheet
from rules.text import fold

Pairs: TypeAlias = Sequence[tuple[CharacterRow, Sheet]]  # each character, with its new sheet


async def namesakes(
    table: Table, sheet_list: SheetList, sheets: Sequence[tuple[str, Sheet]]
) -> list[CharacterRow]:
    """Return the character that each of these sheets would be saved as: the one of its name, or a new one."""
    saved = {(c.system, fold(c.name)): c for c in await characters.in_list(table.db, sheet_list)}
    found, count = [], len(saved)
    for system, sheet in sheets:
        if character := saved.get((system, fold(sheet.name))):
            check_free(character)
        else:
            character, count = new_character(sheet_list, system, sheet.name, count), count + 1
        found.append(character)
        await asyncio.sleep(0)  # a file may hold thousands, and other tables are waiting
    return found


async def to_move(table: Table, to: SheetList, ids: Collection[int]) -> list[CharacterRow]:
    """Return those of these characters that are still in the other list. Refuse unless all can move."""
    source = to._replace(bestiary=not to.bestiary)
    moving = [c for c in await characters.by_ids(table.db, to.server_id, ids) if c.sheet_list == source]
    if not moving:
        raise Refusal("stale-button")
    there = {(each.system, fold(each.name)) for each in await characters.listed(table.db, to)}
    if taken := tuple(c.name for c in moving if (c.system, fold(c.name)) in there):
        raise Refusal("move-taken", names=taken)
    if len(there) + len(moving) > SHEETS:
        raise Refusal("too-many", what="sheets", limit=SHEETS)
    for character in moving:
        check_free(character)
        if character.campaign_id:
            raise Refusal("move-member", name=character.name)
    return moving


def as_moved(moving: Sequence[CharacterRow], with_a_kind: Collection[int]) -> list[Sheet]:
    """Return the sheets that the same file would have given in the other list."""
    return [_moved(each, has_a_kind=each.id in with_a_kind) for each in moving]


def _moved(character: CharacterRow, *, has_a_kind: bool) -> Sheet:
    rules, sheet, was_a_creature = (
        GAMES[character.system].sheets,
        character.sheet,
        character.bestiary,
    )
    if was_a_creature and (sheet.to_draw or any(weapon.to_draw for weapon in sheet.weapons)):
        raise Refusal("move-drawn-numbers", name=sheet.name)
    old, new = (blank_sheet(rules, sheet.name, creature=c).kind for c in (was_a_creature, not was_a_creature))
    if has_a_kind and was_a_creature:
        entries, is_a_race = rules.filling.of_a_player([Entry("kind", sheet.kind)])
        draft = SheetDraft(rules, sheet)
        draft.apply(entries if is_a_race else ())
        return draft.sheet
    if has_a_kind or sheet.kind != old or old == new:
        return sheet
    return with_its_status(rules, replace(sheet, kind=new))


def _members_edits(pairs: Pairs) -> list[tuple[int, CharacterRow, Edit]]:
    """List the changes that are a campaign's business, each with that campaign."""
    return [
        (character.campaign_id, character, Edit(character=character.id, sheet=sheet))
        for character, sheet in pairs
        if character.campaign_id and _without_texts(sheet) != _without_texts(character.sheet)
    ]


def _without_texts(sheet: Sheet) -> Sheet:
    return replace(sheet, name="", notes="", unsorted=())


async def check_allowed(table: Table, request: Request, pairs: Pairs) -> None:
    """Refuse the whole file if a campaign would refuse one of its changes."""
    for campaign_id, _, edit in _members_edits(pairs):
        scene = await table.here(request.in_scene(campaign_id))
        apply(scene.fight, request.caller(scene), edit, table.roll_die)


async def save(table: Table, request: Request, sheet_list: SheetList, pairs: Pairs) -> None:
    """Save all of these in a list, or none. Those of a party follow, each by a step of its scene."""
    edits = _members_edits(pairs)
    members = {character.id for _, character, _ in edits}
    others = [(character, sheet) for character, sheet in pairs if character.id not in members]
    await table.quotas.take(request.server_id, len(codec.dump([sheet for _, sheet in others])))
    await table.db.write(*await asyncio.to_thread(characters.save_all, others, sheet_list, table.now()))
    for campaign_id, _, edit in edits:
        await table.play(replace(request.in_scene(campaign_id), receipt=0, deadline=None), edit)
