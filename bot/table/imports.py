"""Saving a whole file's sheets at once."""

from collections.abc import Sequence

from bot.store import characters
from bot.store.characters import Shelf
from bot.table.library import check_free, new_character
from bot.table.table import Table
from rules.sheets.sheet import Sheet
from rules.text import fold


async def stock(
    table: Table, shelf: Shelf, sheets: Sequence[tuple[str, Sheet]], *, overwrite: bool
) -> tuple[list[str], list[str]]:
    """Save all of these or none. Returns the names that are new and those that replace another.

    Without `overwrite`, nothing is saved if there is any to replace.
    """
    saved = {(c.system, fold(c.name)): c for c in await characters.on_shelf(table.db, shelf)}
    added: list[str] = []
    replaced, changes = [], []
    for system, sheet in sheets:
        if character := saved.get((system, fold(sheet.name))):
            check_free(character)
            replaced.append(sheet.name)
        else:
            character = new_character(shelf, system, sheet.name, len(saved) + len(added))
            added.append(sheet.name)
        changes.append(characters.save(character, sheet))
    if overwrite or not replaced:
        await table.db.write(*changes)
    return added, replaced
