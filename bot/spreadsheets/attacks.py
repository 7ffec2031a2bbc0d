"""The weapons in a column of attacks, which may have been written for any game."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import TypeAlias

from rules import Refusal, limits
from rules.sheets.building import SheetDraft, blank_sheet
from rules.sheets.entries import weapon_entries
from rules.sheets.keys import Entry, On
from rules.sheets.paste import read_value
from rules.sheets.sheet_rules import SheetRules
from rules.text import fold

WeaponEntries: TypeAlias = dict[str, Entry]

# As d20 books list them: `2 claws +6 (1d4+2 plus grab)`, `longsword +1, +9/+4 (1d8+3/19-20)`
_PRINTED = re.compile(
    r"(?:^|(?<=[),;\n])) ?(?:(?:and|or|et|ou) )?(?:\+?\d{1,2} )?"
    r"(?P<weapon>[^\W\d][^\d.,:;/()+\n]{0,39}?)(?: \+\d(?=,))?,? "
    r"(?P<attack>[+-]\d{1,2})(?:/[+-]\d{1,2}){0,4}(?: melee| ranged)? "
    r"\((?P<damage>\d{1,3}d\d{1,4}(?: ?[-+–] ?\d{1,3}\b)?)(?=[)/ ,])",
    re.IGNORECASE,
)
# `2 x Poing`, `Griffes (x2)`: a sheet has no room for the count. After dice, `x2` is damage.
_TIMES = re.compile(
    r"(?:^|(?<=[,;\n])|(?<= et)|(?<= and)) ?\d ?(?:x |× ?)(?=[^\W\d])"
    r"|(?<=[^\W\d]) (?:[x×] ?\d\b|\([x×] ?\d\))",
    re.IGNORECASE,
)


def as_books_print(cell: str, rules: SheetRules) -> list[WeaponEntries]:
    """Read the attacks that a cell gives as d20 books print them."""
    keys, weapons = rules.keys, []
    for found in _PRINTED.finditer(cell):
        with suppress(Refusal):
            parts = found.groupdict().items()
            weapons.append({key: read_value(keys.keys[key], text).entries[0] for key, text in parts})
    return weapons


def as_players_write(cell: str, rules: SheetRules) -> tuple[list[WeaponEntries], list[str]]:
    """Return a cell's weapons and what is set aside: all of it, unless every figure is understood."""
    draft = scratch(rules)
    draft.write(_TIMES.sub(" ", cell), "weapon")
    weapons = _weapons_of(draft)
    is_clear = (
        not draft.faults.found
        and all(is_of_a_weapon(entry, rules) for entry in draft.entries)
        and not any(character.isdigit() for piece in draft.set_aside for character in piece)
        and (len(weapons) == 1 or all({"attack", "damage"} & weapon.keys() for weapon in weapons))
    )
    if not (weapons and is_clear):
        return [], [cell]
    return weapons, [cell] if _TIMES.search(cell) else draft.set_aside


def is_of_a_weapon(entry: Entry, rules: SheetRules) -> bool:
    return not entry.skill and rules.keys.keys[entry.key].on is On.WEAPON


def grouped(entries: Sequence[Entry], rules: SheetRules) -> list[WeaponEntries]:
    """Split a line's entries into its weapons, as any sheet would."""
    own = [entry for entry in entries if is_of_a_weapon(entry, rules)]
    if not own:
        return []
    draft = scratch(rules)
    draft.apply(own)
    draft.faults.check()
    return _weapons_of(draft)


def scratch(rules: SheetRules) -> SheetDraft:
    """Return a blank draft, on which to read a cell by itself."""
    return SheetDraft(rules, blank_sheet(rules, "?", creature=True), is_a_creature=True)


def _weapons_of(draft: SheetDraft) -> list[WeaponEntries]:
    return [{entry.key: entry for entry in weapon_entries(draft.rules, each)} for each in draft.sheet.carried]


def agree(one: WeaponEntries, other: WeaponEntries) -> bool:
    """Tell whether two weapons have the same value for every key that both have."""
    return all(one[key] == other[key] for key in one.keys() & other.keys())


def in_one_line(weapons: Sequence[WeaponEntries]) -> list[Entry]:
    """Join weapons into one line, giving each a name so that none is taken for the one before."""
    if len(weapons) == 1:
        return list(weapons[0].values())
    entries, names = [], set()
    for number, weapon in enumerate(weapons, 1):
        name = str(weapon["weapon"].value) if "weapon" in weapon else ""
        if not name or fold(name) in names:
            name = f"{name[: limits.NAME - 3]} {number}".strip()
        names.add(fold(name))
        entries += [Entry("weapon", name), *(entry for entry in weapon.values() if entry.key != "weapon")]
    return entries
