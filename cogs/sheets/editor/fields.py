"""The fields that the editor's forms are made of. Each shows its values, and reads back those that changed.

A key's field follows from what the key takes, so a new key needs nothing here.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from bot.language import LANGUAGES, Translator, shorten
from bot.render.forms import BOX, Checkboxes, Input, Menu, TextBox
from bot.render.post import Option
from cogs.sheets.editor.subject import Changes, Subject, capitalised
from rules.refusal import Refusal, key_term
from rules.sheets.editing import default_of
from rules.sheets.keys import Entry, Key, Takes
from rules.text import clean_name, clean_notes, fold

NONE = ","  # a menu's answer that names nothing: no name holds a comma


class Field(ABC):
    width: ClassVar[int] = 1  # how many of a form's five inputs it takes

    def covers(self, subject: Subject) -> tuple[str, ...]:
        """Name the keys that it edits, which no other form then needs to show."""
        return ()

    @abstractmethod
    def inputs(self, subject: Subject) -> list[Input]: ...

    @abstractmethod
    def shown(self, subject: Subject) -> dict[str, str]:
        """Return what its inputs hold as the form opens."""

    @abstractmethod
    def read(self, changes: Changes) -> None: ...


def _box(subject: Subject, id: str, *, required: bool = False, long: bool = False) -> TextBox:
    label, hint, example = subject.words(id)
    return TextBox(id, label, example, required, long, hint)


def _menu(subject: Subject, id: str, options: list[Option]) -> Menu:
    label, hint, _ = subject.words(id)
    return Menu(id, label, options, hint=hint)


def is_a_checkbox(subject: Subject, key: Key) -> bool:
    """Tell whether a key is a plain yes or no. A flag that may be left to the game has a menu instead."""
    return key.takes is Takes.FLAG and default_of(subject.holder(key), key) is not None


def known_skill(subject: Subject, id: str) -> str:
    """Name one of the game's skills: as the sheet does, in either language, if it has it."""
    spellings = {fold(Translator(language)(f"known-skill-{id}")) for language in LANGUAGES}
    held = (name for name, _ in subject.sheet.skills if fold(name) in spellings)
    return next(held, None) or subject.tr(f"known-skill-{id}")


@dataclass(frozen=True)
class Value(Field):
    """One key: a menu if its answers are known, or else a box."""

    name: str
    required: bool = False

    def covers(self, subject: Subject) -> tuple[str, ...]:
        return (self.name,)

    def inputs(self, subject: Subject) -> list[Input]:
        key, tr = subject.key(self.name), subject.tr
        if key.takes is Takes.FLAG:
            answers = {NONE: "editor-as-usual", "yes": "rule-value-yes", "no": "rule-value-no"}
            return [_menu(subject, self.name, [Option(v, capitalised(tr(id))) for v, id in answers.items()])]
        if key.takes is Takes.CHOICE:
            options = [Option(choice, capitalised(tr(f"value-{choice}"))) for choice in key.choices]
            may_be_unset = key.name != "kind" and default_of(subject.holder(key), key) is None
            return [_menu(subject, self.name, [*options, Option(NONE, "—")] if may_be_unset else options)]
        box = _box(
            subject, self.name, required=self.required, long=key.takes is Takes.NOTES or key.name == "note"
        )
        return [box._replace(label=f"{box.label} ({tr(f'editor-in-{key.unit}')})") if key.unit else box]

    def shown(self, subject: Subject) -> dict[str, str]:
        key = subject.key(self.name)
        value = getattr(subject.holder(key), key.attribute)
        match key.takes:
            case Takes.FLAG:
                text = NONE if value is None else "yes" if value else "no"
            case Takes.CHOICE:
                text = value or ""
            case Takes.NOTES:
                text = shorten(subject.text_of(key).replace(" | ", "\n"), BOX)
            case _:
                text = subject.text_of(key)
        return {self.name: text}

    def read(self, changes: Changes) -> None:
        if self.name not in changes.touched:
            return
        key, text = changes.subject.key(self.name), changes.typed[self.name]
        if key.takes in (Takes.FLAG, Takes.CHOICE):
            answer = text == "yes" if key.takes is Takes.FLAG else text
            changes.set(Entry(key.name, None if text in ("", NONE) else answer))
        else:
            changes.write(key, " | ".join(text.splitlines()) if key.takes is Takes.NOTES else text)


