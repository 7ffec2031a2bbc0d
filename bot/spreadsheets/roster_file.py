"""A row for each character, under `name` and the stat line's keys."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.language import Translator
from bot.render import statlines
from bot.render.sheet_text import lines_of
from bot.spreadsheets import grid
from rules import Refusal
from rules.core.game import AnyGame
from rules.games import GAMES
from rules.refusal import key_term
from rules.sheets.building import SheetDraft, blank_sheet
from rules.sheets.entries import main_entries
from rules.sheets.keys import Entry, On, Takes, choose, word_key
from rules.sheets.reading.slips import check_spelling
from rules.sheets.sheet import Sheet
from rules.sheets.statline import parse_line, read_skill, read_value
from rules.text import as_number, fold

# The columns that are no key of the stat line.
_OWN = {
    "name": "nom",
    "system": "système,game,jeu",
    "stats": "stat line,caractéristiques",
    "weapons": "other weapons,autres armes,armes",
    "actions": "techniques",
    "notes": "note,description,comment,comments,commentaire,commentaires,remarques",
}
# Marks a skill whose name would otherwise be read as a key.
_SKILL = re.compile(r"(?:skill|comp[ée]tence) ?: ?(.+)", re.IGNORECASE)
_DATE = re.compile(
    r"\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4}.*|\d{1,2}[- ][^\W\d]{3,9}\.?([- ]\d+)?|[^\W\d]{3,9}\.?-\d{1,2}"
)
# A row of totals, or the fence around a table that was pasted from a chat.
_NOBODY = re.compile(r"(grand )?(totals?|totaux|sum|somme)( general)? ?:?|[`']{3}")
_BLANK = ("-", "–", "—", "n/a", "na")


@dataclass
class Read:
    sheets: list[tuple[str, Sheet]] = field(default_factory=list)  # each with its game
    skills: list[str] = field(default_factory=list)  # the columns taken as skills
    ignored: list[str] = field(default_factory=list)  # those that hold only text, and are no key
    skipped: list[str] = field(default_factory=list)  # the rows that are no character


def read(data: bytes, system: str | None, here: str | None, *, creatures: bool) -> Read:
    """`system` is the game that the caller named, and `here` that of the channel's fight."""
    result = Read()
    rows: dict[tuple[str, str], int] = {}
    for table in grid.read(data, _is_header):
        columns = _Columns(table, result)
        for number, cells in table.rows:
            if list(cells) == list(table.header):
                continue
            row = _Row(columns, number, cells)
            # An export names each row's game, so a character who is really called Total still comes back.
            if _NOBODY.fullmatch(fold(row.own("name"))) and not row.own("system"):
                result.skipped.append(row.own("name"))
                continue
            game, sheet = row.sheet(system, here, creatures)
            if first := rows.get((game, fold(sheet.name))):
                raise _at(number, columns.name, Refusal("file-twice", name=sheet.name, row=first))
            rows[game, fold(sheet.name)] = number
            result.sheets.append((game, sheet))
    if not result.sheets:
        raise Refusal("file-empty")
    return result


def _is_header(cells: Sequence[str]) -> bool:
    return any(choose(cell, _OWN) == "name" for cell in cells if len(cell) < 10)


def _at(row: int, column: str, cause: Refusal) -> Refusal:
    return Refusal("file-cell", row=row, column=column, cause=cause)


class _Columns:
    def __init__(self, table: grid.Grid, result: Read) -> None:
        self.result = result
        self.headings = [" ".join(heading.split()) for heading in table.header]
        self.roles = [
            None if _SKILL.fullmatch(heading) else choose(heading, _OWN) for heading in self.headings
        ]
        self.name = self.headings[self.roles.index("name")]
        self.numeric = {
            i
            for _, cells in table.rows
            for i, cell in enumerate(cells)
            if re.match(r"[+-]?\d[\d.,]* ?%?$", cell)
        }
        # The game that the headers point to, if they hold keys of one alone.
        knows = {name: {h for h in self.headings if game.sheets.keys.find(h)} for name, game in GAMES.items()}
        self.evident = next(
            (name for name in GAMES if all(knows[name] > knows[o] for o in GAMES if o != name)), None
        )

    def note(self, names: list[str], name: str) -> None:
        if name not in names:
            names.append(name)


