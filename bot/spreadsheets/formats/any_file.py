"""A file's format is told by its contents, not by its name."""

import io
from collections.abc import Callable
from zipfile import ZipFile

from bot.spreadsheets.formats import csv_file, ods_file, xlsx_file
from bot.spreadsheets.formats.cells import BYTES, COLUMNS, MEGABYTE, UNPACKED_BYTES, Tab
from rules import Refusal


def check_size(size: int) -> None:
    if size > BYTES:
        raise Refusal("file-big", limit=BYTES // MEGABYTE)


def extension(data: bytes) -> str:
    if not data.startswith(b"PK\x03\x04"):
        return "csv"
    return "ods" if b"opendocument" in data[:100] else "xlsx"


def read(data: bytes, is_heading: Callable[[str], bool], is_of_names: Callable[[str], bool]) -> list[Tab]:
    """Read a file's tabs, or refuse it. The two tests of a cell help to find a CSV's header."""
    check_size(len(data))
    tabs = [csv_file.read(data, is_heading, is_of_names)] if extension(data) == "csv" else _workbook(data)
    if any(max(row.cells) >= COLUMNS for tab in tabs for row in tab.rows):
        raise Refusal("file-columns", limit=COLUMNS)
    return tabs


def _workbook(data: bytes) -> list[Tab]:
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > UNPACKED_BYTES:
                raise Refusal("file-unpacked", limit=UNPACKED_BYTES // MEGABYTE)
            is_ods = ods_file.CONTENT in archive.namelist()
            return ods_file.read(archive) if is_ods else xlsx_file.read(data, archive)
    except Refusal:
        raise
    except Exception:
        # A damaged archive can make the libraries raise nearly anything.
        raise Refusal("file-format") from None
