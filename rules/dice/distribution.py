"""The exact spread of a formula's results."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from itertools import accumulate
from operator import mul

from msgspec import Struct

from rules.dice.formula import Dice, Formula


class Distribution(Struct, frozen=True):
    lowest: int
    ways: list[int]  # to roll `lowest`, `lowest + 1`, and so on

    def chances(self) -> dict[int, Fraction]:
        total = sum(self.ways)
        return {result: Fraction(ways, total) for result, ways in enumerate(self.ways, self.lowest) if ways}

    def expect(self, worth: Callable[[int], int]) -> Fraction:
        """Return the mean of `worth(result)`."""
        results = range(self.lowest, self.lowest + len(self.ways))
        return Fraction(sum(map(mul, self.ways, map(worth, results))), sum(self.ways))

    def excess_over(self) -> Callable[[int], Fraction]:
        """Return a function that gives the mean of `max(0, result - floor)`, in constant time."""
        total = sum(self.ways)
        # Summed twice from the top, the ways give each floor's total excess.
        excess = list(accumulate(accumulate(reversed(self.ways))))[::-1]

        def over(floor: int) -> Fraction:
            index = floor + 1 - self.lowest
            if index >= len(excess):
                return Fraction(0)
            return Fraction(excess[max(index, 0)], total) + max(-index, 0)

        return over


def distribution(formula: Formula) -> Distribution:
    summed = [dice for dice in formula.dice if dice.at_least is None]
    lowest = Formula(tuple(summed), formula.constant).minimum
    ways = _ways_to_sum(Counter(dice.sides for dice in summed for _ in range(dice.count)))
    for dice in formula.dice:
        if dice.at_least is not None:
            lowest += dice.count * min(dice.sign, 0)
            ways = _with_successes(ways, dice, dice.at_least)
    return Distribution(lowest, ways)


def _ways_to_sum(dice: Counter[int]) -> list[int]:
    """The ways to roll each total with so many dice of each size, in one pass rather than one a die.

    They are the coefficients of P = ∏ ((1 − xˢ) / (1 − x))ⁿ, and equating the terms of P′ gives
    k·P[k] = (∑ n)·(P[k−1] + P[k−2] + …) − ∑ n·s·(P[k−s] + P[k−2s] + …).
    """
    length = 1 + sum(count * (sides - 1) for sides, count in dice.items())
    ways, below, total = [1], 0, dice.total()
    strides = [(sides, count * sides, [0] * sides) for sides, count in dice.items()]
    for k in range(1, (length + 1) // 2):
        below += ways[-1]
        term = total * below
        for sides, weight, sums in strides:
            if k >= sides:
                sums[k % sides] += weight * ways[k - sides]
                term -= sums[k % sides]
        ways.append(term // k)
    return ways + ways[: length // 2][::-1]  # the spread is symmetric


def _with_successes(ways: list[int], dice: Dice, at_least: int) -> list[int]:
    successes = min(dice.sides, max(0, dice.sides - at_least + 1))
    failures = dice.sides - successes
    # The ways for one die to give the lower and the higher of its two results.
    low, high = (failures, successes) if dice.sign > 0 else (successes, failures)
    for _ in range(dice.count):
        ways = [low * same + high * below for same, below in zip([*ways, 0], [0, *ways], strict=True)]
    return ways
