"""The effects that a server keeps for one game. Plain values, which the worker can be sent."""

from collections.abc import Mapping
from typing import TypeAlias

from msgspec import Struct

from rules.sheets.keys import Entry


class SavedEffect(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """An effect that has been read and checked, and is on nobody yet."""

    name: str
    entries: tuple[Entry, ...] = ()
    rounds: int | None = None
    until_turn: bool = False


SavedEffects: TypeAlias = Mapping[str, SavedEffect]  # by folded name
NONE_SAVED: SavedEffects = {}
