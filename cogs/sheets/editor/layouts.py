"""Which fields each form has. A game lists those that come first, and every other key follows by itself."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.render.forms import CHECKBOXES, INPUTS
from cogs.sheets.editor.fields import Does, Field, Flags, Name, OwnSkill, Roll, Skill, Value, is_a_checkbox
from cogs.sheets.editor.subject import Subject, pieces_of
from rules.sheets.keys import Entry, Key, On, Takes
from rules.sheets.sheet import Part
from rules.text import fold

Fields = tuple[Field, ...]


class Step(NamedTuple):
    """One form of the step-by-step way. Its texts are `step-<name>`."""

    name: str
    fields: Fields = ()  # by default, those of the part's first form
    part: Part = "sheet"
    given: tuple[Entry, ...] = ()  # what its new piece has without being asked


class Layout(NamedTuple):
    basics: Fields
    creature_basics: Fields
    skills: Fields  # the characteristics first
    steps: tuple[Step, ...]  # a character can fight after the second
    weapon_skills: tuple[str, ...] = ()
    unused: tuple[str, ...] = ()  # the keys of abilities and items that do nothing in this game


def _values(*names: str, required: bool = False) -> Fields:
    return tuple(Value(name, required) for name in names)


def _skills(*ids: str) -> Fields:
    return tuple(map(Skill, ids))


_TOGETHER = (
    ("effect", "rounds", "save", "drain", "nature"),
    ("weak", "resistant", "immune", "form", "below"),
    ("xp", "rank"),
)
_RANGED = ("firearms", "throwing", "explosives")
_FIELDCRAFT = (Value("medicine"), *_skills("stealth", "survival", "explosives", "lockpicking"))
_LEARNING = _skills("knowledge", "speech", "repair")

LAYOUTS = {
    "hunter": Layout(
        basics=_values("race", "armour", "hp", "adrenaline", "init"),
        creature_basics=_values("kind", "hp", "init", "reduction"),
        skills=(
            *_skills("strength", "endurance"),
            *_values("dexterity", "perception"),
            *_skills("charisma", "firearms", "melee", "throwing", "explosives"),
            Value("medicine"),
            *_skills("stealth", "survival", "lockpicking"),
            *_LEARNING,
        ),
        steps=(
            Step("hunter", (Name(), Value("race"), *_values("hp", "perception", "dexterity", required=True))),
            Step(
                "melee",
                (Value("armour"), Name(), Skill("melee", required=True, attacks=True), Value("damage", True)),
                "weapon",
                (Entry("ranged", False),),
            ),
            Step(
                "ranged",
                (Name(), Roll("attack", _RANGED, usual="firearms"), *_values("damage", "magazine")),
                "weapon",
                (Entry("ranged", True),),
            ),
            Step("kit", part="item"),
            Step("characteristics", (*_skills("strength", "endurance", "charisma"), Value("adrenaline"))),
            Step("skills", _FIELDCRAFT),
            Step("learning", _LEARNING),
            Step("ability", part="action"),
        ),
        weapon_skills=("melee", *_RANGED),
    ),
    "resolution": Layout(
        basics=_values("dice", "hp", "reduction"),
        creature_basics=_values("kind", "dice", "score", "hp"),
        skills=_values("survival", "exploitation", "defence", "camouflage", "detection"),
        steps=(
            Step("character", (Name(), Value("dice", True), *_values("hp", "survival", "exploitation"))),
            Step("weapon", (Name(), Value("attack", True), Value("damage")), "weapon"),
            Step("defence", _values("defence", "reduction", "camouflage", "detection")),
            Step("second-weapon", part="weapon"),
            Step("ability", part="action"),
            Step("item", part="item"),
        ),
        unused=("adrenaline",),
    ),
}


def basics(subject: Subject) -> Fields:
    layout = LAYOUTS[subject.system]
    return layout.creature_basics if subject.creature else layout.basics


def skill_forms(subject: Subject) -> list[Fields]:
    """List the forms for the game's characteristics and skills, then for the sheet's other skills."""
    listed = LAYOUTS[subject.system].skills
    names = {fold(field.name(subject)) for field in listed if isinstance(field, Skill)}
    own = [OwnSkill(f",{name}") for name, _ in subject.sheet.skills if fold(name) not in names]
    return [*_packed(listed), *_packed(own)]


def other_forms(subject: Subject) -> list[Fields]:
    """List the forms for the sheet's keys that neither its basics nor its skills show."""
    shown = (*basics(subject), *LAYOUTS[subject.system].skills)
    keys = _left_out(subject, subject.vocabulary.on(On.SHEET), shown)
    return _grouped(subject, keys)


