"""Finding the tables in a file's tabs: a character in each row, in each column, or one among its labels."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import dropwhile
from typing import NamedTuple

from msgspec import Struct, field

from bot.spreadsheets.formats.cells import PREAMBLE, ROWS, Row, Tab, letter
from bot.spreadsheets.headings import Role, figures_under, name_rank, own_role
from bot.spreadsheets.insets import Insets, Pair
from rules import Refusal
from rules.games import GAMES
from rules.sheets.keys import spellings, word_key
from rules.text import as_number, fold

_THINGS = spellings(
    "",
    "armes,armures,équipement,objets,matériel,sorts,weapons,armour,armor,equipment,items,gear,spells",
)
_LABEL_WORDS = 4
_OF_THE_LIVING = {"hp", "max hp", *(game.sheets.form_key for game in GAMES.values())}


class DataTable(Struct):
    """A table with a record for each character, whichever way it stood in the file."""

    tab: Tab
    header: Row
    name_column: int
    records: list[Row] = field(default_factory=list)
    label_rows: Mapping[int, int] = field(default_factory=dict)  # where each heading was, if it was turned
    aside: Sequence[Pair] = ()  # what a single character's sheet holds beside its labels and values

    def name_of(self, record: Row) -> str:
        """Return a record's name. A comma separates names in a list, so `Rat, giant` loses its own."""
        return " ".join(record.cells.get(self.name_column, "").replace(",", " ").split())

    def heading(self, column: int) -> str:
        return " ".join(self.header.cells.get(column, "").split())

    def label(self, column: int) -> str:
        """Name a column for a report: by its heading, or else by its place in the file."""
        if column in self.label_rows:
            return self.heading(column) or str(self.label_rows[column])
        return self.heading(column) or letter(column)

    def place(self, record: Row, column: int) -> tuple[int, str]:
        """Return a cell's row and column, as the file has them."""
        if not self.label_rows:
            return record.number, self.label(column)
        return self.label_rows[column], record.cells.get(self.name_column) or letter(record.number)


class Found(NamedTuple):
    tables: list[DataTable]  # of characters
    others: list[DataTable | Tab]  # that are something else
    too_long: list[Tab]  # for the rows that the tabs before them have left


def tables_in(tabs: Sequence[Tab]) -> Found:
    """Find the tables of characters. Refuse the file if the first tab that has any is too long."""
    found = [table for tab in tabs for table in _tables(tab)]
    if not found:
        raise Refusal("file-no-header")
    filled = [table for table in found if table.records]
    best = max(map(_likelihood, filled), default=0)
    result, room = Found([], [], []), ROWS
    for tab in filter(lambda tab: tab.rows, tabs):
        its_own = [table for table in filled if table.tab is tab]
        kept = [table for table in its_own if _likelihood(table) == best]
        rows = sum(len(table.records) for table in kept)
        if not kept:
            result.others.append(tab)
        elif rows <= room and not tab.is_cut:
            room -= rows
            result.tables.extend(kept)
            result.others.extend(table for table in its_own if _likelihood(table) < best)
        elif result.tables:
            result.too_long.append(tab)
        else:
            raise Refusal("file-rows", limit=ROWS)
    return result


def _likelihood(table: DataTable) -> int:
    """A list of weapons has names and damage too, but no HP."""
    if word_key(table.tab.title) in _THINGS:
        return 0
    is_ours = any(own_role(heading) in (Role.STATS, Role.SYSTEM) for heading in table.header.cells.values())
    return 2 if is_ours or _is_alive(table.header) else 1


def _is_alive(header: Row) -> bool:
    return any(figures_under(heading) & _OF_THE_LIVING for heading in header.cells.values())


def _tables(tab: Tab) -> list[DataTable]:
    rows = [*dropwhile(_is_a_merged_title, tab.rows)]
    top = rows[: PREAMBLE + 1]
    columns = _turned(rows)
    named_rows = [row for row in top if _may_be_a_header(row, top)]
    across = max(named_rows, key=_keys_in, default=None)
    down = max((c for c in columns[:PREAMBLE] if _name_column(c) is not None), key=_keys_in, default=None)
    rival = across if across and not _labels_in(across) else Row(0, {})
    if down and _keys_in(rival) and _name_rank_in(rival) == 0 and _name_rank_in(down) > 1:
        down = None  # under a true header, `Beast` is a type
    # A sheet's own table of weapons may have more keys than the sheet.
    holds_it = down and _is_alive(down) and not _is_alive(rival) and (_name_column(down) or 0) < rival.number
    if down and (holds_it or _keys_in(down) > _keys_in(rival)):
        return _sideways(tab, rows, down)
    if across:
        return list(_upright(tab, across))
    return _unnamed(tab, rows, columns)


def _is_a_merged_title(row: Row) -> bool:
    return len(row.cells) > 1 and len(set(row.cells.values())) == 1 and not _keys_in(row)


def _turned(rows: Sequence[Row]) -> list[Row]:
    """The columns, each with its cells by row number."""
    columns: dict[int, dict[int, str]] = defaultdict(dict)
    for row in rows:
        for column, cell in row.cells.items():
            columns[column][row.number] = cell
    return [Row(column, columns[column]) for column in sorted(columns)]


def _name_column(row: Row) -> int | None:
    ranks = ((name_rank(cell), column) for column, cell in row.cells.items() if not cell.isdigit())
    return min(((rank, column) for rank, column in ranks if rank is not None), default=(0, None))[1]


