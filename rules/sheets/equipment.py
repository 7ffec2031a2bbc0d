"""Entries applied to a sheet's weapons, abilities and items. Each key that names one starts another."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from rules import limits
from rules.refusal import Faults, Refusal, key_term
from rules.sheets import distances
from rules.sheets.editing import S, set_key
from rules.sheets.keys import Entry, On, Vocabulary
from rules.sheets.sheet import IN_HAND, Sheet, Technique, Weapon
from rules.sheets.sheet_rules import SheetRules
from rules.sheets.weapon_types import flags_for
from rules.text import fold, pick_whole

N = TypeVar("N", bound=Weapon | Technique)


class _List(NamedTuple):
    naming_key: str
    on: On
    most: int


_WEAPONS = _List("weapon", On.WEAPON, limits.WEAPONS)
_ABILITIES = _List("action", On.TECHNIQUE, limits.TECHNIQUES)
_ITEMS = _List("item", On.TECHNIQUE, limits.ITEMS)
_SETTLED_BY = {"reach": "ranged", "range": "ranged", "radius": "area"}


def arm(sheet: S, entries: Sequence[Entry], vocabulary: Vocabulary, faults: Faults) -> S:
    """A character's line: its first weapon is in hand, and a new one keeps the old as a spare."""
    groups = _groups(_weapon_entries(entries, vocabulary), _WEAPONS)
    if not groups:
        return sheet
    name = _name_in(groups[0], _WEAPONS)
    if name and not _names_the_nameless(sheet, groups[0]):
        slot = _position(sheet.weapons, name)
        if slot is None:
            sheet, slot = replace(sheet, spare=(*sheet.spare, type(sheet.weapon)())), len(sheet.weapons)
        sheet = take_in_hand(sheet, slot)
    weapons = [_edited(sheet.weapon, groups[0], vocabulary, _WEAPONS, faults), *sheet.spare]
    weapons = _with_groups(weapons, type(sheet.weapon)(), groups[1:], vocabulary, _WEAPONS, faults)
    return replace(sheet, weapon=weapons[0], spare=tuple(weapons[1:]))


def _names_the_nameless(sheet: Sheet, group: Sequence[Entry]) -> bool:
    """Whether these entries only give a name to the weapon in hand, which has none."""
    return (
        not sheet.weapon.name
        and _is_only_named(group)
        and _position(sheet.weapons, _name_in(group, _WEAPONS)) is None
    )


def _is_only_named(group: Sequence[Entry]) -> bool:
    return all(entry.key == _WEAPONS.naming_key or isinstance(entry.value, bool) for entry in group)


def with_types(sheet: Sheet, entries: Sequence[Entry], rules: SheetRules) -> tuple[list[Entry], list[str]]:
    """Add what each new weapon's type gives and its line leaves out. Return the entries, and those keys."""
    typed, filled = list(entries), []
    for group in _groups(_weapon_entries(entries, rules.applied_keys), _WEAPONS):
        name, given = _name_in(group, _WEAPONS), {entry.key: entry.value for entry in group}
        if (_position(sheet.weapons, name) is None) if name else sheet.weapon.is_blank:
            implied = {flag for distance, flag in _SETTLED_BY.items() if given.get(distance)}
            flags = flags_for(rules.weapon_types, name, given.get("attack"))
            flags = [flag for flag in flags if flag not in (*given, *implied)]
            end = next(at for at, entry in enumerate(typed, 1) if entry is group[-1])
            typed[end:end] = (Entry(flag, True) for flag in flags)
            filled += flags
    return typed, filled


def edit_weapons(
    sheet: S, entries: Sequence[Entry], rules: SheetRules, faults: Faults, *, remove: bool = False
) -> S:
    """Add, change or remove the weapons that the line names."""
    blank = type(sheet.weapon)()
    weapons = [weapon for weapon in sheet.weapons if weapon != blank]
    weapons = _edit_named(weapons, blank, entries, rules.keys, _WEAPONS, faults, remove=remove)
    return replace(sheet, weapon=weapons[0] if weapons else blank, spare=tuple(weapons[1:]))


def edit_techniques(
    sheet: S, entries: Sequence[Entry], rules: SheetRules, faults: Faults, *, remove: bool = False
) -> S:
    """Likewise for a sheet's own actions."""
    known, keys = list(sheet.techniques), rules.technique_keys
    edited = _edit_named(known, rules.technique(), entries, keys, _ABILITIES, faults, remove=remove)
    return replace(sheet, techniques=tuple(edited))


