"""Dodge and parry: declaring one, and rolling it against a hit."""

from msgspec.structs import replace

from rules.combat.actions import paying
from rules.commands import Dodge
from rules.core.actions import Offer
from rules.core.fight import Blow
from rules.events import nonzero
from rules.games.hunter.rolls import SUCCESSES, Check, half, roll
from rules.games.hunter.state import (
    HunterCombatant,
    HunterCommand,
    HunterFight,
    HunterRules,
    HunterStep,
    HunterStrike,
)
from rules.refusal import Refusal, missing

WHOLE = 100  # percent of the damage


def _obstacle(fight: HunterFight, actor: HunterCombatant) -> Refusal | None:
    if not actor.dodges:
        return Refusal("cannot-dodge", name=actor.name)
    if actor.sheet.dexterity is None:
        return missing(actor.name, "dexterity", "60")
    covered = fight.house.dodge_covers == "all" and actor.declared and actor.declared_now
    return Refusal("already-dodging", name=actor.name) if covered else None


def _declare(step: HunterStep, actor: HunterCombatant, command: Dodge) -> None:
    rule = PARRY if actor.sheet.weapon.parry else DODGE
    cost = paying.pay_for(step, actor, command, rule)
    earlier = (*actor.dodge_bonuses, *[0] * actor.declared)[: actor.declared]
    held = (*earlier, command.bonus) if step.fight.house.dodge_covers == "one" else (command.bonus,)
    step.set(actor, declared=actor.declared + 1, declared_now=True, dodge_bonuses=held if any(held) else ())
    paying.announce(step, actor, "declare-parry" if actor.sheet.weapon.parry else "declare-dodge", cost)
    if command.bonus:
        step.notice("dodge-bonus", actor, text=f"{command.bonus:+}")


DODGE = HunterCommand(
    name="dodge",
    command=Dodge(),
    price=1,
    role="guard",
    obstacle=_obstacle,
    lasting=("missing", "cannot-dodge"),
    offered=lambda _, actor: not actor.sheet.weapon.parry,
    main=True,
    does=_declare,
)
PARRY = replace(DODGE, name="declare-parry", offered=lambda _, actor: actor.sheet.weapon.parry)


def defence_offer(_: HunterFight, defender: HunterCombatant) -> Offer:
    return Offer("parry" if defender.sheet.weapon.parry else "evade", None, defender.id, Dodge())


def defends(defender: HunterCombatant, *, ranged: bool) -> bool:
    ready = defender.up and defender.declared > 0 and defender.sheet.dexterity is not None
    return ready and not (ranged and defender.sheet.weapon.parry)


def can_defend(strike: HunterStrike, defender: HunterCombatant) -> bool:
    return defends(defender, ranged=strike.ranged)


def defence_check(house: HunterRules, defender: HunterCombatant, attack_roll: int, bonus: int = 0) -> Check:
    dexterity = defender.stat("dexterity") or 0
    boost = "boost", bonus + sum(defender.dodge_bonuses[:1])
    if defender.sheet.weapon.parry:
        return Check(house=house, base=dexterity, terms=nonzero((boost,)), beat=attack_roll)
    armour = "armour", (defender.sheet.dodge_modifier or 0) + defender.change("dodge modifier")
    return Check(house=house, base=dexterity, halved=defender.hindered, terms=nonzero((armour, boost)))


def let_through(check: Check, result: int) -> int:
    """Return the percentage of the damage that gets past this defence roll."""
    outcome = check.outcome(result)
    if outcome not in SUCCESSES:
        return WHOLE
    clean = check.beat is not None or outcome == "critical" or result <= half(check.target)
    return 0 if clean else check.house.partial_dodge


def defend(step: HunterStep, defender: HunterCombatant, strike: HunterStrike, _: Blow, command: Dodge) -> int:
    paying.pay(step, defender, command, 0, what=DODGE.name)
    if step.fight.house.dodge_covers == "one":
        step.set(defender, declared=defender.declared - 1, dodge_bonuses=defender.dodge_bonuses[1:])
    check = defence_check(step.fight.house, defender, strike.roll, command.bonus)
    purpose = "dodge" if check.beat is None else "parry"
    through = let_through(check, roll(step, defender, check, purpose, command.roll).result)
    if through == 0:
        step.notice("unharmed", defender, word=purpose)
    return through
