"""What a game tells about a combatant, for its line in the order and for the odds."""

from fractions import Fraction
from typing import NamedTuple

from msgspec import Struct


class Tag(NamedTuple):
    """A short remark on a combatant's line."""

    code: str
    number: int = 0
    text: str = ""
    secret: bool = False  # part of the sheet


class RoundState(NamedTuple):
    """A combatant's place and means in this round."""

    rank: int | None  # initiative, or score
    full: int  # the budget that it had
    extra: int = 0  # of what is left, the part to show apart
    tags: tuple[Tag, ...] = ()


class Odds(Struct, frozen=True):
    hit: Fraction
    critical: Fraction | None  # None in a game that has none
    through: Fraction  # that a hit also gets past the defence
    damage: Fraction | None