@dataclass(frozen=True)
class Flags(Field):
    """Keys that are a yes or a no, as checkboxes."""

    names: tuple[str, ...]

    @property
    def id(self) -> str:
        return f"flags-{self.names[0]}"

    def covers(self, subject: Subject) -> tuple[str, ...]:
        return self.names

    def inputs(self, subject: Subject) -> list[Input]:
        label, hint, _ = subject.words("flags")
        return [Checkboxes(self.id, label, [Option(n, *subject.words(n)[:2]) for n in self.names], hint)]

    def shown(self, subject: Subject) -> dict[str, str]:
        return {self.id: "\n".join(self._ticked(subject))}

    def read(self, changes: Changes) -> None:
        before, ticked = self._ticked(changes.subject), changes.typed[self.id].split("\n")
        for name in self.names:
            if (name in ticked) != (name in before):
                changes.set(Entry(name, name in ticked))

    def _ticked(self, subject: Subject) -> list[str]:
        keys = map(subject.key, self.names)
        return [key.name for key in keys if getattr(subject.holder(key), key.attribute)]


@dataclass(frozen=True)
class Roll(Field):
    """What is rolled: a skill from a menu, with the sheet's value for it, or a number of its own."""

    width: ClassVar[int] = 2

    name: str
    suggested: tuple[str, ...] = ()  # the game's skills that come first in the menu
    usual: str = ""  # the one of them that a new piece begins with

    @property
    def menu(self) -> str:
        return f"{self.name}-with"

    def covers(self, subject: Subject) -> tuple[str, ...]:
        return (self.name,)

    def inputs(self, subject: Subject) -> list[Input]:
        tr = subject.tr
        names = (
            *filter(None, [self._skill(subject)]),
            *(known_skill(subject, id) for id in self.suggested),
            *(tr(key_term(key.name)) for key in subject.rules.keys.keys.values() if key.rollable),
            *(name for name, _ in subject.sheet.skills),
        )
        listed: dict[str, Option] = {}
        for name in names:
            listed.setdefault(fold(name), Option(name, capitalised(name), subject.skill_text(name)))
        options = [Option(NONE, tr("editor-own-number")), *listed.values()]
        return [_menu(subject, self.menu, options), _box(subject, self.name)]

    def shown(self, subject: Subject) -> dict[str, str]:
        skill = self._skill(subject)
        value = subject.skill_text(skill) if skill else subject.text_of(subject.key(self.name))
        return {self.menu: skill or NONE, self.name: value}

    def read(self, changes: Changes) -> None:
        subject, skill, text = changes.subject, changes.typed[self.menu], changes.typed[self.name]
        if subject.piece and changes.touched.isdisjoint((self.menu, self.name)):
            return
        if skill in ("", NONE):
            changes.write(subject.key(self.name), text)
            return
        changes.set(Entry(self.name, skill))
        # The box may still hold the number of the skill that was chosen before.
        if text and (self.name in changes.touched or not subject.skill_text(skill)):
            changes.write_skill(skill, text)

    def _skill(self, subject: Subject) -> str:
        if subject.piece is None:
            return self.usual and known_skill(subject, self.usual)
        value = getattr(subject.piece, subject.key(self.name).attribute)
        return value if isinstance(value, str) else ""


