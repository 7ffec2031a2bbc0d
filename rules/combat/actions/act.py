"""`/act`: every action without a command of its own goes through here, in every game."""

from typing import Any

from msgspec.structs import replace

from rules.combat import belongings, health, resisting, targeting
from rules.combat.actions import abilities, items, means, paying, shifting
from rules.combat.actions.means import skill_value
from rules.combat.field import reach
from rules.combat.roster import holding_over
from rules.combat.secrecy.discretion import discreet
from rules.combat.secrecy.hiding import reveal
from rules.commands import Act
from rules.core.actions import COST_FIELD, NOTE_FIELD, SKILL_FIELD, ActRule, Attempt, Needs
from rules.core.field import Nearness
from rules.core.game import Actions
from rules.core.generics import C, F
from rules.core.step import Step
from rules.dice.formula import Rolled, parse_formula
from rules.refusal import Refusal, Term
from rules.sheets import named_changes
from rules.sheets.keys import choose, word_key
from rules.sheets.sheet import IN_HAND, Technique
from rules.text import matches


@discreet
def act(step: Step[F, C], actor: C, command: Act) -> None:
    _carry_out(step, actor, *_named(step, actor, command))


def act_between_fights(step: Step[F, C], command: Act) -> None:
    """Carry out, at no cost, an action that needs no turn and does no harm."""
    actor = targeting.one_of_mine(step, command.actor)
    rule, technique, command = _named(step, actor, command)
    if not rule.between_fights or command.harm:
        raise Refusal("no-fight")
    targeting.check_up(actor)
    _carry_out(step, actor, rule, technique, command)
    holding_over.note(step, actor)


def _carry_out(
    step: Step[F, C], actor: C, rule: ActRule[Any, F, C], technique: Technique, command: Act
) -> None:
    attempt = _read(step, actor, rule, technique, command)
    rule.prepare(step, actor, attempt)
    step.game.actions.check_act(step, actor, attempt)
    if command.damage is not None and not attempt.harm:
        raise Refusal("option-needed", option=Term("option-harm"))
    if attempt.price is None and command.cost is None and not step.fight.ended:
        raise Refusal("option-needed", option=Term("option-cost"))

    _check_heals_someone(step, actor, attempt)
    reach.check_radius(step, actor, attempt.targets, technique, force=command.force)
    is_a_blow = attempt.harm is not None and not technique.ranged
    need = None if attempt.reach is None else Nearness(attempt.reach, attempt.price or 0, is_a_blow)
    walk = reach.way_to(step, actor, attempt.targets, need, command)

    if _is_done_to_another(actor, rule, attempt):
        actor = reveal(step, actor)
    if walk:
        step.game.moving.go(step, actor, *walk, command)
        actor, attempt.charged = step[actor.id], walk[1].charges
    cost = 0
    if not step.fight.ended:
        cost = paying.pay(step, actor, command, attempt.price or 0, open=rule.open_price, what=rule.name)
    verb, note = attempt.verb, technique.note or ""
    paying.announce(
        step, actor, verb, cost, *attempt.targets, extras=attempt.extras, label=attempt.label, note=note
    )
    rule.does(step, actor, attempt)
    if step.game.actions.roll_act(step, actor, attempt):
        rule.on_success(step, actor, attempt)
        _take_effect(step, actor, attempt)


def _is_done_to_another(actor: C, rule: ActRule[Any, F, C], attempt: Attempt[C]) -> bool:
    """Tell whether it does more than name someone, as watching or fleeing from them would."""
    does_something = attempt.harm or attempt.heal or attempt.technique.name or rule.needs in ("foe", "anyone")
    return bool(does_something) and any(target.id != actor.id for target in attempt.targets)


