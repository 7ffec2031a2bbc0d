"""What every format is read into, and the limits that they share."""

import re
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple, TypeAlias

from msgspec import Struct, field

from rules import Refusal
from rules.text import tidy

MEGABYTE = 2**20
BYTES = 5 * MEGABYTE
UNPACKED_BYTES = 40 * MEGABYTE
ROWS = 2000
PREAMBLE = 50  # rows with something in them, above the header
COLUMNS = ROWS + PREAMBLE  # a table may have a character in each
CELLS = 500_000  # with something in them

CellValue: TypeAlias = str | int | None
Grid: TypeAlias = Sequence[Sequence[CellValue]]  # what is written

_BLANK = ("-", "–", "—", "n/a", "na")
# `12,0`, `1 200` and `1.2E+01`. Not `1,200`, which is one number in French and another in English.
_NUMBER = re.compile(
    r"[+-]?(\d{1,9}[.,]0{1,2}|\d{1,3}( \d{3}){1,2}|\d([.,]\d{1,15})?E[+-]\d\d)", re.IGNORECASE
)
_ERROR = re.compile(
    r"#(N/A|(DIV/0|REF|VALUE|VALEUR|NUM|NOMBRE|NULL?|ERROR|SPILL|CALC)!|(NAME|NOM)\?|#{2,})|Err ?:\d{3}"
)


class Unreadable(str):
    """A cell that holds no value, or one that the spreadsheet has changed beyond recovery."""

    cause: Refusal


def unreadable(text: str, cause: Refusal) -> Unreadable:
    cell = Unreadable(text)
    cell.cause = cause
    return cell


def is_blank(cell: str) -> bool:
    return len(cell) < 5 and cell.casefold() in _BLANK


def text_cell(written: str) -> str:
    """Tidy a cell's text, spelling a whole number plainly. A spreadsheet's error is `Unreadable`."""
    text = "\n".join(map(tidy, written.splitlines())).strip()
    if _ERROR.fullmatch(text):
        return unreadable(text, Refusal("file-error", text=text))
    if _NUMBER.fullmatch(text):
        number = Decimal(text.replace(" ", "").replace(",", "."))
        return str(int(number)) if number == int(number) else text
    return text


def number_cell(number: float, *, percent: bool) -> str:
    """Write a number to twelve digits, since 0.55 × 100 is not quite 55."""
    return f"{number * 100:.12g}%" if percent else f"{number:.12g}"


def date_cell(shown: str) -> str:
    return unreadable(shown, Refusal("file-date"))


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: Mapping[int, str]  # by column, from the left, without the empty ones
    width: int = 0  # in a CSV, where one separator too many shifts the cells after it


class Tab(Struct):
    title: str = ""
    rows: list[Row] = field(default_factory=list)  # without the empty ones

    @property
    def is_cut(self) -> bool:
        """Whether reading stopped here. That is a fault only in a tab that turns out to hold characters."""
        return len(self.rows) > ROWS + PREAMBLE + 1


class Allowance:
    """One limit for all of a file's cells: a merged or repeated cell takes almost no room in the file."""

    def __init__(self) -> None:
        self._cells = self._characters = 0

    def spend(self, text: str, times: int = 1) -> None:
        self._cells += times
        self._characters += len(text) * times
        if self._cells > CELLS or self._characters > 2 * BYTES:
            raise Refusal("file-cells")


class Merge(NamedTuple):
    rows: range
    columns: range


def spread(tab: Tab, merges: Sequence[Merge], allowance: Allowance) -> None:
    """Copy each merged cell to all the cells that it covers. Rows that have nothing else stay empty."""
    rows = {row.number: dict(row.cells) for row in tab.rows}
    for merge in merges:
        if text := rows.get(merge.rows.start, {}).get(merge.columns.start):
            columns = range(merge.columns.start, min(merge.columns.stop, COLUMNS))
            numbers = range(merge.rows.start, min(merge.rows.stop, tab.rows[-1].number + 1))
            allowance.spend(text, len(numbers) * len(columns))
            for number in filter(rows.__contains__, numbers):
                rows[number] |= dict.fromkeys(columns, text)
    tab.rows = [Row(number, dict(sorted(cells.items()))) for number, cells in rows.items()]


def letter(column: int) -> str:
    from openpyxl.utils import get_column_letter  # loaded only by those who import or export

    return get_column_letter(column + 1)
