"""Where things go in the field's picture: a scale that folds, and tokens stacked over their positions.

No token is ever moved aside, where it would stand under another number. The scale makes room instead.
"""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import ceil
from typing import NamedTuple

from bot.pictures.canvas import WIDTH
from bot.pictures.field_scene import FieldScene

INSET = 56  # of the scale's ends
BORDER = 8
FOLD, FOLDS, SHORTEST_FOLD = 104, 4, 20
COLUMNS = 10  # with more positions taken, the nearest share a stack
ROWS = 10  # of both sides together


class Cell(NamedTuple):
    """The room that each token has."""

    token: int
    width: int
    height: int


LARGE, SMALL = Cell(64, 76, 86), Cell(48, 58, 63)


class Scale:
    """Positions as pixels. Long empty gaps are folded, and those between two columns are `pitch` or more."""

    def __init__(self, scene: FieldScene, columns: Sequence[Sequence[int]], pitch: int) -> None:
        reach = scene.charge or scene.move
        marks = {piece.position for piece in scene.pieces} | {*(scene.move or ()), *(scene.charge or ())}
        marks |= {edge for stretch in scene.stretches for edge in (stretch.start, stretch.end)}
        low, high = min(marks, default=0), max(marks, default=0)
        self.marks = sorted(marks) if low < high else [low - 5, low, low + 5]
        gaps = list(pairwise(self.marks))
        empty = [gap for gap in gaps if not (reach and reach.low <= gap[0] < reach.high)]
        self.folds = _folded(empty, self.marks[-1] - self.marks[0])
        unfolded = sum(end - start for start, end in gaps if (start, end) not in self.folds)
        self._unit = (WIDTH - 2 * INSET - FOLD * len(self.folds)) / unfolded
        widths = [FOLD if gap in self.folds else (gap[1] - gap[0]) * self._unit for gap in gaps]
        least = [0.0] * len(gaps)
        for left, right in pairwise(columns):
            apart = slice(self.marks.index(left[-1]), self.marks.index(right[0]))
            least[apart] = [pitch * width / sum(widths[apart]) for width in widths[apart]]
        self._xs = list(accumulate(_widened(widths, least), initial=float(INSET)))

    def x(self, position: int) -> float:
        at = min(bisect_right(self.marks, position), len(self.marks) - 1)
        (start, end), (left, right) = self.marks[at - 1 : at + 1], self._xs[at - 1 : at + 1]
        return left + (right - left) * (position - start) / (end - start)

    def ticks(self) -> list[int]:
        step = next(n * 10**power for power in range(6) for n in (1, 5) if n * 10**power * self._unit >= 26)
        every = range(ceil(self.marks[0] / step) * step, self.marks[-1] + 1, step)
        return [at for at in every if not any(start < at < end for start, end in self.folds)]


def _widened(widths: Sequence[float], least: Sequence[float]) -> list[float]:
    """Give each width its least, at the expense of the others, which keep their proportions."""
    free, share = set(range(len(widths))), 1.0
    while narrow := {at for at in free if widths[at] * share < least[at]}:
        free -= narrow
        left = sum(widths) - sum(width for at, width in enumerate(least) if at not in free)
        share = left / sum(widths[at] for at in free)
    return [max(width * share, floor) for width, floor in zip(widths, least, strict=True)]


def _folded(gaps: list[tuple[int, int]], whole: int) -> list[tuple[int, int]]:
    """List the longest gaps, if each of them is longer than all that would be left."""
    longest = sorted(gaps, key=lambda gap: gap[0] - gap[1])[:FOLDS]
    while longest:
        left = whole - sum(end - start for start, end in longest)
        if left and longest[-1][1] - longest[-1][0] > max(left, SHORTEST_FOLD):
            break
        longest.pop()
    return longest


class Stack(NamedTuple):
    """The tokens of one side of the line that stand together, from the line outwards."""

    places: list[int]  # in the scene's pieces
    left_out: int  # combatants, who are counted in one more cell
    ends: tuple[float, float]  # the pixels of its first and last positions, which differ only in a crowd

    @property
    def x(self) -> int:
        return round(sum(self.ends) / 2)

    @property
    def rows(self) -> int:
        return len(self.places) + bool(self.left_out)


class Layout(NamedTuple):
    scale: Scale
    cell: Cell
    above: list[Stack]  # the first side's, from left to right
    below: list[Stack]  # the others'


def arranged(scene: FieldScene) -> Layout:
    pieces, columns = scene.pieces, _columns(sorted({piece.position for piece in scene.pieces}))
    first = min((piece.side for piece in pieces), default=0)
    order = sorted(range(len(pieces)), key=lambda at: (not pieces[at].active, not pieces[at].up))
    banks = [
        [[at for at in bank if pieces[at].position in column] for column in columns]
        for bank in ([at for at in order if (pieces[at].side == first) == above] for above in (True, False))
    ]
    over, under = (max(map(len, bank), default=0) for bank in banks)
    cell = LARGE if over + under <= 3 and len(columns) <= 6 else SMALL
    scale = Scale(scene, columns, cell.width)
    above, below = (
        [_stack(scene, scale, places, max(ROWS // 2, ROWS - opposite)) for places in bank if places]
        for bank, opposite in zip(banks, (under, over), strict=True)
    )
    return Layout(scale, cell, above, below)


def _columns(positions: Sequence[int]) -> list[Sequence[int]]:
    """Give each position a column or, if there are too many, cut them at the widest gaps."""
    gaps = sorted(range(1, len(positions)), key=lambda at: positions[at - 1] - positions[at])
    return [positions[start:end] for start, end in pairwise((0, *sorted(gaps[: COLUMNS - 1]), None))]


def _stack(scene: FieldScene, scale: Scale, places: list[int], rows: int) -> Stack:
    kept = places if len(places) <= rows else places[: rows - 1]
    xs = [scale.x(scene.pieces[at].position) for at in places]
    return Stack(kept, sum(scene.pieces[at].copies for at in places[len(kept) :]), (min(xs), max(xs)))
