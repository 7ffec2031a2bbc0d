"""What a kind, a race and an armour class fill in, where a stat line leaves it out.

What a class filled in is in the sheet's own fields, and `by_armour` names them. A sheet that has a class
and yet leaves one out was stored so, and stays so until a line gives it a class.
"""

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from msgspec.structs import replace

from rules.games.hunter.kinds import KINDS
from rules.games.hunter.state import HunterSheet, initiative_from
from rules.sheets.keys import Entry
from rules.sheets.sheet_rules import Filling

# By key. None: left out.
Values: TypeAlias = Mapping[str, int | None]

ARMOUR_CLASSES: dict[str, dict[str, int]] = {
    "none": {},
    "light": {"reduction": 1, "move": 9},
    "medium": {"reduction": 3, "move": 7, "dodge modifier": -10},
    "heavy": {"reduction": 5, "move": 5},
}
_BY_CLASS = ("reduction", "move", "dodge modifier")
_ALSO_RACES = ("lycan", "dunpeal")


def typed_values(sheet: HunterSheet) -> Values:
    reduction = sheet.reduction if sheet.reduction or sheet.zero_reduction else None
    values = zip(_BY_CLASS, (reduction, sheet.move, sheet.dodge_modifier), strict=True)
    return {key: None if key in sheet.by_armour else value for key, value in values}


def present_values(sheet: HunterSheet) -> dict[str, int]:
    move = KINDS[sheet.kind].move if sheet.move is None else sheet.move
    return dict(zip(_BY_CLASS, (sheet.reduction, move, sheet.dodge_modifier or 0), strict=True))


def written_values(sheet: HunterSheet) -> Values:
    """Return what a line must say, beside the class, to give these same numbers."""
    present, unfilled = present_values(sheet), ARMOUR_CLASSES[sheet.armour].keys() - sheet.by_armour
    return {**typed_values(sheet), **{key: present[key] for key in unfilled}}


def filled_in(sheet: HunterSheet, typed: Values, keys: Sequence[str] = _BY_CLASS) -> HunterSheet:
    """Return the sheet with these values, and its class's for those of `keys` that are left out."""
    filled = {
        key: value
        for key, value in ARMOUR_CLASSES[sheet.armour].items()
        if typed[key] is None and key in keys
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
    """Fill in what the armour class gives, once a line has changed it or one of its values."""
    given = {entry.key: entry.value for entry in entries if not entry.skill}
    if given.keys().isdisjoint(("armour", *_BY_CLASS)):
        return sheet
    present = present_values(sheet)
    new = {key: None if given[key] is None else present[key] for key in _BY_CLASS if key in given}
    keys = _BY_CLASS if "armour" in given else (*sheet.by_armour, *new)
    return filled_in(sheet, {**typed_values(sheet), **new}, keys)


def as_written(sheet: HunterSheet, entries: list[Entry]) -> list[Entry]:
    """Leave out what the class filled in, so that the line still follows the class once it is read back."""
    values = written_values(sheet)
    kept = [entry for entry in entries if values.get(entry.key, 0) is not None]
    given = {entry.key for entry in kept}
    return kept + [
        Entry(key, values[key]) for key in _BY_CLASS if values[key] is not None and key not in given
    ]


def merged(shown: HunterSheet, typed: HunterSheet, present: HunterSheet, sheet: HunterSheet) -> HunterSheet:
    """Apply a form's changes to the class and to the typed values. What was only filled in is no change."""
    old, new, now = map(written_values, (shown, typed, present))
    if (shown.armour, old) != (typed.armour, new):
        return filled_in(sheet, {key: now[key] if new[key] == old[key] else new[key] for key in _BY_CLASS})
    fields = ("reduction", "zero_reduction", "move", "dodge_modifier", "by_armour")
    kept: dict[str, Any] = {field: getattr(present, field) for field in fields}
    return replace(sheet, **kept)


def filled_hints(sheet: HunterSheet) -> tuple[str, ...]:
    halves = ("hindered",) if sheet.armour == "heavy" and sheet.hindered is None else ()
    return tuple(f"{sheet.armour}-{key.replace(' ', '-')}" for key in (*sheet.by_armour, *halves))


def _of_a_player(entries: Sequence[Entry]) -> tuple[Sequence[Entry], tuple[str, ...]]:
    kind = next((e.value for e in reversed(entries) if e.key == "kind" and not e.skill), None)
    if kind not in _ALSO_RACES:
        return entries, ()
    others = (entry for entry in entries if entry.skill or entry.key not in ("kind", "race"))
    return [Entry("kind", "hunter"), Entry("race", kind), *others], (f"hunter-{kind}",)


def _before(sheet: HunterSheet, entries: Sequence[Entry]) -> HunterSheet:
    """Fill in what the kind or the class gives, even on this very line, for `pa+=1` to start from."""
    changed = {entry.key for entry in entries if entry.relative and not entry.skill}
    if not changed:
        return sheet
    classes = [entry for entry in entries if entry.key in ("kind", "armour") and not entry.skill]
    chosen: dict[str, Any] = {entry.key: entry.value for entry in classes if entry.value}
    basis = after_a_line(replace(sheet, **chosen), classes)
    supplied = {**present_values(basis), "pa": KINDS[basis.kind].pa if sheet.pa is None else sheet.pa}
    if sheet.init is None and sheet.perception is not None and sheet.dexterity is not None:
        supplied["init"] = initiative_from(sheet.perception, sheet.dexterity)
    values: dict[str, Any] = {key.replace(" ", "_"): supplied[key] for key in changed & supplied.keys()}
    return replace(sheet, **values)


def _hints(sheet: HunterSheet, entries: Sequence[Entry]) -> tuple[str, ...]:
    given = {entry.key for entry in entries if not entry.skill}
    is_misplaced = "race" in given and sheet.race in _ALSO_RACES and sheet.kind not in ("hunter", sheet.race)
    hints = filled_hints(sheet) if "armour" in given else ()
    return (*hints, "race-of-hunters") if is_misplaced else hints


FILLING = Filling(
    of_a_player=_of_a_player,
    before=_before,
    after=after_a_line,
    hints=_hints,
    as_written=as_written,
    merged=merged,
    filled=filled_hints,
)
