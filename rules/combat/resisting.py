"""The roll to resist an ability."""

from collections.abc import Iterable

from rules.core.fight import Combatant
from rules.core.generics import C, F
from rules.core.step import Step
from rules.sheets.keys import Vocabulary
from rules.text import fold, known_as


def skill_of(keys: Vocabulary, target: Combatant, name: str) -> int | None:
    """Return the value, with its effects, of the skill or the characteristic of that whole name."""
    if (value := target.sheet.skill(name)) is not None:
        return value + target.change(fold(known_as(name, (skill for skill, _ in target.sheet.skills))))
    key = keys.find_loosely(name)
    return target.stat(key.attribute) if key and key.rollable else None


def who_resists(step: Step[F, C], skill: str | None, reached: Iterable[C]) -> set[int]:
    """Have each target roll that skill, if there is one to roll, and return those who succeed."""
    if not skill:
        return set()
    spared = set()
    for target in (step[each.id] for each in reached if each.up):
        value = skill_of(step.game.sheets.keys, target, skill)
        if value is not None and step.game.checks.resist(step, target, value):
            spared.add(target.id)
        word = "unskilled" if value is None else "yes" if target.id in spared else "no"
        step.notice("resists", target, text=skill, word=word)
    return spared
