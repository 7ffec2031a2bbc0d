"""One cell, read as what its column is for. The reading itself is the stat line's."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bot.spreadsheets import attacks
from bot.spreadsheets.attacks import WeaponEntries
from bot.spreadsheets.formats.cells import Unreadable
from bot.spreadsheets.headings import Meaning, Role
from rules import Refusal, limits
from rules.refusal import Faults, within
from rules.sheets.keys import Entry, Key, On, Takes
from rules.sheets.reading.notes import clean_notes
from rules.sheets.reading.result import Purpose
from rules.sheets.sheet_rules import SheetRules
from rules.sheets.statline import read, read_skill, read_value

FIGURES = (Takes.NUMBER, Takes.GAUGE, Takes.FORMULA, Takes.SKILL)
_MONTH = r"(?:jan|f[eé][bv]|mar|a[pv]r|ma[iy]|jui?[nl]|a[uo][guû]|sep|oct|nov|d[eé]c)[a-zéû]{0,6}\.?"
_DATE = re.compile(
    rf"\d{{1,4}}[/.-]\d{{1,2}}[/.-]\d{{4}}.*|\d{{4}}-\d\d-\d\d.*|\d\d/\d\d/\d\d"
    rf"|\d{{1,2}}[- ]{_MONTH}([- ]\d+)?|{_MONTH}-\d{{1,2}}",
    re.IGNORECASE,
)
# `30 ft., fly 60 ft.`, `2 (except against fire, which ignores it)`
_REMARK = re.compile(r" ?[,;] (?=[^\W\d]{2})| (?=\([^\W\d]{2}[^()]*\)$)")
# `1d6+2 slashing`
_KIND_OF_DAMAGE = re.compile(r"(?<=[\d)]) (?=[^\W\d]{3}\D*$)")
_MORE_THAN_A_NAME = re.compile(r"[%,]|\bd\d|\dd\d", re.IGNORECASE)
_QUOTED = re.compile(r'"(?:[^"]|"")*"')
_LAST_BRACKETS = re.compile(r"\(([^()]+)\)$")


class CellReading(NamedTuple):
    entries: Sequence[Entry] = ()
    weapons: Sequence[WeaponEntries] = ()  # where a cell describes whole ones
    set_aside: Sequence[str] = ()
    hints: Sequence[str] = ()
    faults: Sequence[Refusal] = ()
    notes: str = ""


def value_of(cell: str, meaning: Meaning, rules: SheetRules, *, exact: bool) -> CellReading:
    """Read a cell as what its column means. Its faults are returned, not raised."""
    if isinstance(cell, Unreadable):
        return CellReading(faults=[cell.cause])
    faults = Faults()
    with faults.gathered():
        match meaning.role:
            case Role.KEY if meaning.key:
                return _of_a_key(cell, meaning.key, rules, exact=exact)
            case Role.SKILL:
                reading = read_skill(meaning.skill, cell, rules.keys)
                _check_limits(reading.entries, -limits.NUMBER, limits.NUMBER, meaning.skill)
                return CellReading(reading.entries, set_aside=reading.set_aside, hints=reading.hints)
            case Role.STATS:
                return _stat_line(cell, rules)
            case Role.NOTES:
                return CellReading(notes=clean_notes(unquoted(cell) if exact else cell))
            case Role.SKILLS:
                return _skills(cell, rules)
            case Role.ATTACKS if meaning.key:
                flag = {meaning.key.name: Entry(meaning.key.name, True)}
                weapons = [weapon | flag for weapon in attacks.as_books_print(cell, rules)]
                return CellReading(weapons=weapons, set_aside=[cell])
            case _:
                return _attacks(cell, rules)
    return CellReading(faults=faults.found)


def unquoted(cell: str) -> str:
    """Remove the quotes that an export puts around a text that a cell would not keep as it is."""
    return cell[1:-1].replace('""', '"') if _QUOTED.fullmatch(cell) else cell


def _check_limits(entries: Sequence[Entry], low: int, high: int, label: str) -> None:
    for entry in entries:
        if type(entry.value) is int:
            within(entry.value, low, high, label)


def _of_a_key(cell: str, key: Key, rules: SheetRules, *, exact: bool) -> CellReading:
    if key.takes in FIGURES and _DATE.fullmatch(cell):
        raise Refusal("file-date")
    if key.name == "weapon" and not exact and (flags := _flags_of(cell, rules)):
        value = _of_a_key(cell.rpartition("(")[0].strip(), key, rules, exact=exact)
        if value.weapons:
            return value._replace(weapons=[*value.weapons[:-1], value.weapons[-1] | flags])
        return value._replace(entries=[*value.entries, *flags.values()])
    if key.name == "weapon" and not exact and _MORE_THAN_A_NAME.search(cell):
        return _attacks(cell, rules)
    try:
        reading = read_value(key, cell, rules.keys)
    except Refusal:
        if len(cell) > limits.NOTE or not cell[0].isdigit():
            raise
        remark = _REMARK.search(cell) or (key.takes is Takes.FORMULA and _KIND_OF_DAMAGE.search(cell))
        if not remark:
            raise
        reading = read_value(key, cell[: remark.start()], rules.keys)
        reading.set_aside.append(cell[remark.end() :])
    _check_limits(reading.entries, key.low, key.high, key.label)
    return CellReading(reading.entries, set_aside=reading.set_aside, hints=reading.hints)


def _flags_of(name: str, rules: SheetRules) -> WeaponEntries:
    """`Dard (lente)`. Other brackets are part of the name."""
    found = _LAST_BRACKETS.search(name, 1) if len(name) <= limits.NOTE else None
    keys = [rules.keys.find_loosely(word) for word in found[1].split(",")] if found else []
    flags = [key for key in keys if key and key.on is On.WEAPON and key.takes is Takes.FLAG]
    return {key.name: Entry(key.name, True) for key in flags} if flags == keys else {}


def _stat_line(cell: str, rules: SheetRules) -> CellReading:
    reading = read(cell, rules.keys, Purpose.NEW_SHEET, takes_notes=True)
    reading.faults.check()
    own = [entry for entry in reading.entries if not attacks.is_of_a_weapon(entry, rules)]
    weapons = attacks.grouped(reading.entries, rules)
    return CellReading(own, weapons, reading.set_aside, reading.hints, notes=reading.notes or "")


def _skills(cell: str, rules: SheetRules) -> CellReading:
    if len(cell) < limits.LINE // 2:
        reading = read(f"skills:\n{cell}", rules.keys, Purpose.NEW_SHEET)
        are_skills = all(entry.skill or rules.keys.keys[entry.key].rollable for entry in reading.entries)
        if are_skills and 0 < len(reading.entries) <= limits.SKILLS and not reading.faults.found:
            return CellReading(reading.entries, set_aside=reading.set_aside, hints=reading.hints)
    return CellReading(set_aside=[cell])


def _attacks(cell: str, rules: SheetRules) -> CellReading:
    """A book's attack may say more than a sheet can keep, so its cell is set aside as well."""
    weapons, set_aside = attacks.as_books_print(cell, rules), [cell]
    if not weapons:
        weapons, set_aside = attacks.as_players_write(cell, rules)
    return CellReading(weapons=weapons, set_aside=set_aside)