def piece_forms(subject: Subject) -> list[Fields]:
    """List the forms of a weapon, an ability or an item. The first is enough to add one."""
    layout = LAYOUTS[subject.system]
    if subject.part == "weapon":
        keys = subject.vocabulary.on(On.WEAPON)
        kinds = [key.name for key in keys if is_a_checkbox(subject, key)][:CHECKBOXES]
        first: Fields = (Name(), Roll("attack", layout.weapon_skills), Value("damage"), Flags(tuple(kinds)))
    else:
        keys = [key for key in subject.vocabulary.on(On.TECHNIQUE) if key.name not in layout.unused]
        first = (Name(), Does(), *_values("count" if subject.part == "item" else "cost", "note"))
    return [first, *_grouped(subject, _left_out(subject, keys, first))]


def steps(subject: Subject) -> tuple[Step, ...]:
    if not subject.creature:
        return LAYOUTS[subject.system].steps
    first = Step("creature", (Name(), *basics(subject)))
    return first, Step("weapon", part="weapon"), Step("ability", part="action")


def step_fields(subject: Subject, step: Step, *, is_saved: bool) -> Fields:
    """Return a step's fields. A sheet that is saved already has its name."""
    fields = step.fields or piece_forms(subject._replace(part=step.part))[0]
    return fields[1:] if is_saved and step.part == "sheet" and isinstance(fields[0], Name) else fields


def next_step(subject: Subject) -> int | None:
    """Return the number of the first step of which the sheet has nothing, if there is one."""
    pieces_wanted: list[Part] = []
    for number, step in enumerate(steps(subject)):
        pieces_wanted.append(step.part)
        if step.part == "sheet":
            is_done = any(text for field in step.fields for text in field.shown(subject).values())
        else:
            is_done = len(pieces_of(subject.sheet, step.part)) >= pieces_wanted.count(step.part)
        if not is_done:
            return number
    return None


def _left_out(subject: Subject, keys: Iterable[Key], fields: Fields) -> list[Key]:
    covered = {name for field in fields for name in field.covers(subject)}
    # A maximum is in its gauge's box.
    return [key for key in keys if key.name not in covered and not key.name.startswith("max ")]


def _grouped(subject: Subject, keys: Sequence[Key]) -> list[Fields]:
    """Spread keys over forms. Those that go together have one of their own, after the others."""
    apart = [[key for name in names for key in keys if key.name == name] for names in _TOGETHER]
    others = [key for key in keys if not any(key in group for group in apart)]
    return [form for group in (others, *apart) for form in _packed(_fields_for(subject, group))]


def _fields_for(subject: Subject, keys: Sequence[Key]) -> list[Field]:
    """Make a field for each key, but one group of checkboxes for all that are a yes or a no."""
    flags = tuple(key.name for key in keys if is_a_checkbox(subject, key))
    others = [key for key in keys if key.name not in flags]
    rolls = [Roll(key.name) for key in others if key.takes is Takes.SKILL]
    groups = [Flags(flags[at : at + CHECKBOXES]) for at in range(0, len(flags), CHECKBOXES)]
    return [*rolls, *groups, *(Value(key.name) for key in others if key.takes is not Takes.SKILL)]


def _packed(fields: Iterable[Field]) -> list[Fields]:
    """Spread fields, in their order, over as few forms as hold them."""
    forms: list[Fields] = []
    for field in fields:
        if forms and sum(each.width for each in (*forms[-1], field)) <= INPUTS:
            forms[-1] += (field,)
        else:
            forms.append((field,))
    return forms
