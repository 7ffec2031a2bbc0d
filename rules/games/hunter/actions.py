"""Every action of Hunter, one record each, and what it adds to any `/act`: Adrénaline, the d100, Médecine."""

from msgspec.structs import replace

from rules import limits
from rules.combat.actions import abilities, act, items, shifting
from rules.core.actions import COST_FIELD, NOTE_FIELD, SKILL_FIELD
from rules.games.hunter import attacks, dodging, moves, wounds
from rules.games.hunter.rolls import SUCCESSES, action_check, roll_action
from rules.games.hunter.state import (
    HunterAct,
    HunterAttempt,
    HunterCombatant,
    HunterFight,
    HunterStep,
    HunterTechnique,
)
from rules.games.hunter.stats import KEYS
from rules.refusal import Refusal, Term, missing, within
from rules.sheets.sheet import IN_HAND
from rules.text import as_number

HABILETE_BONUS = 10

# What every `/act` goes through


def adrenaline_obstacle(actor: HunterCombatant, spent: int) -> Refusal | None:
    if spent and actor.sheet.adrenaline is None:
        return missing(actor.name, "adrenaline", "2")
    left = actor.sheet.adrenaline or 0
    return Refusal("no-adrenaline", name=actor.name, cost=spent, left=left) if spent > left else None


def check_act(_: HunterStep, actor: HunterCombatant, attempt: HunterAttempt) -> None:
    command = attempt.command
    if attempt.skill is None and (command.roll is not None or command.halved):
        raise Refusal("option-needed", option=Term("option-skill"))
    if command.amount and not attempt.thing:
        typed = as_number(command.amount)
        spent = within(
            -1 if typed is None else typed, _adrenaline(attempt), limits.NUMBER, Term("option-amount")
        )
        attempt.extras = (("adrenaline", spent),)
    if refusal := adrenaline_obstacle(actor, _adrenaline(attempt)):
        raise refusal
    if len(patients := _patients(actor, attempt)) > 1:
        raise Refusal("only-one", names=tuple(patient.name for patient in patients))
    attempt.treats = bool(patients)
    if patients and attempt.reach is None:
        attempt.reach = 0


def _patients(actor: HunterCombatant, attempt: HunterAttempt) -> list[HunterCombatant]:
    """List those whom the action's roll treats, if it is one of Médecine."""
    keys = map(KEYS.find, (attempt.verb, attempt.skill_name, attempt.technique.name))
    if attempt.skill is None or attempt.is_attack or KEYS.keys["medicine"] not in keys:
        return []
    sheets = ((target, target.sheet) for target in attempt.targets or [actor])
    return [c for c, sheet in sheets if sheet.status == "dying" or (sheet.wounds and sheet.status != "dead")]


def roll_act(step: HunterStep, actor: HunterCombatant, attempt: HunterAttempt) -> bool:
    """Spend an `/act`'s Adrénaline and roll its d100, if it has one. Tell whether it succeeded."""
    command = attempt.command
    if spent := _adrenaline(attempt):
        step.set_sheet(actor, adrenaline=(actor.sheet.adrenaline or 0) - spent)
    if attempt.skill is None:
        if command.bonus:
            step.set(actor, boost=actor.boost + command.bonus)
            step.notice("aims", actor, word="boost", number=command.bonus)
        return True
    means, terms, actor = attempt.technique, (("bonus", command.bonus),), step[actor.id]
    assert isinstance(means, HunterTechnique)
    if attempt.is_attack:
        planned = attacks.swing(
            step.fight,
            actor,
            means,
            attempt.skill,
            terms,
            str(attempt.harm),
            costs_1=attempt.price == 1,
            halved=command.halved,
        )
        return attacks.strike(step, actor, planned, attempt.targets, command)
    check = action_check(step.fight.house, actor, attempt.skill, terms, halved=command.halved, means=means)
    succeeded = roll_action(step, actor, check, "skill", command.roll).outcome in SUCCESSES
    for patient in _patients(actor, attempt):
        wounds.treat(step, patient, succeeded=succeeded)
    return succeeded


def _adrenaline(attempt: HunterAttempt) -> int:
    return dict(attempt.extras).get("adrenaline", 0)


def technique_rule(technique: HunterTechnique) -> HunterAct:
    rule = abilities.technique_rule(technique)
    is_care = any(KEYS.find(str(word)) is KEYS.keys["medicine"] for word in (technique.skill, technique.name))
    return replace(
        rule,
        reach=0 if is_care and rule.reach is None and not technique.harm else rule.reach,
        obstacle=lambda fight, actor: (
            rule.obstacle(fight, actor) or adrenaline_obstacle(actor, technique.adrenaline)
        ),
        extras=(("adrenaline", technique.adrenaline),),
        takes_amount=True,
    )


