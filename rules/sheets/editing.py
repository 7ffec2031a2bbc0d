"""Entries applied to a sheet's own keys and its skills."""

from collections.abc import Sequence
from functools import cache
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import fields, replace

from rules import limits
from rules.dice.formula import parse_formula
from rules.refusal import Faults, Refusal, key_term, within
from rules.sheets import drawn_numbers
from rules.sheets.keys import Entry, Key, On, Takes, Vocabulary
from rules.sheets.sheet import Sheet
from rules.text import clean_note, fold, known_as

S = TypeVar("S", bound=Sheet)
T = TypeVar("T")

UNNAMED_NOTE = "?"


def edit_sheet(
    sheet: S, entries: Sequence[Entry], vocabulary: Vocabulary, faults: Faults, *, keep_maximum: bool = False
) -> S:
    """Apply all but the weapon keys, leaving out those at fault.

    On a sheet `hp=7` is 7 of 7; with `keep_maximum`, as in a GM's ruling, it is 7 of the present maximum.
    """
    keyed = [entry for entry in entries if not entry.skill and vocabulary.keys[entry.key].on is not On.WEAPON]
    keyed = [replace(e, key=e.key.removeprefix("max ")) if e.drawn else e for e in keyed]
    maxima = {entry.key for entry in keyed if entry.key.startswith("max ")}
    # A maximum of its own goes last, so that `hp=7, max hp=12` is 7 of 12 in either order.
    for entry in sorted(keyed, key=lambda entry: entry.key in maxima):
        key = vocabulary.keys[entry.key]
        with faults.gathered():
            if key.on is not On.SHEET:
                raise Refusal("key-of-fight", key=key.label)
            if key.takes is Takes.GAUGE:
                follows = f"max {key.name}" in maxima
                sheet = _set_gauge(sheet, key, entry, keep_maximum=keep_maximum, maximum_follows=follows)
            elif key.name in maxima:
                sheet = _fit_gauge(set_key(sheet, key, entry), key.attribute.removeprefix("max_"))
            else:
                sheet = set_key(sheet, key, entry)
    return _set_skills(sheet, [entry for entry in entries if entry.skill], faults)


def set_key(holder: T, key: Key, entry: Entry) -> T:
    """Set one field of a sheet, weapon, technique or combatant, within the key's limits."""
    record: Any = holder
    present, to_draw = getattr(record, key.attribute), getattr(record, "to_draw", None)
    if entry.relative and (drawn := drawn_numbers.find(to_draw or (), entry)):
        entry = drawn_numbers.shifted(drawn, int(entry.value or 0))
    if entry.drawn and to_draw is None:
        raise cannot_be_drawn(entry)
    changes = {key.attribute: _new_value(record, key, entry, present)}
    if to_draw or entry.drawn:
        changes["to_draw"] = drawn_numbers.updated(to_draw or (), entry)
    changed: T = replace(record, **changes)
    return changed


def cannot_be_drawn(entry: Entry) -> Refusal:
    """Return the refusal of a span or of dice where only a fixed number will do."""
    return Refusal("range-fixed", key=entry.label, text=str(entry.value))


def lowest_of(key: Key) -> int:
    """Return the least that a drawn number or a maximum may be: nobody enters with no HP."""
    return 1 if key.takes is Takes.GAUGE and key.low < 0 else key.low


def _new_value(holder: Any, key: Key, entry: Entry, present: Any) -> object:
    if entry.value is None:
        return default_of(holder, key)
    if key.takes is Takes.NOTES:
        return _notes(present, entry)
    if entry.drawn:
        formula = drawn_numbers.formula_of(entry)
        within(formula.maximum, lowest_of(key), key.high, key.label)
        return max(formula.minimum, lowest_of(key))
    if type(entry.value) is not int:
        return entry.value
    if entry.relative and key.takes is Takes.FORMULA and present is not None:
        changed = f"{present}{entry.value:+}" if "d" in present else str(int(present) + entry.value)
        return str(parse_formula(changed))
    if present is None and (key.tally or key.name == "count"):
        present = 0
    if entry.relative and type(present) is not int:
        raise Refusal("nothing-to-change", key=key.label)
    return within(entry.value + (present if entry.relative else 0), key.low, key.high, key.label)


def default_of(holder: Any, key: Key) -> object:
    """Return the value of a key that is not set, or refuse to clear one that is required."""
    if key.name in ("kind", "side", "name"):
        raise Refusal("key-required", key=key_term(key.name))
    kind: type = type(holder)
    return _defaults(kind)[key.attribute]


@cache
def _defaults(kind: type[Struct]) -> dict[str, object]:
    return {field.name: field.default for field in fields(kind)}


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
    elif (
        current is None
        or maximum is None
        or drawn_numbers.find(sheet.to_draw, entry)
        or not (keep_maximum or entry.relative)
    ):
        maximum = current
    if maximum is not None and not maximum_follows:
        within(maximum, lowest_of(key), key.high, key_term(f"max {key.name}"))
    if entry.maximum is not None and current > maximum:
        raise Refusal("above-maximum", key=key_term(key.name), maximum=entry.maximum)
    changes: dict[str, Any] = {f"max_{key.attribute}": maximum}
    return replace(sheet, **changes)


def _fit_gauge(sheet: S, attribute: str) -> S:
    current, maximum = getattr(sheet, attribute), getattr(sheet, f"max_{attribute}")
    fitted: dict[str, Any] = {attribute: maximum if None in (current, maximum) else min(current, maximum)}
    return replace(sheet, to_draw=drawn_numbers.updated(sheet.to_draw, Entry(attribute, None)), **fitted)


def _set_skills(sheet: S, entries: Sequence[Entry], faults: Faults) -> S:
    if not entries:
        return sheet
    skills = {fold(name): (name, value) for name, value in sheet.skills}
    drawn = {fold(entry.key): entry for entry in sheet.to_draw if entry.skill}
    for entry in entries:
        id = known_as(fold(entry.key), skills)
        name, present = skills.get(id, (entry.key, None))
        if entry.relative and id in drawn:
            entry = drawn_numbers.shifted(drawn[id], int(entry.value or 0))
        drawn.pop(id, None)
        if entry.value is None:
            skills.pop(id, None)
            continue
        key = Key(name, "", on=On.SKILL, low=-limits.NUMBER)
        with faults.gathered():
            skills[id] = name, int(str(_new_value(sheet, key, entry, present)))
            if entry.drawn:
                drawn[id] = replace(entry, key=name)
    if len(skills) > limits.SKILLS:
        faults.found.append(Refusal("too-many", what="skills", limit=limits.SKILLS))
    kept = (*(entry for entry in sheet.to_draw if not entry.skill), *(drawn[id] for id in sorted(drawn)))
    return replace(sheet, skills=tuple(skills[id] for id in sorted(skills)), to_draw=kept)
