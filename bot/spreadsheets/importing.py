"""A whole file read into sheets, with every fault and all that was set aside."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from bot.language import LANGUAGES, Translator
from bot.spreadsheets import headings, layout
from bot.spreadsheets.columns import Columns, join_min_and_max
from bot.spreadsheets.exporting import example
from bot.spreadsheets.formats import any_file
from bot.spreadsheets.formats.cells import Row, Tab, is_blank, letter
from bot.spreadsheets.headings import Role
from bot.spreadsheets.layout import DataTable
from bot.spreadsheets.report import Fault, ImportNotes, SheetChange
from bot.spreadsheets.rows import RowReader
from bot.spreadsheets.unsorted import Unsorted
from rules import Refusal
from rules.games import GAMES
from rules.sheets import gauges
from rules.sheets.building import SheetDraft
from rules.sheets.keys import Entry
from rules.sheets.sheet import Part, Sheet
from rules.text import fold

# A row that sums the others up, or Markdown's fence or rule around a table. Max is a name.
_NOBODY = re.compile(
    r"(grand |sous[- ]|sub-?)?(totals?|totaux|sum|somme|moyennes?|moy\.?|averages?|avg\.?|mean|mediane?"
    r"|min\.?|minimum|max\.|maximum)( generale?s?)? ?:?|[`']{3}|:?-{2,}:?"
)


class Imported(NamedTuple):
    system: str
    sheet: Sheet
    has_a_kind: bool  # or else it has the one that is usual for a character, or for a creature
    given: Sequence[tuple[Part, Sequence[Entry]]]
    no_room: Sequence[str]  # the headings of what could not be kept to sort

    def as_new(self) -> SheetChange:
        return SheetChange(self.system, None, self.sheet, self.no_room)

    def over(self, saved: Sheet, *, creature: bool) -> SheetChange:
        """Change what the file gives on a saved sheet, and keep all else, damage taken included."""
        rules = GAMES[self.system].sheets
        draft = SheetDraft(rules, saved, is_a_creature=creature, bare_number="maximum")
        for part, entries in self.given:
            kept = gauges.keeping_losses(saved, entries, rules.keys) if part == "sheet" else entries
            draft.apply(kept, part)
        try:
            sheet = draft.finish()
        except Refusal as refusal:
            raise Refusal("import-over", name=saved.name, cause=refusal) from None
        status = "dead" if saved.status == "dead" and self.sheet.status == "up" else sheet.status
        unsorted = Unsorted(saved.unsorted)
        for line in self.sheet.unsorted:
            unsorted.add(line, source=line.partition(": ")[0])
        notes, lines = self.sheet.notes or saved.notes, tuple(unsorted.lines)
        after = replace(sheet, name=self.sheet.name, notes=notes, unsorted=lines, status=status)
        return SheetChange(self.system, saved, after, [*dict.fromkeys((*self.no_room, *unsorted.no_room))])


class ImportedFile(Struct):
    sheets: list[Imported] = field(default_factory=list)  # those with no fault
    faults: list[Fault] = field(default_factory=list)
    notes: ImportNotes = field(default_factory=ImportNotes)


def read(data: bytes, system: str | None, here: str | None, *, creatures: bool) -> ImportedFile:
    """Read a file into sheets. `system` is the game that the caller named, and `here` the channel's."""
    tables, others, too_long = layout.tables_in(
        any_file.read(data, headings.is_heading, headings.is_of_names)
    )
    certain = system or _evident_game(tables, loosely=False)
    usual = certain or here or _evident_game(tables, loosely=True)
    reader = _FileReader(system, usual, creatures, several_tabs=len({id(t.tab) for t in tables}) > 1)
    result = reader.result
    result.notes.game_is_assumed = not certain and any(_system_column(table) is None for table in tables)
    result.notes.long_tabs = [tab.title for tab in too_long]
    for other in others:
        if isinstance(other, Tab):
            result.notes.tabs[other.title] = None
        else:
            result.notes.rows |= dict.fromkeys(filter(None, map(other.name_of, other.records)))
    for table in tables:
        reader.read(table)
    if not result.sheets and not result.faults:
        raise Refusal("file-empty")
    return result


def _evident_game(tables: Sequence[DataTable], *, loosely: bool) -> str | None:
    """The game that the headings point to, if they hold keys of one alone."""
    written = {heading for table in tables for heading in table.header.cells.values()}
    knows = {
        name: {each for each in written if headings.meaning(each, game.sheets.keys, exact=not loosely).key}
        for name, game in GAMES.items()
    }
    return next((name for name in GAMES if all(knows[name] > knows[o] for o in GAMES if o != name)), None)


def _system_column(table: DataTable) -> int | None:
    """Find the column that names each row's game, as an export has. It must name one of ours."""
    candidates = {at for at, cell in table.header.cells.items() if headings.own_role(cell) is Role.SYSTEM}
    cells = (each for record in table.records for each in record.cells.items())
    return next((at for at, cell in cells if at in candidates and fold(cell) in GAMES), None)


