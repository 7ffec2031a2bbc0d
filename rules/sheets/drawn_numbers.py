"""A creature's numbers written as ranges or dice: `6-8`, `2d6+2`."""

from collections.abc import Iterable

from msgspec.structs import replace

from rules.dice.formula import Dice, Formula, parse_formula
from rules.sheets.keys import Entry
from rules.text import fold


def formula_of(entry: Entry) -> Formula:
    low, _, high = str(entry.value).partition("-")
    if low.isdigit() and high.isdigit():
        return Formula((Dice(1, int(high) - int(low) + 1),), int(low) - 1)
    return parse_formula(str(entry.value))


def shifted(entry: Entry, amount: int) -> Entry:
    """`hp +2`, on a range, moves the whole range."""
    formula = formula_of(entry)
    formula = replace(formula, constant=formula.constant + amount)
    is_a_span = "d" not in str(entry.value) and formula.minimum >= 0
    return replace(entry, value=f"{formula.minimum}-{formula.maximum}" if is_a_span else str(formula))


def find(to_draw: Iterable[Entry], entry: Entry) -> Entry | None:
    """The range that stands for the same key or skill."""
    return next((each for each in to_draw if identity(each) == identity(entry)), None)


def updated(to_draw: Iterable[Entry], entry: Entry) -> tuple[Entry, ...]:
    """The ranges once this entry is applied: a fixed value takes the place of one."""
    others = [each for each in to_draw if identity(each) != identity(entry)]
    return tuple(sorted([*others, entry] if entry.drawn else others, key=identity))


def identity(entry: Entry) -> tuple[bool, str]:
    return entry.skill, fold(entry.key)
