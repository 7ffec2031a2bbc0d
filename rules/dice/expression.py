"""A free roll, as it was read. It says more than a sheet's formula, and its odds are not computed."""

import operator
from typing import NamedTuple, TypeAlias

from msgspec import Struct

COMPARISONS = {"≥": operator.ge, "≤": operator.le, ">": operator.gt, "<": operator.lt, "=": operator.eq}
OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.floordiv}


class Comparison(NamedTuple):
    """What a face must be for its die to be rerolled, to explode or to count."""

    comparison: str
    number: int

    def holds(self, face: int) -> bool:
        return bool(COMPARISONS[self.comparison](face, self.number))

    def faces(self, sides: int) -> int:
        """Count the faces of a die that meet it."""
        return sum(map(self.holds, range(1, sides + 1)))

    def __str__(self) -> str:
        return f"{self.comparison}{self.number}"


class Selection(NamedTuple):
    """Keep, or else drop, so many of the highest dice, or else of the lowest."""

    keeps: bool
    highest: bool
    number: int

    def __str__(self) -> str:
        return f"{'k' if self.keeps else 'd'}{'h' if self.highest else 'l'}{self.number}"


class PoolExpression(Struct, frozen=True):
    """Dice of one size. They are rerolled, then explode, then are selected, then summed or counted."""

    count: int
    sides: int
    reroll: Comparison | None = None
    reroll_once: bool = False
    explode: Comparison | None = None
    selection: Selection | None = None
    success: Comparison | None = None

    @property
    def kept(self) -> int:
        """The dice that are left if none explodes."""
        if self.selection is None:
            return self.count
        return self.selection.number if self.selection.keeps else self.count - self.selection.number

    def __str__(self) -> str:
        text = f"{self.count}d{self.sides}"
        if self.reroll:
            text += ("ro" if self.reroll_once else "rr") + str(self.reroll).removeprefix("=")
        if self.explode:
            text += "!" if self.explode == Comparison("=", self.sides) else f"e{self.explode}"
        if self.selection:
            text += str(self.selection)
        if self.success:
            text += f" {self.success.comparison} {self.success.number}"
        return text


class Note(NamedTuple):
    """A user's text, about one term: `2d6 [fire]`."""

    text: str


class Noted(Struct, frozen=True):
    inner: "Expression"
    note: Note


class Negative(Struct, frozen=True):
    inner: "Expression"


class Parentheses(Struct, frozen=True):
    inner: "Expression"


class Operation(Struct, frozen=True):
    left: "Expression"
    symbol: str
    right: "Expression"


Expression: TypeAlias = int | PoolExpression | Noted | Negative | Parentheses | Operation


class RollExpression(Struct, frozen=True):
    expression: Expression
    comparison: str = ""
    target: Expression | None = None
    label: str = ""


def pools_of(expression: Expression | None) -> list[PoolExpression]:
    """List all the dice in an expression, from left to right."""
    match expression:
        case PoolExpression():
            return [expression]
        case Noted(inner) | Negative(inner) | Parentheses(inner):
            return pools_of(inner)
        case Operation(left, _, right):
            return pools_of(left) + pools_of(right)
    return []
