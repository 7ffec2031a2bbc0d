"""Making a free roll, and keeping all that is needed to show its arithmetic."""

from typing import NamedTuple, TypeAlias

from msgspec import Struct, field

from rules.dice import bounds
from rules.dice.expression import (
    COMPARISONS,
    OPERATIONS,
    Expression,
    Negative,
    Note,
    Noted,
    Operation,
    Parentheses,
    PoolExpression,
    RollExpression,
    Selection,
    pools_of,
)
from rules.dice.formula import RollDie


class Die(Struct):
    face: int
    earlier: list[int] = field(default_factory=list)  # the faces that were rerolled
    exploded: bool = False
    dropped: bool = False
    success: bool = False


class Throw(NamedTuple):
    pool: PoolExpression
    dice: list[Die]

    @property
    def value(self) -> int:
        return sum(die.success if self.pool.success else die.face for die in self.dice if not die.dropped)


# A `str` is an operation's symbol, a parenthesis or NEGATION.
Piece: TypeAlias = int | Throw | Note | str
NEGATION = "negation"


class Worked(NamedTuple):
    """A value, and its expression from left to right with the dice as they fell."""

    value: int
    pieces: list[Piece]


class RollOutcome(NamedTuple):
    total: Worked
    target: Worked | None = None
    success: bool = False


class RollResult(NamedTuple):
    roll: RollExpression
    outcomes: list[RollOutcome]
    rounded: bool  # a division left a remainder
    cut_short: bool  # a reroll or an explosion was due, with no dice left


def make_roll(roll: RollExpression, roll_die: RollDie, times: int = 1) -> RollResult:
    """Check a `/roll` against the limits, then roll it so many times."""
    bounds.check(roll, times)
    planned = times * sum(pool.count for pool in pools_of(roll.expression) + pools_of(roll.target))
    roller = _Roller(roll_die, spare=bounds.DICE_IN_ALL - planned)
    outcomes = [roller.outcome(roll) for _ in range(times)]
    return RollResult(roll, outcomes, roller.rounded, roller.cut_short)


class _Roller:
    def __init__(self, roll_die: RollDie, spare: int) -> None:
        self._roll_die = roll_die
        self._spare = spare
        self.rounded = self.cut_short = False

    def outcome(self, roll: RollExpression) -> RollOutcome:
        total = self._work(roll.expression)
        if roll.target is None:
            return RollOutcome(total)
        target = self._work(roll.target)
        return RollOutcome(total, target, COMPARISONS[roll.comparison](total.value, target.value))

    def _work(self, expression: Expression) -> Worked:
        match expression:
            case int():
                return Worked(expression, [expression])
            case PoolExpression():
                throw = self._throw(expression)
                return Worked(throw.value, [throw])
            case Noted(inner, note):
                value, pieces = self._work(inner)
                return Worked(value, [*pieces, note])
            case Negative(inner):
                value, pieces = self._work(inner)
                return Worked(-value, [NEGATION, *pieces])
            case Parentheses(inner):
                value, pieces = self._work(inner)
                return Worked(value, ["(", *pieces, ")"])
            case Operation(left, symbol, right):
                first, second = self._work(left), self._work(right)
                if symbol == "/" and first.value % second.value:
                    self.rounded = True
                value = OPERATIONS[symbol](first.value, second.value)
                return Worked(value, [*first.pieces, symbol, *second.pieces])

    def _throw(self, pool: PoolExpression) -> Throw:
        first = [Die(self._roll_die(pool.sides)) for _ in range(pool.count)]
        for die in first:
            self._reroll(pool, die)
        dice = []
        for die in first:
            dice.append(die)
            while pool.explode and pool.explode.holds(dice[-1].face) and self._take_spare():
                dice[-1].exploded = True
                dice.append(Die(self._roll_die(pool.sides)))
        if pool.selection:
            _select(pool.selection, dice)
        if pool.success:
            for die in dice:
                die.success = not die.dropped and pool.success.holds(die.face)
        return Throw(pool, dice)

    def _reroll(self, pool: PoolExpression, die: Die) -> None:
        while pool.reroll and pool.reroll.holds(die.face) and self._take_spare():
            die.earlier.append(die.face)
            die.face = self._roll_die(pool.sides)
            if pool.reroll_once:
                return

    def _take_spare(self) -> bool:
        if not self._spare:
            self.cut_short = True
            return False
        self._spare -= 1
        return True


def _select(selection: Selection, dice: list[Die]) -> None:
    ranked = sorted(dice, key=lambda die: die.face, reverse=selection.highest)
    for die in ranked[selection.number :] if selection.keeps else ranked[: selection.number]:
        die.dropped = True
