"""`/act`: every action without a command of its own goes through here, in every game."""

from dataclasses import replace
from typing import Any

from rules.combat import health, paying, targeting, weapons
from rules.combat.discretion import discreet
from rules.combat.hiding import reveal
from rules.combat.skills import skill_value
from rules.commands import Act
from rules.core.actions import ActRule, Attempt, Needs
from rules.core.game import Actions
from rules.core.generics import C, F
from rules.core.step import Step
from rules.dice.formula import Rolled, parse_formula
from rules.refusal import Refusal, Term
from rules.sheets.keys import choose
from rules.sheets.sheet import IN_HAND, Technique
from rules.text import clean_note, fold, matches


@discreet
def act(step: Step[F, C], actor: C, command: Act) -> None:
    _carry_out(step, actor, *_named(step.game.actions, actor, command))


def act_between_fights(step: Step[F, C], command: Act) -> None:
    """Only what a game allows then, and at no cost."""
    if not any(rule.between_fights for rule in step.game.actions.acts.values()):
        raise Refusal("no-fight")
    actor = targeting.only_mine(step) if command.actor is None else targeting.one(step, command.actor)
    targeting.check_control(step, actor)
    rule, command = _named(step.game.actions, actor, command)
    if not rule.between_fights or command.harm:
        raise Refusal("no-fight")
    targeting.check_up(actor)
    _carry_out(step, actor, rule, command)


def _carry_out(step: Step[F, C], actor: C, rule: ActRule[Any, F, C], command: Act) -> None:
    note, attempt = clean_note(command.note), _read(step, actor, rule, command)
    rule.prepare(step, actor, attempt)
    step.game.actions.check_act(step, actor, attempt)
    if command.damage is not None and not attempt.harm:
        raise Refusal("option-needed", option=Term("option-harm"))
    if attempt.price is None and command.cost is None:
        raise Refusal("option-needed", option=Term("option-cost"))

    if attempt.harm:
        actor = reveal(step, actor)  # doing harm is attacking
    cost = 0
    if not step.fight.ended:
        cost = paying.pay(step, actor, command, attempt.price or 0, open=rule.open_price, what=rule.name)
    paying.announce(
        step,
        actor,
        attempt.verb,
        cost,
        *attempt.targets,
        extras=attempt.extras,
        label=attempt.label,
        note=note,
    )
    rule.does(step, actor, attempt)
    if step.game.actions.roll_act(step, actor, attempt):
        rule.on_success(step, actor, attempt)
        _heal_and_harm(step, actor, attempt)
    else:
        rule.on_failure(step, actor, attempt)


def _named(actions: Actions[Any, F, C], actor: C, command: Act) -> tuple[ActRule[Any, F, C], Act]:
    """The rule that was named, and the command with a technique's own values. What was typed wins."""
    found = _find(actions, actor, command.action)
    if isinstance(found, str):
        return actions.acts[found], command
    return actions.technique(found), replace(
        command,
        skill=command.skill or ("" if found.skill is None else str(found.skill)),
        heal=command.heal or found.heal or "",
        harm=command.harm or found.harm or "",
        bonus=command.bonus + found.bonus,
    )


def _find(actions: Actions[Any, F, C], actor: C, typed: str) -> Technique | str:
    """A sheet's technique, or the name of one of the game's actions: whole, or by a word's beginning."""
    techniques = actor.sheet.techniques
    spellings = {name: rule.spellings for name, rule in actions.acts.items()}
    if whole := next((t for t in techniques if fold(t.name) == fold(typed)), choose(typed, spellings)):
        return whole
    spelt = [(name, word) for name, others in spellings.items() for word in (name, *others.split(","))]
    begun: list[Technique | str] = [
        *matches(typed, techniques, lambda technique: technique.name),
        *{name for name, _ in matches(typed, spelt, lambda pair: pair[1])},
    ]
    if len(begun) != 1:
        known = (*(technique.name for technique in techniques), *(Term(f"act-{name}") for name in spellings))
        raise Refusal("unknown-action", actions=known)
    return begun[0]


def _read(step: Step[F, C], actor: C, rule: ActRule[Any, F, C], command: Act) -> Attempt[C]:
    heal, harm = (parse_formula(text) if text else None for text in (command.heal, command.harm))
    rule.check(step.fight, actor)
    if command.amount and not rule.takes_amount:
        raise Refusal("option-unused", option=Term("option-amount"))
    if harm and command.target is None:
        raise Refusal("option-needed", option=Term("option-target"))
    targets = [] if command.target is None else targeting.many(step, command.target)
    label, skill = skill_value(step.game.sheets.keys, actor, command.skill) if command.skill else ("", None)
    return Attempt(
        command=command,
        label=rule.label or label,
        verb=rule.name,
        price=rule.price_for(step.fight, actor),
        extras=rule.extras,
        targets=targets,
        skill=skill,
        heal=heal,
        harm=harm,
        slot=_slot(actor, command.weapon, rule.needs),
        by_technique=bool(rule.label),
    )


def _slot(actor: C, weapon: str, needs: Needs) -> int:
    """An action that needs a weapon needs one that is not in hand; any other works on the one that is."""
    slot = weapons.slot_named(actor, weapon)
    if needs == "weapon" and slot == IN_HAND:
        spare = tuple(other.name for other in actor.sheet.spare)
        raise Refusal("equip-which", names=spare, count=len(spare))
    if needs != "weapon" and slot != IN_HAND:
        raise Refusal("not-in-hand", weapon=actor.sheet.weapons[slot].name)
    return slot


def _heal_and_harm(step: Step[F, C], actor: C, attempt: Attempt[C]) -> None:
    if attempt.heal:
        rolled = attempt.heal.roll(step.roll_die)
        for target in attempt.targets or [actor]:
            health.heal(step, target, rolled)
    if attempt.harm:
        typed = attempt.command.damage
        rolled = attempt.harm.roll(step.roll_die) if typed is None else Rolled(typed)
        for target in attempt.targets:
            health.hit(step, step[target.id], rolled, by=actor)


# Hooks and parts that the games' records share


def name_the_weapon(_: Step[F, C], actor: C, attempt: Attempt[C]) -> None:
    attempt.label = actor.sheet.weapons[attempt.slot].name


def equip(step: Step[F, C], actor: C, attempt: Attempt[C]) -> None:
    weapons.wield(step, actor, attempt.slot)


def technique_rule(technique: Technique, usual_price: int) -> ActRule[Any, Any, Any]:
    """One that gives no cost of its own leaves it open."""
    return ActRule(
        name="technique",
        label=technique.name,
        price=usual_price if technique.cost is None else technique.cost,
        open_price=technique.cost is None,
        needs="foe" if technique.harm else "anyone" if technique.heal else "",
    )
