"""Drawing a creature's ranges as it enters: HP for each copy, the rest once for all of them."""

from msgspec.structs import replace

from rules.dice.formula import RollDie
from rules.refusal import Faults
from rules.sheets import ranges
from rules.sheets.editing import edit_sheet, lowest_of, set_key
from rules.sheets.keys import Entry, Vocabulary
from rules.sheets.sheet import Sheet


def draw_shared(sheet: Sheet, keys: Vocabulary, roll_die: RollDie) -> Sheet:
    entries = [_drawn(entry, keys, roll_die) for entry in sheet.ranges if entry.skill or entry.key != "hp"]
    weapons = list(sheet.weapons)
    for slot, weapon in enumerate(weapons):
        for entry in weapon.ranges:
            weapons[slot] = set_key(weapons[slot], keys.keys[entry.key], _drawn(entry, keys, roll_die))
    return replace(edit_sheet(sheet, entries, keys, Faults()), weapon=weapons[0], spare=tuple(weapons[1:]))


def draw_the_rest(sheet: Sheet, keys: Vocabulary, roll_die: RollDie) -> Sheet:
    return edit_sheet(sheet, [_drawn(entry, keys, roll_die) for entry in sheet.ranges], keys, Faults())


def _drawn(entry: Entry, keys: Vocabulary, roll_die: RollDie) -> Entry:
    """Its highest result was checked when it was written, so this cannot be refused."""
    total = ranges.formula_of(entry).roll(roll_die).total
    return Entry(
        entry.key, max(total, 0 if entry.skill else lowest_of(keys.keys[entry.key])), skill=entry.skill
    )
