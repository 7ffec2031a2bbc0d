"""Naming a weapon, and taking it in hand."""

from rules.core.fight import Combatant
from rules.core.generics import C, F
from rules.core.step import Step
from rules.sheets.equipment import take_in_hand
from rules.sheets.sheet import IN_HAND
from rules.text import pick


def slot_named(actor: Combatant, name: str) -> int:
    if not name:
        return IN_HAND
    names = {slot: weapon.name for slot, weapon in enumerate(actor.sheet.weapons) if weapon.name}
    return pick(name, names, names.__getitem__, among="weapon")


def wield(step: Step[F, C], actor: C, slot: int) -> None:
    if slot != IN_HAND:
        step.set(actor, sheet=take_in_hand(step[actor.id].sheet, slot))
