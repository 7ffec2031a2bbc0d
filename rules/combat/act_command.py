"""What `/act` shares between the games: naming the action, a sheet's techniques, healing and harm."""

from dataclasses import dataclass, replace

from rules.combat import health, targeting
from rules.combat.actions import pay
from rules.combat.roster import reveal
from rules.commands import Act
from rules.core.fight import Combatant
from rules.core.game import AnyGame, C, F, Offer
from rules.core.step import Step
from rules.dice.formula import Formula, Rolled, parse_formula
from rules.refusal import Refusal, Term
from rules.sheets.keys import choose
from rules.sheets.sheet import Technique, Weapon
from rules.text import clean_note, fold, matches


@dataclass(frozen=True, slots=True)
class Attempt:
    """An `/act`, read and checked. What was typed wins over a technique's own values."""

    name: str  # one of the game's actions, or "technique"
    act: Act
    technique: Technique | None
    note: str
    heal: Formula | None
    harm: Formula | None


def read_deed(game: AnyGame, actor: Combatant, act: Act) -> Attempt:
    technique = next((t for t in actor.sheet.techniques if fold(t.name) == fold(act.action)), None)
    name = "technique" if technique else choose(act.action, game.acts)
    if name is None:
        name, technique = _by_beginning(game, actor, act.action)
    if technique:
        act = replace(
            act,
            skill=act.skill or ("" if technique.skill is None else str(technique.skill)),
            heal=act.heal or technique.heal or "",
            harm=act.harm or technique.harm or "",
            bonus=act.bonus + technique.bonus,
        )
    heal, harm = (parse_formula(text) if text else None for text in (act.heal, act.harm))
    return Attempt(name, act, technique, clean_note(act.note), heal, harm)


def _by_beginning(game: AnyGame, actor: Combatant, typed: str) -> tuple[str, Technique | None]:
    spelt = [(name, word) for name, aliases in game.acts.items() for word in (name, *aliases.split(","))]
    own = matches(typed, actor.sheet.techniques, lambda technique: technique.name)
    known = {name for name, _ in matches(typed, spelt, lambda pair: pair[1])}
    if len(own) + len(known) != 1:
        actions = (*(t.name for t in actor.sheet.techniques), *(Term(f"act-{name}") for name in game.acts))
        raise Refusal("unknown-action", actions=actions)
    return ("technique", own[0]) if own else (known.pop(), None)


def deed_targets(step: Step[F, C], attempt: Attempt) -> list[C]:
    if attempt.act.target is None:
        if attempt.harm:
            raise Refusal("option-needed", option=Term("option-target"))
        return []
    return targeting.many(step, attempt.act.target)


def check_typed_roll(attempt: Attempt, typed: int | None, *, rolls: bool) -> None:
    if not rolls and (typed is not None or attempt.act.halved):
        raise Refusal("option-needed", option=Term("option-skill"))
    if attempt.act.damage is not None and not attempt.harm:
        raise Refusal("option-needed", option=Term("option-harm"))


def unmask(step: Step[F, C], actor: C, attempt: Attempt) -> C:
    """Doing harm is attacking, which shows a hidden combatant."""
    return reveal(step, actor) if attempt.harm else actor


def heal_and_harm(step: Step[F, C], actor: C, attempt: Attempt, targets: list[C]) -> None:
    if attempt.heal:
        rolled = attempt.heal.roll(step.roll_die)
        for target in targets or [actor]:
            health.heal(step, target, rolled)
    if attempt.harm:
        rolled = (
            attempt.harm.roll(step.roll_die) if attempt.act.damage is None else Rolled(attempt.act.damage)
        )
        for target in targets:
            health.hit(step, step[target.id], rolled, by=actor)


def technique_offer(technique: Technique, usual_price: int) -> Offer:
    cost = usual_price if technique.cost is None else technique.cost
    return Offer(
        "technique",
        cost,
        "foe" if technique.harm else "anyone" if technique.heal else "",
        label=technique.name,
    )


def pay_for(step: Step[F, C], actor: C, attempt: Attempt, price: int, *, open: bool) -> int:
    """Pay the game's price, or a technique's own. One that gives none leaves the cost open."""
    if attempt.technique is not None:
        open, price = attempt.technique.cost is None, technique_offer(attempt.technique, price).cost or 0
    return pay(step, actor, attempt.act, price, open=open, what=attempt.name)


def check_weapon(actor: Combatant, attempt: Attempt, weapon: Weapon) -> None:
    """`equip` needs a weapon that is not in hand; any other action works on the one that is."""
    in_hand = weapon is actor.sheet.weapon
    if attempt.name == "equip" and in_hand:
        spare = tuple(other.name for other in actor.sheet.spare)
        raise Refusal("equip-which", names=spare, count=len(spare))
    if attempt.name != "equip" and not in_hand:
        raise Refusal("not-in-hand", weapon=weapon.name)
