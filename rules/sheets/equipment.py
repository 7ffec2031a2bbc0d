"""Entries applied to a sheet's weapons, abilities and items. Each key that names one starts another."""

from collections.abc import Sequence
from itertools import count
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from rules import limits
from rules.refusal import Faults, Refusal
from rules.sheets.editing import S, cannot_be_drawn, set_key
from rules.sheets.keys import Entry, On, Vocabulary
from rules.sheets.sheet import IN_HAND, Sheet, Technique, Weapon
from rules.sheets.sheet_rules import SheetRules
from rules.sheets.weapon_types import flags_for
from rules.text import fold, known_as, pick_whole

N = TypeVar("N", bound=Weapon | Technique)

_MOST = {"weapon": limits.WEAPONS, "action": limits.TECHNIQUES, "item": limits.ITEMS}
_FLAG_OF = {"range": "ranged", "radius": "area"}  # what giving that distance implies
_SPEAR = 5  # a range no longer than this was probably meant as a reach


def edit_list(
    sheet: S, part: str, entries: Sequence[Entry], rules: SheetRules, faults: Faults, *, remove: bool
) -> S:
    """Add, change or remove the weapons, the abilities or the items that these entries name."""
    editor = _Editor(part, rules.keys_of(part), faults)
    if part == "weapon":
        blank = type(sheet.weapon)()
        weapons = editor.edit_named(sheet.carried, blank, entries, remove=remove)
        return replace(sheet, weapon=weapons[0] if weapons else blank, spare=tuple(weapons[1:]))
    known = sheet.techniques if part == "action" else sheet.items
    edited = editor.edit_named(list(known), rules.technique(), entries, remove=remove)
    if part == "action":
        return replace(sheet, techniques=tuple(edited))
    return replace(sheet, items=tuple(item if item.is_item else replace(item, count=1) for item in edited))


def arm(sheet: S, entries: Sequence[Entry], vocabulary: Vocabulary, faults: Faults) -> S:
    """Apply the weapon keys of a whole line. Its first weapon is in hand, and the old one becomes a spare."""
    groups = _weapon_groups(entries, vocabulary)
    if not groups:
        return sheet
    name, blank = _name_in(groups[0], "weapon"), type(sheet.weapon)()
    if name:
        slot = _position(sheet.weapons, name)
        is_only_named = all(entry.key == "weapon" or isinstance(entry.value, bool) for entry in groups[0])
        if slot is not None:
            sheet = take_in_hand(sheet, slot)
        elif sheet.weapon.name or not is_only_named:  # or else it only names the nameless one in hand
            sheet = take_in_hand(replace(sheet, spare=(*sheet.spare, blank)), len(sheet.weapons))
    editor = _Editor("weapon", vocabulary, faults)
    weapons = editor.add_or_change([editor.change(sheet.weapon, groups[0]), *sheet.spare], blank, groups[1:])
    return replace(sheet, weapon=weapons[0], spare=tuple(weapons[1:]))


def with_types(sheet: Sheet, entries: Sequence[Entry], rules: SheetRules) -> tuple[list[Entry], list[str]]:
    """Add what each new weapon's type gives and its line leaves out. Return the entries, and those keys."""
    typed, filled = list(entries), []
    for group in _weapon_groups(entries, rules.applied_keys):
        name, given = _name_in(group, "weapon"), {entry.key: entry.value for entry in group}
        if (_position(sheet.weapons, name) is None) if name else sheet.weapon.is_blank:
            implied = {
                flag for distance, flag in {**_FLAG_OF, "reach": "ranged"}.items() if given.get(distance)
            }
            flags = flags_for(rules.weapon_types, name, given.get("attack"))
            flags = [flag for flag in flags if flag not in (*given, *implied)]
            end = next(at for at, entry in enumerate(typed, 1) if entry is group[-1])
            typed[end:end] = (Entry(flag, True) for flag in flags)
            filled += flags
    return typed, filled


def take_in_hand(sheet: S, slot: int) -> S:
    """Put the weapon of this slot in hand, and keep the old one as the first spare."""
    if slot == IN_HAND:
        return sheet
    others = [weapon for at, weapon in enumerate(sheet.spare, 1) if at != slot]
    if not sheet.weapon.is_blank:
        # An unnamed weapon could never be asked for again.
        number = next(name for name in map(str, count(1)) if _position(sheet.weapons, name) is None)
        others.insert(0, replace(sheet.weapon, name=sheet.weapon.name or number))
    return replace(sheet, weapon=sheet.weapons[slot], spare=tuple(others))


