import pytest
from icepool import Die, d

from rules.dice.distribution import distribution
from rules.dice.formula import parse_formula


@pytest.mark.parametrize(
    ("formula", "die"),
    [
        ("7", Die([7])),
        ("3d1+1d2", 3 + d(2)),
        ("9d6+4d20-2d7+1d6", 10 @ d(6) + 4 @ d(20) - 2 @ d(7)),
        ("2d100-3d10>=8", 2 @ d(100) - 3 @ (d(10) >= 8)),
    ],
)
def test_a_formulas_spread_equals_icepool(formula, die):
    assert distribution(parse_formula(formula)).chances() == {n: die.probability(n) for n in die}
