"""What one number means for a value that has a maximum, such as `hp 10` on a sheet that has 7 of 14."""

from collections.abc import Iterator, Sequence
from typing import Literal, TypeAlias

from msgspec.structs import replace

from rules.refusal import Faults, Refusal
from rules.sheets import drawn_numbers
from rules.sheets.editing import lowest_of
from rules.sheets.keys import Entry, Key, Takes, Vocabulary
from rules.sheets.sheet import Sheet

BareNumber: TypeAlias = Literal["current", "maximum"]


def _gauges(sheet: Sheet, keys: Vocabulary) -> Iterator[tuple[Key, int, int]]:
    """Each gauge that the sheet has a fixed value for, with that value and its maximum."""
    for key in keys.keys.values():
        if key.takes is Takes.GAUGE and not drawn_numbers.find(sheet.to_draw, Entry(key.name, None)):
            current, maximum = getattr(sheet, key.attribute), getattr(sheet, f"max_{key.attribute}")
            if current is not None and maximum is not None:
                yield key, current, maximum


def _lone_number(entries: Sequence[Entry], key: Key) -> tuple[Entry, int] | None:
    """The entry that gives a gauge one plain number, where no other gives it a second."""
    given = {
        entry.key: entry
        for entry in entries
        if not entry.skill and entry.key.removeprefix("max ") == key.name
    }
    for entry in given.values():
        if len(given) == 1 and type(entry.value) is int and entry.maximum is None and not entry.relative:
            return entry, entry.value
    return None


def with_maxima(
    sheet: Sheet, entries: Sequence[Entry], keys: Vocabulary, meant: BareNumber | None, faults: Faults
) -> list[Entry]:
    """Give each bare number that is a current value its maximum.

    It is one where the sheet is hurt and the number fits. Below a full gauge it is whatever is `meant`, and
    a fault if that is not known.
    """
    entries = list(entries)
    for key, current, maximum in _gauges(sheet, keys):
        entry, number = _lone_number(entries, key) or (None, maximum)
        if entry is None or entry.key != key.name or number >= maximum:
            continue
        if current < maximum or number < lowest_of(key) or meant == "current":
            entries[entries.index(entry)] = replace(entry, maximum=maximum)
        elif meant is None:
            faults.found.append(Refusal("current-or-maximum", key=key.label, number=number, maximum=maximum))
    return entries


def keeping_losses(sheet: Sheet, entries: Sequence[Entry], keys: Vocabulary) -> list[Entry]:
    """Take each bare number for a new maximum, as a file means it, less what the sheet has lost."""
    entries = list(entries)
    for key, current, maximum in _gauges(sheet, keys):
        if lone := _lone_number(entries, key):
            entry, number = lone
            # A new maximum neither fells nor raises anyone.
            left = current if current < lowest_of(key) else max(lowest_of(key), number - (maximum - current))
            entries[entries.index(entry)] = Entry(key.name, left, number)
    return entries
