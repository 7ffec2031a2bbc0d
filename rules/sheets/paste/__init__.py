"""Reading what people type or paste, into stat lines. It keeps five promises:

1. It never invents: no weapon, skill or flag that the text does not name. A heading is no value.
2. It never overwrites: a second attack or damage begins a second weapon, and any other value that is given
   twice is left for its writer to settle.
3. Prose changes no number: a line is understood whole or not at all, but for an aside beside a weapon.
4. It never loses: what it does not understand is handed back, to stay with the sheet.
5. One line never refuses the rest, and letter case and markup mean nothing.

`markup` undresses the text and `pieces` cuts each line. `entries` tells which of `stats`, `weapons` and
`techniques` reads what begins at a place. `reader` goes through the lines, as `layout` groups them.
"""

from typing import NamedTuple

from rules.refusal import Faults, Refusal
from rules.sheets import statline
from rules.sheets.keys import Entry, Key, Vocabulary
from rules.sheets.paste import notes, values
from rules.sheets.paste.context import Found, Purpose, Subject
from rules.sheets.paste.layout import section_of
from rules.sheets.paste.markup import lines_of, undressed
from rules.sheets.paste.pieces import Line
from rules.sheets.paste.reader import Passage, Reader
from rules.sheets.sheet import Sheet
from rules.sheets.statline.values import skill_key
from rules.text import check_length, clean_name, plain_figures, tidy

__all__ = [
    "Found",
    "Passage",
    "Purpose",
    "Reading",
    "Subject",
    "Value",
    "read",
    "read_all",
    "read_skill",
    "read_value",
]


class Reading(NamedTuple):
    passages: list[Passage]
    name: str  # after `Name:`, or else alone on the first line
    notes: list[str] | None  # after `Notes:`. Empty, they are struck out
    is_one_line: bool


def read(text: str, subject: Subject) -> Reading:
    """Read a text about a sheet, or about one part of it."""
    check_length(text)
    vocabularies = tuple(dict.fromkeys((subject.keys, *subject.lists.values())))

    def cut(line: str) -> Line:
        return Line(undressed(line), vocabularies)

    lines, its_notes = lines_of(text), None
    is_one_line = len(lines) <= 1
    if subject.is_a_sheet and subject.part == "sheet":
        lines, its_notes = notes.split(
            lines, lambda line: section_of(cut(line)[0]) is not None, is_a_skill=subject.has_skill(notes.WORD)
        )
    reader = Reader(list(map(cut, lines)), subject, is_one_line=is_one_line)
    reader.read()
    if any(
        piece.value and piece.key_in(subject.keys) for line in its_notes or () for piece in cut(line).pieces
    ):
        reader.passages.append(Passage(hints=("notes-to-the-end",)))
    return Reading(reader.passages, reader.name or reader.title, its_notes, is_one_line)


def read_all(text: str, keys: Vocabulary, purpose: Purpose, sheet: Sheet | None = None) -> list[Entry]:
    """Return the entries of a ruling or an effect, or refuse it for whatever is not understood."""
    entries, faults = [], Faults()
    for passage in read(text.replace("\n", ","), Subject(keys=keys, purpose=purpose, sheet=sheet)).passages:
        entries += [entry for _, line in passage.lines for entry in statline.read(line, keys)]
        faults.found += [Refusal("entry", text=aside) for aside in passage.asides]
        if passage.source and not passage.lines:
            faults.found.append(passage.fault or Refusal("entry", text=passage.source))
    faults.check()
    return entries


def read_value(key: Key, text: str) -> Found:
    """Read a text that is all one key's value, such as a form's box or a spreadsheet's cell, or refuse it."""
    check_length(text)
    return values.read(key, tidy(plain_figures(text)))


def read_skill(name: str, text: str, keys: Vocabulary) -> Found:
    """Read a text that is all one skill's value, or refuse it."""
    return read_value(skill_key(clean_name(name), keys), text)
