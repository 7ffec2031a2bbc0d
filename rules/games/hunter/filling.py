"""What a kind, a race and an armour class add to a line as it is applied."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from rules.games.hunter import armour
from rules.games.hunter.kinds import KINDS
from rules.games.hunter.state import HunterSheet
from rules.sheets.keys import Entry
from rules.sheets.sheet_rules import Filling

_ALSO_RACES = ("lycan", "dunpeal")


def _of_a_player(entries: Sequence[Entry]) -> tuple[Sequence[Entry], tuple[str, ...]]:
    kind = next((e.value for e in reversed(entries) if e.key == "kind" and not e.skill), None)
    if kind not in _ALSO_RACES:
        return entries, ()
    others = (entry for entry in entries if entry.skill or entry.key not in ("kind", "race"))
    return [Entry("kind", "hunter"), Entry("race", kind), *others], (f"hunter-{kind}",)


def _before(sheet: HunterSheet, entries: Sequence[Entry]) -> HunterSheet:
    """`pa+=1` starts from what the kind or the class gives, be they on this very line."""
    changed = {entry.key for entry in entries if entry.relative and not entry.skill}
    if not changed:
        return sheet
    classes = [entry for entry in entries if entry.key in ("kind", "armour") and not entry.skill]
    chosen: dict[str, Any] = {entry.key: entry.value for entry in classes if entry.value}
    basis = armour.after_a_line(replace(sheet, **chosen), classes)
    supplied = {**armour.present_values(basis), "pa": KINDS[basis.kind].pa if sheet.pa is None else sheet.pa}
    if sheet.init is None and sheet.perception is not None and sheet.dexterity is not None:
        supplied["init"] = sheet.perception // 10 + sheet.dexterity // 10
    values: dict[str, Any] = {key.replace(" ", "_"): supplied[key] for key in changed & supplied.keys()}
    return replace(sheet, **values)


def _hints(sheet: HunterSheet, entries: Sequence[Entry]) -> tuple[str, ...]:
    given = {entry.key for entry in entries if not entry.skill}
    is_misplaced = "race" in given and sheet.race in _ALSO_RACES and sheet.kind not in ("hunter", sheet.race)
    hints = armour.hints(sheet) if "armour" in given else ()
    return (*hints, "race-of-hunters") if is_misplaced else hints


FILLING = Filling(
    of_a_player=_of_a_player,
    before=_before,
    after=armour.after_a_line,
    hints=_hints,
    as_written=armour.as_written,
    merged=armour.merged,
    filled=armour.hints,
)
