"""Every action of Résolution, one record each, in the order in which they are offered."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from rules import limits
from rules.combat import effects
from rules.combat.actions import act
from rules.combat.rights import check_may_type
from rules.core.prompts import FormField
from rules.dice.formula import parse_formula
from rules.games.resolution import attacks, contact, inventory, moves, prices
from rules.games.resolution.acts import once_a_round
from rules.games.resolution.state import (
    ResolutionAct,
    ResolutionAttempt,
    ResolutionCombatant,
    ResolutionFight,
    ResolutionStep,
    ResolutionTechnique,
    means_prone,
)
from rules.refusal import Refusal, Term, within
from rules.sheets.sheet import IN_HAND
from rules.text import as_number


def _already_ready(_: ResolutionFight, actor: ResolutionCombatant) -> Refusal | None:
    weapon = actor.sheet.weapon
    return None if weapon.slow and not weapon.ready else Refusal("already-ready", name=actor.name)


def _prepare_potion(step: ResolutionStep, _: ResolutionCombatant, attempt: ResolutionAttempt) -> None:
    if attempt.command.amount:
        check_may_type(step, "amount")  # it is `heal` under another name
        attempt.heal = parse_formula(attempt.command.amount)


def _stand_up(step: ResolutionStep, actor: ResolutionCombatant, _: ResolutionAttempt) -> None:
    effects.lift(step, step.set(actor, prone=False), [each for each in actor.effects if means_prone(each)])


def _pray(step: ResolutionStep, actor: ResolutionCombatant, attempt: ResolutionAttempt) -> None:
    step.set(actor, prayed=True)
    _recall(step, actor, attempt, lambda own: own.is_prayer)


def _drink(step: ResolutionStep, actor: ResolutionCombatant, attempt: ResolutionAttempt) -> None:
    step.set(actor, drank=True)
    _recall(step, actor, attempt, lambda own: own.is_potion)


def _recall(
    step: ResolutionStep,
    actor: ResolutionCombatant,
    attempt: ResolutionAttempt,
    is_one: Callable[[ResolutionTechnique], bool],
) -> None:
    """A player who types the bare word most likely meant the one on its sheet."""
    own = [
        each.name
        for each in (*actor.sheet.techniques, *actor.sheet.items)
        if is_one(each) and each.count != 0
    ]
    if own and actor.owner and not (attempt.heal or attempt.harm or attempt.skill):
        step.notice("not-the-sheets", actor, text=", ".join(own))


def _cheapest_weapon(_: ResolutionFight, actor: ResolutionCombatant) -> int:
    return min(map(prices.equip_price, actor.sheet.spare), default=prices.INVENTORY)


def _prepare_equip(step: ResolutionStep, actor: ResolutionCombatant, attempt: ResolutionAttempt) -> None:
    act.name_the_weapon(step, actor, attempt)
    attempt.price = prices.equip_price(actor.sheet.weapons[attempt.slot])


def _drained(attempt: ResolutionAttempt) -> int:
    return within(as_number(attempt.command.amount or "1") or 0, 1, limits.BUDGET, Term("option-amount"))


def _prepare_drain(_: ResolutionStep, __: ResolutionCombatant, attempt: ResolutionAttempt) -> None:
    if not attempt.targets:
        raise Refusal("option-needed", option=Term("option-target"))
    _drained(attempt)  # refuses a bad amount before any die is rolled


def _drain(step: ResolutionStep, _: ResolutionCombatant, attempt: ResolutionAttempt) -> None:
    for target in attempt.targets:
        target = step[target.id]
        left = max(0, target.budget - _drained(attempt))
        # One who loses its free resolution does not act, not even with a second weapon.
        silenced = target.budget > 0 and left == 0 and (target.score or 0) <= 0
        step.set(target, budget=left, offhand_used=target.offhand_used or silenced)
        step.notice("drained", target, number=target.budget - left)


ACTIONS = (
    attacks.ATTACK,
    attacks.CHARGE,
    attacks.STRIKE,
    attacks.OFFHAND,
    ResolutionAct(
        name="ready",
        spellings="armer,préparer,recharger",
        role="reload",
        price=1,
        obstacle=_already_ready,
        main=True,
        prepare=act.name_the_weapon,
        on_success=lambda step, actor, _: step.set_weapon(actor, IN_HAND, ready=True),
    ),
    moves.MOVE,
    moves.PASS,
    moves.MOVE_TO,
    ResolutionAct(
        name="disengage",
        spellings="se désengager,désengager",
        price=prices.disengage_price,
        obstacle=lambda _, actor: None if actor.contact else Refusal("no-contact", name=actor.name),
        on_success=lambda step, actor, _: contact.part(step, actor, actor.contact),
    ),
    moves.FLEE,
    ResolutionAct(
        name="prayer",
        spellings="prière,prier",
        price=1,
        obstacle=partial(once_a_round, prayer=True),
        blank=True,
        does=_pray,
    ),
    ResolutionAct(
        name="stand",
        spellings="se relever,relever",
        role="stand-up",
        price=1,
        main=lambda _, actor: actor.is_prone,
        on_success=_stand_up,
    ),
    inventory.FETCH,
    ResolutionAct(
        name="potion",
        spellings="boire,boire une potion",
        price=1,
        obstacle=partial(once_a_round, potion=True),
        blank=True,
        needs="words",
        form=(FormField("amount", "form-heals"),),
        takes_amount=True,
        prepare=_prepare_potion,
        does=_drink,
    ),
    replace(act.EQUIP, price=_cheapest_weapon, prepare=_prepare_equip, on_success=act.equip),
    inventory.GIVE,
    inventory.TAKE,
    ResolutionAct(
        name="drain",
        spellings="drainer",
        price=1,
        open_price=True,
        needs="foe",
        takes_amount=True,
        prepare=_prepare_drain,
        on_success=_drain,
    ),
    act.SKILL,
    act.OTHER,
    moves.DONE,
)
