"""Making and changing a game's sheets from what people write, in a fight or out of one."""

import re
from collections.abc import Sequence
from typing import get_args

from msgspec.structs import replace

from rules.dice.formula import RollDie
from rules.refusal import Faults, Refusal
from rules.sheets import drawn_numbers, equipment, gauges, leftovers, named_changes, natures, paste, statline
from rules.sheets.editing import cannot_be_drawn, edit_sheet, lowest_of, set_key
from rules.sheets.effect_lines import with_its_changes
from rules.sheets.gauges import BareNumber
from rules.sheets.keys import Entry, Vocabulary
from rules.sheets.paste import Passage, Purpose, Reading, Subject
from rules.sheets.sheet import Part, Sheet
from rules.sheets.sheet_rules import SheetRules
from rules.text import check_length, clean_name, clean_notes, fold

_LISTS: tuple[Part, ...] = ("action", "item")
_BEFORE_A_SKILL = re.compile(r"^(?:(?:vs\.?|versus|against|contre|jet|de|en) |d['’])+", re.IGNORECASE)
_MORE_THAN_A_SKILL = re.compile(r"\d|\b(?:or|ou|sinon|minor[ée]e?|halved)\b", re.IGNORECASE)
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
    ) -> None:
        """`owned` says whether it is a player's. By default it is, unless it is a creature or is ruled on.

        `bare_number` says what `hp 10` means on a full gauge.
        """
        self.rules = rules
        self.sheet = sheet
        self.entries: list[Entry] = []
        self.applied: list[tuple[Part, Sequence[Entry]]] = []  # as written, before anything was filled in
        self.set_aside: list[str] = []
        self.causes: list[Refusal] = []  # why some of it was
        self.name_found = ""  # the name that a pasted text gives its character
        self.hints: list[str] = []
        self.faults = Faults()
        self.has_secrets = False  # whether a text gave notes, or lines to sort
        self.is_a_creature = is_a_creature
        self._owned = owned
        self._bare_number = "maximum" if is_a_creature else bare_number
        blank = rules.sheet(name=sheet.name, kind=sheet.kind, notes=sheet.notes, origin=sheet.origin)
        self._purpose = Purpose.NEW_SHEET if sheet == blank else Purpose.EDIT

    def write(self, text: str, part: Part = "sheet", *, remove: bool = False) -> None:
        """Read what was typed about the whole sheet or one part of it, and apply it.

        Several lines are a paste. In a single one, a bad value or a misspelt key is a fault.
        """
        with self.faults.gathered():
            reading = paste.read(text, self._subject(part))
            passages = reading.passages
            if not (reading.is_one_line or remove):
                self._take(reading, self._sorted_out(passages))
            elif any(p.lines or p.fault for p in passages) or reading.notes is not None or reading.name:
                self.faults.found += [passage.fault for passage in passages if passage.fault]
                self._take(reading, passages, remove=remove)
                clean_notes("\n".join(reading.notes or ()))
            else:
                self.faults.found += [Refusal("entry", text=piece) for piece in leftovers.of(passages)]

    def paste(self, text: str) -> None:
        """Read a whole sheet. Its notes are added to the present ones, and no line refuses the rest."""
        with self.faults.gathered():
            reading = paste.read(text, self._subject("sheet"))
            if reading.notes:
                notes = dict.fromkeys((*self.sheet.notes.splitlines(), *reading.notes))
                reading = reading._replace(notes=list(notes))
            self._take(reading, self._sorted_out(reading.passages))

    def write_exactly(self, line: str, part: Part = "sheet") -> None:
        """Apply a stat line, as the bot writes them."""
        with self.faults.gathered():
            check_length(line)
            if entries := statline.read(line, self.rules.keys_of(part)):
                self.apply(entries, part)

    def _subject(self, part: Part) -> Subject:
        listed = [each for each in _LISTS if part == each or part not in _LISTS]
        return Subject(
            keys=self.rules.keys_of(part),
            purpose=self._purpose,
            sheet=self.sheet,
            part=part,
            lists={each: self.rules.keys_of(each) for each in listed},
            is_a_creature=self.is_a_creature,
        )

    def _sorted_out(self, passages: list[Passage]) -> list[Passage]:
        """Return the passages, with each that this sheet would refuse as one that was not understood."""
        # A kind or a `below` is tried last, since it may need a value that comes after it.
        understood = sorted((each for each in passages if each.lines), key=self._may_need_another)
        refused = leftovers.refused(understood, self._faults_of)
        return [Passage(each.source, fault=refused[each]) if each in refused else each for each in passages]

    def _may_need_another(self, passage: Passage) -> bool:
        return any(e.key in ("kind", "below") and not e.skill for e in self._entries([passage], "sheet"))

    def _faults_of(self, passages: list[Passage]) -> list[Refusal]:
        trial = SheetDraft(self.rules, self.sheet, is_a_creature=self.is_a_creature, bare_number="maximum")
        trial._apply_all(passages)
        if passages and self._may_need_another(passages[-1]):
            with trial.faults.gathered():
                trial._check_whole()
        return trial.faults.found

    def _take(self, reading: Reading, passages: list[Passage], *, remove: bool = False) -> None:
        self.hints += [hint for passage in passages for hint in passage.hints]
        self._apply_all(passages, remove=remove)
        left = leftovers.of(passages)
        self.name_found = reading.name
        self.causes += [passage.fault for passage in passages if passage.fault]
        if reading.notes is not None:
            notes, overflow = leftovers.fitting_notes(reading.notes)
            self.sheet, left = replace(self.sheet, notes=notes), [*left, *overflow]
        self.has_secrets |= bool(reading.notes or left)
        self.set_aside += left
        if not remove:
            self.sheet = leftovers.kept(self.sheet, left)

    def _entries(self, passages: Sequence[Passage], part: Part) -> list[Entry]:
        texts = (text for passage in passages for about, text in passage.lines if about == part)
        return [entry for text in texts for entry in statline.read(text, self.rules.keys_of(part))]

    def _apply_all(self, passages: Sequence[Passage], *, remove: bool = False) -> None:
        for part in get_args(Part):
            if entries := self._entries(passages, part):
                self.apply(entries, part, remove=remove)

    def apply(
        self, entries: Sequence[Entry], part: Part = "sheet", *, remove: bool = False, ruling: bool = False
    ) -> None:
        """Apply entries that are already read, with whatever the game fills in."""
        if not self.is_a_creature:
            self.faults.found += [cannot_be_drawn(entry) for entry in entries if entry.drawn]
            entries = [entry for entry in entries if not entry.drawn]
        entries = [each for entry in entries for each in self._spelt_out(entry, part)]
        self.applied.append((part, entries))
        if part == "sheet" and not ruling:
            entries = gauges.with_maxima(self.sheet, entries, self.rules.keys, self._bare_number, self.faults)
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

    def _spelt_out(self, entry: Entry, part: Part) -> list[Entry]:
        """Put a text that is more than a name or a note in its exact form."""
        key = None if entry.skill else self.rules.keys_of(part).keys.get(entry.key)
        if key is None or key.holds in ("name", "note"):
            return [entry]
        if entry.value is None:
            return [entry, Entry("below", None)] if key.name == "form" else [entry]
        with self.faults.gathered():
            if key.holds == "natures":
                return [replace(entry, value=natures.written(natures.listed(str(entry.value))))]
            if key.holds == "nature":
                return [replace(entry, value=natures.single(str(entry.value)))]
            if key.holds == "skill":
                return [replace(entry, value=_skill_alone(str(entry.value)))]
            spelt = with_its_changes(self.rules.keys, entry)
            if not named_changes.read(str(spelt[0].value)).entries:
                self.hints.append("effect-label")
            return spelt
        return []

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
        self._check_whole()
        return self.sheet

    def _check_whole(self) -> None:
        if self.sheet.below and not self.sheet.form:
            raise Refusal("below-alone")
        self.rules.check(self.sheet)


