"""Sheets written straight through the reader."""

from msgspec.structs import replace

from rules.games import GAMES
from rules.sheets.building import SheetDraft, blank_sheet


def written(text, system="hunter", *, over=None, creature=False):
    """The draft after reading a text, on a blank sheet or `over` another."""
    rules = GAMES[system].sheets
    draft = SheetDraft(rules, over or blank_sheet(rules, "Gunther", creature=False), is_a_creature=creature)
    draft.write(text)
    draft.finish()
    return draft


def sheet_of(text, system="hunter", **options):
    """The sheet as it was understood, without what is left to sort."""
    return replace(written(text, system, **options).sheet, unsorted=())
