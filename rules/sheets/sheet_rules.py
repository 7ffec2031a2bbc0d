"""What a game says of its sheets."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from rules.sheets.keys import Vocabulary
from rules.sheets.sheet import Sheet, Status, Technique


@dataclass(frozen=True, kw_only=True)
class SheetRules:
    sheet: type[Sheet]
    technique: type[Technique]

    keys: Vocabulary
    override_keys: Vocabulary  # `keys`, and all else that the GM can set
    technique_keys: Vocabulary
    item_keys: Vocabulary

    player_kind: str
    creature_kind: str
    form_key: str  # the value that a new player is asked for first

    status_of: Callable[[Any], Status]  # what a sheet's HP imply
    check: Callable[[Any], tuple[str, ...]]  # refuses one that cannot work; returns hints
    lacks: Callable[[Any], tuple[str, ...]]  # beside HP and a weapon: each has a text, `lacks-<name>`
    at_rest: Callable[[Any], Sheet]  # without what lasts for one fight only

    @cached_property
    def applied_keys(self) -> Vocabulary:
        """Those of a line and of a ruling. Where both have a name, it is the sheet's."""
        return Vocabulary((*self.override_keys.keys.values(), *self.keys.keys.values()))
