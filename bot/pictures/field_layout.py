"""Where things go in the field's picture: a scale that folds, and tokens on either side of it."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, groupby, pairwise
from math import ceil
from typing import NamedTuple

from bot.pictures.canvas import WIDTH
from bot.pictures.field_scene import FieldScene

INSET = 56  # of the scale's ends
BORDER = 8
FOLD, FOLDS, SHORTEST_FOLD = 104, 4, 20


class Scale:
    """Positions as pixels. Long empty gaps are folded, so that distant groups stay legible."""

    def __init__(self, scene: FieldScene) -> None:
        reach = scene.charge or scene.move
        marks = {piece.position for piece in scene.pieces} | {*(scene.move or ()), *(scene.charge or ())}
        marks |= {edge for stretch in scene.stretches for edge in (stretch.start, stretch.end)}
        low, high = min(marks, default=0), max(marks, default=0)
        self.marks = sorted(marks) if low < high else [low - 5, low, low + 5]
        gaps = list(pairwise(self.marks))
        empty = [gap for gap in gaps if not (reach and reach.low <= gap[0] < reach.high)]
        self.folds = _folded(empty, self.marks[-1] - self.marks[0])
        unfolded = sum(end - start for start, end in gaps if (start, end) not in self.folds)
        self.unit = (WIDTH - 2 * INSET - FOLD * len(self.folds)) / unfolded
        widths = (FOLD if gap in self.folds else (gap[1] - gap[0]) * self.unit for gap in gaps)
        self._xs = list(accumulate(widths, initial=float(INSET)))

    def x(self, position: int) -> float:
        at = bisect_right(self.marks, position) - 1
        return self._xs[at] + (position - self.marks[at]) * self.unit

    def ticks(self) -> list[int]:
        step = next(n * 10**power for power in range(6) for n in (1, 5) if n * 10**power * self.unit >= 26)
        every = range(ceil(self.marks[0] / step) * step, self.marks[-1] + 1, step)
        return [at for at in every if not any(start < at < end for start, end in self.folds)]


def _folded(gaps: list[tuple[int, int]], whole: int) -> list[tuple[int, int]]:
    """List the longest gaps, if each of them is longer than all that would be left."""
    longest = sorted(gaps, key=lambda gap: gap[0] - gap[1])[:FOLDS]
    while longest:
        left = whole - sum(end - start for start, end in longest)
        if left and longest[-1][1] - longest[-1][0] > max(left, SHORTEST_FOLD):
            break
        longest.pop()
    return longest


class Cell(NamedTuple):
    """The room that each token has."""

    token: int
    width: int
    height: int
    rows: int  # at most, on each side of the line
    named: bool = False

    @property
    def columns(self) -> int:
        return (WIDTH - 2 * BORDER) // self.width


CELLS = (
    Cell(76, 140, 128, 1, named=True),
    Cell(64, 116, 116, 2, named=True),
    Cell(64, 78, 88, 2),
    Cell(50, 58, 70, 4),
)


class Block(NamedTuple):
    """Tokens that stand together, in rows from the line outwards."""

    places: list[int]  # in the scene's pieces
    left_out: int  # combatants, who are counted in one more cell
    positions: list[int]
    columns: int
    left: float

    @property
    def cells(self) -> int:
        return len(self.places) + bool(self.left_out)

    @property
    def rows(self) -> int:
        return ceil(self.cells / self.columns)


def arranged(scene: FieldScene, scale: Scale) -> tuple[Cell, list[Block], list[Block]]:
    """Return the largest cell that fits, the first side's blocks, above the line, and the others'."""
    pieces = scene.pieces
    first = min((piece.side for piece in pieces), default=0)
    order = sorted(
        range(len(pieces)), key=lambda at: (pieces[at].position, not pieces[at].active, not pieces[at].up)
    )
    banks = [
        [list(there) for _, there in groupby(bank, lambda at: pieces[at].position)]
        for bank in ([at for at in order if (pieces[at].side == first) == above] for above in (True, False))
    ]
    roomy = (cell for cell in CELLS if all(_columns(bank, cell.rows) <= cell.columns for bank in banks))
    cell = next(roomy, CELLS[-1])
    return cell, _blocks(scene, scale, cell, banks[0]), _blocks(scene, scale, cell, banks[1])


def _columns(groups: Sequence[Sequence[int]], rows: int) -> int:
    return sum(ceil(len(group) / rows) for group in groups)


def _blocks(scene: FieldScene, scale: Scale, cell: Cell, groups: list[list[int]]) -> list[Block]:
    def xs(group: list[int]) -> list[float]:
        return [scale.x(scene.pieces[at].position) for at in group]

    # In a crowd the nearest neighbours share a block, or they would push each other far from their positions.
    while cell is CELLS[-1] and len(groups) > 1:
        apart, at = min((xs(b)[-1] - xs(a)[0], at) for at, (a, b) in enumerate(pairwise(groups)))
        if apart > cell.width and len(groups) <= cell.columns:
            break
        groups[at : at + 2] = [groups[at] + groups[at + 1]]
    rows = cell.rows
    widths = [ceil(len(group) / rows) for group in groups]
    while sum(widths) > cell.columns:
        widths[widths.index(max(widths))] -= 1
    middles = [(xs(group)[0] + xs(group)[-1]) / 2 for group in groups]
    lefts = _spread(middles, [width * cell.width for width in widths])
    blocks = []
    for group, width, left in zip(groups, widths, lefts, strict=True):
        ranked = sorted(group, key=lambda at: not scene.pieces[at].active)
        kept = ranked if len(group) <= width * rows else ranked[: width * rows - 1]
        left_out = sum(scene.pieces[at].copies for at in ranked[len(kept) :])
        blocks.append(Block(kept, left_out, sorted({scene.pieces[at].position for at in group}), width, left))
    return blocks


def _spread(middles: Sequence[float], widths: Sequence[int]) -> list[float]:
    """Return left edges that keep each block as near its middle as its neighbours and the borders allow."""
    offsets = [0, *accumulate(widths)]
    runs: list[list[float]] = []  # blocks that touch, each as the shift that it would like
    for middle, width, offset in zip(middles, widths, offsets, strict=False):
        runs.append([middle - width / 2 - offset])
        while len(runs) > 1 and sum(runs[-2]) / len(runs[-2]) > sum(runs[-1]) / len(runs[-1]):
            runs[-2:] = [runs[-2] + runs[-1]]
    shifts = (
        max(BORDER, min(sum(run) / len(run), WIDTH - BORDER - offsets[-1])) for run in runs for _ in run
    )
    return [shift + offset for shift, offset in zip(shifts, offsets, strict=False)]
