"""What a command would take to carry out. One event loop serves every table, so too much is refused first."""

from collections.abc import Mapping

from rules import limits
from rules.combat import targeting
from rules.commands import Action
from rules.core.generics import C, F
from rules.core.step import Step
from rules.refusal import Refusal


def check_batch(step: Step[F, C], action: Action, left: Mapping[int, int]) -> None:
    """Refuse a batch of too many blows. `left` is each actor's times, counted as far as it can pay."""
    is_free = action.force or action.cost == 0
    paid_for = (times if is_free else min(times, max(1, step[id].budget)) for id, times in left.items())
    actions, targets = min(sum(paid_for), limits.BATCH), _targets(step, action)
    if actions * targets > limits.BLOWS:
        raise Refusal("too-many-blows", actions=actions, targets=targets, limit=limits.BLOWS)


def _targets(step: Step[F, C], action: Action) -> int:
    """Count an action's targets. Names are looked up each time, so a long list always counts in full."""
    named = {option: ref for option, ref in action.references.items() if option != "actor"}
    seen = targeting.reachable(step)
    counts = [len(targeting.parts_of(seen, ref) if isinstance(ref, str) else ref) for ref in named.values()]
    if isinstance(target := named.get("target"), str):
        counts.append(len(targeting.many(step, target)))
    return max(counts, default=1)


def check_settings(values: int, targets: int) -> None:
    if values * targets > limits.SETTINGS:
        raise Refusal("too-many-settings", values=values, targets=targets, limit=limits.SETTINGS)