# The actions


def _magazine_full(_: HunterFight, actor: HunterCombatant) -> Refusal | None:
    weapon = actor.sheet.weapon
    full = weapon.magazine is not None and weapon.shots == weapon.magazine
    return Refusal("magazine-full", name=actor.name) if full else None


def _one_form_only(_: HunterFight, actor: HunterCombatant) -> Refusal | None:
    if actor.sheet.weapon.transformed is not None:
        return None
    return (
        Refusal("one-form-only", name=actor.name)
        if actor.lycan
        else missing(actor.name, "transformed", "2d10")
    )


def _prepare_transform(step: HunterStep, actor: HunterCombatant, attempt: HunterAttempt) -> None:
    act.name_the_weapon(step, actor, attempt)
    if actor.sheet.weapon.deployed:
        attempt.verb = "untransform"


def _prepare_medicine(_: HunterStep, actor: HunterCombatant, attempt: HunterAttempt) -> None:
    attempt.targets = [wounds.patient(attempt.targets or [actor], heals=attempt.heal is not None)]
    if attempt.skill is None:
        attempt.skill = actor.stat("medicine")
    if attempt.skill is None:
        raise missing(actor.name, "medicine", "50")


def _is_hunter(_: HunterFight, actor: HunterCombatant) -> bool:
    return actor.is_hunter


def _say_how_to_fill_it(step: HunterStep, actor: HunterCombatant, attempt: HunterAttempt) -> None:
    if not (attempt.command.bonus or attempt.skill or attempt.heal or attempt.harm):
        step.notice("no-effect", actor, word=attempt.verb)


def _free_action(name: str, spellings: str) -> HunterAct:
    return HunterAct(
        name=name,
        spellings=spellings,
        price=0,
        offered=_is_hunter,
        takes_amount=True,
        blank=True,
        does=_say_how_to_fill_it,
    )


HABILETE = HunterAct(
    name="habilete",
    spellings="habileté",
    price=0,
    extras=(("adrenaline", 1),),
    obstacle=lambda _, actor: adrenaline_obstacle(actor, 1),
    does=lambda step, actor, _: step.set(actor, habilete=actor.habilete + HABILETE_BONUS),
)
ACTIONS = (
    attacks.ATTACK,
    attacks.CHARGE,
    attacks.CHARGE_ONLY,
    HunterAct(
        name="reload",
        spellings="recharger",
        role="reload",
        price=1,
        between_fights=False,
        obstacle=_magazine_full,
        offered=lambda _, actor: actor.sheet.weapon.magazine is not None,
        main=lambda _, actor: attacks.weapon_obstacle(actor) is not None,
        prepare=act.name_the_weapon,
        does=lambda step, actor, _: step.set_weapon(actor, IN_HAND, ammo=None),
    ),
    dodging.DODGE,
    dodging.PARRY,
    moves.MOVE,
    moves.DELAY,
    moves.aim_for("bonus"),
    moves.aim_for("critical"),
    moves.aim_for("reroll"),
    HunterAct(
        name="medicine",
        spellings="médecine",
        role="first-aid",
        price=1,
        needs="anyone",
        reach=0,
        offered=lambda _, actor: actor.sheet.medicine is not None,
        prepare=_prepare_medicine,
    ),
    replace(act.EQUIP, price=lambda fight, _: fight.house.switch_cost, does=act.equip),
    HunterAct(
        name="transform",
        spellings="transformer",
        price=1,
        between_fights=False,  # a weapon is folded until a fight
        obstacle=_one_form_only,
        prepare=_prepare_transform,
        does=lambda step, actor, _: step.set_weapon(actor, IN_HAND, deployed=not actor.sheet.weapon.deployed),
    ),
    shifting.SHIFT,
    HABILETE,
    HunterAct(name="order", spellings="ordre,donner un ordre", price=1),
    items.GIVE,
    items.TAKE,
    items.DROP,
    _free_action("depassement", "dépassement de soi"),
    _free_action("mains-sures", "mains sûres"),
    HunterAct(
        name="shadow",
        spellings="ombre,voie de l'ombre",
        price=None,
        open_price=True,
        needs="words",
        form=(NOTE_FIELD, SKILL_FIELD, COST_FIELD._replace(required=True)),
        offered=_is_hunter,
        takes_amount=True,
    ),
    act.SKILL,
    replace(act.OTHER, takes_amount=True),
    moves.DONE,
)
