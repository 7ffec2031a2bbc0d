"""Discrétion against Perception, which takes the foes' PA for round 1. All of it is a default of ours."""

from rules.combat.actions import ambush, paying
from rules.combat.rights import check_may_type
from rules.commands import Ambush
from rules.events import nonzero
from rules.games.hunter.rolls import SUCCESSES, Check, roll
from rules.games.hunter.state import HunterCombatant, HunterStep
from rules.refusal import Refusal, Term

_STEALTH = ("discretion", "stealth")
# Initiative is the tens of Perception plus the tens of Dexterity, so this takes the two as equal.
_PERCEPTION_PER_INITIATIVE = 5


def lay(step: HunterStep, command: Ambush) -> None:
    actor, stealth = _leader(step, command)
    if command.against is not None:
        check_may_type(step, "against")  # fooling the dullest foe would surprise them all
    watchers = ambush.on_watch(step, actor, command)
    watcher, house = max(watchers, key=_perception), step.fight.house
    paying.announce(step, actor, "ambush", paying.pay(step, actor, command, 0, what="ambush"), watcher)
    step.set(actor, ambushed=True)

    sneaking = Check(house=house, base=stealth, terms=nonzero((("bonus", command.bonus),)))
    hiding = roll(step, actor, sneaking, "stealth", command.roll)
    with ambush.as_secret_as(step, actor):
        seeing = roll(step, watcher, Check(house=house, base=_perception(watcher)), "watch", None)
    # As for a parry, the better of two successes is the strictly lower roll.
    if hiding.outcome in SUCCESSES and (seeing.outcome not in SUCCESSES or hiding.result < seeing.result):
        _surprise(step, [c for c in ambush.ambushable(step, actor) if not c.hidden or c in watchers])
    else:
        step.notice("ambush-fails", actor, watcher)


def _leader(step: HunterStep, command: Ambush) -> tuple[HunterCombatant, int]:
    """Return the one who rolls for its side, and its Discrétion. Of several, it is the stealthiest."""
    named = ambush.ambushers(step, command)
    standing = [c for c in named if c.up] or named
    seen = [c for c in standing if not c.hidden] or standing
    actor = max(seen, key=lambda c: (_stealth(c) is not None, _stealth(c) or 0))
    ambush.check_may_try(step, actor, command, has_tried=actor.ambushed)
    if step.fight.round > 1:
        raise Refusal("ambush-too-late")
    if not step.caller.gm:
        _check_first_of_its_side(step, actor)
    if (stealth := _stealth(actor)) is None:
        raise Refusal("missing", name=actor.name, key=Term("skill-stealth"), example="40")
    return actor, stealth


def _check_first_of_its_side(step: HunterStep, actor: HunterCombatant) -> None:
    """Refuse a side's second try: one win is everyone's, so a party could otherwise hardly fail."""
    if actor.surprised:
        raise Refusal("ambush-surprised", name=actor.name)
    for ally in (*step.fight.combatants, *step.fight.out_of_play):
        if ally.ambushed and ally.side == actor.side and not ally.hidden:
            raise Refusal("ambush-tried", name=ally.name)


def _stealth(combatant: HunterCombatant) -> int | None:
    values = ((name, combatant.sheet.skill(name)) for name in _STEALTH)
    return next((value + combatant.change(name) for name, value in values if value is not None), None)


def _perception(combatant: HunterCombatant) -> int:
    base = combatant.sheet.perception
    if base is None:
        base = _PERCEPTION_PER_INITIATIVE * (combatant.sheet.init or 0)
    return base + combatant.change("perception")


def _surprise(step: HunterStep, foes: list[HunterCombatant]) -> None:
    """Take the foes' PA for round 1. It is too late for those who have played."""
    caught = [step.set(foe, surprised=True, budget=0) for foe in foes if not foe.played]
    for hidden in (False, True):
        if group := [foe for foe in caught if foe.hidden == hidden]:
            step.notice("surprised", *group, number=len(group))
    if not caught:
        step.notice("surprised-nobody")
