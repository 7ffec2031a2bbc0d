"""What is checked of a free roll before its first die, whatever the dice might show."""

from fractions import Fraction

from rules import limits
from rules.dice.expression import (
    OPERATIONS,
    Expression,
    Negative,
    Noted,
    Operation,
    Parentheses,
    PoolExpression,
    RollExpression,
    pools_of,
)
from rules.refusal import Refusal, Term, within

TIMES = 20
LARGEST = 999_999_999
# Both count rerolls and explosions. The gap between them makes it rare for a roll to be cut short.
DICE_EXPECTED = 150
DICE_IN_ALL = 300


def check(roll: RollExpression, times: int) -> None:
    """Refuse a roll that is too large, might never end, or might divide by zero."""
    within(times, 1, TIMES, Term("option-times"))
    pools = pools_of(roll.expression) + pools_of(roll.target)
    if len(pools) > limits.TERMS or times * sum(pool.count for pool in pools) > limits.DICE:
        raise too_many_dice()
    for pool in pools:
        _check_pool(pool)
    if times * sum(map(_expected_dice, pools)) > DICE_EXPECTED:
        raise Refusal("roll-too-many-again", limit=DICE_EXPECTED)
    for expression in (roll.expression, roll.target):
        if expression is not None and max(map(abs, _span(expression))) > LARGEST:
            raise Refusal("roll-large", digits=len(str(LARGEST)))


def too_many_dice() -> Refusal:
    return Refusal("roll-dice-limit", dice=limits.DICE, faces=limits.FACES, terms=limits.TERMS)


def _check_pool(pool: PoolExpression) -> None:
    for condition in (pool.reroll, pool.explode, pool.success):
        if condition and not condition.faces(pool.sides):
            raise Refusal("roll-no-such-face", sides=pool.sides, condition=str(condition))
    for condition in (None if pool.reroll_once else pool.reroll, pool.explode):
        if condition and condition.faces(pool.sides) == pool.sides:
            raise Refusal("roll-endless", dice=str(pool))
    if not 1 <= pool.kept <= pool.count:
        raise Refusal("roll-selection", dice=str(pool), count=pool.count)


def _expected_dice(pool: PoolExpression) -> Fraction:
    rerolled = Fraction(pool.reroll.faces(pool.sides) if pool.reroll else 0, pool.sides)
    rolls = 1 + rerolled if pool.reroll_once else 1 / (1 - rerolled)
    if pool.explode:
        exploding = pool.explode.faces(pool.sides)
        # A reroll may leave only faces that explode, so each die is then taken to.
        first = Fraction(1) if pool.reroll else Fraction(exploding, pool.sides)
        rolls += first * Fraction(pool.sides, pool.sides - exploding)
    return pool.count * rolls


def _span(expression: Expression) -> tuple[int, int]:
    """Two numbers that no result is below and above."""
    match expression:
        case int():
            return expression, expression
        case PoolExpression():
            most = DICE_IN_ALL if expression.explode else expression.kept
            return (0, most) if expression.success else (expression.kept, most * expression.sides)
        case Noted(inner) | Parentheses(inner):
            return _span(inner)
        case Negative(inner):
            low, high = _span(inner)
            return -high, -low
        case Operation(left, symbol, right):
            lefts, rights = _span(left), _span(right)
            if symbol == "/" and rights[0] <= 0 <= rights[1]:
                raise Refusal("roll-zero")
            corners = [OPERATIONS[symbol](a, b) for a in lefts for b in rights]
            return min(corners), max(corners)
