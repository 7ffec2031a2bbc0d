"""Where a critical wound falls. Hunter has no such table: this one is a default of ours.

A wound is a text on a sheet, `left arm` or `left arm (a bite)`. Its location is recognised in either
language, so it goes through forms and files like any other text.
"""

import re
from hashlib import sha256
from typing import Literal, NamedTuple, TypeAlias

from rules.text import fold

Location: TypeAlias = Literal["head", "chest", "belly", "left-arm", "right-arm", "left-leg", "right-leg"]
SPELLINGS: dict[Location, tuple[str, str]] = {
    "head": ("head", "tête"),
    "chest": ("chest", "torse"),
    "belly": ("belly", "ventre"),
    "left-arm": ("left arm", "bras gauche"),
    "right-arm": ("right arm", "bras droit"),
    "left-leg": ("left leg", "jambe gauche"),
    "right-leg": ("right leg", "jambe droite"),
}
ROOM = 20  # the characters of a wound's text that are kept for its location
_TABLE: tuple[Location, ...] = (*SPELLINGS, "chest")
_SPELT = {fold(spelling): location for location, both in SPELLINGS.items() for spelling in both}
_WRITTEN = re.compile(r"([^(]+)(?:\((.+)\))?")


class Injury(NamedTuple):
    location: Location | None
    note: str = ""

    @classmethod
    def read(cls, text: str) -> "Injury":
        found = _WRITTEN.fullmatch(text)
        if found and (location := _SPELT.get(fold(found[1]))):
            return cls(location, found[2] or "")
        return cls(None, text)

    def spelt(self, place: str) -> str:
        return f"{place} ({self.note})" if self.note else place

    @property
    def stored(self) -> str:
        return self.spelt(SPELLINGS[self.location][0]) if self.location else self.note


def drawn(*circumstances: int | str | None) -> Location:
    """No die is rolled, so the game's own dice fall as they would have, and the same blow lands alike."""
    return _TABLE[sha256(repr(circumstances).encode()).digest()[0] % len(_TABLE)]
