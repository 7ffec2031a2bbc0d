"""Armour classes, which fill in what a sheet leaves out.

What a class filled in is in the sheet's own fields, and `by_armour` names them. A sheet that has a class
and yet leaves one out was stored so, and stays so until a line gives it a class.
"""

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from msgspec.structs import replace

from rules.games.hunter.kinds import KINDS
from rules.games.hunter.state import HunterSheet
from rules.sheets.keys import Entry

# By key. None: left out.
Values: TypeAlias = Mapping[str, int | None]

CLASSES: dict[str, dict[str, int]] = {
    "none": {},
    "light": {"reduction": 1, "move": 9},
    "medium": {"reduction": 3, "move": 7, "dodge modifier": -10},
    "heavy": {"reduction": 5, "move": 5},
}
KEYS = ("reduction", "move", "dodge modifier")


def typed_values(sheet: HunterSheet) -> Values:
    reduction = sheet.reduction if sheet.reduction or sheet.zero_reduction else None
    values = zip(KEYS, (reduction, sheet.move, sheet.dodge_modifier), strict=True)
    return {key: None if key in sheet.by_armour else value for key, value in values}


def present_values(sheet: HunterSheet) -> dict[str, int]:
    move = KINDS[sheet.kind].move if sheet.move is None else sheet.move
    return dict(zip(KEYS, (sheet.reduction, move, sheet.dodge_modifier or 0), strict=True))


def written_values(sheet: HunterSheet) -> Values:
    """What a line must say, beside the class, to give these same numbers."""
    present, unfilled = present_values(sheet), CLASSES[sheet.armour].keys() - sheet.by_armour
    return {**typed_values(sheet), **{key: present[key] for key in unfilled}}


def filled_in(sheet: HunterSheet, typed: Values, keys: Sequence[str] = KEYS) -> HunterSheet:
    """With these values, and its class's for those of `keys` that are left out."""
    filled = {
        key: value for key, value in CLASSES[sheet.armour].items() if typed[key] is None and key in keys
    }
    values = {**typed, **filled}
    return replace(
        sheet,
        reduction=values["reduction"] or 0,
        zero_reduction=typed["reduction"] == 0,
        move=values["move"],
        dodge_modifier=values["dodge modifier"],
        by_armour=tuple(filled),
    )


def after_a_line(sheet: HunterSheet, entries: Sequence[Entry]) -> HunterSheet:
    given = {entry.key: entry.value for entry in entries if not entry.skill}
    if given.keys().isdisjoint(("armour", *KEYS)):
        return sheet
    present = present_values(sheet)
    new = {key: None if given[key] is None else present[key] for key in KEYS if key in given}
    keys = KEYS if "armour" in given else (*sheet.by_armour, *new)
    return filled_in(sheet, {**typed_values(sheet), **new}, keys)


def as_written(sheet: HunterSheet, entries: list[Entry]) -> list[Entry]:
    """Without what the class filled in, so that it still follows the class once it is read back."""
    values = written_values(sheet)
    kept = [entry for entry in entries if values.get(entry.key, 0) is not None]
    given = {entry.key for entry in kept}
    return kept + [Entry(key, values[key]) for key in KEYS if values[key] is not None and key not in given]


def merged(shown: HunterSheet, typed: HunterSheet, present: HunterSheet, sheet: HunterSheet) -> HunterSheet:
    """A form's changes to the class and to the typed values. What was only filled in is no change."""
    old, new, now = map(written_values, (shown, typed, present))
    if (shown.armour, old) != (typed.armour, new):
        return filled_in(sheet, {key: now[key] if new[key] == old[key] else new[key] for key in KEYS})
    fields = ("reduction", "zero_reduction", "move", "dodge_modifier", "by_armour")
    kept: dict[str, Any] = {field: getattr(present, field) for field in fields}
    return replace(sheet, **kept)


def hints(sheet: HunterSheet) -> tuple[str, ...]:
    halves = ("hindered",) if sheet.armour == "heavy" and sheet.hindered is None else ()
    return tuple(f"{sheet.armour}-{key.replace(' ', '-')}" for key in (*sheet.by_armour, *halves))
