"""Applying only what someone changed in a form, to a sheet that may have moved on since it was shown."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from rules import limits
from rules.sheets import drawn_numbers
from rules.sheets.building import with_its_status
from rules.sheets.sheet import Sheet, Technique
from rules.sheets.sheet_rules import SheetRules
from rules.sheets.sorting import less
from rules.text import fold

T = TypeVar("T")
R = TypeVar("R", bound=Struct)


def merge(rules: SheetRules, shown: Sheet, typed: Sheet, present: Sheet) -> Sheet:
    """Return the `present` sheet with each difference between `shown` and `typed` applied to it."""
    weapons = _by_name(shown.carried, typed.carried, present.carried, lambda w: fold(w.name), _by_field)
    if fold(typed.weapon.name) != fold(shown.weapon.name):
        weapons.sort(key=lambda weapon: fold(weapon.name) != fold(typed.weapon.name))
    skills = _by_name(shown.skills, typed.skills, present.skills, lambda skill: fold(skill[0]), _whole)
    techniques = _by_name(
        shown.techniques, typed.techniques, present.techniques, lambda t: fold(t.name), _by_field
    )
    items = _by_name(shown.items, typed.items, present.items, lambda item: fold(item.name), _by_count)
    drawn = _by_name(shown.to_draw, typed.to_draw, present.to_draw, drawn_numbers.identity, _whole)
    merged = replace(
        _by_field(shown, typed, present),
        weapon=weapons[0] if weapons else typed.weapon,
        spare=tuple(weapons[1:]),
        skills=tuple(sorted(skills, key=lambda skill: fold(skill[0]))),
        techniques=tuple(techniques),
        items=tuple(items),
        to_draw=tuple(sorted(drawn, key=drawn_numbers.identity)),
        unsorted=(
            *less(present.unsorted, less(shown.unsorted, typed.unsorted)),
            *less(typed.unsorted, shown.unsorted),
        ),
    )
    merged = rules.filling.merged(shown, typed, present, merged)
    if typed.max_hp != shown.max_hp and None not in (merged.hp, merged.max_hp):
        merged = replace(merged, hp=min(merged.hp or 0, merged.max_hp or 0))
    moves_status = (merged.hp, merged.kind) != (present.hp, present.kind) and typed.status == shown.status
    return with_its_status(rules, merged) if moves_status else merged


def _whole(shown: T, typed: T, present: T) -> T:
    return present if typed == shown else typed


def _by_field(shown: R, typed: R, present: R) -> R:
    before = asdict(shown)
    return replace(present, **{name: value for name, value in asdict(typed).items() if value != before[name]})


def _by_count(shown: Technique, typed: Technique, present: Technique) -> Technique:
    """Merge an item, keeping those that were given or spent while its form was open."""
    count = (present.count or 0) + (typed.count or 0) - (shown.count or 0)
    return replace(_by_field(shown, typed, present), count=max(0, min(count, limits.COUNT)))


def _by_name(
    shown: Sequence[T],
    typed: Sequence[T],
    present: Sequence[T],
    name: Callable[[T], object],
    merged: Callable[[T, T, T], T],
) -> list[T]:
    """Merge lists: the present order, without what was struck out, and then what was added."""
    if shown == present:  # so that what was renamed keeps its place
        return list(typed)
    before, after, now = ({name(item): item for item in items} for items in (shown, typed, present))
    kept = {id: item for id, item in now.items() if id in after or id not in before}
    for id, item in after.items():
        if id in before and id in now:
            kept[id] = merged(before[id], item, now[id])
        elif item != before.get(id):
            kept[id] = item
    return list(kept.values())
