"""What a reach, a range or a radius says of the rest of a weapon, an ability or an item."""

from collections.abc import Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from rules.sheets.keys import Entry
from rules.sheets.sheet import Sheet, Technique, Weapon

N = TypeVar("N", bound=Weapon | Technique)

_SPEAR = 5  # a range no longer than this was probably meant as a reach
_IMPLIES = {"range": "ranged", "radius": "area"}


def settled(item: N, entries: Sequence[Entry]) -> N:
    """A range makes it ranged and a radius an area. A plain no to either takes the distance away."""
    given = {entry.key: entry.value for entry in entries if not entry.skill}
    record: Any = item
    for distance, flag in _IMPLIES.items():
        if flag in given and not given[flag]:
            record = replace(record, **{distance: None})
        elif given.get(distance):
            record = replace(record, **{flag: True})
    result: N = record
    return result


def hints(before: Sheet, after: Sheet, entries: Sequence[Entry]) -> list[str]:
    given = {entry.key: entry.value for entry in entries if not entry.skill}
    if given.keys().isdisjoint(("reach", *_IMPLIES, *_IMPLIES.values())):
        return []
    old, new = _means(before), _means(after)
    changed = [each for each in new if each not in old]
    found = ["reach-unused"] if any(each.ranged and each.reach for each in changed) else []
    if "ranged" not in given and any(each.range and each.range <= _SPEAR for each in changed):
        found.append("range-shoots")
    for distance, flag in _IMPLIES.items():
        had_one = given.get(distance) or any(getattr(each, distance) for each in old if each not in new)
        if had_one and flag in given and not given[flag]:
            found.append(f"{distance}-dropped")
    return found


def _means(sheet: Sheet) -> list[Weapon | Technique]:
    return [*sheet.weapons, *sheet.own_actions]
