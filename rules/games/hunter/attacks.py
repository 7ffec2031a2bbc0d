"""Attack, charge, dodge and parry, and the damage that follows."""

from dataclasses import dataclass, replace

from rules.combat import actions, defence, health
from rules.combat.roster import reveal
from rules.commands import Attack, Charge, Dodge
from rules.dice.formula import Rolled, parse_formula
from rules.events import Terms
from rules.games.hunter import costs, wounds
from rules.games.hunter.rolls import SUCCESSES, Check, action_check, half, roll, roll_action
from rules.games.hunter.state import (
    HunterCombatant,
    HunterFight,
    HunterRules,
    HunterStep,
    HunterStrike,
    HunterWeapon,
)
from rules.games.hunter.stats import KEYS
from rules.refusal import Refusal, Term, missing

WHOLE = 100
CHARGE = (5, 3)  # to hit, and damage
HEAVY_CHARGE = (10, 5)


@dataclass(frozen=True, slots=True)
class Swing:
    """An attack about to be made."""

    weapon: HunterWeapon
    check: Check
    damage: str | None
    extras: Terms  # on the damage
    uses_charge: bool


def chosen_weapon(actor: HunterCombatant, name: str) -> HunterWeapon:
    weapon = actions.weapon_named(actor, name)
    assert isinstance(weapon, HunterWeapon)
    return weapon


def swing(fight: HunterFight, actor: HunterCombatant, attack: Attack | Charge) -> Swing:
    weapon = chosen_weapon(actor, attack.weapon)
    if refusal := costs.weapon_obstacle(actor, weapon):
        raise refusal
    assert weapon.attack is not None
    uses_charge = actor.charged and not weapon.ranged and not weapon.is_transformed
    to_hit, to_damage = (HEAVY_CHARGE if actor.sheet.armour == "heavy" else CHARGE) if uses_charge else (0, 0)
    terms = (("charge", to_hit), ("effect", actor.change("attack")), ("bonus", attack.bonus))
    return Swing(
        weapon,
        action_check(fight.house, actor, actions.skill_value(KEYS, actor, weapon.attack)[1], terms),
        weapon.transformed if weapon.is_transformed else weapon.damage,
        tuple(term for term in (("charge", to_damage), ("effect", actor.change("damage"))) if term[1]),
        uses_charge,
    )


def attack(step: HunterStep, actor: HunterCombatant, command: Attack) -> None:
    planned = swing(step.fight, actor, command)
    weapon = planned.weapon
    targets = actions.attack_targets(step, actor, command.target, weapon)
    if planned.damage is None and command.damage is None and any(t.sheet.hp is not None for t in targets):
        raise missing(actor.name, "damage", "1d8+2")
    switch = costs.switch_price(step.fight, actor, weapon)
    actor = reveal(step, actor)
    cost = actions.pay(step, actor, command, costs.strike_price(weapon) + switch, what="attack")
    actions.wield(step, actor, weapon)
    if weapon.shots is not None:
        step.set_weapon(actor, ammo=weapon.shots - 1)
    step.set(actor, last_target=targets[0].id, charged=actor.charged and not planned.uses_charge)
    verb = "shoot" if weapon.ranged else "attack"
    actions.announce(step, actor, verb, cost, *targets, extras=(("switch", switch),), label=weapon.name)

    rolled = roll_action(step, actor, planned.check, "attack", command.roll)
    if rolled.outcome in SUCCESSES:
        hit = HunterStrike(
            attacker=actor.id,
            damage=planned.damage,
            typed_damage=command.damage,
            ranged=weapon.ranged,
            roll=rolled.result,
            critical=rolled.outcome == "critical",
            extras=planned.extras,
        )
        defence.strike(step, hit, targets, WHOLE)


