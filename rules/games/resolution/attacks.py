"""Attack and charge."""

from msgspec.structs import replace

from rules.combat import targeting
from rules.combat.actions import abilities, defence, paying
from rules.combat.actions.means import slot_named, wield
from rules.combat.field import moving, reach
from rules.combat.secrecy.discretion import discreet
from rules.combat.secrecy.hiding import reveal
from rules.commands import Action, Attack, Charge, Move
from rules.core.actions import Offer
from rules.core.field import Nearness
from rules.games.resolution import contact, hand, moves, pools, prices
from rules.games.resolution.state import (
    ResolutionCombatant,
    ResolutionCommand,
    ResolutionFight,
    ResolutionStep,
    ResolutionStrike,
)
from rules.refusal import Refusal, Term
from rules.sheets.sheet import Technique, Weapon


def slot_for(actor: ResolutionCombatant, name: str, *, offhand: bool = False) -> int:
    if not offhand:
        return slot_named(actor, name)
    slot = actor.sheet.offhand_slot
    if slot is None or (name and slot_named(actor, name) != slot):
        raise Refusal("no-offhand", name=actor.name)
    if actor.offhand_used:
        raise Refusal("once-a-round", name=actor.name, what="offhand")
    return slot


def need(_: ResolutionFight, actor: ResolutionCombatant, attack: Attack) -> Nearness | None:
    slot = slot_for(actor, attack.weapon, offhand=attack.offhand)
    weapon = actor.sheet.weapons[slot]
    found = reach.of_a_weapon(weapon, prices.strike_price(weapon) + prices.switch_price(actor, slot), slot)
    return found._replace(price=0, ends_a_charge=False) if found and attack.offhand else found


@discreet
def _attack(step: ResolutionStep, actor: ResolutionCombatant, command: Attack) -> None:
    slot = slot_for(actor, command.weapon, offhand=command.offhand)
    weapon = actor.sheet.weapons[slot]
    pool = pools.attack_pool(actor, weapon, command.bonus, offhand=command.offhand)
    targets = targeting.attack_targets(step, actor, command.target, weapon)
    if not (weapon.ranged or command.force):
        contact.check_no_lead(step.fight, actor, targets)
    if step.fight.field:
        reach.check_radius(step, actor, targets, weapon, force=command.force)
        if walk := reach.way_to(step, actor, targets, need(step.fight, actor, command), command):
            _run_in(step, actor, slot, targets, command, walk[1].end)
            return
    switch, blow = prices.switch_price(actor, slot), prices.strike_price(weapon)
    actor = reveal(step, actor)
    cost = paying.pay(step, actor, command, 0 if command.offhand else blow + switch, what=ATTACK.name)
    if command.offhand:
        step.set(actor, offhand_used=True)
    verb = "offhand" if command.offhand else "shoot" if weapon.ranged else "attack"
    extras = () if command.offhand else (("switch", switch), ("ready", blow - 1))
    paying.announce(step, actor, verb, cost, *targets, extras=extras, label=weapon.name)
    _wield_and_strike(step, actor, slot, pool, targets, command)


@discreet
def _charge(step: ResolutionStep, actor: ResolutionCombatant, command: Charge) -> None:
    CHARGE.check(step.fight, actor)
    if command.target is None:
        raise Refusal("option-needed", option=Term("option-target"))
    slot = slot_for(actor, command.weapon)
    weapon = actor.sheet.weapons[slot]
    target = targeting.attack_targets(step, actor, (targeting.one(step, command.target).id,), weapon)[0]
    plain = Move(cost=command.cost, force=command.force, reason=command.reason)
    if step.fight.field_of(actor):
        moves.known_speed(actor)
        course = moving.checked(
            actor, moving.course(step.fight, actor, target, distance=command.distance, reach=weapon.reach)
        )
        if course.arrives:
            _run_in(step, actor, slot, [target], command, course.end)
        else:
            moves.follow(step, actor, plain, "charge-short", course)
        return
    beyond = command.distance is not None and command.distance > moves.known_speed(actor)
    metres = actor.speed if beyond or command.distance is None else command.distance
    if beyond or contact.lead(target, actor, metres):
        moves.leave(step, actor, plain, "charge-short", target, distance=metres)
        contact.pursue(step, actor, target, metres or 0)
        hand.give_up(step, actor, "moved")
    else:
        _run_in(step, actor, slot, [target], command, actor.position)


