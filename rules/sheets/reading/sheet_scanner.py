"""A scanner that remembers the sheet, the section that it is in, and the entries found so far."""

from rules.sheets.keys import Entry, Key, On, Takes, Vocabulary, choose
from rules.sheets.reading import prose, repeats, words
from rules.sheets.reading.lookahead import Connector
from rules.sheets.reading.result import Purpose
from rules.sheets.reading.scanner import Scanner
from rules.sheets.reading.slips import check_spelling
from rules.sheets.reading.tokens import TokenKind
from rules.sheets.reading.words import Section
from rules.sheets.sheet import Sheet
from rules.text import as_number, fold


class SheetScanner(Scanner):
    def __init__(
        self, text: str, vocabulary: Vocabulary, purpose: Purpose, sheet: Sheet | None, *, creature: bool
    ) -> None:
        super().__init__(text, vocabulary, purpose)
        self.skills = {fold(name) for name, _ in sheet.skills} if sheet else set()
        carried = sheet.weapons if sheet and purpose is Purpose.EDIT else ()
        # With `weapon Fusil, attack Fusil`, the name is a skill's.
        self.weapons = {fold(w.name) for w in carried} - {fold(str(w.attack)) for w in carried}
        self.is_armed = sheet is not None and not sheet.weapon.is_blank
        self.items = [item.name for item in sheet.items] if sheet else []
        self._kinds = vocabulary.keys["kind"].choices if creature and "kind" in vocabulary.keys else {}
        self.has_weapons = "weapon" in vocabulary.keys
        self.bare_dice: list[int] = []  # in `found`
        self.section = Section.STATS
        self.section_is_one_line = False
        self.wants_a_weapon = False  # a name alone is one, here
        self.found: list[repeats.Found] = []
        self.given: set[str] = set()

    def open_section(self, section: Section, label_end: int) -> None:
        start, self.at = self.at, label_end + (self.ahead[label_end].kind is TokenKind.OPERATOR)
        if section in (Section.STORY, Section.BELONGINGS):
            self.set_aside(start, self.at)
        self.section, self.section_is_one_line = section, self.ahead[self.at].kind is not TokenKind.LINE
        self.wants_a_weapon = section is Section.WEAPONS

    def add(self, entries: list[Entry], start: int, synonym: str = "") -> None:
        before = start - (self.ahead[start - 1].kind is TokenKind.OPEN)
        in_prose = bool(self.aside) and self.aside[-1][1] == before
        for entry in entries:
            self.found.append(repeats.Found(entry, start, self.at, synonym, in_prose))
            self.given.add(fold(entry.key))
        self.wants_a_weapon = (
            self.section is Section.WEAPONS and len(entries) == 1 and entries[0].key == "weapon"
        )
        if self.section is Section.STORY:
            self.section = Section.STATS

    def signed_value(self, key: Key, join: Connector) -> list[Entry]:
        """Take a value. A sign with no `=` or `:` before it makes it a change, if one can be."""
        figure = self.ahead[join.value_at]
        first, *others = self.value(key, join)
        signed = figure.kind is TokenKind.FIGURE and (
            figure.text[0] in "+-–" or str(first.value).startswith("-")
        )
        number = as_number(str(first.value)) if first.maximum is None and not first.drawn else None
        if signed and number is not None and not join.operator and self.can_change(key, first):
            first = Entry(first.key, number, relative=True)
        return [first, *others]

    def can_change(self, key: Key, entry: Entry) -> bool:
        if key.signed or key.takes is Takes.TEXT:
            return False
        if fold(entry.key) in self.given and key.on in (On.SHEET, On.SKILL):
            return True
        if self.purpose is Purpose.EDIT and key.on is On.SKILL:
            return fold(key.name) in self.skills
        after_a_name = key.on is On.WEAPON and "weapon" in self.given
        return self.purpose is not Purpose.NEW_SHEET and not (after_a_name and self.purpose is Purpose.EDIT)

    def check_label(self, label: str) -> None:
        is_intelligence = fold(label) == "int" and not words.ABILITIES.isdisjoint(
            self.ahead.labels_of_figures
        )
        if self.section is not Section.STORY and fold(label) not in self.skills and not is_intelligence:
            check_spelling(label, self.ahead.vocabulary)

    def skip_prose(self) -> None:
        """Set words aside, up to the next place where an entry may begin."""
        ahead, start = self.ahead, self.at
        at, is_a_condition = start + 1, prose.is_a_condition(ahead, start)
        while is_a_condition and ahead[at].kind not in (
            TokenKind.LINE,
            TokenKind.DOT,
            TokenKind.SYMBOL,
            TokenKind.END,
        ):
            at += 1
        while not prose.ends_here(ahead, self.section, start, at):
            at = ahead.bracket_end(at) or at + 1
        self.at = at
        in_a_list = (
            any(end == start - 1 for _, end in self.aside[-1:]) and ahead[start - 1].kind is TokenKind.COMMA
        )
        kind = choose(ahead.words(start, at), self._kinds)
        if kind and self.section is Section.STATS and not in_a_list:
            self.add([Entry("kind", kind)], start)  # a creature's kind needs no key
            return
        label_end = ahead.label_end(start)
        if ahead[start].kind is TokenKind.WORD and (
            at - start <= 2 or ahead[label_end].kind is TokenKind.OPERATOR
        ):
            self.check_label(ahead.text(start, min(at, label_end)))
            if at - start == 2:
                self.check_label(ahead[start].text)  # `armur lourde`
        self.set_aside(start, at)
