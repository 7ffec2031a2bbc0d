"""What a text is read for, and what came of reading it."""

from enum import Enum, auto
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct, field

from rules.refusal import Faults
from rules.sheets.keys import Entry

ListedPart: TypeAlias = Literal["action", "item"]


class Purpose(Enum):
    """What a text is read for, which decides what a sign means in `hp -3` and `hp - 3`."""

    NEW_SHEET = auto()  # there is nothing to change yet
    EDIT = auto()
    RULING = auto()
    CHANGES = auto()  # an effect or a mutilation, whose every number is a change


class ListedLine(NamedTuple):
    """An action or an item that stood amid a sheet, still to be read by its own keys."""

    part: ListedPart
    text: str
    is_sure: bool  # if not, it may be prose, and is set aside rather than refused


class Reading(Struct):
    entries: list[Entry] = field(default_factory=list)
    name: str = ""  # after `Name:`
    notes: str | None = None  # after `Notes:`. Empty, they are struck out
    lines: list[ListedLine] = field(default_factory=list)
    set_aside: list[str] = field(default_factory=list)
    hints: list[str] = field(default_factory=list)  # each has a text, `hint-<name>`
    faults: Faults = field(default_factory=Faults)
