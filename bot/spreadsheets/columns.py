"""What each column of a table is for, judged by its heading and by all its cells.

An unknown heading is a skill's if it stands over numbers. Otherwise its column is set aside, and so is one
most of whose cells are no values of ours, as it was made for another game. In any other, a bad cell is a
fault if it is a key's, and is set aside if it might be anything.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence

from msgspec import Struct, field
from msgspec.structs import replace

from bot.spreadsheets import headings
from bot.spreadsheets.formats.cells import Row, Unreadable, is_blank
from bot.spreadsheets.headings import Meaning, Role, figures_under
from bot.spreadsheets.layout import DataTable
from bot.spreadsheets.values import FIGURES, CellReading, value_of
from rules import Refusal
from rules.sheets import natures
from rules.sheets.keys import Key, On, Takes, word_key
from rules.sheets.sheet_rules import SheetRules
from rules.sheets.statline.slips import check_spelling
from rules.text import fold

_ASIDE = Meaning(Role.ASIDE)
_A_HABIT = 3  # fewer bad cells under a key's heading are mistakes
_A_WORD = 5  # letters: a shorter heading is one slip away from too many keys
_A_NAME = 3  # words
_AVANTAGES = ("0", "5", "10")
_DICE = re.compile(r"(?<![^\W\d])d ?[\d%]", re.IGNORECASE)
_BOUND = re.compile(r"\(?(?<![^\W_])(min|max)(?:i|imum)?(?![^\W_])\.?\)?", re.IGNORECASE)
# These say that a cell was meant for us, and what to correct.
_MEANT_FOR_US = ("formula-range", "file-date", "file-error", "file-formula", "near-miss")


class Column(Struct):
    heading: str
    cells: Counter[str]
    rules: SheetRules
    exact: bool
    meaning: Meaning = _ASIDE
    forgiving: bool = False  # whether a bad cell is set aside
    slip: Refusal | None = None  # in its heading
    _values: dict[tuple[str, bool], CellReading] = field(default_factory=dict)

    def take_as(self, meaning: Meaning) -> None:
        self.meaning, self._values = meaning, {}

    def value(self, cell: str) -> CellReading:
        """Read a cell as this column means it. A column repeats itself, so each text is read once."""
        known = cell, isinstance(cell, Unreadable)
        if known not in self._values:
            self._values[known] = value_of(cell, self.meaning, self.rules, exact=self.exact)
        return self._values[known]

    def count(self, test: Callable[[str], object]) -> int:
        return sum(times for cell, times in self.cells.items() if test(cell))

    def mostly(self, test: Callable[[str], object]) -> bool:
        return 2 * self.count(test) > self.cells.total()

    def is_foreign(self, cell: str) -> bool:
        """Tell whether a cell is at fault in a way that suggests another game."""
        return any(fault.code not in _MEANT_FOR_US for fault in self.value(cell).faults)


class Columns(dict[int, Column]):
    """The columns that have anything in them, by position, for the records of one game."""

    def __init__(self, table: DataTable, records: Sequence[Row], rules: SheetRules, *, exact: bool) -> None:
        self.rules, self.exact = rules, exact
        cells: dict[int, Counter[str]] = defaultdict(Counter)
        for record in records:
            for at, cell in record.cells.items():
                if at != table.name_column and not is_blank(cell):
                    cells[at][cell] += 1
        meanings = _meanings(table, rules, exact=exact)
        self._named = {(m.key.name, m.slot) for m in meanings.values() if m.key and not m.loose}
        self._keys = {m.key.name for m in meanings.values() if m.key}
        self._skills = {fold(m.skill or table.heading(at)) for at, m in meanings.items()}
        self.of_kinds = next((at for at, m in meanings.items() if m.key and m.key.name == "kind"), -1)
        self._has_stats = any(m.role is Role.STATS for m in meanings.values())
        # An export has its keys before its actions, and its skills, unmarked in 1.0 and 1.1, after them.
        last_key = next((at for at, m in meanings.items() if m.role is Role.ACTIONS), 0)
        for at in sorted(cells):
            self[at], meaning = Column(table.heading(at), cells[at], rules, exact), meanings.get(at, _ASIDE)
            if meaning.key and meaning.key.may_name_a_skill and not (exact and at < last_key):
                self._settle_key_or_skill(self[at], meaning, meaning.key)
            else:
                self._settle(self[at], meaning)

    def _settle(self, column: Column, meaning: Meaning) -> None:
        column.take_as(meaning)
        match meaning.role:
            case Role.KEY if meaning.key:
                self._settle_key(column, meaning.key)
            case Role.UNKNOWN if headings.may_hold_items(column.heading):
                self._settle_items(column)
            case Role.UNKNOWN:
                self._settle_unknown(column)
            case Role.STATS if not self.exact and column.mostly(column.is_foreign):
                if column.cells.total() >= _A_HABIT or not column.count(_has_a_digit):
                    column.take_as(_ASIDE)
            case Role.ACTIONS if not self.exact and not column.mostly(self._names_an_action):
                column.take_as(_ASIDE)
            case Role.NOTES:
                column.forgiving = True
            case Role.NAME:
                column.take_as(_ASIDE)
            case Role.SYSTEM if not self.exact:
                column.take_as(_ASIDE)

    def _settle_key(self, column: Column, key: Key) -> None:
        meaning = column.meaning
        column.forgiving = key.name == "kind" or (key.takes is Takes.CHOICE and not self.exact)
        if self.exact:
            return
        if meaning.loose and (key.name, meaning.slot) in self._named:
            self._settle_unknown(column)
        elif key.name == "attack" and column.mostly(self._describes_a_weapon):
            column.take_as(meaning._replace(role=Role.ATTACKS, key=None, loose=False))
        elif self._means_something_else(column, key):
            column.take_as(_ASIDE)
        elif key.takes is Takes.FLAG and self._is_another_games(column, key):
            self._settle_skill(column)  # `Esquive 40 %`
            if column.meaning is _ASIDE and key.name == "ranged":  # the d20 books' heading beside `Melee`
                column.take_as(Meaning(Role.ATTACKS, key))
        elif self._is_another_games(column, key):
            column.take_as(_ASIDE)
        else:
            self._named.add((key.name, meaning.slot))

    def _settle_key_or_skill(self, column: Column, meaning: Meaning, key: Key) -> None:
        """Take a heading that has other uses for the key only where its cells agree."""
        is_a_skill = self.exact and column.mostly(lambda cell: _is_a_figure(column, cell))
        column.take_as(meaning)
        column.forgiving = True
        if is_a_skill or not column.mostly(lambda cell: self._suits(key, column, cell)):
            if self.exact or not headings.is_no_skill(column.heading):
                self._settle_skill(column)
            else:
                column.take_as(_ASIDE)

    def _suits(self, key: Key, column: Column, cell: str) -> bool:
        value = column.value(cell)
        if value.faults or any(entry.drawn for entry in value.entries):
            return False
        match key.name:
            case "bonus" | "critical":  # a d20's `Critical 20` is something else
                return cell.strip("+% ") in _AVANTAGES
            case "effect":
                name = cell.partition("(")[0]
                return len(name.split()) <= _A_NAME and not _has_a_digit(name)
            case "weak" | "resistant" | "immune":
                return len(cell.split()) <= 2 * _A_NAME and not _has_a_digit(cell)
            case "nature":  # a bestiary's is more often the creature's own
                return natures.is_usual(cell)
            case "form":
                return cell.endswith(")") and _has_a_digit(cell)
            case "below":
                return "form" in self._keys
            case "rounds":
                return "effect" in self._keys
            case "reach" | "range":
                return "%" not in cell and not self._keys.isdisjoint(("weapon", "attack", "damage"))
            case "radius":  # with no area and no unit, it is a skill
                return "%" not in cell and ("area" in self._keys or not cell.isdigit())
        return True

    def _settle_items(self, column: Column) -> None:
        if column.mostly(lambda cell: _is_a_figure(column, cell)):
            self._settle_skill(column)
        else:
            column.take_as(Meaning(Role.ITEMS))

    def _is_another_games(self, column: Column, key: Key) -> bool:
        foreign = column.count(column.is_foreign)
        if foreign == column.cells.total() and (key.takes not in FIGURES or key.unit):
            return True
        return not column.forgiving and foreign >= _A_HABIT and column.mostly(column.is_foreign)

    def _means_something_else(self, column: Column, key: Key) -> bool:
        """Elsewhere, `Wounds 12` is HP and `Attack 1d6` is damage."""
        if key.takes is Takes.NOTES:
            return self._keys.isdisjoint(("hp", "max hp")) and column.mostly(str.isdigit)
        is_drawn = key.name == "attack" and column.mostly(lambda cell: _draws_dice(column.value(cell)))
        return is_drawn and "damage" not in self._keys

    def _describes_a_weapon(self, cell: str) -> bool:
        is_a_skill = fold(cell) in self._skills or (self._has_stats and not _has_a_digit(cell))
        is_words = any(word.strip(",.:()").isalpha() and len(word) > 3 for word in cell.split())
        is_a_figure = cell[0].isdigit() and not _DICE.search(cell)  # `4 dice`
        return (is_words or cell.isalpha()) and not (is_a_figure or is_a_skill or self.rules.keys.find(cell))

    def _names_an_action(self, cell: str) -> bool:
        key = self.rules.technique_keys.find(cell.replace("=", " ").replace(":", " ").strip().split(" ")[0])
        return key is not None and key.name == "action"

    def _settle_unknown(self, column: Column) -> None:
        try:
            check_spelling(column.heading, self.rules.keys)
        except Refusal as slip:
            meant = next(key for key in self.rules.keys.keys.values() if key.label == slip.facts["key"])
            column.take_as(Meaning(Role.KEY, meant))
            would_do = meant.takes is not Takes.TEXT and not column.mostly(column.is_foreign)
            if would_do and len(column.heading) >= _A_WORD and meant.name not in self._keys:
                column.slip = Refusal("file-slip", text=column.heading, key=meant.label)
                column.take_as(_ASIDE)
                return
        self._settle_skill(column)

    def _settle_skill(self, column: Column) -> None:
        column.take_as(Meaning(Role.SKILL, skill=column.heading))
        column.forgiving = not self.exact

        def is_no_skill(cell: str) -> bool:
            if not _has_a_digit(cell[:3]) and not self.exact:
                return True
            value = column.value(cell)
            return bool(value.faults or (not self.exact and (value.set_aside or _draws_dice(value))))

        is_yes_or_no = column.cells.keys() <= {"0", "1"} and column.cells["0"] >= _A_HABIT
        is_doubtful = headings.is_no_skill(column.heading) and column.count(is_no_skill)
        if column.mostly(is_no_skill) or is_doubtful or (is_yes_or_no and not self.exact):
            column.take_as(_ASIDE)


def join_min_and_max(table: DataTable) -> DataTable:
    """Join two columns such as `PV min` and `PV max` into one of spans, to be drawn.

    Beside a plain `PV` they are something else, and damage is dice, never a span.
    """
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
    records = [_with_spans(record, pairs) for record in table.records]
    return replace(table, header=table.header._replace(cells=header), records=records)


def _with_spans(record: Row, lows: dict[int, int]) -> Row:
    cells = dict(record.cells)
    for high in lows.keys() & cells.keys():
        ends = [cell for cell in (cells.get(lows[high]), cells.pop(high)) if cell and not is_blank(cell)]
        if ends:
            unreadable = (cell for cell in ends if isinstance(cell, Unreadable))
            cells[lows[high]] = next(unreadable, "-".join(dict.fromkeys(ends)))
    return record._replace(cells=cells or record.cells)


def _meanings(table: DataTable, rules: SheetRules, *, exact: bool) -> dict[int, Meaning]:
    """A weapon's columns go with the number in their heading, or else with the weapon before them."""
    meanings, slot, previous = {}, 1, None
    named: set[int] = set()
    for at in table.header.cells:
        if at == table.name_column:
            continue
        meaning = headings.meaning(table.heading(at), rules.keys, exact=exact)
        if (key := meaning.key) and key.on is On.WEAPON:
            if meaning.slot and key is not previous:  # `Arme 1, Arme 2, Attaque` is still about the first
                slot = meaning.slot
            while not meaning.slot and key.name == "weapon" and slot in named:
                slot += 1
            meaning = meaning._replace(slot=meaning.slot or slot)
            if key.name == "weapon":
                named.add(meaning.slot)
        meanings[at], previous = meaning, key
    return meanings


def _is_a_figure(column: Column, cell: str) -> bool:
    """Whether a skill could have this value."""
    if not _has_a_digit(cell[:3]):
        return False
    value = value_of(cell, Meaning(Role.SKILL, skill="?"), column.rules, exact=True)
    return not (value.faults or value.set_aside)


def _has_a_digit(cell: str) -> bool:
    return any(map(str.isdigit, cell))


def _draws_dice(value: CellReading) -> bool:
    return any(entry.drawn and _DICE.search(str(entry.value)) for entry in value.entries)
