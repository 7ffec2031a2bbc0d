"""What every action goes through: who acts, whether it may, and what it pays."""

from dataclasses import fields

from rules import limits
from rules.combat import targeting
from rules.commands import Action, Done, Ref
from rules.core.fight import Combatant
from rules.core.game import C, F, Prompt
from rules.core.step import Step
from rules.events import Acted, Ruled, Terms
from rules.refusal import Refusal, Term, within
from rules.sheets.editing import take_in_hand
from rules.sheets.keys import Vocabulary
from rules.sheets.sheet import Weapon
from rules.sheets.statline import as_number
from rules.text import clean_note, fold, pick

_RANGES = {
    "cost": (0, limits.BUDGET),
    "times": (1, limits.BUDGET),
    "roll": (1, 100),
    "successes": (0, limits.DICE),
    "damage": (0, limits.NUMBER),
    "distance": (1, limits.NUMBER),
    "bonus": (-limits.NUMBER, limits.NUMBER),
}
_TYPED = ("roll", "successes", "damage")


def check_options(step: Step[F, C], action: Action) -> None:
    given = {f.name: value for f in fields(action) if (value := getattr(action, f.name)) != f.default}
    for kind, option in step.game.foreign_options:
        if isinstance(action, kind) and option in given:
            raise Refusal("other-game", hint=Term(f"instead-option-{option}"))
    for option, value in given.items():
        if option in _RANGES:
            within(value, *_RANGES[option], Term(f"option-{option}"))
    if (action.force or action.reason) and not step.caller.gm:
        raise Refusal("ruling-gm-only")
    if any(option in given for option in _TYPED):
        check_typed_dice(step)


def check_typed_dice(step: Step[F, C]) -> None:
    if not (step.fight.house.typed_dice or step.caller.gm):
        raise Refusal("typed-dice")


def check_playing(step: Step[F, C]) -> None:
    """Refuse any action while the fight has not begun, or waits for an answer."""
    if step.fight.round == 0:
        raise Refusal("not-begun")
    for code, awaited in (
        ("await-defence", step.fight.defenders),
        ("await-rolls", step.game.owing(step.fight)),
    ):
        if awaited:
            seen = targeting.visible_names(step, awaited)
            raise Refusal(code, names=seen or Term("the-gm"))


def own_actor(step: Step[F, C], *, force: bool) -> C:
    """The caller's own combatant that holds the turn."""
    for combatant in step.game.active(step.fight):
        if combatant.belongs_to(step.caller):
            return combatant
    if force:
        return targeting.only_mine(step)
    if not step.caller.gm:
        targeting.mine(step)
    raise out_of_turn(step)


def out_of_turn(step: Step[F, C]) -> Refusal:
    active = step.game.active(step.fight)
    if not active:
        return Refusal("resting")
    seen = targeting.visible_names(step, active)
    return Refusal("not-your-turn", names=seen or Term("the-gm"), role="gm" if step.caller.gm else "player")


def check_up(combatant: Combatant) -> None:
    if not combatant.up:
        raise Refusal("is-down", name=combatant.name, status=Term(f"status-{combatant.sheet.status}"))


def perform(step: Step[F, C], actor: C, action: Action) -> None:
    check_up(actor)
    if not action.force and all(c.id != actor.id for c in step.game.active(step.fight)):
        raise out_of_turn(step)
    if isinstance(action, Done) and action.cost:
        raise Refusal("option-unused", option=Term("option-cost"))
    step.game.actions[type(action)](step, actor, action)
    step.used.add(Prompt("turn", actor.id))


def agreed_cost(step: Step[F, C], action: Action, price: int, *, open: bool = False) -> int:
    """The rules' price, or the one typed. A player may only raise it, unless the rules leave it `open`."""
    if action.cost is None:
        return price
    if action.cost < price and not (open or step.caller.gm):
        raise Refusal("cost-lowered", cost=price)
    return action.cost


def pay(step: Step[F, C], actor: C, action: Action, price: int, *, open: bool = False, what: str) -> int:
    """Spend an action's cost, and return it. Under `force` the budget stops at 0."""
    cost, budget = agreed_cost(step, action, price, open=open), step[actor.id].budget
    if cost > budget and not action.force:
        offers = [offer for offer in step.game.offers(step.fight, step[actor.id]) if offer.main]
        raise Refusal(
            "too-dear",
            system=step.game.name,
            action=Term(f"offer-{what}"),
            cost=cost,
            name=actor.name,
            budget=budget,
            offers=tuple(Term(f"offer-{offer.action}") for offer in offers),
            count=len(offers),
        )
    if cost:
        step.set(actor, budget=max(0, budget - cost))
    ruled = cost != price and not open
    if ruled or action.force or action.reason:
        step.emit(
            Ruled(
                who=step.who(actor),
                by=step.caller.name,
                code="cost" if ruled else "force" if action.force else "ruling",
                number=cost,
                reason=clean_note(action.reason),
            )
        )
    return cost


def announce(
    step: Step[F, C],
    actor: C,
    action: str,
    cost: int,
    *targets: Combatant,
    extras: Terms = (),
    label: str = "",
    distance: int | None = None,
    note: str = "",
) -> None:
    step.emit(
        Acted(
            who=step.who(actor),
            others=tuple(map(step.who, targets)),
            action=action,
            cost=cost,
            extras=tuple(extra for extra in extras if extra[1]),
            label=label,
            distance=distance,
            note=note,
        )
    )


def weapon_named(actor: Combatant, name: str) -> Weapon:
    if not name:
        return actor.sheet.weapon
    named = [weapon for weapon in (actor.sheet.weapon, *actor.sheet.spare) if weapon.name]
    return pick(name, named, lambda weapon: weapon.name, among="weapon")


def wield(step: Step[F, C], actor: C, weapon: Weapon) -> C:
    now = step[actor.id]
    return now if weapon is now.sheet.weapon else step.set(actor, sheet=take_in_hand(now.sheet, weapon))


def skill_value(keys: Vocabulary, actor: Combatant, skill: int | str) -> tuple[str, int]:
    """A number, or a skill or characteristic by name, with its effects; and the name to show."""
    number = skill if isinstance(skill, int) else as_number(skill)
    if number is not None:
        return "", within(number, -limits.NUMBER, limits.NUMBER, Term("option-skill"))
    typed = str(skill)
    key = keys.find(typed) if actor.sheet.skill(typed) is None else None
    if key and key.rollable and (value := actor.stat(key.attribute)) is not None:
        return typed, value
    name, value = pick(typed, actor.sheet.skills, lambda pair: pair[0], among="skill")
    return name, value + actor.change(fold(name))


def attack_targets(step: Step[F, C], actor: C, ref: Ref, weapon: Weapon) -> list[C]:
    named, several = targeting.select(targeting.reachable(step), ref)
    targets = [c for c in named if not c.gone and c.id != actor.id]
    if not targets:
        check_up(named[0])
        raise Refusal("self-target")
    if several and len(targets) > 1 and not weapon.area:
        raise Refusal("one-target", name=actor.name)
    return targets
