"""A name with an effect's changes, as a sheet holds a condition or a second form: `Poison (hp -2)`.

The changes are read once, as they are typed, and kept in one exact form. Other brackets are part of the name.
"""

import re
from collections.abc import Callable
from functools import lru_cache

from rules.refusal import key_term
from rules.sheets.effect import Effect, SavedEffect, fixed_changes
from rules.sheets.keys import Entry

_CHANGE = re.compile(r'(?:"([^"]+)"|([a-z][a-z ]*)) ([+-][\dd+-]+)')
_WHOLE = re.compile(rf"(?P<name>.+?) \((?P<changes>{_CHANGE.pattern}(?:, {_CHANGE.pattern})*)\)")


def write(effect: SavedEffect) -> str:
    def change(entry: Entry) -> str:
        label = '"{}"'.format(entry.key.replace('"', "'")) if entry.skill else entry.key
        return f"{label} {entry.value}" if entry.drawn else f"{label} {entry.value:+}"

    return f"{effect.name} ({', '.join(map(change, effect.entries))})" if effect.entries else effect.name


@lru_cache(maxsize=1024)
def read(text: str) -> SavedEffect:
    """Return the name and the changes that `write` wrote."""
    if not (found := _WHOLE.fullmatch(text)):
        return SavedEffect(name=text)
    entries = (
        Entry(key, amount, drawn=True)
        if "d" in amount
        else Entry(skill or key, int(amount), relative=True, skill=bool(skill))
        for skill, key, amount in _CHANGE.findall(found["changes"])
    )
    return SavedEffect(name=found["name"], entries=tuple(entries))


@lru_cache(maxsize=1024)
def borne(text: str) -> Effect:
    """Return its fixed changes, as an effect that is borne."""
    return Effect(name=read(text).name, changes=fixed_changes(read(text)))


def translated(text: str, tr: Callable[[str], str]) -> str:
    """Write it with its keys in the reader's language."""

    def change(found: re.Match[str]) -> str:
        return found[0] if found[1] else f"{tr(key_term(found[2]))} {found[3]}"

    found = _WHOLE.fullmatch(text)
    return f"{found['name']} ({_CHANGE.sub(change, found['changes'])})" if found else text
