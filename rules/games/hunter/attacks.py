"""Attack and charge, and the damage that follows."""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from rules.combat import health, targeting
from rules.combat.actions import abilities, defence, paying
from rules.combat.actions.means import skill_value, slot_named, wield
from rules.combat.field import moving, reach
from rules.combat.secrecy.discretion import discreet
from rules.combat.secrecy.hiding import reveal
from rules.commands import Action, Attack, Charge
from rules.core.field import Nearness
from rules.core.fight import Blow
from rules.dice.formula import Rolled, parse_formula
from rules.events import Terms, nonzero, sum_of
from rules.games.hunter import moves, wounds
from rules.games.hunter.dodging import WHOLE
from rules.games.hunter.moves import CHARGE_PRICE
from rules.games.hunter.rolls import SUCCESSES, Check, action_check, roll_action
from rules.games.hunter.state import (
    HunterCombatant,
    HunterCommand,
    HunterFight,
    HunterStep,
    HunterStrike,
    HunterTechnique,
    HunterWeapon,
)
from rules.games.hunter.stats import KEYS
from rules.refusal import Refusal, Term, missing
from rules.sheets.sheet import IN_HAND

CHARGE_BONUS = (5, 3)  # to hit, and damage
HEAVY_CHARGE_BONUS = (10, 5)


class Swing(Struct, frozen=True):
    """An attack about to be made."""

    means: HunterWeapon | HunterTechnique
    check: Check
    damage: str | None
    extras: Terms  # on the damage
    uses_charge: bool


def weapon_obstacle(actor: HunterCombatant, slot: int = IN_HAND) -> Refusal | None:
    weapon = actor.sheet.weapons[slot]
    if weapon.attack is None:
        return missing(actor.name, "attack", "60")
    return Refusal("magazine-empty", name=actor.name) if weapon.shots == 0 else None


def _switch_price(fight: HunterFight, slot: int) -> int:
    return 0 if slot == IN_HAND else fight.house.switch_cost


def _attack_price(fight: HunterFight, actor: HunterCombatant, slot: int = IN_HAND) -> int:
    return (2 if actor.sheet.weapons[slot].is_transformed else 1) + _switch_price(fight, slot)


def need(fight: HunterFight, actor: HunterCombatant, attack: Attack) -> Nearness | None:
    slot = slot_named(actor, attack.weapon)
    return reach.of_a_weapon(actor.sheet.weapons[slot], _attack_price(fight, actor, slot), slot)


def weapon_swing(fight: HunterFight, actor: HunterCombatant, slot: int, bonus: int) -> Swing:
    if refusal := weapon_obstacle(actor, slot):
        raise refusal
    weapon = actor.sheet.weapons[slot]
    assert weapon.attack is not None
    skill, terms = skill_value(KEYS, actor, weapon.attack)[1], (("avantage", weapon.bonus), ("bonus", bonus))
    damage = weapon.transformed if weapon.is_transformed else weapon.damage
    return swing(fight, actor, weapon, skill, terms, damage, costs_1=not weapon.is_transformed)


def swing(
    fight: HunterFight,
    actor: HunterCombatant,
    means: HunterWeapon | HunterTechnique,
    skill: int,
    terms: Terms,
    damage: str | None,
    *,
    costs_1: bool,
    halved: bool = False,
) -> Swing:
    """Work out an attack's roll and damage, with the bonuses of a charge and of effects."""
    uses_charge = actor.charged and costs_1 and not means.ranged
    charge_bonus = HEAVY_CHARGE_BONUS if actor.sheet.armour == "heavy" else CHARGE_BONUS
    to_hit, to_damage = charge_bonus if uses_charge else (0, 0)
    terms = (("charge", to_hit), ("effect", actor.change("attack")), *terms)
    check = action_check(fight.house, actor, skill, terms, halved=halved, means=means)
    extras = nonzero((("charge", to_damage), ("effect", actor.change("damage"))))
    return Swing(means, check, damage, extras, uses_charge)


def strike(
    step: HunterStep, actor: HunterCombatant, planned: Swing, targets: list[HunterCombatant], command: Action
) -> bool:
    """Roll an attack that has been paid for, and tell whether it hit."""
    if planned.uses_charge or actor.last_target != targets[0].id:
        step.set(actor, last_target=targets[0].id, charged=actor.charged and not planned.uses_charge)
    rolled = roll_action(step, actor, planned.check, "attack", command.roll)
    if rolled.outcome not in SUCCESSES:
        return False
    hit = HunterStrike(
        attacker=actor.id,
        damage=planned.damage,
        typed_damage=command.damage,
        ranged=planned.means.ranged,
        roll=rolled.result,
        critical=rolled.outcome == "critical",
        extras=planned.extras,
    )
    defence.strike(step, abilities.carrying(hit, planned.means), targets, WHOLE)
    return True


