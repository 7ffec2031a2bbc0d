"""CSV, with whichever separator its header has."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice

from bot.encoding import text_of
from bot.spreadsheets.formats.cells import COLUMNS, PREAMBLE, Allowance, Grid, Row, Tab, text_cell
from rules import Refusal

# What a spreadsheet would run as a formula. Leading apostrophes count, so that escaping is reversible.
_FORMULA = re.compile(r"'*[=+\-@]")
_JSON = re.compile(r'\s*(\{\s*["}]|\[\s*[\[\]{"])')
# A title, a line in bold, or the rule under a table's header.
_MARKDOWN = re.compile(r"^[>* -]{0,8}(#{1,6} \S|\*\*\w)|^\|? ?:?-{3,}:? ?\|", re.MULTILINE)


def read(data: bytes, is_heading: Callable[[str], bool], is_of_names: Callable[[str], bool]) -> Tab:
    text = text_of(data)
    if text is None:
        raise Refusal("file-format")
    if _JSON.match(text):
        raise Refusal("file-json")
    # The header says what separates the cells; a sniffer would invent something.
    width, separator = max((_header_width(text, each, is_heading), each) for each in ",;\t|")
    if _is_markdown(text) and _header_width(text, separator, is_of_names) < 2:
        raise Refusal("file-markdown")
    tab, allowance, number = Tab(), Allowance(), 0
    if not width:
        return tab
    try:
        for number, written in enumerate(_rows(text, separator, strict=True), 1):
            if not any(written):
                continue
            cells = {column: cell for column, each in enumerate(written) if each and (cell := _cell(each))}
            for cell in cells.values():
                allowance.spend(cell)
                if "\n" in cell and _holds_a_row(cell, separator, width):
                    raise Refusal("file-quote", row=number)
            if cells:
                tab.rows.append(Row(number, cells, len(written)))
            if tab.is_cut:
                break
    except csv.Error:
        raise Refusal("file-quote", row=number + 1) from None
    return tab


def _is_markdown(text: str) -> bool:
    """Look outside quotes only, since a cell of notes may hold Markdown."""
    return _MARKDOWN.search("".join(text.split('"')[::2])) is not None


def _rows(text: str, separator: str, *, strict: bool) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline=None)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def _header_width(text: str, separator: str, is_heading: Callable[[str], bool]) -> int:
    widest = 0
    with suppress(csv.Error):
        for row in islice(filter(any, _rows(text, separator, strict=False)), PREAMBLE + 1):
            if len(row) > widest and any(map(is_heading, filter(None, row[:COLUMNS]))):
                widest = len(row)
    return widest


def _cell(written: str) -> str:
    cell = text_cell(written)
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def _holds_a_row(cell: str, separator: str, width: int) -> bool:
    """An open quote that a later one happens to close. In prose, a space follows each comma."""
    counts = (line.count(separator) - line.count(f"{separator} ") for line in cell.splitlines()[1:])
    return width > 2 and width - 1 in counts


def write(grid: Grid, separator: str) -> bytes:
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows(
        [f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in row]
        for row in grid
    )
    return file.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles the accents
