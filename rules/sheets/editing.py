"""Stat-line entries applied to a sheet."""

from collections.abc import Sequence
from dataclasses import fields, replace
from typing import Any, TypeVar

from rules import limits
from rules.refusal import Refusal, key_term, within
from rules.sheets.keys import Entry, Key, On, Takes, Vocabulary
from rules.sheets.sheet import IN_HAND, Sheet, Technique, Weapon
from rules.sheets.sheet_rules import SheetRules
from rules.text import clean_note, fold, pick

S = TypeVar("S", bound=Sheet)
T = TypeVar("T")
N = TypeVar("N", bound=Weapon | Technique)

UNNAMED_NOTE = "?"


def edit_sheet(
    sheet: S, entries: Sequence[Entry], vocabulary: Vocabulary, *, keep_maximum: bool = False
) -> S:
    """Apply a character's line, whose weapon keys describe the weapon in hand.

    On a sheet `hp=7` is 7 of 7; with `keep_maximum`, as in a GM's ruling, it is 7 of the present maximum.
    """
    named = next((fold(str(e.value)) for e in entries if e.key == "weapon" and not e.skill), None)
    slots = [slot for slot, weapon in enumerate(sheet.spare, 1) if fold(weapon.name) == named]
    sheet = take_in_hand(sheet, slots[-1] if slots else IN_HAND)
    # A maximum of its own goes last, so that `hp=7, max hp=12` is 7 of 12 in either order.
    for entry in sorted(entries, key=lambda entry: entry.key.startswith("max ")):
        if entry.skill:
            sheet = _set_skill(sheet, entry)
            continue
        key = vocabulary.keys[entry.key]
        if key.on is On.WEAPON:
            sheet = replace(sheet, weapon=set_key(sheet.weapon, key, entry))
        elif key.on is not On.SHEET:
            raise Refusal("key-of-fight", key=key_term(key.name))
        elif key.takes is Takes.GAUGE:
            has_maximum = any(e.key == f"max {key.name}" for e in entries)
            sheet = _set_gauge(sheet, key, entry, keep_maximum=keep_maximum, maximum_follows=has_maximum)
        else:
            sheet = set_key(sheet, key, entry)
            if key.name.startswith("max "):
                sheet = _fit_gauge(sheet, key.attribute.removeprefix("max_"))
    return sheet


def edit_weapon(sheet: S, entries: Sequence[Entry], vocabulary: Vocabulary, *, remove: bool = False) -> S:
    """Add, change or remove the weapon that the line names."""
    name = _named(entries, "weapon")
    blank = type(sheet.weapon)()
    weapons = [weapon for weapon in sheet.weapons if weapon != blank]
    weapons = _edit_named(weapons, blank, name, entries, vocabulary, On.WEAPON, remove, limits.WEAPONS)
    return replace(sheet, weapon=weapons[0] if weapons else blank, spare=tuple(weapons[1:]))


def edit_technique(sheet: S, entries: Sequence[Entry], rules: SheetRules, *, remove: bool = False) -> S:
    """Add, change or remove the action that the line names."""
    name, known = _named(entries, "action"), list(sheet.techniques)
    edited = _edit_named(
        known, rules.technique(), name, entries, rules.technique_keys, On.TECHNIQUE, remove, limits.TECHNIQUES
    )
    return replace(sheet, techniques=tuple(edited))


def take_in_hand(sheet: S, slot: int) -> S:
    if slot == IN_HAND:
        return sheet
    others = [weapon for at, weapon in enumerate(sheet.spare, 1) if at != slot]
    if sheet.weapon != type(sheet.weapon)():
        # An unnamed weapon could never be asked for again.
        others.insert(0, replace(sheet.weapon, name=sheet.weapon.name or "1"))
    return replace(sheet, weapon=sheet.weapons[slot], spare=tuple(others))


def set_key(holder: T, key: Key, entry: Entry) -> T:
    """Set one field of a sheet, weapon, technique or combatant, within the key's range."""
    record: Any = holder
    present = getattr(record, key.attribute)
    value: object = entry.value
    if value is None:
        value = default_of(record, key)
    elif key.takes is Takes.NOTES:
        value = _notes(present, entry)
    elif type(value) is int:
        if entry.relative and type(present) is not int:
            raise Refusal("nothing-to-change", key=key_term(key.name))
        value = within(value + (present if entry.relative else 0), key.low, key.high, key_term(key.name))
    changed: T = replace(record, **{key.attribute: value})
    return changed