def edit_items(
    sheet: S, entries: Sequence[Entry], rules: SheetRules, faults: Faults, *, remove: bool = False
) -> S:
    """Likewise for its items. With no count, there is one."""
    edited = _edit_named(
        list(sheet.items), rules.technique(), entries, rules.item_keys, _ITEMS, faults, remove=remove
    )
    return replace(sheet, items=tuple(item if item.is_item else replace(item, count=1) for item in edited))


def take_in_hand(sheet: S, slot: int) -> S:
    if slot == IN_HAND:
        return sheet
    others = [weapon for at, weapon in enumerate(sheet.spare, 1) if at != slot]
    if not sheet.weapon.is_blank:
        # An unnamed weapon could never be asked for again.
        number = next(name for name in map(str, count(1)) if _position(sheet.weapons, name) is None)
        others.insert(0, replace(sheet.weapon, name=sheet.weapon.name or number))
    return replace(sheet, weapon=sheet.weapons[slot], spare=tuple(others))


def _weapon_entries(entries: Sequence[Entry], vocabulary: Vocabulary) -> list[Entry]:
    return [entry for entry in entries if not entry.skill and vocabulary.keys[entry.key].on is On.WEAPON]


def _groups(entries: Sequence[Entry], place: _List) -> list[list[Entry]]:
    groups: list[list[Entry]] = []
    for entry in entries:
        if not groups or (entry.key == place.naming_key and not entry.skill):
            groups.append([])
        groups[-1].append(entry)
    # `attack 60, weapon sabre` is one weapon, unless the sabre has an attack of its own.
    if len(groups) > 1 and not _name_in(groups[0], place):
        leading, named = ({entry.key for entry in group} for group in groups[:2])
        if not leading & named & {"attack", "damage", "skill", "harm"}:
            groups[:2] = [groups[0] + groups[1]]
    return groups


def _name_in(group: Sequence[Entry], place: _List) -> str:
    return next((str(e.value) for e in group if e.key == place.naming_key and not e.skill), "")


def _position(items: Sequence[N], name: str) -> int | None:
    return next((at for at, item in enumerate(items) if fold(item.name) == fold(name)), None)


def _edited(item: N, group: Sequence[Entry], vocabulary: Vocabulary, place: _List, faults: Faults) -> N:
    for entry in group:
        with faults.gathered():
            if entry.skill or vocabulary.keys[entry.key].on is not place.on:
                keys = tuple(key.label for key in vocabulary.on(place.on))
                raise Refusal(
                    "key-elsewhere", key=entry.key if entry.skill else key_term(entry.key), keys=keys
                )
            item = set_key(item, vocabulary.keys[entry.key], entry)
    item = distances.settled(item, group)
    if item.rounds is None or item.effect is not None:
        return item
    if any(entry.key == "rounds" for entry in group):
        faults.found.append(Refusal("rounds-alone"))
    return set_key(item, vocabulary.keys["rounds"], Entry("rounds", None))


def _with_groups(
    items: list[N],
    blank: N,
    groups: Sequence[Sequence[Entry]],
    vocabulary: Vocabulary,
    place: _List,
    faults: Faults,
) -> list[N]:
    for group in groups:
        at = _position(items, _name_in(group, place))
        if at is None:
            items.append(_edited(blank, group, vocabulary, place, faults))
        else:
            items[at] = _edited(items[at], group, vocabulary, place, faults)
        if len(items) > place.most:
            break
    if len(items) > place.most:
        faults.found.append(Refusal("too-many", what=f"{place.naming_key}s", limit=place.most))
    return items


def _edit_named(
    items: list[N],
    blank: N,
    entries: Sequence[Entry],
    vocabulary: Vocabulary,
    place: _List,
    faults: Faults,
    *,
    remove: bool,
) -> list[N]:
    groups = _groups(entries, place)
    if not groups or not _name_in(groups[0], place):
        faults.found.append(Refusal("line-unnamed", what=place.naming_key))
        return items
    if not remove:
        return _with_groups(items, blank, groups, vocabulary, place, faults)
    for group in groups:
        with faults.gathered():
            name = _name_in(group, place)
            items.remove(pick_whole(name, items, lambda item: item.name, among=place.naming_key))
    return items
