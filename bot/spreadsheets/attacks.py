"""The weapons in a column of attacks, which may have been written for any game."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import TypeAlias

from rules import Refusal, limits
from rules.sheets.building import SheetDraft, blank_sheet
from rules.sheets.entries import weapon_entries
from rules.sheets.keys import Entry, On
from rules.sheets.reading.result import Purpose
from rules.sheets.sheet_rules import SheetRules
from rules.sheets.statline import as_weapons, read, read_value
from rules.text import fold

WeaponEntries: TypeAlias = dict[str, Entry]

_NAME = r"(?P<weapon>[^\W\d][^\d.,:;/()+\n]{0,39}?)"
_DAMAGE = r"(?P<damage>\d{1,3}d\d{1,4}(?: ?[-+–] ?\d{1,3}\b)?)"
# The two ways in which d20 books print an attack, amid much that no sheet of ours has room for.
_BOOKS = (
    # `Bite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) piercing damage.`
    re.compile(
        rf"(?:^|(?<=[./\n])) ?{_NAME}(?: \([^()]{{1,40}}\))? ?[.:] ?"
        r"(?P<reach>melee|ranged)[a-z ]{0,30} attack: ?"
        rf"(?P<attack>[+-]\d{{1,2}}) to hit[^:]{{0,120}}: ?\d{{1,3}} \({_DAMAGE}\)",
        re.IGNORECASE,
    ),
    # `2 claws +6 (1d4+2 plus grab)`, `longsword +1, +9/+4 (1d8+3/19-20)`
    re.compile(
        rf"(?:^|(?<=[),;\n])) ?(?:(?:and|or|et|ou) )?(?:\+?\d{{1,2}} )?{_NAME}(?: \+\d(?=,))?,? "
        rf"(?P<attack>[+-]\d{{1,2}})(?:/[+-]\d{{1,2}}){{0,4}}(?: melee| ranged)? \({_DAMAGE}(?=[)/ ,])",
        re.IGNORECASE,
    ),
)
# `2 x Poing`, `Griffes (x2)`: a sheet has no room for the count. After dice, `x2` is damage.
_TIMES = re.compile(
    r"(?:^|(?<=[,;\n])|(?<= et)|(?<= and)) ?\d ?(?:x |× ?)(?=[^\W\d])"
    r"|(?<=[^\W\d]) (?:[x×] ?\d\b|\([x×] ?\d\))",
    re.IGNORECASE,
)


def as_books_print(cell: str, rules: SheetRules) -> list[WeaponEntries]:
    """Read the attacks that a cell gives as d20 books print them."""
    return [weapon for book in _BOOKS for weapon in _printed(book, cell, rules)]


def _printed(book: re.Pattern[str], cell: str, rules: SheetRules) -> Iterator[WeaponEntries]:
    keys = rules.keys
    for found in book.finditer(cell):
        with suppress(Refusal):
            parts = ("weapon", "attack", "damage")
            weapon = {part: read_value(keys.keys[part], found[part], keys).entries[0] for part in parts}
            if found.groupdict().get("reach", "").lower() == "ranged":
                weapon["ranged"] = Entry("ranged", True)
            yield weapon


def as_players_write(cell: str, rules: SheetRules) -> tuple[list[WeaponEntries], list[str]]:
    """Return a cell's weapons and what is set aside: all of it, unless every figure is understood."""
    with suppress(Refusal):
        reading = read(as_weapons(_TIMES.sub(" ", cell)), rules.keys, Purpose.NEW_SHEET)
        reading.faults.check()
        weapons = grouped(reading.entries, rules)
        is_clear = (
            all(is_of_a_weapon(entry, rules) for entry in reading.entries)
            and not any(character.isdigit() for piece in reading.set_aside for character in piece)
            and (len(weapons) == 1 or all({"attack", "damage"} & weapon.keys() for weapon in weapons))
        )
        if is_clear:
            return weapons, [*map(str.strip, _TIMES.findall(cell)), *reading.set_aside]
    return [], [cell]


def is_of_a_weapon(entry: Entry, rules: SheetRules) -> bool:
    return not entry.skill and rules.keys.keys[entry.key].on is On.WEAPON


def grouped(entries: Sequence[Entry], rules: SheetRules) -> list[WeaponEntries]:
    """Split a line's entries into its weapons, as any sheet would."""
    own = [entry for entry in entries if is_of_a_weapon(entry, rules)]
    if not own:
        return []
    draft = SheetDraft(rules, blank_sheet(rules, "?", creature=True), is_a_creature=True)
    draft.apply(own)
    draft.faults.check()
    return [{entry.key: entry for entry in weapon_entries(rules, weapon)} for weapon in draft.sheet.weapons]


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
