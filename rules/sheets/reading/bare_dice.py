"""Dice with no key, in an action or an item: `Morsure, 70%, 1d6` harms, but `Fiole, 1d6` may heal."""

import re
from collections.abc import Sequence

from rules.sheets.keys import Entry
from rules.sheets.reading.lines import NAMING
from rules.text import fold

_OF_CARE = re.compile(r"\b(?:soi[gn]|secours|gueri|medec|medic|heal|cure|aid\b)")


def are_harm(entries: Sequence[Entry], at: int) -> bool:
    """Whether the dice of this entry go with a roll to hit, and with no other dice."""
    names = [index for index, entry in enumerate(entries) if entry.key in NAMING]
    start = max((index for index in names if index < at), default=0)
    end = min((index for index in names if index > at), default=len(entries))
    others = {entry.key: entry.value for entry in (*entries[start:at], *entries[at + 1 : end])}
    spoken = " ".join(str(others.get(key, "")) for key in (*NAMING, "skill"))
    if "harm" in others or "heal" in others or _OF_CARE.search(fold(spoken)):
        return False
    return bool(others.get("skill") or others.get("unavoidable") or others.get("leech"))
