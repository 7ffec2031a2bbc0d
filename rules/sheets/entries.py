"""A sheet written back as the entries that would rebuild it."""

from collections.abc import Iterable

from rules.sheets.editing import UNNAMED_NOTE, default_of
from rules.sheets.keys import NOTHING, YES_NO, Entry, Key, On, Takes, choose
from rules.sheets.sheet import Sheet, Technique, Weapon
from rules.sheets.sheet_rules import SheetRules
from rules.sheets.weapon_types import flags_for


def entries_of(holder: Sheet | Weapon | Technique, keys: Iterable[Key]) -> list[Entry]:
    """List the entries that would rebuild these fields, leaving out what is at its default."""
    entries = []
    drawn = {entry.key: entry for entry in getattr(holder, "to_draw", ()) if not entry.skill}
    for key in keys:
        value = getattr(holder, key.attribute)
        if key.name in drawn:
            entries.append(drawn[key.name])
            continue
        if key.name.startswith("max ") or (key.name != "kind" and value == default_of(holder, key)):
            continue
        if key.takes is Takes.GAUGE:
            maximum = getattr(holder, f"max_{key.attribute}")
            entries.append(Entry(key.name, value, None if maximum == value else maximum))
        elif key.takes is Takes.NOTES:
            notes = " | ".join(note or UNNAMED_NOTE for note in value)
            # Alone, `3` or `none` would be read back as a count.
            is_plain = len(value) > 1 or (notes[0].isalpha() and not choose(notes, NOTHING | YES_NO))
            entries.append(
                Entry(key.name, len(value) if not any(value) else notes if is_plain else f"{notes} |")
            )
        else:
            entries.append(Entry(key.name, value))
    return entries


def skill_entries(sheet: Sheet) -> list[Entry]:
    drawn = {entry.key: entry for entry in sheet.to_draw if entry.skill}
    return [drawn.get(name) or Entry(name, value, skill=True) for name, value in sheet.skills]


def own_entries(rules: SheetRules, sheet: Sheet) -> list[Entry]:
    """List a sheet's entries, without its skills, weapons, abilities and items."""
    return rules.filling.as_written(sheet, entries_of(sheet, rules.keys.on(On.SHEET)))


def weapon_entries(rules: SheetRules, weapon: Weapon) -> list[Entry]:
    """List a weapon's entries, with a plain no for each flag that it lacks and its name would imply."""
    denied = (f for f in flags_for(rules.weapon_types, weapon.name, weapon.attack) if not getattr(weapon, f))
    return [*entries_of(weapon, rules.keys.on(On.WEAPON)), *(Entry(flag, False) for flag in denied)]


def technique_entries(rules: SheetRules, sheet: Sheet) -> list[list[Entry]]:
    return [entries_of(technique, rules.technique_keys.keys.values()) for technique in sheet.techniques]


def item_entries(rules: SheetRules, sheet: Sheet) -> list[list[Entry]]:
    return [entries_of(item, rules.item_keys.keys.values()) for item in sheet.items]


def main_entries(rules: SheetRules, sheet: Sheet) -> list[Entry]:
    """List the entries of a character's own line: itself, its skills and the weapon in hand."""
    return [*own_entries(rules, sheet), *skill_entries(sheet), *weapon_entries(rules, sheet.weapon)]


def changed_entries(rules: SheetRules, before: Sheet, after: Sheet) -> list[Entry]:
    """List what is new on a sheet. A weapon, an action or an item that differs is given whole."""
    known = [*own_entries(rules, before), *skill_entries(before)]
    own = [entry for entry in (*own_entries(rules, after), *skill_entries(after)) if entry not in known]
    old = _equipment_lines(rules, before)
    return own + [entry for line in _equipment_lines(rules, after) if line not in old for entry in line]


def _equipment_lines(rules: SheetRules, sheet: Sheet) -> list[list[Entry]]:
    weapons = [weapon_entries(rules, weapon) for weapon in sheet.weapons]
    return [*weapons, *technique_entries(rules, sheet), *item_entries(rules, sheet)]