def default_of(holder: Any, key: Key) -> object:
    if key.name in ("kind", "side", "name"):
        raise Refusal("key-required", key=key_term(key.name))
    return next(field.default for field in fields(holder) if field.name == key.attribute)


def _notes(present: tuple[str, ...], entry: Entry) -> tuple[str, ...]:
    if isinstance(entry.value, int):
        count = entry.value + (len(present) if entry.relative else 0)
        return (*present, *[""] * within(count, 0, limits.WOUNDS, key_term(entry.key)))[:count]
    notes = [clean_note(note) for note in str(entry.value).split("|") if note.strip()]
    within(len(notes), 0, limits.WOUNDS, key_term(entry.key))
    return tuple("" if note == UNNAMED_NOTE else note for note in notes)


def _set_gauge(sheet: S, key: Key, entry: Entry, *, keep_maximum: bool, maximum_follows: bool) -> S:
    sheet = set_key(sheet, key, entry)
    current, maximum = getattr(sheet, key.attribute), getattr(sheet, f"max_{key.attribute}")
    if entry.maximum is not None:
        maximum = entry.maximum
    elif current is None or maximum is None or not (keep_maximum or entry.relative):
        maximum = current
    if maximum is not None and not maximum_follows:
        lowest = 1 if key.low < 0 else 0
        within(maximum, lowest, key.high, key_term(f"max {key.name}"))
    if entry.maximum is not None and current > maximum:
        raise Refusal("above-maximum", key=key_term(key.name), maximum=entry.maximum)
    changes: dict[str, Any] = {f"max_{key.attribute}": maximum}
    return replace(sheet, **changes)


def _fit_gauge(sheet: S, attribute: str) -> S:
    current, maximum = getattr(sheet, attribute), getattr(sheet, f"max_{attribute}")
    fitted: dict[str, Any] = {attribute: maximum if None in (current, maximum) else min(current, maximum)}
    return replace(sheet, **fitted)


def _set_skill(sheet: S, entry: Entry) -> S:
    skills = {fold(name): (name, value) for name, value in sheet.skills}
    name, present = skills.get(fold(entry.key), (entry.key, None))
    if entry.value is None:
        skills.pop(fold(name), None)
    elif entry.relative and present is None:
        raise Refusal("nothing-to-change", key=name)
    else:
        value = int(entry.value) + ((present or 0) if entry.relative else 0)
        skills[fold(name)] = (name, within(value, -limits.NUMBER, limits.NUMBER, name))
    if len(skills) > limits.SKILLS:
        raise Refusal("too-many", what="skills", limit=limits.SKILLS)
    return replace(sheet, skills=tuple(skills[key] for key in sorted(skills)))


def _named(entries: Sequence[Entry], key: str) -> str:
    name = next((entry.value for entry in entries if entry.key == key and not entry.skill), None)
    if not isinstance(name, str):
        raise Refusal("line-unnamed", what=key)
    return name


def _edit_named(
    known: list[N],
    blank: N,
    name: str,
    entries: Sequence[Entry],
    vocabulary: Vocabulary,
    place: On,
    remove: bool,
    limit: int,
) -> list[N]:
    what = "weapon" if place is On.WEAPON else "action"
    if remove:
        gone = pick(name, range(len(known)), lambda at: known[at].name, among=what)
        return [*known[:gone], *known[gone + 1 :]]
    index = next((i for i, item in enumerate(known) if fold(item.name) == fold(name)), len(known))
    if index >= limit:
        raise Refusal("too-many", what=f"{what}s", limit=limit)
    item = known[index] if index < len(known) else blank
    for entry in entries:
        if entry.skill or vocabulary.keys[entry.key].on is not place:
            keys = tuple(key_term(key.name) for key in vocabulary.on(place))
            raise Refusal("key-elsewhere", key=entry.key if entry.skill else key_term(entry.key), keys=keys)
        item = set_key(item, vocabulary.keys[entry.key], entry)
    return [*known[:index], item, *known[index + 1 :]]
