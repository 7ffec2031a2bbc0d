"""What a game says of its sheets."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, TypeAlias

from msgspec import Struct

from rules.sheets.keys import Entry, Vocabulary
from rules.sheets.sheet import Sheet, Status, Technique
from rules.sheets.weapon_types import WeaponType

Hints: TypeAlias = tuple[str, ...]  # each has a text, `hint-<name>`


class Filling(Struct, frozen=True, kw_only=True):
    """How a game fills in what a line leaves out. `Any` is its own sheet.

    What was filled in, as by an armour class, is not printed, so it goes on following its source.
    """

    # As a line is applied, in this order.
    of_a_player: Callable[[Sequence[Entry]], tuple[Sequence[Entry], Hints]] = lambda entries: (entries, ())
    before: Callable[[Any, Sequence[Entry]], Sheet] = lambda sheet, _: sheet
    after: Callable[[Any, Sequence[Entry]], Sheet] = lambda sheet, _: sheet
    hints: Callable[[Any, Sequence[Entry]], Hints] = lambda *_: ()

    as_written: Callable[[Any, list[Entry]], list[Entry]] = lambda _, entries: entries  # its own line
    filled: Callable[[Any], Hints] = lambda _: ()  # what that line does not say
    # The sheets that a form showed and gave, the present one, and the three merged field by field.
    merged: Callable[[Any, Any, Any, Any], Sheet] = lambda *sheets: sheets[-1]


class SheetRules(Struct, frozen=True, kw_only=True, dict=True):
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
    worked_out: Callable[[Any], dict[str, int]]  # by key, the values that follow from the others
    at_rest: Callable[[Any], Sheet]  # without what lasts for one fight only
    filling: Filling
    weapon_types: tuple[WeaponType, ...]

    @cached_property
    def applied_keys(self) -> Vocabulary:
        """The keys of a line and of a ruling together. Where both have a name, it is the sheet's."""
        return Vocabulary((*self.override_keys.keys.values(), *self.keys.keys.values()))

    def keys_of(self, part: str) -> Vocabulary:
        """Return the keys of an `action`, of an `item`, or else of the sheet and its weapons."""
        return {"action": self.technique_keys, "item": self.item_keys}.get(part, self.keys)