class _Row:
    def __init__(self, columns: _Columns, number: int, cells: Sequence[str]) -> None:
        self.columns = columns
        self.number = number
        self.cells = cells

    def own(self, role: str) -> str:
        texts = (cell for cell, its in zip(self.cells, self.columns.roles, strict=False) if its == role)
        return next(filter(None, texts), "")

    def sheet(self, system: str | None, here: str | None, creatures: bool) -> tuple[str, Sheet]:
        column = self.columns.name
        try:
            for index, cell in enumerate(self.cells):
                column = self._heading(index)
                self._check_readable(index, cell)
            column = self._heading_of("system")
            game = self._game(system, here)
            column = self.columns.name
            blank = blank_sheet(game.sheets, self.own("name"), creature=creatures)
            entries: list[Entry] = []
            for index, cell in enumerate(self.cells):
                column = self._heading(index)
                entries += self._entries(game, index, cell, entries)
            draft = SheetDraft(game.sheets, blank, takes_ranges=creatures)
            draft.apply(entries)
            try:
                draft.finish()
            except Refusal as refusal:
                column = self._culprit(game, refusal)
                raise
            column = self._heading_of("weapons")
            draft.write(self.own("weapons"), "weapon")
            draft.finish()
            column = self._heading_of("actions")
            draft.write(self.own("actions"), "action")
            return game.name, draft.finish()
        except Refusal as cause:
            raise cause if cause.code == "which-system" else _at(self.number, column, cause) from None

    def _heading(self, index: int) -> str:
        from openpyxl.utils import get_column_letter  # loaded only by those who import

        return "".join(self.columns.headings[index : index + 1]) or get_column_letter(index + 1)

    def _heading_of(self, role: str) -> str:
        roles = self.columns.roles
        return self._heading(roles.index(role if role in roles else "name"))

    def _culprit(self, game: AnyGame, refusal: Refusal) -> str:
        """The column of the key that a refusal is about."""
        about = (refusal.facts.get("what"), refusal.facts.get("key"))
        keys = {
            heading: key.name for heading in self.columns.headings if (key := game.sheets.keys.find(heading))
        }
        # With no column of its own, a maximum comes from its gauge's.
        named = (h for prefix in ("", "max ") for h, key in keys.items() if key_term(prefix + key) in about)
        return next(named, self.columns.name)

    def _check_readable(self, index: int, cell: str) -> None:
        if index >= len(self.columns.headings) and cell:
            raise Refusal("file-no-heading")
        if isinstance(cell, grid.Unreadable) and self.columns.roles[index] != "notes":
            heading = self.columns.headings[index]
            known = self.columns.roles[index] or any(
                game.sheets.keys.find(heading) for game in GAMES.values()
            )
            if known or index in self.columns.numeric:
                raise Refusal(f"file-{cell}")

    def _game(self, system: str | None, here: str | None) -> AnyGame:
        if written := self.own("system"):
            if fold(written) not in GAMES or system not in (None, fold(written)):
                raise Refusal("file-system", text=written, games=(system,) if system else tuple(GAMES))
            return GAMES[fold(written)]
        name = system or self.columns.evident or here
        if name is None:
            raise Refusal("which-system")
        return GAMES[name]

    def _entries(self, game: AnyGame, index: int, cell: str, known: list[Entry]) -> list[Entry]:
        columns = self.columns
        if not cell or cell.casefold() in _BLANK:
            return []
        heading, role = columns.headings[index], columns.roles[index]
        if role not in (None, "stats", "notes"):
            return []
        marked = _SKILL.fullmatch(heading)
        key = None if marked else game.sheets.keys.find(heading)
        if role == "stats":
            found = parse_line(cell, game.sheets.keys)
        elif key is not None:
            if key.takes in (Takes.GAUGE, Takes.NUMBER, Takes.FORMULA) and _DATE.fullmatch(cell):
                raise Refusal("file-date")
            found = read_value(key, cell, game.sheets.keys).entries
        elif role is None and index in columns.numeric and heading not in ("", "#"):
            found = read_skill(
                marked[1] if marked else heading, cell, game.sheets.keys, literal=bool(marked)
            ).entries
        else:
            if role is None:
                check_spelling(heading, game.sheets.keys)
            columns.note(columns.result.ignored, self._heading(index))
            return []
        for entry in found:
            if any((fold(e.key), e.skill) == (fold(entry.key), entry.skill) and e != entry for e in known):
                raise Refusal("file-conflict")
            if entry.skill:
                columns.note(columns.result.skills, entry.key)
        return found


def example(tr: Translator, system: str) -> tuple[str, Sheet]:
    game = GAMES[system]
    blank = blank_sheet(game.sheets, tr("example-name"), creature=False)
    draft = SheetDraft(game.sheets, blank)
    draft.write(tr(f"example-{system}"))
    return system, draft.finish()


def rows_of(tr: Translator, sheets: Sequence[tuple[str, Sheet]]) -> grid.Rows:
    games = [GAMES[name] for name in dict.fromkeys(system for system, _ in sheets)]
    keys = [
        key.name for place in (On.SHEET, On.WEAPON) for game in games for key in game.sheets.keys.on(place)
    ]
    records = [_record(tr, system, sheet) for system, sheet in sheets]
    name, system, weapons, actions = (
        tr(f"column-{role}") for role in ("name", "system", "weapons", "actions")
    )
    fixed = [name, system, *(tr(key_term(key)) for key in keys), weapons, actions]
    header = list(dict.fromkeys((*fixed, *(heading for record in records for heading in record))))
    return [header, *([record.get(heading) for heading in header] for record in records)]


def _record(tr: Translator, system: str, sheet: Sheet) -> dict[str, grid.Cell]:
    game = GAMES[system]
    _, _, (_, *spare), actions = lines_of(tr, system, sheet)
    record: dict[str, grid.Cell] = {
        tr("column-name"): sheet.name,
        tr("column-system"): system,
        tr("column-weapons"): "\n".join(spare) or None,
        tr("column-actions"): "\n".join(actions) or None,
    }
    for entry in main_entries(game.sheets, sheet):
        if entry.maximum is not None:
            # Two columns, since a spreadsheet turns `7/12` into a date.
            record[tr(key_term(f"max {entry.key}"))] = entry.maximum
        heading = _skill_heading(tr, entry.key) if entry.skill else tr(key_term(entry.key))
        record[heading] = (
            entry.value if type(entry.value) is int else statlines.value_text(tr, entry, game.sheets.keys)
        )
    return record


def _skill_heading(tr: Translator, name: str) -> str:
    try:
        plain = not (
            choose(name, _OWN)
            or _SKILL.fullmatch(name)
            or as_number(name) is not None
            or not word_key(name).strip("#")
        )
        if plain and all(
            not g.sheets.keys.find(name) and read_skill(name, "0", g.sheets.keys) for g in GAMES.values()
        ):
            return name
    except Refusal:
        pass
    return f"{tr('key-skill')}: {name}"