@dataclass(frozen=True)
class Does(Field):
    """What an ability or an item does, from a menu, and its dice."""

    width: ClassVar[int] = 2
    KEYS: ClassVar[tuple[str, ...]] = ("harm", "heal")

    def covers(self, subject: Subject) -> tuple[str, ...]:
        held = self._held(subject)
        return tuple(name for name in self.KEYS if name not in held[1:])  # one that does both needs two boxes

    def inputs(self, subject: Subject) -> list[Input]:
        options = [Option(name, subject.tr(f"editor-does-{name}")) for name in self.covers(subject)]
        menu = _menu(subject, "does", [*options, Option(NONE, subject.tr("editor-does-else"))])
        return [menu, _box(subject, "amount")]

    def shown(self, subject: Subject) -> dict[str, str]:
        if held := self._held(subject):
            return {"does": held[0], "amount": subject.text_of(subject.key(held[0]))}
        return {"does": NONE if subject.piece else "", "amount": ""}

    def read(self, changes: Changes) -> None:
        if changes.touched.isdisjoint(("does", "amount")):
            return
        subject, does, amount = changes.subject, changes.typed["does"], changes.typed["amount"]
        if does in self.KEYS and not amount:
            raise Refusal("does-how-much")
        if does not in self.KEYS and amount and "amount" in changes.touched:
            raise Refusal("does-what")
        for name in self.covers(subject):
            changes.write(subject.key(name), amount if name == does else "")

    def _held(self, subject: Subject) -> list[str]:
        return [name for name in self.KEYS if subject.text_of(subject.key(name))]


@dataclass(frozen=True)
class Name(Field):
    """The name of a weapon, an ability or an item, or of a sheet that is being made."""

    def covers(self, subject: Subject) -> tuple[str, ...]:
        return (subject.part,)

    def inputs(self, subject: Subject) -> list[Input]:
        return [_box(subject, "name", required=subject.piece is None or bool(subject.piece.name))]

    def shown(self, subject: Subject) -> dict[str, str]:
        return {"name": subject.piece.name if subject.piece else ""}

    def read(self, changes: Changes) -> None:
        if changes.subject.part != "sheet" and (changes.subject.piece is None or "name" in changes.touched):
            changes.rename(changes.typed["name"])


@dataclass(frozen=True)
class Skill(Field):
    """One of the game's skills or characteristics, by its id."""

    id: str
    required: bool = False
    attacks: bool = False  # the form's new weapon attacks with it

    def name(self, subject: Subject) -> str:
        return known_skill(subject, self.id)

    def inputs(self, subject: Subject) -> list[Input]:
        _, hint, example = subject.words("attacking-skill" if self.attacks else "any-skill")
        return [TextBox(self.id, self.name(subject), example, self.required, hint=hint)]

    def shown(self, subject: Subject) -> dict[str, str]:
        return {self.id: subject.skill_text(self.name(subject))}

    def read(self, changes: Changes) -> None:
        name = self.name(changes.subject)
        if self.attacks:
            changes.set(Entry("attack", name))
        if self.id in changes.touched:
            changes.write_skill(name, changes.typed[self.id])


@dataclass(frozen=True)
class OwnSkill(Skill):
    """A skill that the sheet has and the game does not list. Its id is a comma and its name."""

    def name(self, subject: Subject) -> str:
        return self.id.removeprefix(",")


@dataclass(frozen=True)
class NewSkill(Field):
    width: ClassVar[int] = 2

    def inputs(self, subject: Subject) -> list[Input]:
        label, _, example = subject.words("new-skill")
        value = _box(subject, "any-skill", required=True)._replace(id="value")
        return [TextBox("name", label, example, required=True), value]

    def shown(self, subject: Subject) -> dict[str, str]:
        return {"name": "", "value": ""}

    def read(self, changes: Changes) -> None:
        name, value = clean_name(changes.typed["name"]), changes.typed["value"]
        if not value:
            raise Refusal("no-value", key=name)
        changes.write_skill(name, value)


@dataclass(frozen=True)
class Notes(Field):
    def inputs(self, subject: Subject) -> list[Input]:
        return [_box(subject, "notes", long=True)]

    def shown(self, subject: Subject) -> dict[str, str]:
        return {"notes": subject.sheet.notes}

    def read(self, changes: Changes) -> None:
        if "notes" in changes.touched:
            changes.notes = clean_notes(changes.typed["notes"])
