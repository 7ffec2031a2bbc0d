"""Dice formulas, as people write them."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import Refusal
from rules.dice.formula import parse_formula


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("1D100", [42], 42),
        ("d100", [7], 7),
        ("2d6 + -1", [3, 4], 6),
        ("5d6>=4", [1, 4, 6, 3, 5], 3),
        ("10 − d4", [3], 7),
        ("7", [], 7),
    ],
)
def test_formulas(text, faces, total):
    dice = iter(faces)
    rolled = parse_formula(text).roll(lambda _: next(dice))
    assert (rolled.total, list(rolled.faces)) == (total, faces)


@pytest.mark.parametrize(
    "text", ["", "d", "1d6+", "0d6", "1d0", "1d6 2", "2*3", "٣d٦", "1d1001", "60d6+41d6", "9" * 150]
)
def test_a_bad_formula_is_refused(text):
    with pytest.raises(Refusal):
        parse_formula(text)


@given(st.text("0123456789dD+-− >=%²", max_size=14) | st.text())
@settings(max_examples=500)
def test_any_formula_is_refused_or_reads_back_as_itself(text):
    with suppress(Refusal):
        formula = parse_formula(text)
        assert parse_formula(str(formula)) == formula
        assert formula.roll(lambda sides: sides).total <= formula.maximum
