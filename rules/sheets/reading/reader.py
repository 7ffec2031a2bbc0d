"""Reading a stat line or a pasted sheet, an entry at a time.

What is clear is read, what is not ours is set aside, and what is ambiguous is a fault.
"""

from rules import limits
from rules.refusal import Refusal
from rules.sheets.keys import Key, Vocabulary
from rules.sheets.reading import (
    abilities,
    bare_dice,
    figures,
    keyed,
    labelled,
    lines,
    notes,
    repeats,
    values,
    words,
)
from rules.sheets.reading.lookahead import Connector
from rules.sheets.reading.result import ListedLine, Purpose, Reading
from rules.sheets.reading.sheet_scanner import SheetScanner
from rules.sheets.reading.tokens import TokenKind, unquoted
from rules.sheets.reading.words import Section
from rules.sheets.sheet import Sheet

_MOST_LINES = limits.TECHNIQUES + limits.ITEMS


class Reader(SheetScanner):
    def __init__(
        self,
        text: str,
        vocabulary: Vocabulary,
        purpose: Purpose,
        sheet: Sheet | None,
        *,
        creature: bool,
        takes_lines: bool = False,
    ) -> None:
        super().__init__(text, vocabulary, purpose, sheet, creature=creature)
        self._takes_lines = takes_lines

    def read(self) -> Reading:
        while self.ahead[self.at].kind is not TokenKind.END:
            start = self.at
            with self.reading.faults.gathered():
                self._entry()
            self.at = max(self.at, start + 1)
        self._check_bare_dice()
        found = repeats.synonyms_as_skills(self.found, self.ahead.vocabulary)
        for each in repeats.doubtful(found):
            self.set_aside(each.start, each.end)
            found.remove(each)
        self.reading.entries = [each.entry for each in found]
        if self.purpose in (Purpose.NEW_SHEET, Purpose.EDIT):
            for each in repeats.overruled(found, self.ahead.vocabulary):
                self.set_aside(each.start, each.end)
        self.reading.set_aside = self.all_set_aside() + self.reading.set_aside
        return self.reading

    def _entry(self) -> None:
        kind = self.ahead[self.at].kind
        if kind is TokenKind.LINE:
            self._new_line()
        elif naming := abilities.bare_name_at(self.ahead, self.at):
            self._bare_name(naming)
        elif kind is TokenKind.FIGURE:
            figures.read(self)
        elif kind is TokenKind.QUOTED:
            labelled.read_quoted(self)
        elif kind is TokenKind.WORD and not self._joins_two_entries():
            # Each reads nothing and says so, unless the words are its own.
            is_read = (
                self._notes()
                or self._heading()
                or self._name()
                or self._techniques_note()
                or keyed.read(self)
                or self._action_or_item()
                or self._roll()
                or labelled.read(self)
            )
            if not is_read:
                self.skip_prose()

    def _joins_two_entries(self) -> bool:
        """`or` is also French for gold, so it only joins weapons: `Bite 1d6 or sword 1d8`."""
        ahead, at = self.ahead, self.at
        is_an_alternative = ahead[at].text in words.ALTERNATIVES and ahead.word(at + 1)
        return ahead.word(at) in words.CONJUNCTIONS or bool(is_an_alternative and "weapon" in self.given)

    def _new_line(self) -> None:
        is_blank = self.ahead[self.at + 1].kind is TokenKind.LINE
        if self.section_is_one_line or (
            is_blank and self.section is not Section.STORY and not self.wants_a_weapon
        ):
            self.section, self.section_is_one_line = Section.STATS, False
        self.wants_a_weapon = self.section is Section.WEAPONS

    def _heading(self) -> bool:
        ahead, end = self.ahead, self.at + 1
        section = words.HEADINGS.get(ahead.word(self.at))
        stands_alone = (
            ahead[end].kind in (TokenKind.OPERATOR, TokenKind.LINE, TokenKind.SYMBOL, TokenKind.DASH)
            or ahead[end].after_markdown
        )
        is_a_skill = (
            ahead.has_figure(end)
            and ahead[end + 1].kind is not TokenKind.LINE
            and ahead[ahead.join(end).value_at + 1].kind is not TokenKind.WORD
        )
        if (
            section is None
            or ahead.key_at(self.at)
            or not stands_alone
            or is_a_skill
            or self.purpose in (Purpose.RULING, Purpose.CHANGES)
        ):
            return False
        self.open_section(section, end)
        return True

    def _name(self) -> bool:
        ahead, start = self.ahead, self.at
        end = next(
            (end for end in (start + 3, start + 2, start + 1) if ahead.words(start, end) in words.NAME), None
        )
        if end is None or ahead.key_at(start) or self.reading.name:
            return False
        at = end + (ahead[end].kind in (TokenKind.OPERATOR, TokenKind.DASH))
        if ahead[at].kind not in (TokenKind.WORD, TokenKind.QUOTED) or (
            at == end and not ahead[at].after_markdown
        ):
            return False
        self.at = at + 1 if ahead[at].kind is TokenKind.QUOTED else self.phrase_end(at)
        self.reading.name = (
            unquoted(ahead[at]) if ahead[at].kind is TokenKind.QUOTED else ahead.text(at, self.at)
        )
        return True

    def _notes(self) -> bool:
        is_a_sheet = self.has_weapons and self.purpose in (Purpose.NEW_SHEET, Purpose.EDIT)
        found = notes.notes_at(self.ahead, self.at, self.section, self.skills) if is_a_sheet else None
        if found is None:
            return False
        start, (text, self.at) = self.at, found
        self.reading.notes = notes.clean_notes(f"{self.reading.notes or ''}\n{text}")
        keys = map(self.ahead.key_at, range(start + 1, self.at))
        if any(key and self.ahead.has_figure(key.end) for key in keys):
            self.reading.hints.append("notes-to-the-end")
        return True

    def _techniques_note(self) -> bool:
        start, found = self.at, self.ahead.key_at(self.at)
        if found is None or found.key.name != "note":
            return False
        if note := abilities.note_at(self.ahead, found.end, self._is_all_entries):
            text, self.at = note
            self.add([values.from_words(found.key, text)], start)
        return note is not None

    def _is_all_entries(self, text: str) -> bool:
        naming = "item" if "item" in self.ahead.vocabulary.keys else "action"
        reading = Reader(
            f"{naming} X, {text}", self.ahead.vocabulary, self.purpose, None, creature=False
        ).read()
        is_clean = not (reading.set_aside or reading.faults.found)
        return is_clean and len(reading.entries) > 1 and not any(entry.skill for entry in reading.entries)

    def _action_or_item(self) -> bool:
        """It is read apart, or its damage would be taken for the weapon's."""
        ahead, start = self.ahead, self.at
        part = lines.part_at(ahead, start) if self.has_weapons else None
        if part is None:
            return False
        if len(self.reading.lines) >= _MOST_LINES:
            self.at = lines.line_end(ahead, start)
            raise Refusal(
                "too-many", what=f"{part}s", limit=limits.ITEMS if part == "item" else limits.TECHNIQUES
            )
        in_prose = self.section in (Section.STORY, Section.BELONGINGS)
        is_sure = not in_prose and lines.has_keys(ahead, start)
        may_be_one = lines.is_plainly_named(ahead, start) and (
            not in_prose or lines.begins_a_line(ahead, start)
        )
        if self._takes_lines and (is_sure or may_be_one):
            self.at = lines.end_of(ahead, start)
            self.reading.lines.append(ListedLine(part, ahead.text(start, self.at), is_sure))
            return True
        if in_prose:
            return False
        if is_sure:
            self.at = lines.line_end(ahead, start)
            raise Refusal("own-line", text=ahead.text(start, self.phrase_end(start + 1)), part=part)
        self.reading.hints.append(f"own-line-{part}")
        self.skip_prose()
        return True

    def _bare_name(self, key: Key) -> None:
        start = self.at
        if key.name == "item":
            self.add(abilities.read_item(self, start, self.items), start)
        else:
            self.add([abilities.read_name(self, key, Connector(start))], start)

    def _roll(self) -> bool:
        start = self.at
        if entry := abilities.read_roll(self):
            self.add([entry], start)
        return entry is not None

    def _check_bare_dice(self) -> None:
        entries = [each.entry for each in self.found]
        for at in self.bare_dice:
            if not bare_dice.are_harm(entries, at):
                self.reading.faults.found.append(Refusal("harm-or-heal", dice=str(entries[at].value)))
