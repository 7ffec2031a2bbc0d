"""Camouflage against Détection, which earns resolutions of opportunity."""

from rules.combat import effects
from rules.combat.actions import ambush, paying
from rules.commands import Ambush
from rules.games.resolution import pools
from rules.games.resolution.state import ResolutionCombatant, ResolutionStep
from rules.refusal import missing


def lay(step: ResolutionStep, command: Ambush) -> None:
    plans = [(actor, *_plan(step, actor, command)) for actor in ambush.ambushers(step, command)]
    paid = [paying.pay(step, actor, command, 0, what="ambush") for actor, _, _ in plans]
    for (actor, camouflage, watcher), cost in zip(plans, paid, strict=True):
        paying.announce(step, actor, "ambush", cost, watcher)
        hiding = pools.roll(step, actor, camouflage, "camouflage", command.successes)
        with ambush.as_secret_as(step, actor):
            seeing = pools.roll(step, watcher, pools.own_pool(watcher, "detection"), "detection", None)
        _earn(step, step[actor.id], max(0, hiding - seeing))


def _plan(
    step: ResolutionStep, actor: ResolutionCombatant, command: Ambush
) -> tuple[pools.Pool, ResolutionCombatant]:
    """Return the ambusher's dice, and who rolls against them."""
    ambush.check_may_try(step, actor, command, has_tried=actor.ambushed)
    if actor.sheet.camouflage is None and command.successes is None:
        raise missing(actor.name, "camouflage", "4")
    own = pools.own_pool(actor, "camouflage")
    camouflage = pools.Pool(own.base, (*own.terms, ("bonus", command.bonus))).checked()
    watchers = ambush.on_watch(step, actor, command)
    return camouflage, max(watchers, key=lambda foe: pools.own_pool(foe, "detection").size)


def _earn(step: ResolutionStep, actor: ResolutionCombatant, earned: int) -> None:
    first = not any(c.ambushed for c in step.fight.combatants if actor.hidden or not c.hidden)
    actor = step.set(actor, ambushed=True, opportunity=actor.opportunity + earned)
    if actor.rolled is not None:
        effects.shift_budget(step, actor, earned)
    step.notice("opportunity", actor, number=earned)
    if first:
        step.notice("opportunity-rule", actor, word="yes" if step.fight.house.opportunity_orders else "no")
