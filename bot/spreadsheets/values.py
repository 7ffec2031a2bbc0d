"""One cell, read as what its column is for. The reading itself is that of pasted text."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bot.spreadsheets import attacks
from bot.spreadsheets.attacks import WeaponEntries
from bot.spreadsheets.formats.cells import Unreadable
from bot.spreadsheets.headings import Meaning, Role
from rules import Refusal, limits
from rules.refusal import Faults, within
from rules.sheets import statline
from rules.sheets.keys import Entry, Key, On, Takes
from rules.sheets.paste import Found, read_skill, read_value
from rules.sheets.sheet_rules import SheetRules
from rules.sheets.statline.names import QUOTED
from rules.text import clean_notes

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
                found = read_skill(meaning.skill, cell, rules.keys)
                return _within(found, -limits.NUMBER, limits.NUMBER, meaning.skill)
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
    return cell[1:-1].replace('""', '"') if re.fullmatch(QUOTED, cell) else cell


def _within(found: Found, low: int, high: int, label: str) -> CellReading:
    for entry in found.entries:
        if type(entry.value) is int:
            within(entry.value, low, high, label)
    return CellReading(found.entries, set_aside=[found.aside] if found.aside else [], hints=found.hints)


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
        found = read_value(key, cell)
    except Refusal:
        if len(cell) > limits.NOTE or not cell[0].isdigit():
            raise
        remark = _REMARK.search(cell) or (key.takes is Takes.FORMULA and _KIND_OF_DAMAGE.search(cell))
        if not remark:
            raise
        found = read_value(key, cell[: remark.start()])
        found = found._replace(aside=f"{found.aside} {cell[remark.end() :]}".strip())
    return _within(found, key.low, key.high, key.label)


def _flags_of(name: str, rules: SheetRules) -> WeaponEntries:
    """`Dard (lente)`. Other brackets are part of the name."""
    found = _LAST_BRACKETS.search(name, 1) if len(name) <= limits.NOTE else None
    keys = [rules.keys.find_loosely(word) for word in found[1].split(",")] if found else []
    flags = [key for key in keys if key and key.on is On.WEAPON and key.takes is Takes.FLAG]
    return {key.name: Entry(key.name, True) for key in flags} if flags == keys else {}


def _stat_line(cell: str, rules: SheetRules) -> CellReading:
    draft = attacks.scratch(rules)
    draft.write(cell)
    draft.faults.check()
    entries = [entry for part, its_own in draft.applied if part == "sheet" for entry in its_own]
    others = [
        statline.write(its_own, rules.keys_of(part)) for part, its_own in draft.applied if part != "sheet"
    ]
    own = [entry for entry in entries if not attacks.is_of_a_weapon(entry, rules)]
    weapons = attacks.grouped(entries, rules)
    return CellReading(own, weapons, [*draft.set_aside, *others], notes=draft.sheet.notes)


def _skills(cell: str, rules: SheetRules) -> CellReading:
    draft = attacks.scratch(rules)
    draft.write("skills: " + ", ".join(cell.splitlines()))
    rollable = {key.name for key in rules.keys.keys.values() if key.rollable}
    are_skills = all(entry.skill or entry.key in rollable for entry in draft.entries)
    if are_skills and draft.entries and not draft.faults.found:
        return CellReading(draft.entries, set_aside=draft.set_aside)
    return CellReading(set_aside=[cell])


def _attacks(cell: str, rules: SheetRules) -> CellReading:
    """A book's attack may say more than a sheet can keep, so its cell is set aside as well."""
    weapons, set_aside = attacks.as_books_print(cell, rules), [cell]
    if not weapons:
        weapons, set_aside = attacks.as_players_write(cell, rules)
    return CellReading(weapons=weapons, set_aside=set_aside)
