"""Every action of Hunter, one record each, in the order in which they are offered."""

from msgspec.structs import replace

from rules.combat.actions import act, items
from rules.core.actions import COST_FIELD, NOTE_FIELD, SKILL_FIELD
from rules.games.hunter import attacks, dodging, moves, wounds
from rules.games.hunter.acts import adrenaline_obstacle
from rules.games.hunter.state import HunterAct, HunterAttempt, HunterCombatant, HunterFight, HunterStep
from rules.refusal import Refusal, missing
from rules.sheets.sheet import IN_HAND

HABILETE = 10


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


ACTIONS = (
    attacks.ATTACK,
    attacks.CHARGE,
    attacks.CHARGE_ONLY,
    HunterAct(
        name="reload",
        spellings="recharger",
        role="reload",
        price=1,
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
        between_fights=True,
        prepare=_prepare_medicine,
    ),
    replace(act.EQUIP, price=lambda fight, _: fight.house.switch_cost, does=act.equip),
    HunterAct(
        name="transform",
        spellings="transformer",
        price=1,
        obstacle=_one_form_only,
        prepare=_prepare_transform,
        does=lambda step, actor, _: step.set_weapon(actor, IN_HAND, deployed=not actor.sheet.weapon.deployed),
    ),
    HunterAct(
        name="shift",
        spellings="métamorphose,changer de forme,se transformer",
        price=1,
        obstacle=lambda _, actor: None if actor.lycan else Refusal("not-a-lycan", name=actor.name),
        does=lambda step, actor, _: step.set(actor, shifted=not actor.shifted),
    ),
    HunterAct(
        name="habilete",
        spellings="habileté",
        price=0,
        extras=(("adrenaline", 1),),
        obstacle=lambda _, actor: adrenaline_obstacle(actor, 1),
        does=lambda step, actor, _: step.set(actor, habilete=actor.habilete + HABILETE),
    ),
    HunterAct(name="order", spellings="ordre,donner un ordre", price=1),
    items.GIVE,
    items.TAKE,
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