def _without_titles(table: DataTable, system_column: int | None) -> tuple[list[Row], list[str]]:
    """Return the records that are characters, and what the others say."""
    has_values = any(len(set(record.cells.values())) > 1 for record in table.records)
    names = {fold(table.name_of(record)) for record in table.records}
    records, others = [], []
    for record in table.records:
        name, texts = table.name_of(record), [cell for cell in record.cells.values() if not is_blank(cell)]
        is_a_title = has_values and len(set(texts)) <= 1 and not (len(texts) > 1 and name.isdigit())
        is_a_margin = bool(table.label_rows) and not name
        sums_up = _NOBODY.fullmatch(fold(name)) or (fold(name) == "max" and "min" in names)
        # An export names each row's game, so a character who is really called Total still comes back.
        is_exported = (
            name and system_column is not None and fold(record.cells.get(system_column, "")) in GAMES
        )
        if (is_a_title or is_a_margin or sums_up) and not is_exported:
            others += [name] if name else texts[:1]
        else:
            records.append(record)
    return records, others


class _FileReader:
    def __init__(self, named: str | None, usual: str | None, creatures: bool, *, several_tabs: bool) -> None:
        self.result = ImportedFile()
        self._named, self._usual, self._creatures = named, usual, creatures
        self._several_tabs = several_tabs
        self._seen: dict[tuple[str, str], tuple[Sheet | None, str]] = {}
        self._examples = [example(Translator(language), system) for language in LANGUAGES for system in GAMES]

    def read(self, table: DataTable) -> None:
        system_column = _system_column(table)
        if system_column is None:
            table = join_min_and_max(table)
        records, others = _without_titles(table, system_column)
        notes = self.result.notes
        (notes.columns if table.label_rows else notes.rows).update(dict.fromkeys(others))
        start = len(self.result.faults)
        by_game: dict[str, list[Row]] = defaultdict(list)
        for record in records:
            if self._lines_up(table, record) and (system := self._game(table, record, system_column)):
                by_game[system].append(record)
        for system, its_records in by_game.items():
            self._read_game(table, system, its_records, exact=system_column is not None)
        self.result.faults[start:] = sorted(self.result.faults[start:], key=lambda fault: fault.row)

    def _fault(self, table: DataTable, record: Row, column: int, cause: Refusal) -> None:
        tab = table.tab.title if self._several_tabs else ""
        self.result.faults.append(Fault(tab, *table.place(record, column), cause))

    def _lines_up(self, table: DataTable, record: Row) -> bool:
        if table.header.width and (last := max(record.cells)) >= table.header.width:
            self._fault(table, record, last, Refusal("file-no-heading"))
            return False
        return True

    def _game(self, table: DataTable, record: Row, column: int | None) -> str | None:
        if column is None or column not in record.cells:
            if self._usual is None:
                raise Refusal("which-system")
            return self._usual
        written, expected = record.cells[column], (self._named,) if self._named else tuple(GAMES)
        if fold(written) in expected:
            return fold(written)
        self._fault(table, record, column, Refusal("file-system", text=written, games=expected))
        return None

    def _read_game(self, table: DataTable, system: str, records: Sequence[Row], *, exact: bool) -> None:
        rules, notes = GAMES[system].sheets, self.result.notes
        columns = Columns(table, records, rules, exact=exact)
        for at, column in columns.items():
            if column.slip:
                self._fault(table, table.header, at, column.slip)
            if column.meaning.role is Role.ASIDE:
                notes.to_sort[table.label(at)] = None
        for record in records:
            reader = RowReader(table, columns, notes, creatures=self._creatures)
            sheet = reader.sheet(record)
            for at, cause in sorted(reader.faults, key=lambda fault: fault[0]):
                self._fault(table, record, at, cause)
            # Two rows that differ only in what is to sort, such as their source, are one character.
            understood = sheet and replace(sheet, unsorted=())
            if sheet and (system, understood) in self._examples:
                notes.rows[sheet.name] = None
            elif self._is_new(table, record, system, understood) and sheet:
                no_room = [*reader.unsorted.no_room]
                self.result.sheets.append(Imported(system, sheet, reader.has_a_kind, reader.given, no_room))
                kind = record.cells.get(columns.of_kinds, "-")
                if not reader.has_a_kind and not is_blank(kind):
                    notes.unknown_kinds.setdefault(system, {})[kind] = None

    def _is_new(self, table: DataTable, record: Row, system: str, sheet: Sheet | None) -> bool:
        name = table.name_of(record)
        if not name or (system, fold(name)) not in self._seen:
            self._seen[system, fold(name)] = sheet, self._cell_of(table, record)
            return True
        first, cell = self._seen[system, fold(name)]
        if sheet and sheet == first:
            self.result.notes.rows[name] = None
        else:
            self._fault(table, record, table.name_column, Refusal("file-twice", name=name, cell=cell))
        return False

    def _cell_of(self, table: DataTable, record: Row) -> str:
        row = table.place(record, table.name_column)[0]
        cell = f"{letter(record.number if table.label_rows else table.name_column)}{row}"
        return f"{table.tab.title}!{cell}" if self._several_tabs else cell
