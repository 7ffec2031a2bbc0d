"""What the reader knows: the sheet that a text is about, and where it stands in that text."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple, Self

from msgspec import Struct, field
from msgspec.structs import replace

from rules.sheets.keys import Entry, Vocabulary
from rules.sheets.paste.words import Section
from rules.sheets.sheet import Part, Sheet
from rules.text import fold


class Purpose(Enum):
    """What a text is read for, which decides what a sign means in `hp -3` and `hp - 3`."""

    NEW_SHEET = auto()  # there is nothing to change yet
    EDIT = auto()
    GIFT = auto()  # a list of items and weapons
    RULING = auto()
    CHANGES = auto()  # an effect or a mutilation, whose every number is a change


class Subject(Struct, kw_only=True):
    """What a text is about."""

    keys: Vocabulary
    purpose: Purpose
    sheet: Sheet | None = None
    part: Part = "sheet"
    lists: Mapping[Part, Vocabulary] = field(default_factory=dict)  # the keys of an `action` and an `item`
    is_a_creature: bool = False

    @property
    def is_a_sheet(self) -> bool:
        return self.purpose in (Purpose.NEW_SHEET, Purpose.EDIT, Purpose.GIFT)

    def has_skill(self, name: str) -> bool:
        return self.sheet is not None and self.sheet.skill(name) is not None

    def has_weapon(self, name: str) -> bool:
        """Tell whether the sheet has a weapon of this name, and no skill. `attack Fusil` names one."""
        carried = self.sheet.carried if self.sheet and self.purpose is Purpose.EDIT else []
        names = {fold(each.name) for each in carried} - {fold(str(each.attack)) for each in carried}
        return fold(name) in names and not self.has_skill(name)


class Context(Subject, kw_only=True):
    # Of the whole text, before or after the place being read.
    is_one_line: bool  # which may be a sheet that has lost its line breaks, as a command's option does
    keys_given: set[str]  # but for those under a synonym
    labels: set[str]  # the other names that have a figure

    # Of what has been read so far.
    section: Section
    shoots: bool = False  # the heading above was that of ranged weapons
    weapon: dict[str, object] = field(default_factory=dict)  # the values of the last one
    weapons: int = 0
    last: Part | None = "sheet"  # what the last entry was about; None after words that were not understood
    given: dict[tuple[str, ...], Entry] = field(default_factory=dict)

    def copy(self) -> Self:
        return replace(self, weapon=dict(self.weapon), given=dict(self.given))


class Found(NamedTuple):
    """What was read from some place in a line."""

    entries: list[Entry]
    end: int = 0  # the place past it
    hints: tuple[str, ...] = ()  # each has a text, `hint-<name>`
    aside: str = ""  # brackets in its midst that were not understood
