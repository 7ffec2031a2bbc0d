"""The exact spread of a formula's results."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from operator import sub

from rules.dice import Dice, Formula


@dataclass(frozen=True, slots=True)
class Distribution:
    lowest: int
    ways: list[int]  # to roll `lowest`, `lowest + 1`, and so on

    def chances(self) -> dict[int, Fraction]:
        total = sum(self.ways)
        return {result: Fraction(ways, total) for result, ways in enumerate(self.ways, self.lowest) if ways}

    def expect(self, worth: Callable[[int], int]) -> Fraction:
        gained = sum(ways * worth(result) for result, ways in enumerate(self.ways, self.lowest))
        return Fraction(gained, sum(self.ways))

    def excess_over(self) -> Callable[[int], Fraction]:
        """A function giving the expected `max(0, result - floor)` of any floor, each in constant time."""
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
    lowest, ways = formula.constant, [1]
    # Small dice first keep the list short for as long as possible.
    for dice in sorted(formula.dice, key=lambda dice: 2 if dice.at_least is not None else dice.sides):
        for _ in range(dice.count):
            ways = _with_one_more(ways, dice)
        lowest += dice.count * (
            min(dice.worth(1), dice.worth(dice.sides)) if dice.at_least is None else min(dice.sign, 0)
        )
    return Distribution(lowest, ways)


def _with_one_more(ways: list[int], dice: Dice) -> list[int]:
    if dice.at_least is None:
        # A sliding window over running totals: linear in the list, whatever the number of faces.
        totals = list(accumulate(ways + [0] * (dice.sides - 1)))
        return totals[: dice.sides] + list(map(sub, totals[dice.sides :], totals))
    successes = min(dice.sides, max(0, dice.sides - dice.at_least + 1))
    low, high = (dice.sides - successes, successes)[:: dice.sign]
    return [low * same + high * below for same, below in zip([*ways, 0], [0, *ways], strict=True)]
