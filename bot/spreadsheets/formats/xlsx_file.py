"""Excel's workbooks, by openpyxl, which is loaded only by those who import or export.

Unlike a native reader, it streams, so the limits apply while reading, and no file can abort the process.
"""

import io
import re
import warnings
from collections.abc import Iterator
from datetime import date, time, timedelta
from functools import cache
from typing import Any
from zipfile import ZipFile

from bot.spreadsheets.formats import cells
from bot.spreadsheets.formats.cells import Allowance, Grid, Merge, Row, Tab
from rules import Refusal

_SCANNED = 5_000_000  # cells, the empty ones included
# As it streams a sheet, openpyxl does not tell of these.
_MERGE = re.compile(rb"<(?:\w+:)?mergeCell\s+ref=[\"']([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})")
_FORMULA = re.compile(rb"<(?:\w+:)?f[\s>/]")
_LITERAL = re.compile(r'"[^"]*"|\\.')  # in a number's format


def read(data: bytes, archive: ZipFile) -> list[Tab]:
    with warnings.catch_warnings(action="ignore"):
        return list(_XlsxWorkbook(data, archive).tabs())


class _XlsxWorkbook:
    def __init__(self, data: bytes, archive: ZipFile) -> None:
        import openpyxl

        self._book = cache(
            lambda data_only: openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=data_only)
        )
        self._archive = archive
        self._allowance = Allowance()
        self._scanned = 0

    def tabs(self) -> Iterator[Tab]:
        sheets: list[Any] = self._book(True).worksheets
        for index, sheet in enumerate(sheets):
            if sheet.sheet_state == "visible":
                xml = self._archive.read(sheet._worksheet_path)
                self._scan(len(xml) // 10)
                tab = self._tab(sheet, self._book(False).worksheets[index] if _FORMULA.search(xml) else None)
                cells.spread(tab, [_merge(found.decode()) for found in _MERGE.findall(xml)], self._allowance)
                yield tab

    def _tab(self, sheet: Any, formulas: Any) -> Tab:
        tab, sources = Tab(sheet.title), _rows(formulas) if formulas else iter(())
        for number, row in enumerate(_rows(sheet), 1):
            self._scan(len(row) + 1)
            texts = {column: _text(cell) for column, cell in enumerate(row) if cell.value is not None}
            for column, source in enumerate(next(sources, ())):
                if source.data_type == "f" and column not in texts and '""' not in str(source.value):
                    texts[column] = cells.unreadable("=", Refusal("file-formula"))
            filled = {column: text for column, text in texts.items() if text}
            for text in filled.values():
                self._allowance.spend(text)
            if filled:
                tab.rows.append(Row(number, filled))
            if tab.is_cut:
                break
        return tab

    def _scan(self, count: int) -> None:
        self._scanned += count
        if self._scanned > _SCANNED:
            raise Refusal("file-cells")


def _rows(sheet: Any) -> Iterator[Any]:
    sheet.reset_dimensions()  # the declared size is often wrong, and would cut rows off silently
    yield from sheet.rows


def _text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, date | time | timedelta):
        return cells.date_cell(str(value))
    if type(value) in (int, float):
        return cells.number_cell(value, percent="%" in _LITERAL.sub("", cell.number_format))
    return cells.text_cell(str(value))


def _merge(reference: str) -> Merge:
    from openpyxl.worksheet.cell_range import CellRange

    area = CellRange(reference)
    return Merge(range(area.min_row, area.max_row + 1), range(area.min_col - 1, area.max_col))


def write(grid: Grid) -> bytes:
    import openpyxl
    from openpyxl.styles import Font

    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    for number, row in enumerate(grid, 1):
        for column, value in enumerate(row, 1):
            if value is not None:
                cell = sheet.cell(number, column, value)
                if isinstance(value, str):
                    cell.data_type, cell.number_format = "s", "@"  # text, even if it begins with `=`
    for column, values in enumerate(zip(*grid, strict=True)):
        sheet.cell(1, column + 1).font = Font(bold=True)
        width = max(len(str(value or "")) for value in values)
        sheet.column_dimensions[cells.letter(column)].width = min(40, width + 2)
    sheet.freeze_panes = "B2"
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
