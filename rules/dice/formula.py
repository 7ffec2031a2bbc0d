"""A sheet's dice formulas: `1D100`, `d100`, `2d6 + -1`, `5d6>=4`. Only what has exact odds is allowed."""

import re
from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import TypeAlias

from msgspec import Struct

from rules import limits
from rules.refusal import Refusal
from rules.text import plain_figures

RollDie: TypeAlias = Callable[[int], int]

_TERM = re.compile(r" ?([+-]?) ?([+-]?) ?(?:(\d*)d(\d+)(?: ?>= ?(\d+))?|(\d+)) ?", re.ASCII)
_SPELLINGS = {"–": "-", "—": "-", "≥": ">=", "d%": "d100", " d ": "d"}
_SPAN = re.compile(r"(\d{1,4}) ?(?:-|à|to) ?(\d{1,4})", re.ASCII)


class Dice(Struct, frozen=True):
    """Dice of one size, summed or, with `at_least`, counted as successes."""

    count: int
    sides: int
    sign: int = 1
    at_least: int | None = None

    def worth(self, face: int) -> int:
        """Return what a die that shows this face adds to the total."""
        return self.sign * (face if self.at_least is None else int(face >= self.at_least))

    def __str__(self) -> str:
        threshold = "" if self.at_least is None else f">={self.at_least}"
        return f"{'-' if self.sign < 0 else '+'}{self.count}d{self.sides}{threshold}"


class Rolled(Struct, frozen=True, omit_defaults=True):
    """A formula's result. One with no formula was typed in."""

    total: int
    formula: str = ""
    faces: tuple[int, ...] = ()


class Formula(Struct, frozen=True, dict=True):
    dice: tuple[Dice, ...] = ()
    constant: int = 0

    def roll(self, roll_die: RollDie) -> Rolled:
        total, faces = self.constant, []
        for dice in self.dice:
            for _ in range(dice.count):
                faces.append(face := roll_die(dice.sides))
                total += dice.worth(face)
        return Rolled(total, self._text, tuple(faces))

    @property
    def maximum(self) -> int:
        return self.constant + sum(d.count * max(d.worth(1), d.worth(d.sides)) for d in self.dice)

    @cached_property
    def middle(self) -> float:
        return (self.minimum + self.maximum) / 2

    @property
    def minimum(self) -> int:
        return self.constant + sum(d.count * min(d.worth(1), d.worth(d.sides)) for d in self.dice)

    def __str__(self) -> str:
        return self._text

    @cached_property
    def _text(self) -> str:
        constant = f"{self.constant:+}" if self.constant or not self.dice else ""
        return ("".join(map(str, self.dice)) + constant).removeprefix("+")


@lru_cache(maxsize=1024)
def parse_formula(text: str) -> Formula:
    source = " ".join(plain_figures(text).lower().split())
    for spelling, plain in _SPELLINGS.items():
        source = source.replace(spelling, plain)
    if not 0 < len(source) <= limits.NOTE:
        raise Refusal("formula", text=text)
    if span := _SPAN.fullmatch(source):
        raise Refusal("formula-range", text=text, dice=_dice_for(*sorted(map(int, span.groups()))))
    dice: list[Dice] = []
    constant = position = 0
    while position < len(source):
        term = _TERM.match(source, position)
        if term is None or (position and not term[1]):
            raise Refusal("formula", text=text)
        sign = -1 if (term[1] + term[2]).count("-") == 1 else 1
        if term[6]:
            constant += sign * int(term[6])
        else:
            dice.append(Dice(int(term[3] or 1), int(term[4]), sign, int(term[5]) if term[5] else None))
        position = term.end()
    if any(d.count == 0 or d.sides == 0 for d in dice):
        raise Refusal("formula", text=text)
    if (
        len(dice) > limits.TERMS
        or sum(d.count for d in dice) > limits.DICE
        or any(max(d.sides, d.at_least or 0) > limits.FACES for d in dice)
        or abs(constant) > limits.NUMBER
    ):
        raise Refusal(
            "formula-limit", dice=limits.DICE, faces=limits.FACES, terms=limits.TERMS, number=limits.NUMBER
        )
    return Formula(tuple(dice), constant)


def _dice_for(low: int, high: int) -> str:
    """The likeliest dice behind a span: 1d6 for 1-6, 2d6 for 2-12, 1d6+2 for 3-8."""
    if low and high / low in (4, 6, 8, 10, 12, 20):
        return f"{low}d{high // low}"
    return str(Formula((Dice(1, high - low + 1),), low - 1))
