"""The effects that a server keeps for one game. Plain values, which the worker can be sent."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

from rules.sheets.keys import Entry


@dataclass(frozen=True, slots=True, kw_only=True)
class SavedEffect:
    """An effect that has been read and checked, and is on nobody yet."""

    name: str
    entries: tuple[Entry, ...] = ()
    rounds: int | None = None
    until_turn: bool = False


SavedEffects: TypeAlias = Mapping[str, SavedEffect]  # by folded name
NONE_SAVED: SavedEffects = {}
