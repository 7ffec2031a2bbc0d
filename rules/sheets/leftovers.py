"""What a pasted text leaves over: the lines that were not understood, or that a sheet would refuse."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import TypeAlias

from msgspec.structs import replace

from rules import limits
from rules.refusal import Refusal
from rules.sheets.paste import Passage
from rules.sheets.sheet import Sheet
from rules.text import clean_notes

Trial: TypeAlias = Callable[[list[Passage]], list[Refusal]]  # the faults of applying these together


def of(passages: Sequence[Passage]) -> list[str]:
    """List what is left to sort of these passages, or refuse more than a sheet can keep."""
    left = [
        piece for each in passages for piece in (*each.asides, "" if each.lines else each.source) if piece
    ]
    _check_room(left)
    return left


def refused(
    passages: list[Passage], trial: Trial, accepted: Sequence[Passage] = ()
) -> dict[Passage, Refusal]:
    """Find, by halves, the passages that cannot follow the accepted ones, each with its fault."""
    faults = trial([*accepted, *passages])
    if not faults or len(passages) <= 1:
        return dict(zip(passages, faults, strict=False))
    first, second = passages[: len(passages) // 2], passages[len(passages) // 2 :]
    found = refused(first, trial, accepted)
    return found | refused(second, trial, [*accepted, *(each for each in first if each not in found)])


def fitting_notes(lines: Sequence[str]) -> tuple[str, list[str]]:
    """Return as many lines as a sheet's notes can hold, and the others."""
    lines = [line for line in lines if line]
    fitting = sum(length - 1 <= limits.NOTES for length in accumulate(len(line) + 1 for line in lines))
    return clean_notes("\n".join(lines[:fitting])), lines[fitting:]


def kept(sheet: Sheet, lines: Sequence[str]) -> Sheet:
    """Return a sheet with these lines to sort too, or refuse if it cannot hold them."""
    unsorted = tuple(dict.fromkeys((*sheet.unsorted, *lines)))
    _check_room(unsorted)
    return replace(sheet, unsorted=unsorted)


def _check_room(lines: Sequence[str]) -> None:
    if len(lines) > limits.UNSORTED_LINES or sum(map(len, lines)) > limits.UNSORTED:
        raise Refusal("too-much-to-sort", lines=limits.UNSORTED_LINES, characters=limits.UNSORTED)
