"""Changing form, as an action."""

from typing import Any

from rules.combat import health
from rules.core.actions import ActRule, Attempt
from rules.core.fight import Combatant
from rules.core.step import AnyStep
from rules.refusal import Refusal
from rules.sheets import named_changes


def _name_the_form(_: AnyStep, actor: Combatant, attempt: Attempt[Any]) -> None:
    if actor.sheet.form and actor.shifted:
        attempt.verb = "unshift"
    elif actor.sheet.form:
        attempt.label = named_changes.read(actor.sheet.form).name


SHIFT: ActRule[Any, Any, Any] = ActRule(
    name="shift",
    spellings="métamorphose,changer de forme,se transformer",
    price=1,
    role="shift",
    obstacle=lambda _, actor: None if actor.has_a_form else Refusal("no-form", name=actor.name),
    prepare=_name_the_form,
    does=lambda step, actor, _: health.change_form(step, actor, shifted=not actor.shifted),
)
