"""What an action is made with: the skill or the weapon that it names."""

from rules import limits
from rules.core.fight import Combatant
from rules.core.generics import C, F
from rules.core.step import Step
from rules.refusal import Term, within
from rules.sheets.equipment import take_in_hand
from rules.sheets.keys import Vocabulary
from rules.sheets.sheet import IN_HAND
from rules.text import as_number, fold, pick


def skill_value(keys: Vocabulary, actor: Combatant, skill: int | str) -> tuple[str, int]:
    """Return the name to show and the value, effects included, of a number, a skill or a characteristic."""
    number = skill if isinstance(skill, int) else as_number(skill)
    if number is not None:
        return "", within(number, -limits.NUMBER, limits.NUMBER, Term("option-skill"))
    typed = str(skill)
    key = keys.find(typed) if actor.sheet.skill(typed) is None else None
    if key and key.rollable and (value := actor.stat(key.attribute)) is not None:
        return typed, value
    name, value = pick(typed, actor.sheet.skills, lambda pair: pair[0], among="skill")
    return name, value + actor.change(fold(name))


def slot_named(actor: Combatant, name: str) -> int:
    """Return a weapon's place on the sheet. With no name, it is the one in hand."""
    if not name:
        return IN_HAND
    names = {slot: weapon.name for slot, weapon in enumerate(actor.sheet.weapons) if weapon.name}
    return pick(name, names, names.__getitem__, among="weapon")


def wield(step: Step[F, C], actor: C, slot: int) -> None:
    if slot != IN_HAND:
        step.set(actor, sheet=take_in_hand(step[actor.id].sheet, slot))
