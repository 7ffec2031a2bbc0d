"""What a form is about: a sheet or one of its weapons, abilities and items, and the changes made to it."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from bot.language import Translator
from bot.render import statlines
from bot.render.sorting import token
from rules import Refusal
from rules.games import GAMES
from rules.refusal import Faults, key_term
from rules.sheets.building import SheetDraft
from rules.sheets.entries import entries_of, own_entries, skill_entries
from rules.sheets.gauges import BareNumber
from rules.sheets.keys import Entry, Key, On, Vocabulary
from rules.sheets.paste import read_value
from rules.sheets.sheet import Part, Sheet, Technique, Weapon
from rules.sheets.sheet_rules import SheetRules
from rules.sheets.statline.values import bad_value, skill_key
from rules.text import clean_name, fold

Piece: TypeAlias = Weapon | Technique
PIECES: tuple[Part, ...] = ("weapon", "action", "item")


def pieces_of(sheet: Sheet, part: str) -> list[Piece]:
    """List a sheet's weapons, abilities or items."""
    return [*(sheet.carried if part == "weapon" else sheet.techniques if part == "action" else sheet.items)]


def with_pieces(sheet: Sheet, part: str, pieces: list[Piece]) -> Sheet:
    """Return the sheet with these as its weapons, abilities or items. The first weapon is in hand."""
    if part != "weapon":
        return replace(sheet, **{"techniques" if part == "action" else "items": tuple(pieces)})
    in_hand, *spare = [each for each in pieces if isinstance(each, Weapon)] or [type(sheet.weapon)()]
    return replace(sheet, weapon=in_hand, spare=tuple(spare))


def piece_named(sheet: Sheet, part: str, name_token: str) -> Piece | None:
    return next((each for each in pieces_of(sheet, part) if token(each.name) == name_token), None)


def capitalised(text: str) -> str:
    return text[0].upper() + text[1:]


class Words(NamedTuple):
    label: str
    hint: str = ""
    example: str = ""


class Subject(NamedTuple):
    tr: Translator  # in plain text
    system: str
    sheet: Sheet
    creature: bool
    part: Part = "sheet"
    piece: Piece | None = None  # None for the sheet itself, or for a piece that is yet to be added

    @property
    def rules(self) -> SheetRules:
        return GAMES[self.system].sheets

    @property
    def vocabulary(self) -> Vocabulary:
        return self.rules.keys_of(self.part)

    def key(self, name: str) -> Key:
        return self.vocabulary.keys[name]

    def holder(self, key: Key) -> Sheet | Piece:
        """Return what has this key's value."""
        if key.on is On.SHEET:
            return self.sheet
        return self.piece or (type(self.sheet.weapon)() if key.on is On.WEAPON else self.rules.technique())

    def text_of(self, key: Key) -> str:
        """Write a key's value for its box. It is empty for a default, or for what an armour filled in."""
        is_own = key.on is On.SHEET
        entries = own_entries(self.rules, self.sheet) if is_own else entries_of(self.holder(key), [key])
        entry = next((each for each in entries if each.key == key.name), None)
        return statlines.value_text(self.tr, entry, self.vocabulary) if entry else ""

    def rollable_key(self, name: str) -> Key | None:
        """Return the key that a skill's name stands for, unless the sheet has a skill of that name."""
        key = self.rules.keys.find(name)
        return key if key and key.rollable and self.sheet.skill(name) is None else None

    def skill_text(self, name: str) -> str:
        if key := self.rollable_key(name):
            return self._replace(part="sheet").text_of(key)
        return next(
            (str(each.value) for each in skill_entries(self.sheet) if fold(each.key) == fold(name)), ""
        )

    def words(self, name: str) -> Words:
        """Return a box's own texts for this part or this game, or else for all, or else its key's name."""
        tr, slug = self.tr, name.replace(" ", "-")
        owners = (f"{self.system}-{self.part}-", f"{self.part}-", f"{self.system}-", "")
        id = next((id for owner in owners if tr.knows(id := f"box-{owner + slug}")), None)
        if id is None:
            return Words(capitalised(tr(key_term(name))))
        return Words(
            tr(id), *(tr.attribute(id, each) if tr.knows(id, each) else "" for each in Words._fields[1:])
        )


def _entries_in(key: Key, box: str) -> list[Entry]:
    found = read_value(key, box)
    if found.aside:
        raise bad_value(key, box)
    return found.entries


class Changes:
    """What someone changed in a form. Faults are gathered, so that one refusal names them all."""

    def __init__(self, subject: Subject, shown: Mapping[str, str], typed: Mapping[str, str]) -> None:
        self.subject, self.typed = subject, typed
        self.touched = {id for id, text in typed.items() if text != shown.get(id, "")}
        self.name = subject.piece.name if subject.piece else ""
        self.notes = subject.sheet.notes
        self.faults = Faults()
        self._of_the_sheet: list[Entry] = []
        self._of_the_piece: list[Entry] = []

    def set(self, entry: Entry) -> None:
        is_own = entry.skill or self.subject.key(entry.key).on is On.SHEET
        (self._of_the_sheet if is_own else self._of_the_piece).append(entry)

    def write(self, key: Key, text: str) -> None:
        """Give a key the value in a box. An empty box clears it."""
        into = self._of_the_sheet if key.on is On.SHEET else self._of_the_piece
        if not text:
            into.append(Entry(key.name, None))
            return
        into += _entries_in(key, text)

    def write_skill(self, name: str, text: str) -> None:
        """Give a skill the value in a box. An empty box removes it."""
        if key := self.subject.rollable_key(name):
            self.write(key, text)
        elif text:
            key = skill_key(clean_name(name), self.subject.rules.keys)
            self._of_the_sheet += _entries_in(key, text)
        else:
            self._of_the_sheet.append(Entry(name, None, skill=True))

    def rename(self, text: str) -> None:
        """Name the piece. It never takes another's name, which would overwrite that one."""
        subject, self.name = self.subject, clean_name(text)
        for other in pieces_of(subject.sheet, subject.part):
            if other != subject.piece and fold(other.name) == fold(self.name):
                raise Refusal("piece-name-taken", name=other.name)

    def applied(self, bare_number: BareNumber | None) -> SheetDraft:
        """Return the subject's sheet with the changes, or refuse them with all their faults."""
        subject, piece = self.subject, self.subject.piece
        sheet = replace(subject.sheet, notes=self.notes)
        if piece and piece.name != self.name:
            renamed = [
                replace(p, name=self.name) if p is piece else p for p in pieces_of(sheet, subject.part)
            ]
            sheet = with_pieces(sheet, subject.part, renamed)
        draft = SheetDraft(subject.rules, sheet, is_a_creature=subject.creature, bare_number=bare_number)
        draft.faults = self.faults
        with self.faults.gathered():
            if self._of_the_sheet:
                draft.apply(self._of_the_sheet)
            if self.name and (self._of_the_piece or not piece):
                draft.apply([Entry(subject.part, self.name), *self._of_the_piece], subject.part)
            elif piece and self._of_the_piece:  # a weapon with no name is the one in hand
                draft.apply(self._of_the_piece)
        draft.finish()
        return draft
