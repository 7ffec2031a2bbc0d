"""Spreadsheets made for a test, and what comes of reading them."""

import io
import zipfile
from xml.sax.saxutils import escape

import openpyxl
import pytest
from msgspec.structs import replace

from bot.language import Translator
from bot.render.refusals import explain
from bot.render.sheet_text import summary
from bot.spreadsheets import importing
from bot.spreadsheets.report import faults_post
from rules import Refusal

PLAIN = Translator("en", plain=True)


def csv(rows, separator=",", encoding="utf-8", newline="\n"):
    lines = (separator.join("" if cell is None else str(cell) for cell in row) for row in rows)
    return newline.join(lines).encode(encoding)


def xlsx(rows=(), *, merged=(), formats={}, **tabs):  # noqa: B006
    book = openpyxl.Workbook()
    for sheet, its_rows in ((book.active, rows), *((book.create_sheet(t), r) for t, r in tabs.items())):
        for row in its_rows:
            sheet.append(row)
    for area in merged:
        book.active.merge_cells(area)
    for cell, format in formats.items():
        book.active[cell].number_format = format
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def ods_cell(value, attributes=""):
    if value is None:
        return f"<table:table-cell {attributes}/>"
    kind = "" if isinstance(value, str) else f'office:value-type="float" office:value="{value}"'
    return f"<table:table-cell {kind} {attributes}><text:p>{escape(str(value))}</text:p></table:table-cell>"


def ods_row(*cells, times=1):
    """A cell is a value, or its own XML."""
    xml = "".join(cell if str(cell).startswith("<") else ods_cell(cell) for cell in cells)
    return f'<table:table-row table:number-rows-repeated="{times}">{xml}</table:table-row>'


def ods(*rows):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    table = f'<table:table table:name="Feuille">{"".join(rows)}</table:table>'
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("content.xml", f"<office:document {spaces}>{table}</office:document>")
    return file.getvalue()


def read(data, system="hunter", *, creatures=True):
    return importing.read(data.encode() if isinstance(data, str) else data, system, None, creatures=creatures)


def lines(data, system="hunter"):
    """Each sheet's stat line, by name, from a file that has no fault."""
    result = read(data, system)
    assert not result.faults, faults_post(PLAIN, result.faults).lines
    return {
        sheet.name: summary(PLAIN, game, replace(sheet, unsorted=()))
        .removeprefix("kind human")
        .removeprefix(", ")
        for game, sheet, *_ in result.sheets
    }


def to_sort(data, system="hunter"):
    """Each sheet's lines to sort, by name."""
    return {each.sheet.name: [*each.sheet.unsorted] for each in read(data, system).sheets}


def refusal(data, system="hunter"):
    """Why a file is refused, as a whole or for its cells."""
    try:
        faults = read(data, system).faults
    except Refusal as refused:
        return explain(PLAIN, refused)
    if not faults:
        pytest.fail("the file was accepted")
    return "\n".join(faults_post(PLAIN, faults).lines)