def _run_in(
    step: ResolutionStep,
    actor: ResolutionCombatant,
    slot: int,
    targets: list[ResolutionCombatant],
    command: Attack | Charge,
    end: int,
) -> None:
    """Pay for a charge that arrives, and strike."""
    weapon = actor.sheet.weapons[slot]
    pool = pools.attack_pool(actor, weapon, command.bonus)
    disengaging = prices.disengage_price(step.fight, actor, then=prices.MOVE)
    actor = reveal(step, actor)
    cost = paying.pay(step, actor, command, prices.charge_price(step.fight, actor, slot), what=CHARGE.name)
    extras = (("disengage", disengaging), ("switch", prices.switch_price(actor, slot)))
    distance = abs(end - actor.position) or (command.distance if isinstance(command, Charge) else None)
    paying.announce(
        step, actor, "charge", cost, *targets, extras=extras, label=weapon.name, distance=distance
    )
    step.set(actor, position=end)
    contact.part(step, actor, actor.contact)
    contact.arrive(step, actor, targets[0])
    _wield_and_strike(step, actor, slot, pool, [step[target.id] for target in targets], command, charged=True)


def _wield_and_strike(
    step: ResolutionStep,
    actor: ResolutionCombatant,
    slot: int,
    pool: pools.Pool,
    targets: list[ResolutionCombatant],
    command: Attack | Charge,
    *,
    charged: bool = False,
) -> None:
    weapon = actor.sheet.weapons[slot]
    moves.note_an_action(step, actor)
    if weapon.ready:
        step.set_weapon(actor, slot, ready=False)
    if slot != actor.sheet.offhand_slot:
        wield(step, actor, slot)
    strike(step, actor, weapon, weapon.damage, pool, targets, command, charged=charged)


def strike(
    step: ResolutionStep,
    actor: ResolutionCombatant,
    means: Weapon | Technique,
    damage: str | None,
    pool: pools.Pool,
    targets: list[ResolutionCombatant],
    command: Action,
    *,
    charged: bool,
) -> bool:
    """Roll an attack that has been paid for, and tell whether it had a success."""
    if actor.last_target != targets[0].id:
        step.set(actor, last_target=targets[0].id)
    for target in [] if means.ranged else targets:
        contact.arrive(step, actor, target)
    successes = pools.roll(step, actor, pool, "attack", command.successes)
    if not successes:
        hand.give_up(step, actor, "failed")
        return False
    hit = ResolutionStrike(
        attacker=actor.id,
        damage=damage,
        typed_damage=command.damage,
        ranged=means.ranged,
        extra=actor.change("damage"),
        charge=charged,
    )
    defence.strike(step, abilities.carrying(hit, means), targets, successes)
    return True


ATTACK = ResolutionCommand(
    name="attack",
    role="attack",
    command=Attack(target=(), approach=True),
    price=lambda _, actor: prices.strike_price(actor.sheet.weapon),
    offered=lambda _, actor: pools.has_dice(actor, actor.sheet.weapon),
    needs="foe",
    main=True,
    does=_attack,
)
CHARGE = ResolutionCommand(
    name="charge",
    command=Charge(),
    price=prices.charge_price,
    obstacle=moves.on_the_ground,
    offered=lambda fight, actor: ATTACK.is_offered(fight, actor) and not actor.sheet.weapon.ranged,
    needs="foe",
    does=_charge,
)
OFFHAND = ResolutionCommand(
    name="offhand",
    role="second-attack",
    command=Attack(target=(), offhand=True),
    price=0,
    offered=lambda _, actor: pools.has_offhand_attack(actor),
    needs="foe",
    main=True,
    does=_attack,
)
# The attack of one who says that it is already next to its target.
STRIKE = replace(ATTACK, name="strike", role="", offered=False)


def approach(fight: ResolutionFight, actor: ResolutionCombatant, target: ResolutionCombatant) -> list[Offer]:
    """Offer a melee attacker with no field and no contact yet to charge, or to be there already."""
    if (
        actor.sheet.weapon.ranged
        or fight.field_of(actor)
        or actor.is_prone
        or target.id in actor.contact
        or prices.charge_price(fight, actor) > actor.budget
    ):
        return []
    is_ahead = contact.lead(target, actor, None if actor.speed is None else 0) > 0
    return [CHARGE.offer(fight, actor), (moves.MOVE_TO if is_ahead else STRIKE).offer(fight, actor)]