def charge(step: HunterStep, actor: HunterCombatant, command: Charge) -> None:
    if command.distance is not None and command.distance > 2 * actor.max_move:
        raise Refusal("too-far", unit="feet", name=actor.name, limit=2 * actor.max_move)
    weapon = chosen_weapon(actor, command.weapon)
    targets = [] if command.target is None else actions.attack_targets(step, actor, command.target, weapon)
    if not targets and (command.roll or command.damage is not None or command.bonus):
        raise Refusal("option-needed", option=Term("option-target"))
    left = actor.budget - actions.agreed_cost(step, command, costs.PRICES["charge"])
    price = costs.strike_price(weapon) + costs.switch_price(step.fight, actor, weapon)
    attacks = bool(targets) and not weapon.ranged and (price <= left or command.force)
    if attacks:
        reveal(step, actor)
    cost = actions.pay(step, actor, command, costs.PRICES["charge"], what="charge")
    actor = step.set(actor, charged=actor.is_hunter or step.fight.house.charge_bonus == "all")
    actions.announce(step, actor, "charge", cost, *targets, distance=command.distance)
    if attacks:
        blow = Attack(target=tuple(t.id for t in targets), weapon=command.weapon, bonus=command.bonus)
        attack(step, actor, replace(blow, roll=command.roll, damage=command.damage, force=price > left))
    elif targets:
        step.notice("charge-no-attack", actor, word="ranged" if weapon.ranged else "spent")


def declare_dodge(step: HunterStep, actor: HunterCombatant, command: Dodge) -> None:
    costs.check(step.fight, actor, "dodge")
    cost = actions.pay(step, actor, command, costs.PRICES["dodge"], what="dodge")
    step.set(actor, declared=actor.declared + 1, declared_now=True)
    actions.announce(step, actor, "declare-parry" if actor.sheet.weapon.parry else "declare-dodge", cost)


def defends(defender: HunterCombatant, *, ranged: bool) -> bool:
    ready = defender.up and defender.declared > 0 and defender.sheet.dexterity is not None
    return ready and not (ranged and defender.sheet.weapon.parry)


def can_defend(fight: HunterFight, defender: HunterCombatant) -> bool:
    return fight.strike is not None and defends(defender, ranged=fight.strike.ranged)


def defence_check(house: HunterRules, defender: HunterCombatant, attack_roll: int) -> Check:
    dexterity = defender.stat("dexterity") or 0
    if defender.sheet.weapon.parry:
        return Check(house=house, base=dexterity, beat=attack_roll)
    return Check(house=house, base=dexterity, halved=defender.hindered)


def let_through(check: Check, result: int) -> int:
    """The percentage of the damage that gets past this defence roll."""
    outcome = check.outcome(result)
    if outcome not in SUCCESSES:
        return WHOLE
    clean = check.beat is not None or outcome == "critical" or result <= half(check.target)
    return 0 if clean else check.house.partial_dodge


def defend(step: HunterStep, defender: HunterCombatant, command: Dodge) -> int:
    assert step.fight.strike is not None
    actions.pay(step, defender, command, 0, what="dodge")
    if step.fight.house.dodge_covers == "one":
        step.set(defender, declared=defender.declared - 1)
    check = defence_check(step.fight.house, defender, step.fight.strike.roll)
    purpose = "dodge" if check.beat is None else "parry"
    through = let_through(check, roll(step, defender, check, purpose, command.roll).result)
    if through == 0:
        step.notice("unharmed", defender, word=purpose)
    return through


def before_reduction(rolled: int, *, doubled: bool, extra: int, through: int) -> int:
    """The game's order: the roll, the critical, the charge, then the dodge."""
    return max(0, rolled * (2 if doubled else 1) + extra) * through // WHOLE


def land(step: HunterStep, strike: HunterStrike) -> None:
    blows = [blow for blow in strike.blows if blow.through]
    if not blows or (strike.damage is None and strike.typed_damage is None):
        return
    critical = step.fight.house.critical_damage if strike.critical else "none"
    terms: Terms = (("double", 2),) if critical == "double" else ()
    if critical == "max" and strike.damage is not None:
        rolled, terms = Rolled(parse_formula(strike.damage).maximum, strike.damage), (("maximum", 1),)
    elif strike.typed_damage is not None:
        rolled = Rolled(strike.typed_damage)
    else:
        rolled = parse_formula(str(strike.damage)).roll(step.roll_die)
    extra = sum(amount for _, amount in strike.extras)
    for blow in blows:
        target = step[blow.target]
        subtotal = before_reduction(
            rolled.total, doubled=critical == "double", extra=extra, through=blow.through
        )
        shown = (*terms, *strike.extras, *([("share", blow.through)] if blow.through < WHOLE else []))
        dealt = health.hit(step, target, rolled, subtotal=subtotal, terms=shown, by=step[strike.attacker])
        if strike.critical and dealt and target.is_hunter:
            wounds.leave_wound(step, target)
