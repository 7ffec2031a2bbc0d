"""A creature's numbers that are drawn as it enters a fight: a span such as `6-8`, or dice such as `2d6+2`."""

from collections.abc import Iterable

from msgspec.structs import replace

from rules.dice.formula import Dice, Formula, parse_formula
from rules.sheets.keys import Entry
from rules.text import fold


def formula_of(entry: Entry) -> Formula:
    """Return the formula that draws an entry's number."""
    low, _, high = str(entry.value).partition("-")
    if low.isdigit() and high.isdigit():
        return Formula((Dice(1, int(high) - int(low) + 1),), int(low) - 1)
    return parse_formula(str(entry.value))


def shifted(entry: Entry, amount: int) -> Entry:
    """Return a drawn number with all its results moved, as `hp +2` does."""
    formula = formula_of(entry)
    formula = replace(formula, constant=formula.constant + amount)
    is_a_span = "d" not in str(entry.value) and formula.minimum >= 0
    return replace(entry, value=f"{formula.minimum}-{formula.maximum}" if is_a_span else str(formula))


def find(to_draw: Iterable[Entry], entry: Entry) -> Entry | None:
    """Return the drawn number of the same key or skill as this entry, if there is one."""
    return next((each for each in to_draw if identity(each) == identity(entry)), None)


def updated(to_draw: Iterable[Entry], entry: Entry) -> tuple[Entry, ...]:
    """Return the numbers to draw once this entry is applied. A fixed value takes the place of one."""
    others = [each for each in to_draw if identity(each) != identity(entry)]
    return tuple(sorted([*others, entry] if entry.drawn else others, key=identity))


def identity(entry: Entry) -> tuple[bool, str]:
    """Return what two entries about the same key or skill have in common."""
    return entry.skill, fold(entry.key)
