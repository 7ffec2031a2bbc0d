"""Changing form, as an action."""

from typing import Any

from rules.combat import health
from rules.core.actions import ActRule
from rules.refusal import Refusal

SHIFT: ActRule[Any, Any, Any] = ActRule(
    name="shift",
    spellings="métamorphose,changer de forme,se transformer",
    price=1,
    role="shift",
    obstacle=lambda _, actor: None if actor.has_a_form else Refusal("no-form", name=actor.name),
    does=lambda step, actor, _: health.change_form(step, actor, shifted=not actor.shifted),
)
