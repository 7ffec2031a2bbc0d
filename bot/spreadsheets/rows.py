"""One record of a table, built into a sheet, with each fault put down to its own column."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from bot.spreadsheets import attacks, belongings
from bot.spreadsheets.attacks import WeaponEntries
from bot.spreadsheets.columns import Column, Columns
from bot.spreadsheets.formats.cells import Row, Unreadable, is_blank
from bot.spreadsheets.headings import Role
from bot.spreadsheets.layout import DataTable
from bot.spreadsheets.report import ImportNotes
from bot.spreadsheets.unsorted import Unsorted
from bot.spreadsheets.values import CellReading, unquoted
from rules import Refusal, limits
from rules.refusal import key_term
from rules.sheets.building import SheetDraft, blank_sheet, lacks
from rules.sheets.drawn_numbers import identity
from rules.sheets.editing import cannot_be_drawn
from rules.sheets.entries import item_entries
from rules.sheets.keys import Entry, Takes
from rules.sheets.sheet import Part, Sheet

_PARTS: dict[Role, Part] = {Role.WEAPONS: "weapon", Role.ACTIONS: "action"}


class RowReader:
    def __init__(self, table: DataTable, columns: Columns, notes: ImportNotes, *, creatures: bool) -> None:
        self._table, self._columns, self._notes, self._creatures = table, columns, notes, creatures
        self._rules, self._exact = columns.rules, columns.exact
        self.faults: list[tuple[int, Refusal]] = []  # each with its column
        self._entries: dict[tuple[bool, str], Entry] = {}
        self._sources: dict[str, int] = {}  # the column of each key or skill, as refusals name them
        self._skills: set[tuple[bool, str]] = set()
        self._slots: dict[int, WeaponEntries] = {}
        self._spare: list[WeaponEntries] = []
        self._own_notes = ""
        self._aside: list[tuple[int, str]] = []  # each with its column
        self.unsorted = Unsorted()
        self.given: list[tuple[Part, Sequence[Entry]]] = []  # all that the row says, once it is read

    @property
    def has_a_kind(self) -> bool:
        return (False, "kind") in self._entries

    def sheet(self, record: Row) -> Sheet | None:
        """Return a record's sheet, or None if it has faults."""
        draft = SheetDraft(self._rules, self._blank(record), is_a_creature=self._creatures)
        filled = [
            (at, self._columns[at], cell)
            for at, cell in record.cells.items()
            if at in self._columns and not is_blank(cell)
        ]
        # What is sure comes first, and the rest fits around it.
        for roles in ((Role.KEY, Role.SKILL, Role.NOTES), (Role.STATS,), (Role.ATTACKS, Role.SKILLS)):
            for at, column, cell in filled:
                if column.meaning.role in roles:
                    self._take(at, column, cell)
        if self._own_notes:
            draft.sheet = replace(draft.sheet, notes=self._own_notes)
        draft.apply([*self._entries.values(), *attacks.in_one_line(self._weapons())])
        self._notes.hints.update(dict.fromkeys(draft.hints))
        self.faults += [(self._culprit(fault), fault) for fault in draft.faults.found]
        for at, column, cell in filled:
            if part := _PARTS.get(column.meaning.role):
                self._write(draft, at, cell, part)
            elif column.meaning.role is Role.ITEMS:
                is_text = not isinstance(cell, Unreadable)
                self._set_aside(at, belongings.add_items(draft, cell) if is_text else [cell])
            elif column.meaning.role in (Role.ASIDE, Role.UNSORTED):
                self._aside.append((at, cell))
        self.given = [*draft.applied, *(("item", each) for each in item_entries(self._rules, draft.sheet))]
        if not self.faults:
            self._check(draft.sheet)
        return None if self.faults else replace(draft.sheet, unsorted=self._lines_to_sort())

    def _lines_to_sort(self) -> tuple[str, ...]:
        for at, text in sorted(self._aside, key=lambda each: each[0]):
            column, source = self._columns[at], self._table.label(at)
            if column.meaning.role is Role.UNSORTED:
                self.unsorted.add(unquoted(text), source=source)
            else:
                self.unsorted.add(text, source=source, heading=column.heading)
        for _, label, text in self._table.aside:
            self.unsorted.add(text, source=label or text, heading=label)
            self._notes.to_sort[label or text] = None
        return tuple(self.unsorted.lines)

    def _blank(self, record: Row) -> Sheet:
        cell = record.cells.get(self._table.name_column)
        try:
            if cell is None:
                raise Refusal("file-no-name")
            if isinstance(cell, Unreadable) and not (self._exact and cell.cause.code == "file-error"):
                raise Refusal(cell.cause.code, **cell.cause.facts)
            return blank_sheet(self._rules, self._table.name_of(record), creature=self._creatures)
        except Refusal as fault:
            self.faults.append((self._table.name_column, fault))
            return blank_sheet(self._rules, "?", creature=self._creatures)

    def _take(self, at: int, column: Column, cell: str) -> None:
        value = column.value(cell)
        key = column.meaning.key
        has_other_uses = column.meaning.role is Role.NOTES or (key and key.may_name_a_skill)
        may_be_anything = has_other_uses or not isinstance(cell, Unreadable)
        if value.faults and column.forgiving and may_be_anything:
            value = CellReading(set_aside=[cell])
        self.faults += [(at, fault) for fault in value.faults]
        self._set_aside(at, value.set_aside)
        self._notes.hints.update(dict.fromkeys(value.hints))
        if value.notes and self._own_notes:
            self._set_aside(at, [value.notes])
        self._own_notes = self._own_notes or value.notes
        for entry in value.entries:
            if self._is_allowed(at, entry):
                self._add(at, column, entry)
        for number, weapon in enumerate(value.weapons):
            allowed = {key: entry for key, entry in weapon.items() if self._is_allowed(at, entry)}
            self._add_weapon(at, column, cell, allowed, is_first=number == 0)

    def _set_aside(self, at: int, pieces: Iterable[str]) -> None:
        for piece in pieces:
            self._aside.append((at, piece))
            self._notes.cells.setdefault(self._table.label(at), {})[piece] = None

    def _is_allowed(self, at: int, entry: Entry) -> bool:
        if entry.drawn and not self._creatures:
            self.faults.append((at, cannot_be_drawn(entry)))
            return False
        return True

    def _add(self, at: int, column: Column, entry: Entry) -> None:
        meaning = column.meaning
        may_give_way = entry.skill and (meaning.role is Role.SKILLS or column.forgiving)
        as_written = str(entry.value) if meaning.role is Role.SKILL else f"{entry.key} {entry.value}"
        if attacks.is_of_a_weapon(entry, self._rules):
            known = self._slots.setdefault(meaning.slot, {}).setdefault(entry.key, entry)
        elif may_give_way and len(self._skills) >= limits.SKILLS:
            self._set_aside(at, [as_written])
            return
        else:
            known = self._entries.setdefault(identity(entry), entry)
        if known is not entry and (known.value, known.maximum) != (entry.value, entry.maximum):
            if meaning.role is Role.SKILLS or may_give_way:
                self._set_aside(at, [as_written])
            else:
                self.faults.append((at, self._conflict(entry)))
        elif entry.skill:
            self._sources.setdefault(entry.key, at)
            self._skills.add(identity(entry))
            self._notes.skills[entry.key] = None
        else:
            self._sources.setdefault(entry.label, at)
            if meaning.key and (meaning.loose or meaning.key.name != entry.key):
                is_in_brackets = meaning.key.name == "weapon" and entry.key != "weapon"
                if not is_in_brackets:
                    self._notes.read_as[column.heading] = entry.label

    def _conflict(self, entry: Entry) -> Refusal:
        code = "file-weapon-conflict" if attacks.is_of_a_weapon(entry, self._rules) else "file-conflict"
        return Refusal(code, key=entry.label)

    def _add_weapon(
        self, at: int, column: Column, cell: str, weapon: WeaponEntries, *, is_first: bool
    ) -> None:
        """A cell's first weapon is the one that the columns beside it describe, unless they differ."""
        held = self._slots.setdefault(column.meaning.slot or 1, {})
        if is_first and attacks.agree(held, weapon):
            held |= weapon
        elif "weapon" not in weapon and column.meaning.role is Role.STATS:
            self.faults += [
                (at, self._conflict(e)) for e in weapon.values() if held.get(e.key, e) != e or not is_first
            ]
        elif len(self._slots) + len(self._spare) >= limits.WEAPONS:
            self._set_aside(at, [cell])
        elif weapon != held and weapon not in self._spare:
            self._spare.append(weapon)

    def _weapons(self) -> list[WeaponEntries]:
        return [*filter(None, (self._slots[slot] for slot in sorted(self._slots))), *self._spare]

    def _write(self, draft: SheetDraft, at: int, cell: str, part: Part) -> None:
        draft.faults.found, draft.set_aside = [], []
        if isinstance(cell, Unreadable):
            draft.faults.found.append(cell.cause)
        else:
            # Lines that were each typed alone may together be longer than one text may be.
            for text in [cell] if len(cell) <= limits.LINE else cell.split("\n", limits.TECHNIQUES):
                draft.write(text, part)
        self.faults += [(at, fault) for fault in draft.faults.found]
        self._set_aside(at, draft.set_aside)

    def _culprit(self, fault: Refusal) -> int:
        """With no column of its own, a maximum comes from its gauge's."""
        about = str(fault.facts.get("what") or fault.facts.get("key"))
        gauge = about.replace("max-", "")
        return self._sources.get(about, self._sources.get(gauge, self._table.name_column))

    def _check(self, sheet: Sheet) -> None:
        try:
            self._rules.check(sheet)
        except Refusal as fault:
            self.faults.append((self._sources.get(key_term("kind"), self._table.name_column), fault))
        if self._exact:
            return
        if "attack-skill" in lacks(self._rules, sheet):
            unknown = Refusal("file-attack", text=str(sheet.weapon.attack))
            self.faults.append((self._sources.get(key_term("attack"), self._table.name_column), unknown))
        for key in self._rules.keys.keys.values():
            given = self._entries.get((False, key.name)) if key.takes is Takes.GAUGE else None
            # A sheet quietly lowers it to the maximum that another column gives.
            if given and type(given.value) is int and given.value > (kept := getattr(sheet, key.attribute)):
                above = Refusal("above-maximum", key=key.label, maximum=kept)
                self.faults.append((self._sources[key.label], above))
