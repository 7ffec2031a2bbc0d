"""Odds that use no secret."""

from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from rules import limits
from rules.combat import targeting
from rules.combat.actions import abilities
from rules.combat.actions.means import slot_named
from rules.combat.actions.options import check_options
from rules.combat.field import moving
from rules.combat.health import known_reaction, mean_damage
from rules.combat.resisting import skill_of
from rules.commands import Attack, Caller
from rules.core.field import Nearness, Way
from rules.core.fight import Combatant, Fight
from rules.core.game import Odds
from rules.core.generics import C, F
from rules.core.step import Step
from rules.dice.formula import parse_formula
from rules.games import GAMES
from rules.sheets.building import blank_sheet
from rules.sheets.keys import On, Takes

_FEW_TOTALS = 200


class AttackOdds(NamedTuple):
    actor: str
    target: str
    odds: Odds
    complete: bool  # False where the target's defence and reduction are a secret, and were left out
    system: str = ""
    beyond: int | None = None  # the gap, where the target is out of reach
    way: Way | None = None


def attack_odds(fight: Fight, caller: Caller, attack: Attack) -> AttackOdds:
    """Work out an attack's odds, from what the caller may know."""
    game = GAMES[fight.system]
    step = Step(game, fight, caller, _no_dice)
    check_options(step, attack)
    actor, target = _actor(step, attack), targeting.one(step, attack.target)
    complete = caller.gm or target.owner is not None
    ability = abilities.named_as_weapon(actor, attack)
    if not complete:
        means = ability or actor.sheet.weapons[slot_named(actor, attack.weapon)]
        target = _as_known(fight, target, means.nature)
    need, gap = _need(fight, actor, attack), moving.gap(actor, target)
    beyond = gap if need and gap > need.gap else None
    way = game.moving.way(fight, actor, target, need, limits.BUDGET) if need and beyond else None
    striker = game.moving.after_a_charge(fight, actor) if way and way.charges else actor
    skill = ability and ability.save and skill_of(game.sheets.keys, target, ability.save)
    resisted = game.checks.chance_to_resist(fight.house, skill) if skill and target.up else Fraction(0)
    if ability and ability.skill is None:
        harm = ability.harm and mean_damage(parse_formula(ability.harm), target, ability.nature)(0)
        odds = Odds(
            Fraction(1), None, Fraction(1), (1 - resisted) * harm if isinstance(harm, Fraction) else None
        )
    else:
        odds = game.display.odds(fight, striker, target, attack)
    if ability and ability.save and complete:
        odds = replace(odds, resisted=resisted)
    return AttackOdds(actor.name, target.name, odds, complete, fight.system, beyond, way)


def _as_known(fight: Fight, foe: Combatant, nature: str | None) -> Combatant:
    """Return a foe with nothing on its sheet but what the table has seen it make of this nature."""
    sheet = blank_sheet(GAMES[fight.system].sheets, foe.name, creature=True)
    met = known_reaction(fight, foe, nature)
    return replace(foe, sheet=replace(sheet, **{met: nature}) if met else sheet, effects=())


def _need(fight: Fight, actor: Combatant, attack: Attack) -> Nearness | None:
    game = GAMES[fight.system]
    if fight.field_of(actor) is None:
        return None
    if (ability := abilities.named_as_weapon(actor, attack)) is None:
        return game.moving.need(fight, actor, attack)
    return game.actions.rule_for(ability).offer(fight, actor).nearness


def odds_are_quick(fight: Fight, caller: Caller, attack: Attack) -> bool:
    """Tell whether the odds take little work, which grows with the totals that the damage can have."""
    game = GAMES[fight.system]
    sheet = _actor(Step(game, fight, caller, _no_dice), attack).sheet
    keys = [key for key in game.sheets.keys.on(On.WEAPON) if key.takes is Takes.FORMULA]
    written = (getattr(weapon, key.attribute) for weapon in sheet.weapons for key in keys)
    formulas = map(parse_formula, filter(None, (*written, *(each.harm for each in sheet.own_actions))))
    return all(sum(dice.count * dice.sides for dice in formula.dice) <= _FEW_TOTALS for formula in formulas)


def _actor(step: Step[F, C], attack: Attack) -> C:
    playing: list[C] = [c for c in step.game.turns.active(step.fight) if c.belongs_to(step.caller)]
    return playing[0] if playing and attack.actor is None else targeting.one_of_mine(step, attack.actor)


def _no_dice(sides: int) -> int:
    raise AssertionError("odds roll nothing")
