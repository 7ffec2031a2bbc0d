"""The stat line: one exact grammar, which reads whatever it writes.

    line  = entry, entry…
    entry = flag | label value | label=value | label+=number | label-=number

A label is a key, in either language, or a skill's name. A name that is not plain words is in double quotes.
After a space, a signed number is a change, unless the key's own values have a sign.

What people type or paste goes through `rules.sheets.paste`, which turns it into such lines.
"""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from rules.refusal import Faults, Refusal
from rules.sheets.keys import Entry, Key, Takes, Vocabulary
from rules.sheets.statline import values
from rules.sheets.statline.names import QUOTED, is_plain, quoted, unquoted
from rules.text import clean_name

_ENTRY = re.compile(rf'(?:{QUOTED}|[^",])+')
_WITH_OPERATOR = re.compile(rf'({QUOTED}|[^"=>]+?)([+-]?=)({QUOTED}|[^"]+)')
_WITH_FIGURE = re.compile(r'([^"\d](?:[^" ]| (?!\d))*) ([+-]?\d\S*)')
_LONGEST_KEY = 4  # words


def read(line: str, vocabulary: Vocabulary) -> list[Entry]:
    """Return a line's entries, or refuse it with all its faults. Limits are checked on applying them."""
    entries, faults = [], Faults()
    if _ENTRY.sub("", line).strip(","):
        raise Refusal("entry", text=line)  # a quote is left open
    for text in filter(None, map(str.strip, _ENTRY.findall(line))):
        with faults.gathered():
            entries.append(_entry(text, vocabulary))
    faults.check()
    return entries


def _entry(text: str, vocabulary: Vocabulary) -> Entry:
    if found := _WITH_OPERATOR.fullmatch(text):
        label, operator, value = found.groups()
        entry = values.read(_key(label, vocabulary), unquoted(value))
        return entry if operator == "=" else values.as_change(entry, negated=operator == "-=")
    if found := _WITH_FIGURE.fullmatch(text):
        key = _key(found[1], vocabulary)
        entry = values.read(key, found[2])
        is_a_change = found[2][0] in "+-" and not key.signed and values.number_of(entry) is not None
        return values.as_change(entry) if is_a_change else entry
    words = text.split(" ")
    for length in range(_LONGEST_KEY, 0, -1):
        if named := vocabulary.find(" ".join(words[:length])):
            value = " ".join(words[length:])
            return values.read(named, unquoted(value) or ("yes" if named.takes is Takes.FLAG else ""))
    raise Refusal("entry", text=text)


def _key(label: str, vocabulary: Vocabulary) -> Key:
    key = None if label.startswith('"') else vocabulary.find(label)
    return key or values.skill_key(clean_name(unquoted(label)), vocabulary)


def write(entries: Iterable[Entry], vocabulary: Vocabulary) -> str:
    """Write entries as a line, with the keys' own names."""
    return ", ".join(spell(entry, entry.key, values.write(entry), vocabulary) for entry in entries)


def spell(entry: Entry, label: str, value: str, vocabulary: Vocabulary) -> str:
    """Write one entry, given the words of some language for its label and its value."""
    key = values.skill_key(label, vocabulary) if entry.skill else vocabulary.keys[entry.key]
    is_quoted = entry.skill and not is_plain(label, vocabulary, as_a_label=True)
    label = quoted(label) if is_quoted else label
    if entry.value is True:
        return label
    if entry.relative and (key.signed or is_quoted):
        return f"{label}+={value}".replace("+=-", "-=")
    if entry.relative or (key.signed and type(entry.value) is int):
        return f"{label} {entry.value:+}"
    if isinstance(entry.value, str) and key.takes in values.FREE_TEXT and not entry.drawn:
        return f"{label} {value if is_plain(value, vocabulary) else quoted(value)}"
    would_be_a_change = value.startswith("-") and values.number_of(replace(entry, value=value)) is not None
    needs_a_sign = is_quoted or would_be_a_change or (entry.skill and entry.value is None)
    return f"{label}={value}" if needs_a_sign else f"{label} {value}"