def _check_heals_someone(step: Step[F, C], actor: C, attempt: Attempt[C]) -> None:
    """Refuse a cure that would do nothing else, where the caller can see that nobody needs it."""
    command = attempt.command
    gives_a_bonus = command.bonus and attempt.skill is None
    does_more = (
        attempt.harm or attempt.technique.effect or attempt.technique.drain or attempt.treats or gives_a_bonus
    )
    if not attempt.heal or does_more or command.force:
        return
    patients = attempt.targets or [actor]
    for patient in patients:
        is_known = step.caller.gm or step.who(patient).shown != "none"
        is_unhurt = health.condition(patient.sheet, patient.max_hp) == "unhurt"
        if patient.sheet.status != "dead" and not (is_known and is_unhurt):
            return
    raise Refusal("is-dead" if patients[0].gone else "is-unhurt", name=patients[0].name)


def _named(step: Step[F, C], actor: C, command: Act) -> tuple[ActRule[Any, F, C], Technique, Act]:
    """Find the named rule and its technique, and fill the command from that one. What was typed wins."""
    actions = step.game.actions
    found = find(actions, actor, command.action)
    if isinstance(found, Technique) and command.amount and found.does_nothing:
        command, found = replace(command, item=found.name), items.DROP.name  # `couronnes`, so many of them
    if isinstance(found, str):
        if actions.acts[found].moves_things and not command.item:
            command = replace(command, item=command.weapon, weapon="")
        return actions.acts[found], step.game.sheets.technique(area=True, ranged=command.ranged), command
    return (
        actions.rule_for(found),
        replace(found, ranged=found.ranged or command.ranged),
        replace(
            command,
            skill=command.skill or ("" if found.skill is None else str(found.skill)),
            heal=command.heal or found.heal or "",
            harm=command.harm or found.harm or "",
            bonus=command.bonus + found.bonus,
        ),
    )


def find(actions: Actions[Any, F, C], actor: C, typed: str) -> Technique | str:
    """Find the technique, or else the name of the game's action, that `/act` would play."""
    found = _find(actions, actor, typed)
    return next((own for own in actor.sheet.techniques if actions.filled_by(own) == found), found)


def _find(actions: Actions[Any, F, C], actor: C, typed: str) -> Technique | str:
    """Find a sheet's technique or the name of a game's action, whole or by a word's beginning."""
    techniques = actor.sheet.own_actions
    spellings = {name: rule.spellings for name, rule in actions.acts.items()}
    namesake = next((t for t in techniques if word_key(t.name) == word_key(typed)), None)
    if whole := namesake or choose(typed, spellings):
        return whole
    if actor.sheet.form and word_key(named_changes.read(actor.sheet.form).name) == word_key(typed):
        return shifting.SHIFT.name
    spelt = [(name, word) for name, others in spellings.items() for word in (name, *others.split(","))]
    begun: list[Technique | str] = [
        *matches(typed, techniques, lambda technique: technique.name),
        *{name for name, _ in matches(typed, spelt, lambda pair: pair[1])},
    ]
    if len(begun) != 1:
        known = (*(technique.name for technique in techniques), *(Term(f"act-{name}") for name in spellings))
        raise Refusal("unknown-action", actions=known)
    return begun[0]


def _read(
    step: Step[F, C], actor: C, rule: ActRule[Any, F, C], technique: Technique, command: Act
) -> Attempt[C]:
    heal, harm = (parse_formula(text) if text else None for text in (command.heal, command.harm))
    rule.check(step.fight, actor)
    if command.amount and not (rule.takes_amount or rule.moves_things):
        raise Refusal("option-unused", option=Term("option-amount"))
    if command.item and rule.items is None:
        raise Refusal("option-unused", option=Term("option-item"))
    if (harm or abilities.is_aimed(technique)) and command.target is None:
        raise Refusal("option-needed", option=Term("option-target"))
    targets, at_the_stash = _targets(step, rule, command)
    label, skill = skill_value(step.game.sheets.keys, actor, command.skill) if command.skill else ("", None)
    rolls = skill is not None or command.successes is not None
    is_attack = rolls and harm is not None and any(target.id != actor.id for target in targets)
    verb = rule.name
    if is_attack:
        targets = targeting.attack_targets(step, actor, tuple(target.id for target in targets), technique)
        if verb == "technique":
            verb = "shoot" if technique.ranged else "attack"
    return Attempt(
        command=command,
        label=rule.label or label,
        verb=verb,
        price=rule.price_for(step.fight, actor),
        extras=rule.extras,
        targets=targets,
        at_the_stash=at_the_stash,
        skill=skill,
        skill_name=label,
        heal=heal,
        harm=harm,
        slot=_slot(actor, command.weapon, rule.needs),
        technique=technique,
        reach=reach.of_an_attack(technique) if harm else rule.reach,
        is_attack=is_attack,
    )