def distance_hints(before: Sheet, after: Sheet, entries: Sequence[Entry]) -> list[str]:
    """List the hints about what a reach, a range or a radius has just changed, or failed to."""
    given = {entry.key: entry.value for entry in entries if not entry.skill}
    if given.keys().isdisjoint(("reach", *_FLAG_OF, *_FLAG_OF.values())):
        return []
    old: list[Weapon | Technique] = [*before.weapons, *before.own_actions]
    new: list[Weapon | Technique] = [*after.weapons, *after.own_actions]
    changed = [each for each in new if each not in old]
    found = ["reach-unused"] if any(each.ranged and each.reach for each in changed) else []
    if "ranged" not in given and any(each.range and each.range <= _SPEAR for each in changed):
        found.append("range-shoots")
    for distance, flag in _FLAG_OF.items():
        had_one = given.get(distance) or any(getattr(each, distance) for each in old if each not in new)
        if had_one and flag in given and not given[flag]:
            found.append(f"{distance}-dropped")
    return found


def _weapon_groups(entries: Sequence[Entry], vocabulary: Vocabulary) -> list[list[Entry]]:
    return _groups([e for e in entries if not e.skill and vocabulary.keys[e.key].on is On.WEAPON], "weapon")


def _groups(entries: Sequence[Entry], part: str) -> list[list[Entry]]:
    groups: list[list[Entry]] = []
    for entry in entries:
        if not groups or (entry.key == part and not entry.skill):
            groups.append([])
        groups[-1].append(entry)
    # `attack 60, weapon sabre` is one weapon, unless the sabre has an attack of its own.
    if len(groups) > 1 and not _name_in(groups[0], part):
        leading, named = ({entry.key for entry in group} for group in groups[:2])
        if not leading & named & {"attack", "damage", "skill", "harm"}:
            groups[:2] = [groups[0] + groups[1]]
    return groups


def _name_in(group: Sequence[Entry], part: str) -> str:
    return next((str(e.value) for e in group if e.key == part and not e.skill), "")


def _position(items: Sequence[N], name: str) -> int | None:
    name = known_as(name, (item.name for item in items))
    return next((at for at, item in enumerate(items) if fold(item.name) == fold(name)), None)


def _with_flags(item: Any, group: Sequence[Entry]) -> Any:
    """Make it ranged for a range, and an area for a radius. A plain no to either takes the distance away."""
    given = {entry.key: entry.value for entry in group if not entry.skill}
    for distance, flag in _FLAG_OF.items():
        if flag in given and not given[flag]:
            item = replace(item, **{distance: None})
        elif given.get(distance):
            item = replace(item, **{flag: True})
    return item


class _Editor(NamedTuple):
    part: str  # `weapon`, `action` or `item`: the key that names one
    keys: Vocabulary
    faults: Faults

    def edit_named(self, items: list[N], blank: N, entries: Sequence[Entry], *, remove: bool) -> list[N]:
        groups = _groups(entries, self.part)
        if not groups or not _name_in(groups[0], self.part):
            self.faults.found.append(Refusal("line-unnamed", what=self.part))
            return items
        if not remove:
            return self.add_or_change(items, blank, groups)
        for group in groups:
            with self.faults.gathered():
                name = _name_in(group, self.part)
                items.remove(pick_whole(name, items, lambda item: item.name, among=self.part))
        return items

    def add_or_change(self, items: list[N], blank: N, groups: Sequence[Sequence[Entry]]) -> list[N]:
        most = _MOST[self.part]
        for group in groups:
            at = _position(items, _name_in(group, self.part))
            if at is None:
                items.append(self.change(blank, group))
            else:
                items[at] = self.change(items[at], group)
            if len(items) > most:
                break
        if len(items) > most:
            self.faults.found.append(Refusal("too-many", what=f"{self.part}s", limit=most))
        return items

    def change(self, item: N, group: Sequence[Entry]) -> N:
        keys = self.keys.keys
        place = keys[self.part].on
        for entry in group:
            with self.faults.gathered():
                if entry.skill or keys[entry.key].on is not place:
                    allowed = tuple(key.label for key in self.keys.on(place))
                    raise Refusal("key-elsewhere", key=entry.label, keys=allowed)
                if entry.drawn and place is On.TECHNIQUE and entry.key != "count":
                    raise cannot_be_drawn(entry)
                # Its name may change case, but keeps the hyphens and spaces under which it is known.
                if entry.key != self.part or not item.name or fold(item.name) == fold(str(entry.value)):
                    item = set_key(item, keys[entry.key], entry)
        item = _with_flags(item, group)
        if item.rounds is None or item.effect is not None:
            return item
        if any(entry.key == "rounds" for entry in group):
            self.faults.found.append(Refusal("rounds-alone"))
        return set_key(item, keys["rounds"], Entry("rounds", None))
