"""Files as rows of cells, however they were saved. Nothing here knows what a cell means."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date, time, timedelta
from decimal import Decimal
from itertools import islice
from typing import Any, NamedTuple, TypeAlias

from bot.encoding import text_of
from rules import Refusal
from rules.text import tidy

BYTES = 2**20
UNPACKED_BYTES = 12 * 2**20
ROWS = 500
COLUMNS = 1000
_PREAMBLE = 50  # rows with something in them, above the header
_CELLS = 2_000_000  # empty ones included

Cell: TypeAlias = str | int | None
Rows: TypeAlias = Sequence[Sequence[Cell]]
IsHeader: TypeAlias = Callable[[Sequence[str]], bool]

# What a spreadsheet would run as a formula. Leading apostrophes count, so that escaping is reversible.
_FORMULA = re.compile(r"'*[=+\-@]")
# `12,0`, `1 200` and `1.2E+01`. Not `1,200`, which is one number in French and another in English.
_NUMBER = re.compile(
    r"[+-]?(\d{1,9}[.,]0{1,2}|\d{1,3}( \d{3}){1,2}|\d([.,]\d{1,15})?E[+-]\d\d)", re.IGNORECASE
)


class Unreadable(str):
    """A cell that the spreadsheet has changed beyond recovery; the text says how."""

    __slots__ = ()


class Grid(NamedTuple):
    """A header and the rows under it, each with the number that a spreadsheet shows."""

    header: Sequence[str]
    rows: list[tuple[int, Sequence[str]]]


def check_size(size: int) -> None:
    if size > BYTES:
        raise Refusal("file-big", limit=BYTES // 2**20)


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def read(data: bytes, is_header: IsHeader) -> list[Grid]:
    """A CSV's table, or that of each sheet of a workbook that has one."""
    check_size(len(data))
    grids = _workbook(data, is_header) if is_workbook(data) else _csv(data, is_header)
    if not grids:
        raise Refusal("file-no-header")
    if sum(len(grid.rows) for grid in grids) > ROWS:
        raise Refusal("file-rows", limit=ROWS)
    return grids


def _table(rows: Iterable[Sequence[str]], is_header: IsHeader) -> Grid | None:
    grid, above = None, 0
    for number, cells in enumerate(rows, 1):
        if not any(cells):
            continue
        if any(cells[COLUMNS:]):
            raise Refusal("file-columns", limit=COLUMNS)
        if grid is not None:
            grid.rows.append((number, cells[:COLUMNS]))
            if len(grid.rows) > ROWS:
                raise Refusal("file-rows", limit=ROWS)
        elif is_header(cells):
            grid = Grid(cells[:COLUMNS], [])
        elif (above := above + 1) > _PREAMBLE:
            break
    return grid


def _text(cell: str) -> str:
    text = "\n".join(map(tidy, cell.splitlines())).strip()
    if _NUMBER.fullmatch(text) and (number := Decimal(text.replace(" ", "").replace(",", "."))) == int(
        number
    ):
        return str(int(number))
    return text


def _csv(data: bytes, is_header: IsHeader) -> list[Grid]:
    text = text_of(data)
    if text is None:
        raise Refusal("file-format")

    def rows(separator: str) -> Iterator[list[str]]:
        for row in csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True):
            cells = map(_text, row) if any(row) else ()
            yield [cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell for cell in cells]

    def header_width(separator: str) -> int:
        try:
            filled = (row for row in rows(separator) if any(row))
            return next((len(row) for row in islice(filled, _PREAMBLE) if is_header(row)), 0)
        except csv.Error:
            return 0

    # The header says what separates the cells; a sniffer would invent something.
    try:
        grid = _table(rows(max(",;\t|", key=header_width)), is_header)
    except csv.Error:
        raise Refusal("file-format") from None
    return [grid] if grid else []


def _workbook(data: bytes, is_header: IsHeader) -> list[Grid]:
    import openpyxl  # loaded only by those who import or export

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > UNPACKED_BYTES:
                raise Refusal("file-unpacked", limit=UNPACKED_BYTES // 2**20)
        with warnings.catch_warnings(action="ignore"):
            values, formulas = (
                openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=only)
                for only in (True, False)
            )
            reader = _SheetReader()
            grids = [
                _table(reader.rows(shown, written), is_header)
                for shown, written in zip(values.worksheets, formulas.worksheets, strict=True)
                if shown.sheet_state == "visible"
            ]
    except Refusal:
        raise
    except Exception:
        # A damaged archive can make the library raise nearly anything.
        raise Refusal("file-format") from None
    return [grid for grid in grids if grid]


class _SheetReader:
    """Reads a workbook's sheets, within one limit for all their cells."""

    def __init__(self) -> None:
        self._cells_read = 0

    def rows(self, values: Any, formulas: Any) -> Iterator[list[str]]:
        # The declared size is often wrong, and would cut rows off silently.
        values.reset_dimensions()
        formulas.reset_dimensions()
        for row, written in zip(values.values, formulas.values, strict=True):
            self._cells_read += len(row) + 1
            if self._cells_read > _CELLS:
                raise Refusal("file-rows", limit=ROWS)
            yield [_cell(value, source) for value, source in zip(row, written, strict=True)]


def _cell(value: object, source: object) -> str:
    if value is None:
        return (
            Unreadable("formula")
            if isinstance(source, str) and source.startswith("=") and '""' not in source
            else ""
        )
    if isinstance(value, date | time | timedelta):
        return Unreadable("date")
    return _text(str(value))


def write_csv(rows: Rows, separator: str) -> bytes:
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows(
        [f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in row]
        for row in rows
    )
    return file.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles the accents


def write_workbook(rows: Rows) -> bytes:
    import openpyxl
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    for number, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            if value is not None:
                cell = sheet.cell(number, column, value)
                if isinstance(value, str):
                    cell.data_type, cell.number_format = "s", "@"  # text, even if it begins with `=`
    for column, values in enumerate(zip(*rows, strict=True), 1):
        sheet.cell(1, column).font = Font(bold=True)
        width = max(len(str(value or "")) for value in values)
        sheet.column_dimensions[get_column_letter(column)].width = min(40, width + 2)
    sheet.freeze_panes = "B2"
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