def _skill_alone(text: str) -> str:
    """Return the skill of `vs Will`, or refuse `Will -20`, which no target would have."""
    name = _BEFORE_A_SKILL.sub("", text).rstrip(".")
    if not name or _MORE_THAN_A_SKILL.search(name):
        raise Refusal("save-unread", text=text)
    return name


def with_its_status(rules: SheetRules, sheet: Sheet) -> Sheet:
    """Return a sheet with the status that its HP imply. Setting HP undoes no stabilisation."""
    return sheet if sheet.has_got_away else replace(sheet, status=rules.status_of(sheet))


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


def draw_items(sheet: Sheet, keys: Vocabulary, roll_die: RollDie) -> Sheet:
    """Draw how many of each item one copy of a creature carries."""
    items = list(sheet.items)
    for at, item in enumerate(items):
        for entry in item.to_draw:
            items[at] = set_key(item, keys.keys[entry.key], _drawn(entry, keys, roll_die))
    return replace(sheet, items=tuple(items))


def _drawn(entry: Entry, keys: Vocabulary, roll_die: RollDie) -> Entry:
    """Draw one number. Its highest result was checked when it was written, so this cannot be refused."""
    total = drawn_numbers.formula_of(entry).roll(roll_die).total
    lowest = 0 if entry.skill else lowest_of(keys.keys[entry.key])
    return Entry(entry.key, max(total, lowest), skill=entry.skill)
