"""LibreOffice's workbooks, streamed with the standard library.

A row or cell may say that it repeats a million times, and must count against the limits before it is built.
"""

from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from bot.spreadsheets.formats import cells
from bot.spreadsheets.formats.cells import Allowance, Merge, Row, Tab

CONTENT = "content.xml"
_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "style", "table", "text")
)
_BREAKS = {f"{_TEXT}s": " ", f"{_TEXT}tab": " ", f"{_TEXT}line-break": "\n"}


def read(archive: ZipFile) -> list[Tab]:
    book = _OdsWorkbook()
    endings = {
        f"{_STYLE}style": book.end_style,
        f"{_TABLE}table-cell": book.end_cell,
        f"{_TABLE}covered-table-cell": book.end_cell,
        f"{_TABLE}table-row": book.end_row,
        f"{_TABLE}table": book.end_tab,
    }
    with archive.open(CONTENT) as content:
        for _, element in iterparse(content):
            if end := endings.get(element.tag):
                end(element)
                element.clear()
    return book.tabs


class _OdsWorkbook:
    def __init__(self) -> None:
        self.tabs: list[Tab] = []
        self._allowance = Allowance()
        self._hiding_styles: set[str] = set()
        self._tab = Tab()
        self._merges: list[Merge] = []
        self._cells: dict[int, str] = {}
        self._number, self._column = 1, 0

    def end_style(self, style: Element) -> None:
        if any(part.get(f"{_TABLE}display") == "false" for part in style):
            self._hiding_styles.add(style.get(f"{_STYLE}name", ""))

    def end_cell(self, cell: Element) -> None:
        start = self._column
        self._column += _count(cell, "columns-repeated")
        if not self._tab.is_cut and (text := _text(cell)):
            self._allowance.spend(text, self._column - start)
            self._cells |= dict.fromkeys(range(start, self._column), text)
            height, width = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
            if height * width > 1:
                self._merges.append(
                    Merge(range(self._number, self._number + height), range(start, start + width))
                )

    def end_row(self, row: Element) -> None:
        first = self._number
        self._number += _count(row, "rows-repeated")
        for number in range(first, self._number) if self._cells else ():
            if self._tab.is_cut:
                break
            for text in self._cells.values() if number > first else ():
                self._allowance.spend(text)
            self._tab.rows.append(Row(number, self._cells))
        self._cells, self._column = {}, 0

    def end_tab(self, table: Element) -> None:
        if table.get(f"{_TABLE}style-name") not in self._hiding_styles:
            self._tab.title = table.get(f"{_TABLE}name", "")
            cells.spread(self._tab, self._merges, self._allowance)
            self.tabs.append(self._tab)
        self._tab, self._merges, self._number = Tab(), [], 1


def _count(element: Element, what: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{what}", "1")))


def _text(cell: Element) -> str:
    kind = cell.get(f"{_OFFICE}value-type")
    shown = cells.text_cell("\n".join(map(_paragraph, cell.findall(f"{_TEXT}p"))))
    if isinstance(shown, cells.Unreadable):
        return shown
    if kind in ("float", "percentage", "currency"):
        return cells.number_cell(float(cell.attrib[f"{_OFFICE}value"]), percent=kind == "percentage")
    if kind in ("date", "time"):
        return cells.date_cell(shown or kind)
    return cell.get(f"{_OFFICE}boolean-value", shown)


def _paragraph(element: Element) -> str:
    inner = (_paragraph(child) + (child.tail or "") for child in element)
    return _BREAKS.get(element.tag, element.text or "") + "".join(inner)
