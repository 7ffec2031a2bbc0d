"""Making and changing a game's sheets from what people write, in a fight or out of one."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec.structs import replace

from rules.dice.formula import RollDie
from rules.refusal import Faults
from rules.sheets import drawn_numbers, equipment, gauges
from rules.sheets.editing import cannot_be_drawn, edit_sheet, lowest_of, set_key
from rules.sheets.gauges import BareNumber
from rules.sheets.keys import Entry, Vocabulary
from rules.sheets.reading import notes
from rules.sheets.reading.result import ListedLine, Purpose
from rules.sheets.sheet import Sheet
from rules.sheets.sheet_rules import SheetRules
from rules.sheets.statline import as_weapons, read
from rules.text import clean_name, fold

Part: TypeAlias = Literal["sheet", "weapon", "action", "item"]

_MOVES_STATUS = ("hp", "max hp", "kind")


def blank_sheet(rules: SheetRules, name: str, *, creature: bool) -> Sheet:
    return rules.sheet(name=clean_name(name), kind=rules.creature_kind if creature else rules.player_kind)


class SheetDraft:
    """A sheet being written. Faults are gathered, so that `finish` can name them all."""

    def __init__(
        self,
        rules: SheetRules,
        sheet: Sheet,
        *,
        is_a_creature: bool = False,
        owned: bool | None = None,
        bare_number: BareNumber | None = None,
        shown: Sheet | None = None,
    ) -> None:
        """`owned` says whether it is a player's. By default it is, unless it is a creature or is ruled on.

        `bare_number` says what `hp 10` means on a full gauge: that of `shown`, for a form, or else its own.
        """
        self.rules = rules
        self.sheet = sheet
        self.entries: list[Entry] = []
        self.applied: list[tuple[Part, Sequence[Entry]]] = []  # as written, before anything was filled in
        self.set_aside: list[str] = []
        self.name_found = ""  # the name that a pasted text gives its character
        self.hints: list[str] = []
        self.faults = Faults()
        self.has_secrets = False  # whether a text gave notes, or may have meant to
        self.is_a_creature = is_a_creature
        self._owned = owned
        self._bare_number = "maximum" if is_a_creature else bare_number
        self._shown = shown
        blank = rules.sheet(name=sheet.name, kind=sheet.kind, notes=sheet.notes, origin=sheet.origin)
        self._purpose = Purpose.NEW_SHEET if sheet == blank else Purpose.EDIT

    def write(self, text: str, part: Part = "sheet", *, remove: bool = False) -> None:
        """Read a text about the whole sheet, its weapons, its actions or its items, and apply it."""
        if not text.strip():
            return
        with self.faults.gathered():
            reading = read(
                as_weapons(text) if part == "weapon" else text,
                self.rules.keys_of(part),
                self._purpose,
                self.sheet,
                creature=self.is_a_creature,
                takes_notes=part == "sheet",
                takes_lines=part == "sheet",
            )
            if reading.notes is not None:
                self.sheet = replace(self.sheet, notes=reading.notes)
            was_misread = reading.set_aside and notes.WORD in text.casefold()
            self.has_secrets |= bool(reading.notes or was_misread)
            self.faults.found += reading.faults.found
            is_another = reading.name and fold(reading.name) != fold(self.sheet.name)
            self.set_aside += [reading.name, *reading.set_aside] if is_another else reading.set_aside
            self.hints += reading.hints
            if reading.entries or not reading.faults.found:
                self.apply(reading.entries, part, remove=remove)
            for line in reading.lines:
                self._write_line(line)

    def paste(self, text: str) -> None:
        """Read a whole sheet. What is not understood stays with it, to sort, and refuses nothing."""
        self.name_found = read(text, self.rules.keys, self._purpose).name
        self.write(text)
        self.sheet = replace(self.sheet, unsorted=(*self.sheet.unsorted, *self.set_aside))

    def _write_line(self, line: ListedLine) -> None:
        scratch = SheetDraft(self.rules, self.sheet)
        scratch.write(line.text, line.part)
        if scratch.faults.found and not line.is_sure:
            self.set_aside.append(line.text)
            self.hints.append(f"own-line-{line.part}")
            return
        self.sheet = scratch.sheet
        self.entries += scratch.entries
        self.set_aside += scratch.set_aside
        self.hints += scratch.hints
        self.faults.found += scratch.faults.found

    def apply(
        self, entries: Sequence[Entry], part: Part = "sheet", *, remove: bool = False, ruling: bool = False
    ) -> None:
        """Apply entries that are already read, with whatever the game fills in."""
        if not self.is_a_creature and part in ("sheet", "weapon"):
            self.faults.found += [cannot_be_drawn(entry) for entry in entries if entry.drawn]
            entries = [entry for entry in entries if not entry.drawn]
        self.applied.append((part, entries))
        if part == "sheet" and not ruling:
            known = self._shown or self.sheet
            entries = gauges.with_maxima(known, entries, self.rules.keys, self._bare_number, self.faults)
        if part in ("sheet", "weapon") and not remove:
            entries, filled = equipment.with_types(self.sheet, entries, self.rules)
            self.hints += [f"type-{flag}" for flag in filled]
        owned = not (self.is_a_creature or ruling) if self._owned is None else self._owned
        if owned and part == "sheet":
            entries, hints = self.rules.filling.of_a_player(entries)
            self.hints += hints
        self.entries += entries
        before = self.sheet
        if part == "sheet":
            self._apply_to_the_sheet(entries, ruling=ruling)
        else:
            self.sheet = equipment.edit_list(before, part, entries, self.rules, self.faults, remove=remove)
        if not remove:
            self.hints += self.rules.filling.hints(self.sheet, entries)
            self.hints += equipment.distance_hints(before, self.sheet, entries)

    def _apply_to_the_sheet(self, entries: Sequence[Entry], *, ruling: bool) -> None:
        before, keys = self.sheet, self.rules.applied_keys
        filling = self.rules.filling
        sheet = edit_sheet(filling.before(before, entries), entries, keys, self.faults, keep_maximum=ruling)
        sheet = equipment.arm(filling.after(sheet, entries), entries, keys, self.faults)
        if before.weapon.name and fold(before.weapon.name) in [fold(spare.name) for spare in sheet.spare]:
            self.hints.append("weapon-in-hand")
        given = {entry.key for entry in entries if not entry.skill}
        if "status" not in given and given.intersection(_MOVES_STATUS):
            sheet = with_its_status(self.rules, sheet)
        self.sheet = sheet

    def finish(self) -> Sheet:
        """Return the sheet, or refuse it with all its faults."""
        self.faults.check()
        self.rules.check(self.sheet)
        return self.sheet


def with_its_status(rules: SheetRules, sheet: Sheet) -> Sheet:
    """Return a sheet with the status that its HP imply. Setting HP undoes no stabilisation."""
    return replace(sheet, status=rules.status_of(sheet))


def lacks(rules: SheetRules, sheet: Sheet) -> list[str]:
    """List what a sheet cannot do yet, for want of a value. Each has a text, `lacks-<name>`."""
    attack = sheet.weapon.attack
    is_known = not isinstance(attack, str) or sheet.skill(attack) is not None or rules.keys.find(attack)
    missing = {
        "hp": sheet.hp is None,
        "attack": attack is None,
        "attack-skill": not is_known,
        "damage": attack is not None and sheet.weapon.damage is None,
    }
    return [*(name for name, is_missing in missing.items() if is_missing), *rules.lacks(sheet)]


def draw_shared(sheet: Sheet, keys: Vocabulary, roll_die: RollDie) -> Sheet:
    """Draw the numbers that all the copies of a creature share: all but their HP."""
    entries = [_drawn(entry, keys, roll_die) for entry in sheet.to_draw if entry.skill or entry.key != "hp"]
    weapons = list(sheet.weapons)
    for slot, weapon in enumerate(weapons):
        for entry in weapon.to_draw:
            weapons[slot] = set_key(weapons[slot], keys.keys[entry.key], _drawn(entry, keys, roll_die))
    return replace(edit_sheet(sheet, entries, keys, Faults()), weapon=weapons[0], spare=tuple(weapons[1:]))


def draw_the_rest(sheet: Sheet, keys: Vocabulary, roll_die: RollDie) -> Sheet:
    """Draw the sheet's own numbers that are still to be drawn."""
    return edit_sheet(sheet, [_drawn(entry, keys, roll_die) for entry in sheet.to_draw], keys, Faults())


def _drawn(entry: Entry, keys: Vocabulary, roll_die: RollDie) -> Entry:
    """Draw one number. Its highest result was checked when it was written, so this cannot be refused."""
    total = drawn_numbers.formula_of(entry).roll(roll_die).total
    lowest = 0 if entry.skill else lowest_of(keys.keys[entry.key])
    return Entry(entry.key, max(total, lowest), skill=entry.skill)
