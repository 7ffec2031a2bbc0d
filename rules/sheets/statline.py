"""Reading what people type or paste: `hp=12 dex=60 ranged`, or a whole forum post. One reader serves all."""

from msgspec.structs import replace

from rules.refusal import Refusal
from rules.sheets.keys import Entry, Key, Vocabulary
from rules.sheets.reading import notes, values
from rules.sheets.reading.reader import Reader
from rules.sheets.reading.result import Purpose, Reading
from rules.sheets.reading.scanner import whole_value
from rules.sheets.reading.slips import check_spelling
from rules.sheets.sheet import Sheet
from rules.text import check_length, clean_name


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
    """All that a text says, its faults included. `sheet` is the one that it is about, if there is one."""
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
    """A line's entries, or a refusal that names its every fault. Ranges are checked as they are applied."""
    reading = read(line, vocabulary, purpose, sheet)
    reading.faults.check()
    return reading.entries


def as_weapons(box: str) -> str:
    """In a box for weapons, `sabre, attack 60` needs no `weapon` key."""
    return f"weapons:\n{box}\n\nstats:\n" if box.strip() else ""


def read_value(key: Key, text: str, vocabulary: Vocabulary) -> Reading:
    """One key's value, as a spreadsheet's cell gives it."""
    check_length(text)
    reading = Reading()
    reading.entries = whole_value(key, text, vocabulary, reading)
    return reading


def read_skill(name: str, text: str, vocabulary: Vocabulary, *, literal: bool = False) -> Reading:
    """Likewise for a skill. Unless its name is `literal`, one that looks like a slip for a key is refused."""
    if not literal:
        check_spelling(name, vocabulary)
    reading = read_value(values.skill_key(clean_name(name), vocabulary), text, vocabulary)
    reading.entries = [replace(entry, skill=True) for entry in reading.entries]
    return reading
