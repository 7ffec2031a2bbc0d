"""Every action of Résolution, one record each, and what it adds to any `/act`."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from rules import limits
from rules.combat import effects
from rules.combat.actions import abilities, act, items, shifting
from rules.combat.rights import check_may_type
from rules.core.prompts import FormField
from rules.dice.formula import parse_formula
from rules.games.resolution import attacks, contact, damage, hand, moves, pools, prices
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

# What every `/act` goes through


def once_a_round(
    fight: ResolutionFight, actor: ResolutionCombatant, *, prayer: bool = False, potion: bool = False
) -> Refusal | None:
    again = "prayer" if prayer and actor.prayed else "potion" if potion and actor.drank else ""
    return Refusal("once-a-round", name=actor.name, what=again) if again and not fight.ended else None


def check_act(step: ResolutionStep, actor: ResolutionCombatant, attempt: ResolutionAttempt) -> None:
    if _pool(actor, attempt) is None and attempt.command.bonus and not attempt.technique.name:
        raise Refusal("option-needed", option=Term("option-skill"))
    if attempt.is_attack and not (attempt.technique.ranged or attempt.command.force):
        contact.check_no_lead(step.fight, actor, attempt.targets)


def roll_act(step: ResolutionStep, actor: ResolutionCombatant, attempt: ResolutionAttempt) -> bool:
    """Roll an `/act`'s pool, if it has one, and tell whether it succeeded. A failure passes the hand."""
    pool, command = _pool(actor, attempt), attempt.command
    if attempt.verb == moves.FLEE.name:
        hand.acted(step, actor)
    else:
        moves.note_an_action(step, actor)
    if attempt.charged and not attempt.is_attack:
        hand.give_up(step, actor, "charged")
    if pool is None:
        return True
    if attempt.is_attack:
        means, harm = attempt.technique, str(attempt.harm)
        return attacks.strike(
            step, actor, means, harm, pool, attempt.targets, command, charged=attempt.charged
        )
    if pools.roll(step, actor, pool, "skill", command.successes):
        return True
    if not step.fight.ended:
        hand.give_up(step, actor, "failed")
    return False


def _pool(actor: ResolutionCombatant, attempt: ResolutionAttempt) -> pools.Pool | None:
    if attempt.skill is None:
        return None if attempt.command.successes is None else pools.Pool(0)
    if attempt.is_attack:
        return pools.striking_pool(actor, attempt.skill, attempt.command.bonus)
    return pools.Pool(attempt.skill, (("bonus", attempt.command.bonus),)).checked()


def technique_rule(technique: ResolutionTechnique) -> ResolutionAct:
    rule, prayer, potion = abilities.technique_rule(technique), technique.is_prayer, technique.is_potion
    fetching = prices.fetch_price(technique)

    def use(step: ResolutionStep, actor: ResolutionCombatant, attempt: ResolutionAttempt) -> None:
        rule.does(step, actor, attempt)
        step.set(actor, prayed=actor.prayed or prayer, drank=actor.drank or potion)

    return replace(
        rule,
        price=lambda fight, actor: (rule.price_for(fight, actor) or 0) + fetching,
        extras=(("fetch", fetching),),
        obstacle=lambda fight, actor: (
            rule.obstacle(fight, actor) or once_a_round(fight, actor, prayer=prayer, potion=potion)
        ),
        does=use,
    )


# Stowed items: each one that is taken out costs a trip to the inventory


def _is_put_away(item: ResolutionTechnique) -> bool:
    return item.stowed and item.at_hand < (item.count or 0)


def _put_away(_: ResolutionFight, actor: ResolutionCombatant) -> list[tuple[ResolutionCombatant, str]]:
    return [(actor, item.name) for item in actor.sheet.items if _is_put_away(item)]


def _item_of(actor: ResolutionCombatant, attempt: ResolutionAttempt) -> ResolutionTechnique | None:
    thing = attempt.thing
    return next((item for item in actor.sheet.items if thing and item.name == thing.name), None)


def _prepare_fetching(step: ResolutionStep, actor: ResolutionCombatant, attempt: ResolutionAttempt) -> None:
    if attempt.command.item or _put_away(step.fight, actor):
        items.name_the_thing(step, actor, attempt)
    item = _item_of(actor, attempt)
    if attempt.thing and not (item and _is_put_away(item)):
        raise Refusal("already-at-hand", name=actor.name, item=attempt.thing.name)


def _fetch(step: ResolutionStep, actor: ResolutionCombatant, attempt: ResolutionAttempt) -> None:
    if item := _item_of(actor, attempt):
        items.put(step, actor, replace(item, at_hand=item.at_hand + 1))


def _prepare_giving(step: ResolutionStep, actor: ResolutionCombatant, attempt: ResolutionAttempt) -> None:
    items.prepare_giving(step, actor, attempt)
    if (item := _item_of(actor, attempt)) and not step.fight.ended:
        fetching = prices.fetch_price(item)
        attempt.price, attempt.extras = (attempt.price or 0) + fetching, (("fetch", fetching),)


# The other actions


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
    """Remind a player who typed the bare word of the one on its sheet, which it most likely meant."""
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
        damage.drain(step, step[target.id], _drained(attempt))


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
        between_fights=False,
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
        between_fights=False,
        spellings="se relever,relever",
        role="stand-up",
        price=1,
        main=lambda _, actor: actor.is_prone,
        on_success=_stand_up,
    ),
    # Fetching, giving and taking are offered with no item listed too: a table may keep its items on paper.
    ResolutionAct(
        name="fetch",
        between_fights=False,
        spellings="inventaire",
        price=prices.INVENTORY,
        items=_put_away,
        prepare=_prepare_fetching,
        on_success=_fetch,
    ),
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
    replace(items.GIVE, offered=True, prepare=_prepare_giving),
    replace(items.TAKE, offered=True),
    items.DROP,
    shifting.SHIFT,
    ResolutionAct(
        name="drain",
        between_fights=False,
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
