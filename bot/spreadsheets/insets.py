"""The small tables in a single character's sheet, of weapons or of skills, turned into labels and values."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from bot.spreadsheets.formats.cells import Row
from bot.spreadsheets.headings import figures_under, is_heading, meaning
from rules.games import GAMES
from rules.sheets.keys import On, spellings, word_key

_TOTALS = spellings("", "total,total %,final,valeur,value,score,actuel,current,%")  # the likeliest first
_PARTS = spellings("", "base,bonus,malus,mod,modificateur,modifier")
_OF_A_SKILL = {*_TOTALS, *_PARTS}


class Pair(NamedTuple):
    row: int
    label: str
    value: str


class Insets:
    """A character's rows, as the `pairs` that its small tables give or set `aside`, and the `rest`."""

    def __init__(self, rows: Sequence[Row], name_row: int) -> None:
        self.pairs: list[Pair] = []
        self.aside: list[Pair] = []
        self._cells = [dict(row.cells) for row in rows]  # a table's own are removed as it is read
        self.rest = [Row(row.number, cells) for row, cells in zip(rows, self._cells, strict=True)]
        for at in range(len(rows) - 1):
            for header in _runs(self.rest[at]) if rows[at].number != name_row else ():
                self._read(at, header)

    def _read(self, at: int, header: dict[int, str]) -> None:
        first, *others = header
        if word_key(header[first]) in _OF_A_SKILL:
            first, others = first - 1, [first, *others]  # under an empty corner
        if figures_under(header.get(first, "")) - {"attack"} or len(others) < 1 + (first not in header):
            return
        below = self.rest[at + 1].cells
        titles = {
            header[column]: column for column in reversed(others) if header[column] != header.get(first)
        }
        titles = dict(reversed(titles.items()))  # a merged heading counts once
        figures = [title for title, column in titles.items() if _is_a_figure(below.get(column, ""))]
        if any(figures_under(title) & {"attack", "damage"} for title in figures):
            if not is_heading(below.get(first, "")):
                self._weapons(self._take(at, first, others[-1], of_weapons=True), first, titles)
        elif len(titles) > 1 and any(word_key(title) in _OF_A_SKILL for title in figures):
            self._skills(self._take(at, first, others[-1], of_weapons=False), first, titles)

    def _take(self, at: int, first: int, last: int, *, of_weapons: bool) -> list[Row]:
        """The rows under a header, up to a title, another header, or a label and its value after a gap."""
        taken: list[Row] = []
        for index in range(at, len(self.rest)):
            row = self.rest[index]
            cells = {column: row.cells[column] for column in range(first, last + 1) if column in row.cells}
            if taken:
                follows = len(taken) == 1 or row.number == taken[-1].number + 1 or len(cells) > 2
                is_a_key = of_weapons and is_heading(cells.get(first, ""))
                if is_a_key or not (follows and first in cells and any(map(_is_a_figure, cells.values()))):
                    break
            taken.append(Row(row.number, cells))
            for column in cells:
                del self._cells[index][column]
        return taken[1:]

    def _weapons(self, rows: Sequence[Row], first: int, titles: dict[str, int]) -> None:
        ours = {column: title for title, column in titles.items() if _is_of_a_weapon(title)}
        self._set_aside(rows, first, {title: c for title, c in titles.items() if c not in ours})
        ours[first] = "weapon"
        self.pairs += [
            Pair(row.number, ours[c], v) for row in rows for c, v in row.cells.items() if c in ours
        ]

    def _skills(self, rows: Sequence[Row], first: int, titles: dict[str, int]) -> None:
        """With no total, nothing says which of a row's numbers is rolled."""
        known = {word_key(title): column for title, column in titles.items()}
        total = next((known[word] for word in _TOTALS if word in known), -1)
        self._set_aside(rows, first, {title: c for title, c in titles.items() if c != total})
        self.pairs += [
            Pair(row.number, row.cells[first], row.cells[total]) for row in rows if total in row.cells
        ]

    def _set_aside(self, rows: Sequence[Row], first: int, titles: dict[str, int]) -> None:
        for row in rows:
            if cells := [f"{title} {row.cells[at]}" for title, at in titles.items() if at in row.cells]:
                self.aside.append(Pair(row.number, row.cells[first], ", ".join(cells)))


def _runs(row: Row) -> list[dict[int, str]]:
    """Each stretch of neighbouring cells that has no figure in it, as a header has none."""
    stretches = groupby(enumerate(row.cells.items()), lambda each: each[1][0] - each[0])
    runs = (dict(cell for _, cell in stretch) for _, stretch in stretches)
    return [run for run in runs if not any(map(_is_a_figure, run.values()))]


def _is_a_figure(cell: str) -> bool:
    return cell.lstrip("+-dD")[:1].isdigit()


def _is_of_a_weapon(heading: str) -> bool:
    keys = (meaning(heading, game.sheets.keys, exact=False).key for game in GAMES.values())
    return any(key and key.on is On.WEAPON for key in keys)
