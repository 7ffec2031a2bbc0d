"""Reading what people type or paste: `hp=12 dex=60 ranged`, or a whole forum post.

One reader serves options, forms and cells. What is clear is read, what is not ours is set aside and listed,
and what is ambiguous is a fault. A ruling or an effect sets nothing aside, but refuses it.
"""

import re

from msgspec.structs import replace

from rules.refusal import Refusal
from rules.sheets.keys import Entry, Key, Vocabulary
from rules.sheets.reading import notes, values
from rules.sheets.reading.reader import Reader
from rules.sheets.reading.result import ListedPart, Purpose, Reading
from rules.sheets.reading.scanner import whole_value
from rules.sheets.sheet import Sheet
from rules.sheets.sheet_rules import SheetRules
from rules.text import check_length, clean_name

_FIRST_WORD = re.compile(r"\W*([^\W\d]+)")


def read(
    text: str,
    vocabulary: Vocabulary,
    purpose: Purpose,
    sheet: Sheet | None = None,
    *,
    creature: bool = False,
    takes_notes: bool = False,
    takes_lines: bool = False,
) -> Reading:
    """Read all that a text says, its faults included. `sheet` is the one that it is about, if any."""
    check_length(text)
    reading = Reader(text, vocabulary, purpose, sheet, creature=creature, takes_lines=takes_lines).read()
    if reading.notes is not None and not takes_notes:
        reading.set_aside.append(reading.notes or notes.WORD)
        reading.notes = None
    nothing_is_ours = reading.notes is None and not (
        reading.entries or reading.lines or reading.name or reading.faults.found
    )
    # Only a sheet has room for what is not ours.
    if nothing_is_ours or purpose in (Purpose.RULING, Purpose.CHANGES):
        reading.faults.found += [Refusal("entry", text=piece) for piece in reading.set_aside]
        reading.set_aside = []
    return reading


def parse_line(
    line: str, vocabulary: Vocabulary, purpose: Purpose = Purpose.NEW_SHEET, sheet: Sheet | None = None
) -> list[Entry]:
    """Return a line's entries, or refuse it with all its faults. Limits are checked on applying them."""
    reading = read(line, vocabulary, purpose, sheet)
    reading.faults.check()
    return reading.entries


def as_weapons(box: str) -> str:
    """Put a text under a heading of weapons, so that `sabre, attack 60` needs no `weapon` key."""
    return f"weapons:\n{box}\n\nstats:\n" if box.strip() else ""


def read_value(key: Key, text: str, vocabulary: Vocabulary) -> Reading:
    """Read a text that is all one key's value, such as a spreadsheet's cell."""
    check_length(text)
    reading = Reading()
    reading.entries = whole_value(key, text, vocabulary, reading)
    return reading


def read_skill(name: str, text: str, vocabulary: Vocabulary) -> Reading:
    """Read a text that is all one skill's value."""
    reading = read_value(values.skill_key(clean_name(name), vocabulary), text, vocabulary)
    reading.entries = [replace(entry, skill=True) for entry in reading.entries]
    return reading


def begins_with_key(line: str, part: ListedPart, keys: Vocabulary) -> bool:
    """Tell whether a line begins with the key that names an `action`, or an `item`."""
    word = _FIRST_WORD.match(line)
    return word is not None and keys.find(word[1]) is keys.keys[part]


def actions_and_items(text: str, rules: SheetRules) -> dict[ListedPart, str]:
    """Split a text into its actions and its items. A line that names neither follows the one above."""
    lines: dict[ListedPart, list[str]] = {"action": [], "item": []}
    part: ListedPart = "action"
    for line in text.splitlines():
        if begins_with_key(line, "item", rules.item_keys):
            part = "item"
        elif begins_with_key(line, "action", rules.technique_keys):
            part = "action"
        lines[part].append(line)
    return {part: "\n".join(its_lines) for part, its_lines in lines.items()}
