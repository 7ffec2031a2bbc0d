"""What a text is read for, and what came of reading it."""

from dataclasses import dataclass, field
from enum import Enum, auto

from rules.refusal import Faults
from rules.sheets.keys import Entry


class Purpose(Enum):
    """Decides what a sign means: `hp -3` and `hp - 3`."""

    NEW_SHEET = auto()  # there is nothing to change yet
    EDIT = auto()
    RULING = auto()
    CHANGES = auto()  # an effect or a mutilation, whose every number is a change


@dataclass
class Reading:
    entries: list[Entry] = field(default_factory=list)
    name: str = ""  # after `Name:`
    notes: str | None = None  # after `Notes:`. Empty, they are struck out
    set_aside: list[str] = field(default_factory=list)
    hints: list[str] = field(default_factory=list)  # each has a text, `hint-<name>`
    faults: Faults = field(default_factory=Faults)
