"""Two columns such as `PV min` and `PV max` are one range."""

import re

from msgspec.structs import replace

from bot.spreadsheets.formats.cells import Row, Unreadable
from bot.spreadsheets.headings import figures_under
from bot.spreadsheets.layout import DataTable
from bot.spreadsheets.values import is_blank
from rules.sheets.keys import word_key

_BOUND = re.compile(r"\(?(?<![^\W_])(min|max)(?:i|imum)?(?![^\W_])\.?\)?", re.IGNORECASE)


def joined(table: DataTable) -> DataTable:
    """Beside a plain `PV`, they are something else. Damage is dice, and never a range."""
    bounds: dict[tuple[str, str], tuple[int, str]] = {}
    plain: set[str] = set()
    for at, heading in table.header.cells.items():
        if found := _BOUND.search(heading):
            name = _BOUND.sub("", heading).strip(" _-:")
            bounds[word_key(name), found[1].lower()] = at, name
        else:
            plain.update([word_key(heading), *figures_under(heading)])
    header, pairs = dict(table.header.cells), {}
    for (word, bound), (low, name) in bounds.items():
        is_alone = word and plain.isdisjoint((word, *figures_under(name)))
        if bound == "min" and (word, "max") in bounds and is_alone and "damage" not in figures_under(name):
            high = bounds[word, "max"][0]
            header[low], pairs[high] = name, low
            del header[high]
    records = [_joined(record, pairs) for record in table.records]
    return replace(table, header=table.header._replace(cells=header), records=records)


def _joined(record: Row, lows: dict[int, int]) -> Row:
    cells = dict(record.cells)
    for high in lows.keys() & cells.keys():
        ends = [cell for cell in (cells.get(lows[high]), cells.pop(high)) if cell and not is_blank(cell)]
        if ends:
            unreadable = (cell for cell in ends if isinstance(cell, Unreadable))
            cells[lows[high]] = next(unreadable, "-".join(dict.fromkeys(ends)))
    return record._replace(cells=cells or record.cells)