def _targets(step: Step[F, C], rule: ActRule[Any, F, C], command: Act) -> tuple[list[C], bool]:
    """List an action's targets, and tell whether it is done at the stash instead."""
    if command.target is None:
        return [], False
    named = belongings.holders(step, command.target) if rule.moves_things else []
    return ([], True) if named == [None] else (targeting.many(step, command.target), False)


def _slot(actor: C, weapon: str, needs: Needs) -> int:
    """Find the action's weapon: a spare one if it needs one, or else the one in hand."""
    slot = means.slot_named(actor, weapon)
    if needs == "weapon" and slot == IN_HAND:
        spare = tuple(other.name for other in actor.sheet.spare)
        raise Refusal("equip-which", names=spare, count=len(spare))
    if needs != "weapon" and slot != IN_HAND:
        raise Refusal("not-in-hand", weapon=actor.sheet.weapons[slot].name)
    return slot


def _take_effect(step: Step[F, C], actor: C, attempt: Attempt[C]) -> None:
    targets, since = attempt.targets or [actor], len(step.events)
    if attempt.heal:
        rolled = attempt.heal.roll(step.roll_die)
        for target in targets:
            health.heal(step, target, rolled)
    if attempt.is_attack:
        return  # the rest follows the defences
    spared = resisting.who_resists(step, attempt.technique.save, attempt.targets)
    # Where the ability has a roll of its own, a target's spares it all but the harm.
    harmed = [target for target in attempt.targets if target.id not in spared or attempt.skill is not None]
    if attempt.harm and harmed:
        typed = attempt.command.damage
        rolled = attempt.harm.roll(step.roll_die) if typed is None else Rolled(typed)
        for target in harmed:
            health.hit(step, target, rolled, by=actor, nature=attempt.technique.nature)
    abilities.follow_up(step, actor, attempt.technique, [c for c in targets if c.id not in spared], since)


# Hooks and parts that the games' records share


def name_the_weapon(_: Step[F, C], actor: C, attempt: Attempt[C]) -> None:
    attempt.label = actor.sheet.weapons[attempt.slot].name


def equip(step: Step[F, C], actor: C, attempt: Attempt[C]) -> None:
    means.wield(step, actor, attempt.slot)


def _needs_a_skill(_: Step[F, C], __: C, attempt: Attempt[C]) -> None:
    if attempt.skill is None and attempt.command.successes is None:
        raise Refusal("option-needed", option=Term("option-skill"))


EQUIP: ActRule[Any, Any, Any] = ActRule(
    name="equip",
    spellings="équiper,prendre en main",
    price=1,
    role="draw",
    needs="weapon",
    offered=lambda _, actor: bool(actor.sheet.spare),
    prepare=name_the_weapon,
)
SKILL: ActRule[Any, Any, Any] = ActRule(
    name="skill",
    spellings="compétence",
    price=1,
    needs="words",
    form=(NOTE_FIELD, SKILL_FIELD._replace(required=True), COST_FIELD),
    prepare=_needs_a_skill,
)
OTHER: ActRule[Any, Any, Any] = ActRule(
    name="other",
    spellings="autre",
    price=1,
    open_price=True,
    needs="words",
    form=(NOTE_FIELD, SKILL_FIELD, COST_FIELD),
)