@discreet
def _attack(step: HunterStep, actor: HunterCombatant, command: Attack) -> None:
    slot = slot_named(actor, command.weapon)
    planned, weapon = weapon_swing(step.fight, actor, slot, command.bonus), actor.sheet.weapons[slot]
    targets = targeting.attack_targets(step, actor, command.target, weapon)
    does_nothing = planned.damage is None and command.damage is None and weapon.effect is None
    if does_nothing and any(target.sheet.hp is not None for target in targets):
        raise missing(actor.name, "damage", "1d8+2")
    walk = None
    if step.fight.field:
        reach.check_radius(step, actor, targets, weapon, force=command.force)
        walk = reach.way_to(step, actor, targets, need(step.fight, actor, command), command)
    actor = reveal(step, actor)
    if walk:
        moves.go(step, actor, *walk, command)
        actor = step[actor.id]
        planned = weapon_swing(step.fight, actor, slot, command.bonus)
    cost = paying.pay(step, actor, command, _attack_price(step.fight, actor, slot), what=ATTACK.name)
    if weapon.shots is not None:
        step.set_weapon(actor, slot, ammo=weapon.shots - 1)
    wield(step, actor, slot)
    verb, extras = "shoot" if weapon.ranged else "attack", (("switch", _switch_price(step.fight, slot)),)
    paying.announce(step, actor, verb, cost, *targets, extras=extras, label=weapon.name)
    strike(step, actor, planned, targets, command)


@discreet
def _charge(step: HunterStep, actor: HunterCombatant, command: Charge) -> None:
    moves.check_distance(step.fight, actor, command.distance, moves.CHARGE_LENGTH)
    slot = slot_named(actor, command.weapon)
    weapon = actor.sheet.weapons[slot]
    targets = [] if command.target is None else targeting.attack_targets(step, actor, command.target, weapon)
    if not targets and (command.roll or command.damage is not None or command.bonus):
        raise Refusal("option-needed", option=Term("option-target"))
    end, distance, towards = actor.position, command.distance, targets
    if on_a_field := step.fight.field_of(actor):
        farthest = max(targets, key=partial(moving.gap, actor), default=None)
        course = moving.course(
            step.fight, actor, farthest, distance=distance, moves=moves.CHARGE_LENGTH, reach=weapon.reach
        )
        end, towards = moving.checked(actor, course).end, targets or course.others
        distance = abs(end - actor.position)
    short = max((abs(target.position - end) for target in targets), default=0) if on_a_field else 0
    left = actor.budget - paying.agreed_cost(step, command, CHARGE_PRICE)
    price = _attack_price(step.fight, actor, slot)
    attacks = (
        bool(targets) and not weapon.ranged and ((price <= left and short <= weapon.reach) or command.force)
    )
    if attacks:
        reveal(step, actor)
    cost = paying.pay(step, actor, command, CHARGE_PRICE, what=CHARGE.name)
    actor = step.put(replace(moves.after_a_charge(step.fight, step[actor.id]), position=end))
    paying.announce(step, actor, "charge", cost, *towards, distance=distance)
    if attacks:
        blow = Attack(target=tuple(t.id for t in targets), weapon=command.weapon, bonus=command.bonus)
        forced = price > left or short > weapon.reach
        _attack(step, actor, replace(blow, roll=command.roll, damage=command.damage, force=forced))
    elif short > weapon.reach:
        step.notice("falls-short", actor, *targets, number=short, word=step.game.name)
    elif targets:
        step.notice("charge-no-attack", actor, word="ranged" if weapon.ranged else "spent")


ATTACK = HunterCommand(
    name="attack",
    role="attack",
    command=Attack(target=(), approach=True),
    price=_attack_price,
    obstacle=lambda _, actor: weapon_obstacle(actor),
    needs="foe",
    main=True,
    does=_attack,
)
CHARGE = HunterCommand(
    name="charge",
    command=Charge(),
    price=lambda fight, actor: CHARGE_PRICE + _attack_price(fight, actor),
    obstacle=ATTACK.obstacle,
    offered=lambda _, actor: not actor.sheet.weapon.ranged,
    needs="foe",
    main=True,
    does=_charge,
)
CHARGE_ONLY = HunterCommand(name="charge-only", command=Charge(), price=CHARGE_PRICE, does=_charge)


def before_reduction(rolled: int, *, doubled: bool, extra: int, through: int) -> int:
    """Work damage out in the game's order: the roll, the critical, the charge, then the dodge."""
    return max(0, rolled * (2 if doubled else 1) + extra) * through // WHOLE


def land(step: HunterStep, hit: HunterStrike, answered: Sequence[Blow]) -> None:
    """Roll a hit's damage once, and deal each target its share."""
    blows = [blow for blow in answered if blow.through]
    if not blows or (hit.damage is None and hit.typed_damage is None):
        return
    critical = step.fight.house.critical_damage if hit.critical else "none"
    terms: Terms = (("double", 2),) if critical == "double" else ()
    if critical == "max" and hit.damage is not None:
        rolled, terms = Rolled(parse_formula(hit.damage).maximum, hit.damage), (("maximum", 1),)
    elif hit.typed_damage is not None:
        rolled = Rolled(hit.typed_damage)
    else:
        rolled = parse_formula(str(hit.damage)).roll(step.roll_die)
    extra = sum_of(hit.extras)
    for blow in blows:
        target = step[blow.target]
        subtotal = before_reduction(
            rolled.total, doubled=critical == "double", extra=extra, through=blow.through
        )
        shown = (*terms, *hit.extras, *([("share", blow.through)] if blow.through < WHOLE else []))
        dealt = health.hit(
            step, target, rolled, subtotal=subtotal, terms=shown, by=step[hit.attacker], nature=hit.nature
        )
        if hit.critical and dealt and target.is_hunter:
            wounds.leave_wound(step, target, damage=rolled.total)
