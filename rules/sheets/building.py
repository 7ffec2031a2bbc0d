"""Making and changing a game's sheets, in a fight or out of one."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rules.commands import Edit
from rules.core.game import AnyGame
from rules.sheets.editing import edit_sheet, edit_technique, edit_weapon, entries_of, skill_entries
from rules.sheets.keys import TECHNIQUE_KEYS, Entry, On
from rules.sheets.sheet import Sheet
from rules.sheets.statline import parse_line
from rules.text import clean_name

_MOVES_STATUS = ("hp", "max hp", "kind")


def blank_sheet(game: AnyGame, name: str, *, creature: bool) -> Sheet:
    return game.sheet(name=clean_name(name), kind="human" if creature else game.player_kind)


def with_entries(game: AnyGame, sheet: Sheet, entries: Sequence[Entry], *, ruling: bool = False) -> Sheet:
    edited = edit_sheet(sheet, entries, game.override_keys, keep_maximum=ruling)
    keys = {entry.key for entry in entries if not entry.skill}
    if "status" not in keys and keys.intersection(_MOVES_STATUS):
        # As with any new damage, a lower HP undoes a stabilisation.
        worse = edited.hp is not None and sheet.hp is not None and edited.hp < sheet.hp
        edited = replace(edited, status=game.status_of(replace(edited, status="up") if worse else edited))
    game.check_sheet(edited)
    return edited


def revise(game: AnyGame, sheet: Sheet, edit: Edit) -> tuple[Sheet, list[Entry]]:
    """The sheet after its owner's edit, and the entries that were read."""
    if edit.sheet is not None:
        known = all_entries(game, sheet)
        return edit.sheet, [entry for entry in all_entries(game, edit.sheet) if entry not in known]
    if edit.part == "action":
        entries = parse_line(edit.stats, TECHNIQUE_KEYS)
        return edit_technique(sheet, entries, remove=edit.remove), entries
    entries = parse_line(edit.stats, game.keys)
    if edit.part == "weapon":
        return edit_weapon(sheet, entries, game.keys, remove=edit.remove), entries
    return with_entries(game, sheet, entries), entries


def rebuild(
    game: AnyGame, blank: Sheet, entries: Sequence[Entry], weapons: Sequence[str], actions: Sequence[str]
) -> Sheet:
    """A whole sheet from its own entries, and one line for each further weapon and each action."""
    sheet = with_entries(game, blank, entries)
    for line in filter(str.strip, weapons):
        sheet = edit_weapon(sheet, parse_line(line, game.keys), game.keys)
    for line in filter(str.strip, actions):
        sheet = edit_technique(sheet, parse_line(line, TECHNIQUE_KEYS))
    return sheet


def own_entries(game: AnyGame, sheet: Sheet) -> list[Entry]:
    return entries_of(sheet, game.keys.on(On.SHEET))


def weapon_entries(game: AnyGame, weapon: Any) -> list[Entry]:
    return entries_of(weapon, game.keys.on(On.WEAPON))


def technique_entries(sheet: Sheet) -> list[list[Entry]]:
    return [entries_of(technique, TECHNIQUE_KEYS.keys.values()) for technique in sheet.techniques]


def main_entries(game: AnyGame, sheet: Sheet) -> list[Entry]:
    """The character's own line: itself, its skills and the weapon in hand."""
    return [*own_entries(game, sheet), *skill_entries(sheet), *weapon_entries(game, sheet.weapon)]


def all_entries(game: AnyGame, sheet: Sheet) -> list[Entry]:
    spare = [entry for weapon in sheet.spare for entry in weapon_entries(game, weapon)]
    return [*main_entries(game, sheet), *spare, *(e for line in technique_entries(sheet) for e in line)]