def _name_rank_in(row: Row) -> int:
    return name_rank(row.cells[_name_column(row) or 0]) or 0


def _keys_in(row: Row) -> int:
    return sum(bool(figures_under(cell)) for cell in set(row.cells.values()))


def _may_be_a_header(row: Row, top: Sequence[Row]) -> bool:
    """With no key beside it, `Monster` or `Animal` is a heading only at the top: lower down, it is a type."""
    column = _name_column(row)
    if column is None or _keys_in(row) or name_rank(row.cells[column]) in (0, 1):
        return column is not None
    return row is next((each for each in top if len(each.cells) > 1), top[0])


def _is_header(row: Row) -> bool:
    """Beyond doubt: a creature may be called Monstre, but it has numbers or a game."""
    if any(as_number(cell) is not None or fold(cell) in GAMES for cell in row.cells.values()):
        return False
    return _keys_in(row) > 0 and _name_column(row) is not None


def _upright(tab: Tab, best: Row) -> Iterator[DataTable]:
    """Each header begins another table, so those of a tab need not have the same columns."""
    table = None
    for row in tab.rows:
        if row is best or _is_header(row):
            table = DataTable(tab, row, _name_column(row) or 0)
            yield table
        elif table and row.cells != table.header.cells:
            table.records.append(row)


def _sideways(tab: Tab, rows: Sequence[Row], labels: Row) -> list[DataTable]:
    """A sheet under another begins with the same label for its name."""
    name = labels.cells[_name_column(labels) or 0]
    blocks: list[list[Row]] = [[]]
    name_rows: list[int] = []
    for row in rows:
        heads_weapons = name_rows and _keys_in(row) > 1 and _is_header(row) and not _labels_in(row)
        if labels.cells.get(row.number) == name and not heads_weapons:
            if name_rows:
                blocks.append([])
            name_rows.append(row.number)
        blocks[-1].append(row)
    return [_block(tab, block, labels.number, at) for block, at in zip(blocks, name_rows, strict=True)]


def _block(tab: Tab, rows: Sequence[Row], labels: int, name_row: int) -> DataTable:
    insets = Insets(rows, name_row)
    label_columns = {labels, *(column for row in insets.rest for column in _labels_in(row))}
    valued = {at for row in insets.rest if _labels_in(row) for at, c in row.cells.items() if c[0].isdigit()}
    if len(label_columns) > 1 or ((insets.pairs or insets.aside) and len(valued) <= 1):
        return _form(tab, insets, label_columns)
    header, *records = (column for column in _turned(rows) if column.number >= labels)
    return DataTable(tab, header, name_row, records, {row.number: row.number for row in rows})


def _labels_in(row: Row) -> list[int]:
    """The columns in which a key stands with its number to the right."""
    return [
        column
        for column, cell in row.cells.items()
        if figures_under(cell) and row.cells.get(column + 1, "").lstrip("+-d")[:1].isdigit()
    ]


def _form(tab: Tab, insets: Insets, label_columns: set[int]) -> DataTable:
    """One character, whose labels stand in several columns, each with its value to the right."""
    pairs = []
    for row in insets.rest:
        taken = -1
        for column, cell in row.cells.items():
            if column > taken:
                taken = column + (column in label_columns or column + 1 not in label_columns)
                pairs.append(Pair(row.number, cell, row.cells.get(taken, "") if taken > column else ""))
    strays = [Pair(row, "", label) for row, label, value in pairs if not value and _is_no_label(label)]
    pairs = sorted([*pairs, *insets.pairs], key=lambda pair: pair.row)
    numbers, labels, values = zip(*pairs, strict=True)
    header = Row(min(label_columns), dict(enumerate(labels)))
    record = Row(header.number + 1, {at: value for at, value in enumerate(values) if value})
    label_rows, aside = dict(enumerate(numbers)), [*insets.aside, *strays]
    return DataTable(tab, header, _name_column(header) or 0, [record], label_rows, aside)


def _is_no_label(cell: str) -> bool:
    """Tell a figure or a sentence from a title, or from a label that was left empty."""
    return any(map(str.isdigit, cell)) or len(cell.split()) > _LABEL_WORDS


def _unnamed(tab: Tab, rows: Sequence[Row], columns: Sequence[Row]) -> list[DataTable]:
    """With no heading for them, the names are in the first column, or in the row above the first key."""
    for at, row in enumerate(rows[: PREAMBLE + 1]):
        if _keys_in(row) >= 2 and not _labels_in(row):
            records = list(rows[at + 1 :])
            first = min((min(record.cells) for record in records), default=0)
            return [DataTable(tab, row, first, records)] if _are_names(records, first, row) else []
    if columns and _keys_in(labels := max(columns[:PREAMBLE], key=_keys_in)) >= 2:
        first_key = min(number for number, cell in labels.cells.items() if figures_under(cell))
        # The row with the most different cells: a title, or a heading over several names, has fewer.
        above = {
            row.number: len({cell for column, cell in row.cells.items() if column > labels.number})
            for row in rows
            if row.number < first_key
        }
        if max(above.values(), default=0) > 1:
            table = _block(tab, rows, labels.number, max(above, key=above.__getitem__))
            return [table] if _are_names(table.records, table.name_column, table.header) else []
    return []


def _are_names(records: Sequence[Row], column: int, header: Row) -> bool:
    names = [record.cells[column] for record in records if column in record.cells]
    is_a_key = any(game.sheets.keys.find(header.cells.get(column, "")) for game in GAMES.values())
    return not is_a_key and all(any(map(str.isalpha, name)) for name in names)
