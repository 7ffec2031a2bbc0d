"""The number behind a skill."""

from rules import limits
from rules.core.fight import Combatant
from rules.refusal import Term, within
from rules.sheets.keys import Vocabulary
from rules.text import as_number, fold, pick


def skill_value(keys: Vocabulary, actor: Combatant, skill: int | str) -> tuple[str, int]:
    """A number, or a skill or characteristic by name, with its effects; and the name to show."""
    number = skill if isinstance(skill, int) else as_number(skill)
    if number is not None:
        return "", within(number, -limits.NUMBER, limits.NUMBER, Term("option-skill"))
    typed = str(skill)
    key = keys.find(typed) if actor.sheet.skill(typed) is None else None
    if key and key.rollable and (value := actor.stat(key.attribute)) is not None:
        return typed, value
    name, value = pick(typed, actor.sheet.skills, lambda pair: pair[0], among="skill")
    return name, value + actor.change(fold(name))
