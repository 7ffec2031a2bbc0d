"""What `/act` shares between the games: naming the action, a sheet's techniques, healing and harm."""

from dataclasses import dataclass, replace

from rules import health, names
from rules.acting import pay
from rules.commands import Act
from rules.dice import Formula, Rolled, parse_formula
from rules.fight import Combatant
from rules.game import AnyGame, C, F, Offer
from rules.keys import choose
from rules.refusal import Refusal, Term
from rules.roster import reveal
from rules.sheet import Technique, Weapon
from rules.step import Step
from rules.text import clean_note, fold, matches


@dataclass(frozen=True, slots=True)
class Deed:
    """An `/act`, read and checked. What was typed wins over a technique's own values."""

    name: str  # one of the game's actions, or "technique"
    act: Act
    technique: Technique | None
    note: str
    heal: Formula | None
    harm: Formula | None


def read_deed(game: AnyGame, actor: Combatant, act: Act) -> Deed:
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
    return Deed(name, act, technique, clean_note(act.note), heal, harm)


def _by_beginning(game: AnyGame, actor: Combatant, typed: str) -> tuple[str, Technique | None]:
    spelt = [(name, word) for name, aliases in game.acts.items() for word in (name, *aliases.split(","))]
    own = matches(typed, actor.sheet.techniques, lambda technique: technique.name)
    known = {name for name, _ in matches(typed, spelt, lambda pair: pair[1])}
    if len(own) + len(known) != 1:
        actions = (*(t.name for t in actor.sheet.techniques), *(Term(f"act-{name}") for name in game.acts))
        raise Refusal("unknown-action", actions=actions)
    return ("technique", own[0]) if own else (known.pop(), None)


def deed_targets(step: Step[F, C], deed: Deed) -> list[C]:
    if deed.act.target is None:
        if deed.harm:
            raise Refusal("option-needed", option=Term("option-target"))
        return []
    return names.many(step, deed.act.target)


def check_typed_roll(deed: Deed, typed: int | None, *, rolls: bool) -> None:
    if not rolls and (typed is not None or deed.act.halved):
        raise Refusal("option-needed", option=Term("option-skill"))
    if deed.act.damage is not None and not deed.harm:
        raise Refusal("option-needed", option=Term("option-harm"))


def unmask(step: Step[F, C], actor: C, deed: Deed) -> C:
    """Doing harm is attacking, which shows a hidden combatant."""
    return reveal(step, actor) if deed.harm else actor


def heal_and_harm(step: Step[F, C], actor: C, deed: Deed, targets: list[C]) -> None:
    if deed.heal:
        rolled = deed.heal.roll(step.roll_die)
        for target in targets or [actor]:
            health.heal(step, target, rolled)
    if deed.harm:
        rolled = deed.harm.roll(step.roll_die) if deed.act.damage is None else Rolled(deed.act.damage)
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


def pay_for(step: Step[F, C], actor: C, deed: Deed, price: int, *, open: bool) -> int:
    """Pay the game's price, or a technique's own. One that gives none leaves the cost open."""
    if deed.technique is not None:
        open, price = deed.technique.cost is None, technique_offer(deed.technique, price).cost or 0
    return pay(step, actor, deed.act, price, open=open, what=deed.name)


def check_weapon(actor: Combatant, deed: Deed, weapon: Weapon) -> None:
    """`equip` needs a weapon that is not in hand; any other action works on the one that is."""
    in_hand = weapon is actor.sheet.weapon
    if deed.name == "equip" and in_hand:
        spare = tuple(other.name for other in actor.sheet.spare)
        raise Refusal("equip-which", names=spare, count=len(spare))
    if deed.name != "equip" and not in_hand:
        raise Refusal("not-in-hand", weapon=weapon.name)
