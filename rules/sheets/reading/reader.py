"""Reading a stat line or a pasted sheet, an entry at a time.

What is clear is read, what is not ours is set aside, and what is ambiguous is a fault.
"""

from dataclasses import replace

from rules import limits
from rules.refusal import Refusal
from rules.sheets.keys import DISTANCES, NOTHING, Entry, Key, On, Takes, Vocabulary, choose
from rules.sheets.reading import (
    abilities,
    bare_dice,
    lines,
    namesakes,
    notes,
    prose,
    repeats,
    values,
    weapons,
    words,
)
from rules.sheets.reading.lookahead import Join, KeyAt
from rules.sheets.reading.result import Line, Purpose, Reading
from rules.sheets.reading.scanner import Scanner
from rules.sheets.reading.slips import check_spelling
from rules.sheets.reading.tokens import NUMERIC, Kind, unquoted
from rules.sheets.reading.words import Section
from rules.sheets.sheet import Sheet
from rules.text import as_number, clean_name, fold

_MOST_LINES = limits.TECHNIQUES + limits.ITEMS


class Reader(Scanner):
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
        super().__init__(text, vocabulary, purpose)
        self._skills = {fold(name) for name, _ in sheet.skills} if sheet else set()
        carried = sheet.weapons if sheet and purpose is Purpose.EDIT else ()
        # With `weapon Fusil, attack Fusil`, the name is a skill's.
        self._weapons = {fold(w.name) for w in carried} - {fold(str(w.attack)) for w in carried}
        self._is_armed = sheet is not None and sheet.weapon != type(sheet.weapon)()
        self._items = [item.name for item in sheet.items] if sheet else []
        self._kinds = vocabulary.keys["kind"].choices if creature and "kind" in vocabulary.keys else {}
        self._has_weapons = "weapon" in vocabulary.keys
        self._takes_lines = takes_lines
        self._bare_dice: list[int] = []  # in `_found`
        self._section = Section.STATS
        self._section_is_one_line = False
        self._wants_a_weapon = False  # a name alone is one, here
        self._found: list[repeats.Found] = []
        self._given: set[str] = set()

    def read(self) -> Reading:
        while (token := self.ahead[self.at]).kind is not Kind.END:
            start = self.at
            with self.reading.faults.gathered():
                if token.kind is Kind.LINE:
                    self._new_line()
                elif naming := abilities.bare_name_at(self.ahead, start):
                    self._bare_name(naming)
                elif token.kind is Kind.FIGURE:
                    self._figure_first()
                elif token.kind is Kind.QUOTED:
                    self._quoted()
                elif token.kind is Kind.WORD and not self._joins_two_entries():
                    _ = (
                        self._notes()
                        or self._heading()
                        or self._name()
                        or self._keyed()
                        or self._action_or_item()
                        or self._roll()
                        or self._labelled()
                        or self._prose()
                    )
            self.at = max(self.at, start + 1)
        self._check_bare_dice()
        found = repeats.synonyms_as_skills(self._found, self.ahead.vocabulary)
        for each in repeats.doubtful(found):
            self.set_aside(each.start, each.end)
            found.remove(each)
        self.reading.entries = [each.entry for each in found]
        if self.purpose in (Purpose.NEW_SHEET, Purpose.EDIT):
            for each in repeats.overruled(found, self.ahead.vocabulary):
                self.set_aside(each.start, each.end)
        self.reading.set_aside = self.all_set_aside() + self.reading.set_aside
        return self.reading

    def _joins_two_entries(self) -> bool:
        """`or` is also French for gold, so it only joins weapons: `Bite 1d6 or sword 1d8`."""
        ahead, at = self.ahead, self.at
        is_an_alternative = ahead[at].text in words.ALTERNATIVES and ahead.word(at + 1)
        return ahead.word(at) in words.CONJUNCTIONS or bool(is_an_alternative and "weapon" in self._given)

    # Sections

    def _new_line(self) -> None:
        is_blank = self.ahead[self.at + 1].kind is Kind.LINE
        if self._section_is_one_line or (
            is_blank and self._section is not Section.STORY and not self._wants_a_weapon
        ):
            self._section, self._section_is_one_line = Section.STATS, False
        self._wants_a_weapon = self._section is Section.WEAPONS

    def _heading(self) -> bool:
        ahead, end = self.ahead, self.at + 1
        section = words.HEADINGS.get(ahead.word(self.at))
        stands_alone = (
            ahead[end].kind in (Kind.OPERATOR, Kind.LINE, Kind.SYMBOL, Kind.DASH) or ahead[end].after_markdown
        )
        is_a_skill = (
            ahead.has_figure(end)
            and ahead[end + 1].kind is not Kind.LINE
            and ahead[ahead.join(end).value_at + 1].kind is not Kind.WORD
        )
        if (
            section is None
            or ahead.key_at(self.at)
            or not stands_alone
            or is_a_skill
            or self.purpose in (Purpose.RULING, Purpose.CHANGES)
        ):
            return False
        self._open(section, end)
        return True

    def _open(self, section: Section, label_end: int) -> None:
        start, self.at = self.at, label_end + (self.ahead[label_end].kind is Kind.OPERATOR)
        if section in (Section.STORY, Section.BELONGINGS):
            self.set_aside(start, self.at)
        self._section, self._section_is_one_line = section, self.ahead[self.at].kind is not Kind.LINE
        self._wants_a_weapon = section is Section.WEAPONS

    # Entries

    def _add(self, entries: list[Entry], start: int, synonym: str = "") -> None:
        before = start - (self.ahead[start - 1].kind is Kind.OPEN)
        in_prose = bool(self._aside) and self._aside[-1][1] == before
        for entry in entries:
            self._found.append(repeats.Found(entry, start, self.at, synonym, in_prose))
            self._given.add(fold(entry.key))
        self._wants_a_weapon = (
            self._section is Section.WEAPONS and len(entries) == 1 and entries[0].key == "weapon"
        )
        if self._section is Section.STORY:
            self._section = Section.STATS

    def _bare_name(self, key: Key) -> None:
        start = self.at
        if key.name == "item":
            self._add(abilities.read_item(self, start, self._items), start)
        else:
            self._add([abilities.read_name(self, key, Join(start))], start)

    def _roll(self) -> bool:
        start = self.at
        if entry := abilities.read_roll(self):
            self._add([entry], start)
        return entry is not None

    def _bare_value(self) -> bool:
        """In an action or an item, `70%` is its skill, and dice may be its harm."""
        ahead, start, keys = self.ahead, self.at, self.ahead.vocabulary.keys
        stands_alone = not ahead.word(start + 1) or ahead.ends_an_entry(start + 1) or ahead.key_at(start + 1)
        if "harm" not in keys or not stands_alone or ahead[start].text[0] in "+-–":
            return False
        if values.is_a_chance(ahead[start].text):
            self._add(self.figure(keys["skill"]), start)
        elif values.has_dice(ahead[start].text):
            self._add(self.figure(keys["harm"]), start)
            self._bare_dice.append(len(self._found) - 1)
        return self.at > start

    def _check_bare_dice(self) -> None:
        entries = [each.entry for each in self._found]
        for at in self._bare_dice:
            if not bare_dice.are_harm(entries, at):
                self.reading.faults.found.append(Refusal("harm-or-heal", dice=str(entries[at].value)))

    def _name(self) -> bool:
        ahead, start = self.ahead, self.at
        end = next(
            (end for end in (start + 3, start + 2, start + 1) if ahead.words(start, end) in words.NAME), None
        )
        if end is None or ahead.key_at(start) or self.reading.name:
            return False
        at = end + (ahead[end].kind in (Kind.OPERATOR, Kind.DASH))
        if ahead[at].kind not in (Kind.WORD, Kind.QUOTED) or (at == end and not ahead[at].after_markdown):
            return False
        self.at = at + 1 if ahead[at].kind is Kind.QUOTED else self.phrase_end(at)
        self.reading.name = unquoted(ahead[at]) if ahead[at].kind is Kind.QUOTED else ahead.text(at, self.at)
        return True

    def _notes(self) -> bool:
        is_a_sheet = self._has_weapons and self.purpose in (Purpose.NEW_SHEET, Purpose.EDIT)
        found = notes.notes_at(self.ahead, self.at, self._section, self._skills) if is_a_sheet else None
        if found is None:
            return False
        start, (text, self.at) = self.at, found
        self.reading.notes = notes.clean_notes(f"{self.reading.notes or ''} {text}")
        keys = map(self.ahead.key_at, range(start + 1, self.at))
        if any(key and self.ahead.has_figure(key.end) for key in keys):
            self.reading.hints.append("notes-to-the-end")
        return True

    def _keyed(self) -> bool:
        ahead, start = self.ahead, self.at
        found = ahead.key_at(start)
        if found is None:
            return False
        if found.key.name == "note" and (note := abilities.note_at(ahead, found.end, self._is_all_entries)):
            text, self.at = note
            self._add([values.from_words(found.key, text)], start)
            return True
        is_a_name = found.key.name in abilities.NAMED and found.key.on is On.TECHNIQUE
        if not is_a_name and prose.is_not_the_key(ahead, start, self._section, self._skills, found):
            return False
        if found.key.name in DISTANCES:
            if not self._is_a_distance(found):
                return False
        elif found.key.modest and namesakes.is_a_skill(
            ahead,
            start,
            found,
            self._section,
            skills=self._skills,
            given=self._given,
            is_armed=self._is_armed,
        ):
            return False
        key, end = self._past_a_remark(found)
        join = self._join_after(key, end)
        token = ahead[join.value_at]
        if key.takes is not Takes.FLAG and token.kind not in (Kind.WORD, Kind.FIGURE, Kind.QUOTED):
            self._left_empty(key, end, join)
        elif key.name == "item" and join.operator not in ("+=", "-="):
            self._add(abilities.read_item(self, join.value_at, self._items), start)
        elif key.name in abilities.NAMED and token.kind is not Kind.QUOTED:
            self._add([abilities.read_name(self, key, join)], start)
        elif key.name == "weapon" and token.kind is not Kind.QUOTED and not choose(token.text, NOTHING):
            # In `arme de poing`, the key is the name's first word.
            first = start if ahead.word(end) in ("a", "de") else join.value_at
            self._add(
                weapons.read_weapon(self, first, self.phrase_end(join.value_at), known_weapon=True), start
            )
        elif key.name == "weapon" and token.kind is not Kind.QUOTED:
            self.at = join.value_at + 1
            self.set_aside(start, self.at)
        else:
            self._add(self._signed_value(key, join), start, ahead.text(start, end) * found.by_synonym)
            if key.on is On.SHEET and self._section in (Section.WEAPONS, Section.BELONGINGS):
                self._section = Section.STATS
        return True

    def _is_a_distance(self, found: KeyAt) -> bool:
        """In `Sort de feu, portée 30`, it is not that of the sabre above."""
        last, keys = self._found[-1] if self._found else None, self.ahead.vocabulary.keys
        aside_end = self._aside[-1][1] if self._aside else 0
        in_prose = aside_end > (last.end if last else 0)
        follows_one = last is not None and not last.entry.skill and keys[last.entry.key].on is On.WEAPON
        precedes_one = last is None and any(
            self.ahead.key_counts[key] for key in ("weapon", "attack", "damage")
        )
        rolled = {fold(str(each.entry.value)) for each in self._found if each.entry.key == "attack"}
        is_an_edit = self._is_armed and self.purpose is not Purpose.NEW_SHEET
        of_a_weapon = not in_prose and (follows_one or precedes_one or is_an_edit)
        return namesakes.is_a_distance(
            self.ahead,
            self.at,
            found,
            self._section,
            skills=self._skills | rolled,
            given=self._given,
            of_a_weapon=of_a_weapon,
        )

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
        part = lines.part_at(ahead, start) if self._has_weapons else None
        if part is None:
            return False
        if len(self.reading.lines) >= _MOST_LINES:
            self.at = lines.line_end(ahead, start)
            raise Refusal(
                "too-many", what=f"{part}s", limit=limits.ITEMS if part == "item" else limits.TECHNIQUES
            )
        in_prose = self._section in (Section.STORY, Section.BELONGINGS)
        is_sure = not in_prose and lines.has_keys(ahead, start)
        may_be_one = lines.is_plainly_named(ahead, start) and (
            not in_prose or lines.begins_a_line(ahead, start)
        )
        if self._takes_lines and (is_sure or may_be_one):
            self.at = lines.end_of(ahead, start)
            self.reading.lines.append(Line(part, ahead.text(start, self.at), is_sure))
            return True
        if in_prose:
            return False
        if is_sure:
            self.at = lines.line_end(ahead, start)
            raise Refusal("own-line", text=ahead.text(start, self.phrase_end(start + 1)), part=part)
        self.reading.hints.append(f"own-line-{part}")
        return self._prose()

    def _past_a_remark(self, found: KeyAt) -> tuple[Key, int]:
        """`PV (max)`, `Attaque (%)`, `Dextérité (DEX)`."""
        ahead, key = self.ahead, found.key
        if (
            key.name == "weapon"
            and ahead.word(found.end) in words.WEAPON_RANKS
            and ahead[found.end + 1].text == ":"
        ):
            return key, found.end + 1
        end = ahead.remark_end(found.end)
        if end is None or not (ahead[end].kind is Kind.OPERATOR or ahead.has_figure(end)):
            return key, found.end
        remark, repeated = ahead.words(found.end + 1, end - 1), ahead.key_at(found.end + 1)
        if remark in words.MAXIMUM:
            return ahead.vocabulary.keys.get(f"max {key.name}", key), end
        if remark not in ("%", *words.UNITS, *words.CURRENT) and not (repeated and repeated.key is key):
            self.set_aside(found.end, end)
        return key, end

    def _join_after(self, key: Key, end: int) -> Join:
        ahead = self.ahead
        if key.takes is Takes.FLAG:
            return Join(end + 1, "=") if ahead[end].kind is Kind.OPERATOR else Join(end)
        join = ahead.join(end, across_lines=key.takes in NUMERIC)
        at = join.value_at
        words_follow = ahead[at].kind is Kind.DASH and ahead[at + 1].kind in (Kind.WORD, Kind.QUOTED)
        if words_follow and key.takes in (Takes.TEXT, Takes.CHOICE) and not ahead.plain_entry_at(at + 1):
            return join._replace(value_at=at + 1)  # `Armure - lourde`
        return join

    def _left_empty(self, key: Key, end: int, join: Join) -> None:
        """A heading, a blank of a template, or a value that was forgotten."""
        sign, after = self.ahead[join.value_at], self.ahead[join.value_at + 1]
        is_named_by_a_sign = sign.text != "," and join.operator != ":" and after.text == ","
        if key.name == "weapon" and is_named_by_a_sign and sign.kind is not Kind.LINE:
            start, self.at = self.at, join.value_at + 1
            self._add([Entry("weapon", sign.text)], start)  # `weapon ?, attack 5`
        elif key.name == "weapon" and sign.kind is not Kind.END:
            self._open(Section.WEAPONS, end)
        elif join.operator == ":":
            self.set_aside(self.at, join.value_at)
            self.at = join.value_at
        else:
            self.at = join.value_at
            raise values.bad_value(key, "")

    def _signed_value(self, key: Key, join: Join) -> list[Entry]:
        """A sign with no `=` or `:` before it is a change, wherever there is something to change."""
        figure = self.ahead[join.value_at]
        first, *others = self.value(key, join)
        signed = figure.kind is Kind.FIGURE and (figure.text[0] in "+-–" or str(first.value).startswith("-"))
        number = as_number(str(first.value)) if first.maximum is None and not first.drawn else None
        if signed and number is not None and not join.operator and self._can_change(key, first):
            first = Entry(first.key, number, relative=True)
        return [first, *others]

    def _can_change(self, key: Key, entry: Entry) -> bool:
        if key.signed or key.takes is Takes.TEXT:
            return False
        if fold(entry.key) in self._given and key.on in (On.SHEET, On.SKILL):
            return True
        if self.purpose is Purpose.EDIT and key.on is On.SKILL:
            return fold(key.name) in self._skills
        after_a_name = key.on is On.WEAPON and "weapon" in self._given
        return self.purpose is not Purpose.NEW_SHEET and not (after_a_name and self.purpose is Purpose.EDIT)

    def _figure_first(self) -> None:
        """`12 PV`, `45 % Discrétion`, or a number that belongs to nothing."""
        ahead, start = self.ahead, self.at
        found, end = ahead.number_comes_first(start), ahead.label_end(start + 1)
        if self._section is Section.STORY:
            self._prose()
        elif found:
            self.at = found.end
            entry = values.from_figure(found.key, ahead[start].text)
            if (
                ahead[start].text[0] in "+-–"
                and type(entry.value) is int
                and self._can_change(found.key, entry)
            ):
                entry = replace(entry, relative=True)
            self._add([entry], start)
        elif self._bare_value():
            return
        elif values.counts_dice(ahead[start].text) and "dice" in ahead.vocabulary.keys:
            self._add(self.figure(ahead.vocabulary.keys["dice"]), start)
        elif not ahead.word(start + 1) or ahead.plain_entry_at(start + 1) or ahead.has_figure(end):
            if self._section is not Section.BELONGINGS:
                raise Refusal("entry", text=ahead[start].text)
            self.set_aside(start, start + 1)
        elif "%" in ahead[start].text and ahead.is_a_name(start + 1, end) and ahead.ends_an_entry(end):
            self.at, name = end, ahead.text(start + 1, end)
            check_spelling(name, ahead.vocabulary)
            entry = values.from_figure(
                values.skill_key(clean_name(name), ahead.vocabulary), ahead[start].text
            )
            self._add([replace(entry, skill=True)], start)
        else:
            self._prose()

    def _quoted(self) -> None:
        """Quotes make any name a skill's, or a weapon's."""
        ahead, start = self.ahead, self.at
        name = unquoted(ahead[start])
        is_a_weapon = self._wants_a_weapon or weapons.dice_follow(ahead, start + 1)
        if self._has_weapons and is_a_weapon and ahead[start + 1].text != "=":
            self._add(weapons.read_weapon(self, start, start + 1, known_weapon=True), start)
        elif ahead.has_figure(start + 1) or choose(ahead[ahead.join(start + 1).value_at].text, NOTHING):
            self._skill(name, start + 1)
        else:
            self._prose()

    def _labelled(self) -> bool:
        """A skill or a weapon, under a name that is no key."""
        ahead, start = self.ahead, self.at
        end = ahead.label_end(start)
        if fold(ahead.text(start, end - 1)) in self._weapons - {""} and ahead.plain_entry_at(end - 1):
            end -= 1  # `Luger attaque 70`
        if choose(ahead[end - 1].text, NOTHING) and end > start + 1 and not ahead.has_figure(end):
            end -= 1  # `Tir none`
        label, join = ahead.text(start, end), ahead.join(end)
        is_a_name = ahead.is_a_name(start, end) or (join.operator and end - start <= prose.A_SENTENCE)
        if (
            prose.is_a_condition(ahead, start)
            or not is_a_name
            or ahead.words(start, end) in words.NOT_SKILLS
            or self._is_a_stray_length(start, end)
            or ahead.number_comes_first(end)
        ):
            return False
        if self._section is Section.STORY and not (join.operator and ahead.has_figure(end)):
            return False
        if self._describes_a_skill(start, end):
            return False
        if self._has_weapons and self._is_a_weapon(start, end):
            self.at = end = self.phrase_end(start) if not join.operator else end
            self._check_spelling(label)
            self._add(
                weapons.read_weapon(self, start, end, known_weapon=self._section is Section.WEAPONS), start
            )
            return True
        is_cleared = choose(ahead[join.value_at].text, NOTHING) and join.operator != ":"
        if self._section is Section.BELONGINGS or not (
            is_cleared or prose.is_a_skills_figure(ahead, join.value_at)
        ):
            return False
        self.at = join.value_at + 1
        self._check_spelling(label)
        self.at = start
        self._skill(label, end)
        return True

    def _is_a_stray_length(self, start: int, end: int) -> bool:
        """A `portée 30` that no weapon takes. It is a skill only where it is written as one."""
        ahead = self.ahead
        label, join = ahead.words(start, end), ahead.join(end)
        is_a_skill = (
            label in self._skills
            or any(
                each.entry.key == "attack" and fold(str(each.entry.value)) == label for each in self._found
            )
            or self._section is Section.SKILLS
            or values.is_a_chance(ahead[join.value_at].text)
            or join.operator == "="
            or (not join.operator and ahead[start].text[0].isupper())
        )
        return label in words.LENGTHS and not (self._has_weapons and is_a_skill)

    def _describes_a_skill(self, start: int, end: int) -> bool:
        """`First aid 50% heals 1d6`."""
        ahead = self.ahead
        follows_a_skill = any(last.entry.skill and last.end == start for last in self._found[-1:])
        is_dice = ahead[end].kind is Kind.FIGURE and values.has_dice(ahead[end].text)
        return follows_a_skill and is_dice and ahead[start].text.islower() and "%" in ahead[start - 1].text

    def _is_a_weapon(self, start: int, end: int) -> bool:
        ahead = self.ahead
        if self._section is Section.SKILLS:
            return False
        name = fold(ahead.text(start, end))
        if name in self._weapons and name not in self._skills and ahead.has_figure(end):
            return True
        if weapons.dice_follow(ahead, end) or (
            name not in self._skills and weapons.has_its_own_damage(ahead, end)
        ):
            return True
        if self._section is Section.WEAPONS and not ahead.word(start).startswith(("arme", "weapon")):
            is_a_field = ahead[end].kind is Kind.OPERATOR and not ahead.key_at(end + 1)
            is_the_first = "weapon" not in self._given and not (is_a_field and ahead.word(end + 1))
            is_a_bare_name = self._wants_a_weapon and not is_a_field and "%" not in ahead[end].text
            if self._wants_a_weapon and (is_the_first or is_a_bare_name):
                return True
        after_its_number = (
            end + 1 if ahead[end].kind is Kind.FIGURE and self._section is Section.WEAPONS else end
        )
        return weapons.keys_follow(ahead, after_its_number) and ahead[end].kind is not Kind.DOT

    def _skill(self, name: str, label_end: int) -> None:
        start, join = self.at, self.ahead.join(label_end)
        self.at = join.value_at + 1
        key = values.skill_key(clean_name(name), self.ahead.vocabulary)
        self._add([replace(self._signed_value(key, join)[0], skill=True)], start)

    def _check_spelling(self, label: str) -> None:
        is_intelligence = fold(label) == "int" and not words.ABILITIES.isdisjoint(
            self.ahead.labels_of_figures
        )
        if self._section is not Section.STORY and fold(label) not in self._skills and not is_intelligence:
            check_spelling(label, self.ahead.vocabulary)

    def _prose(self) -> bool:
        """Set words aside, up to the next place where an entry may begin."""
        ahead, start = self.ahead, self.at
        at, is_a_condition = start + 1, prose.is_a_condition(ahead, start)
        while is_a_condition and ahead[at].kind not in (Kind.LINE, Kind.DOT, Kind.SYMBOL, Kind.END):
            at += 1
        while not prose.ends_here(ahead, self._section, start, at):
            at = ahead.bracket_end(at) or at + 1
        self.at = at
        in_a_list = (
            any(end == start - 1 for _, end in self._aside[-1:]) and ahead[start - 1].kind is Kind.COMMA
        )
        kind = choose(ahead.words(start, at), self._kinds)
        if kind and self._section is Section.STATS and not in_a_list:
            self._add([Entry("kind", kind)], start)  # a creature's kind needs no key
            return True
        label_end = ahead.label_end(start)
        if ahead[start].kind is Kind.WORD and (at - start <= 2 or ahead[label_end].kind is Kind.OPERATOR):
            self._check_spelling(ahead.text(start, min(at, label_end)))
            if at - start == 2:
                self._check_spelling(ahead[start].text)  # `armur lourde`
        self.set_aside(start, at)
        return True
