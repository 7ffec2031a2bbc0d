"""Making and changing a game's sheets, in a fight or out of one."""

from collections.abc import Sequence
from dataclasses import replace

from rules.sheets.editing import edit_sheet, edit_technique, edit_weapon
from rules.sheets.keys import Entry
from rules.sheets.sheet import Sheet
from rules.sheets.sheet_rules import SheetRules
from rules.sheets.statline import parse_line
from rules.text import clean_name

_MOVES_STATUS = ("hp", "max hp", "kind")


def blank_sheet(rules: SheetRules, name: str, *, creature: bool) -> Sheet:
    return rules.sheet(name=clean_name(name), kind=rules.creature_kind if creature else rules.player_kind)


def with_entries(rules: SheetRules, sheet: Sheet, entries: Sequence[Entry], *, ruling: bool = False) -> Sheet:
    edited = edit_sheet(sheet, entries, rules.override_keys, keep_maximum=ruling)
    keys = {entry.key for entry in entries if not entry.skill}
    if "status" not in keys and keys.intersection(_MOVES_STATUS):
        # As with any new damage, a lower HP undoes a stabilisation.
        worse = edited.hp is not None and sheet.hp is not None and edited.hp < sheet.hp
        edited = replace(edited, status=rules.status_of(replace(edited, status="up") if worse else edited))
    rules.check(edited)
    return edited


def rebuild(
    rules: SheetRules, blank: Sheet, entries: Sequence[Entry], weapons: Sequence[str], actions: Sequence[str]
) -> Sheet:
    """A whole sheet from its own entries, and one line for each further weapon and each action."""
    sheet = with_entries(rules, blank, entries)
    for line in filter(str.strip, weapons):
        sheet = edit_weapon(sheet, parse_line(line, rules.keys), rules.keys)
    for line in filter(str.strip, actions):
        sheet = edit_technique(sheet, parse_line(line, rules.technique_keys), rules)
    return sheet
