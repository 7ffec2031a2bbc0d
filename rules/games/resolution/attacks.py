"""Attack, charge, defence and damage."""

from dataclasses import replace

from rules.combat import actions, defence, health, targeting
from rules.combat.roster import reveal
from rules.commands import Attack, Charge, Dodge, Move
from rules.dice.formula import Rolled, parse_formula
from rules.events import Terms
from rules.games.resolution import contact, costs, hand, moves, pools
from rules.games.resolution.state import (
    ResolutionCombatant,
    ResolutionFight,
    ResolutionStep,
    ResolutionStrike,
    ResolutionWeapon,
)
from rules.refusal import Refusal, Term
from rules.sheets.sheet import Status


def chosen_weapon(actor: ResolutionCombatant, name: str, *, offhand: bool = False) -> ResolutionWeapon:
    if not offhand:
        weapon = actions.weapon_named(actor, name)
        assert isinstance(weapon, ResolutionWeapon)
        return weapon
    second = actor.sheet.second_weapon
    if second is None or (name and actions.weapon_named(actor, name) is not second):
        raise Refusal("no-offhand", name=actor.name)
    if actor.offhand_used:
        raise Refusal("once-a-round", name=actor.name, what="offhand")
    return second


def attack(step: ResolutionStep, actor: ResolutionCombatant, command: Attack) -> None:
    weapon = chosen_weapon(actor, command.weapon, offhand=command.offhand)
    pool = costs.attack_pool(actor, weapon, command.bonus, offhand=command.offhand)
    targets = actions.attack_targets(step, actor, command.target, weapon)
    switch = costs.switch_price(actor, weapon)
    price = 0 if command.offhand else costs.strike_price(weapon) + switch
    actor = reveal(step, actor)
    cost = actions.pay(step, actor, command, price, what="attack")
    if command.offhand:
        step.set(actor, offhand_used=True)
    verb = "offhand" if command.offhand else "shoot" if weapon.ranged else "attack"
    extras = () if command.offhand else _extras(actor, weapon)
    actions.announce(step, actor, verb, cost, *targets, extras=extras, label=weapon.name)
    _strike(step, actor, weapon, pool, targets, command)


def charge(step: ResolutionStep, actor: ResolutionCombatant, command: Charge) -> None:
    if command.target is None:
        raise Refusal("option-needed", option=Term("option-target"))
    weapon = chosen_weapon(actor, command.weapon)
    target = actions.attack_targets(step, actor, (targeting.one(step, command.target).id,), weapon)[0]
    beyond = command.distance is not None and command.distance > moves.known_speed(actor)
    metres = actor.speed if beyond or command.distance is None else command.distance
    if beyond or contact.lead(target, actor, metres):
        plain = Move(cost=command.cost, force=command.force, reason=command.reason)
        moves.leave(step, actor, plain, "charge-short", target, distance=metres)
        contact.pursue(step, actor, target, metres or 0)
        hand.give_up(step, actor, "moved")
        return
    pool = costs.attack_pool(actor, weapon, command.bonus)
    disengaging = costs.disengage_price(step.fight, actor, then=costs.MOVE)
    actor = reveal(step, actor)
    cost = actions.pay(step, actor, command, costs.charge_price(step.fight, actor, weapon), what="charge")
    extras = (("disengage", disengaging), ("switch", costs.switch_price(actor, weapon)))
    actions.announce(
        step, actor, "charge", cost, target, extras=extras, label=weapon.name, distance=command.distance
    )
    contact.part(step, actor, actor.contact)
    contact.arrive(step, actor, target)
    _strike(step, actor, weapon, pool, [step[target.id]], command)


def _extras(actor: ResolutionCombatant, weapon: ResolutionWeapon) -> Terms:
    return (("switch", costs.switch_price(actor, weapon)), ("ready", costs.strike_price(weapon) - 1))


def _strike(
    step: ResolutionStep,
    actor: ResolutionCombatant,
    weapon: ResolutionWeapon,
    pool: pools.Pool,
    targets: list[ResolutionCombatant],
    command: Attack | Charge,
) -> None:
    moves.acts(step, actor)
    if weapon is not actor.sheet.second_weapon:
        actions.wield(step, actor, weapon)
    if weapon.ready:
        sheet, spent = step[actor.id].sheet, replace(weapon, ready=False)
        in_hand, *spare = (spent if w is weapon else w for w in (sheet.weapon, *sheet.spare))
        step.set_sheet(actor, weapon=in_hand, spare=tuple(spare))
    step.set(actor, last_target=targets[0].id)
    for target in [] if weapon.ranged else targets:
        contact.engage(step, actor, target)
    successes = pools.roll(step, actor, pool, "attack", command.successes)
    if not successes:
        hand.give_up(step, actor, "failed")
        return
    hit = ResolutionStrike(
        attacker=actor.id,
        damage=weapon.damage,
        typed_damage=command.damage,
        ranged=weapon.ranged,
        extra=actor.change("damage"),
        charge=isinstance(command, Charge),
    )
    defence.strike(step, hit, targets, successes)


def can_defend(_: ResolutionFight, defender: ResolutionCombatant) -> bool:
    has_dice = defender.sheet.defence is not None and pools.own_pool(defender, "defence").size > 0
    return defender.up and has_dice and defender.budget >= costs.DEFENCE


def defend(step: ResolutionStep, defender: ResolutionCombatant, command: Dodge) -> int:
    assert step.fight.strike is not None
    through = next(blow.through for blow in step.fight.strike.blows if blow.target == defender.id)
    cost = actions.pay(step, defender, command, costs.DEFENCE, what="defend")
    actions.announce(step, defender, "defend", cost)
    blocked = pools.roll(step, defender, pools.own_pool(defender, "defence"), "defence", command.successes)
    if blocked >= through:
        step.notice("unharmed", defender, word="defence")
    return max(0, through - blocked)


def land(step: ResolutionStep, strike: ResolutionStrike) -> None:
    attacker = step[strike.attacker]
    blows = [blow for blow in strike.blows if blow.through]
    rolled = None
    if blows and strike.typed_damage is not None:
        rolled = Rolled(strike.typed_damage)
    elif blows and strike.damage is not None:
        rolled = parse_formula(strike.damage).roll(step.roll_die)
    for blow in blows:
        target = step[blow.target]
        if rolled is None or target.sheet.hp is None:
            step.notice("successes-left", target, number=blow.through)
        if rolled is not None:
            more = (blow.through - 1) * step.fight.house.damage_per_success
            terms = (("successes", more), ("effect", strike.extra))
            health.hit(
                step, target, rolled, subtotal=rolled.total + more + strike.extra, terms=terms, by=attacker
            )
    if strike.charge:
        hand.give_up(step, attacker, "charged")
    elif not blows and step.fight.house.parried_fails:
        hand.give_up(step, attacker, "failed")


def fall(step: ResolutionStep, target: ResolutionCombatant, hp: int, by: int | None) -> tuple[int, Status]:
    if hp > 0 or not target.up:
        return max(0, hp), target.sheet.status
    group = step.fight.group
    if target.id in group and by in group and by != target.id:
        return 0, "up"
    return 0, "out"
