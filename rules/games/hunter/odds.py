"""The exact odds of an attack, by walking the same checks that the dice go through."""

from collections import Counter
from fractions import Fraction
from functools import partial

from rules.combat.actions import abilities, means
from rules.combat.actions.defence import may_answer
from rules.combat.actions.means import skill_value
from rules.commands import Attack
from rules.core.game import Odds
from rules.dice.distribution import distribution
from rules.dice.formula import Formula, parse_formula
from rules.events import sum_of
from rules.games.hunter.attacks import Swing, before_reduction, swing, weapon_swing
from rules.games.hunter.dodging import WHOLE, defence_check, defends, let_through
from rules.games.hunter.rolls import SUCCESSES
from rules.games.hunter.state import HunterCombatant, HunterFight, HunterTechnique
from rules.games.hunter.stats import KEYS

D100 = range(1, 101)


def odds(fight: HunterFight, actor: HunterCombatant, target: HunterCombatant, attack: Attack) -> Odds:
    planned = _planned(fight, actor, attack)
    hits = [roll for roll in D100 if planned.check.outcome(roll) in SUCCESSES]
    misses = Fraction(100 - len(hits), 100)
    each = Fraction(1, 100) * (1 + misses if planned.check.reroll else 1)
    defended = may_answer(fight, target, planned.means) and defends(target, ranged=planned.means.ranged)

    ways: Counter[tuple[bool, int]] = Counter()  # by critical, and percentage through
    for roll in hits:
        critical = planned.check.outcome(roll) == "critical"
        defence = defence_check(fight.house, target, roll)
        ways.update((critical, let_through(defence, answer) if defended else WHOLE) for answer in D100)
    chances = {case: each * count / 100 for case, count in ways.items()}
    landing = {case: chance for case, chance in chances.items() if case[1]}
    return Odds(
        hit=each * len(hits),
        critical=sum((chance for (critical, _), chance in chances.items() if critical), Fraction(0)),
        through=sum(landing.values(), Fraction(0)),
        damage=None if planned.damage is None else _damage(fight, planned, target, landing),
    )


def _planned(fight: HunterFight, actor: HunterCombatant, attack: Attack) -> Swing:
    ability = abilities.named_as_weapon(actor, attack)
    if not isinstance(ability, HunterTechnique):
        return weapon_swing(fight, actor, means.slot_named(actor, attack.weapon), attack.bonus)
    skill, terms = skill_value(KEYS, actor, ability.skill or 0)[1], (("bonus", attack.bonus + ability.bonus),)
    return swing(fight, actor, ability, skill, terms, ability.harm, costs_1=ability.cost in (None, 1))


def _damage(
    fight: HunterFight, planned: Swing, target: HunterCombatant, landing: dict[tuple[bool, int], Fraction]
) -> Fraction:
    formula, reduction = parse_formula(str(planned.damage)), target.reduction
    rolled, highest = distribution(formula), distribution(Formula(constant=formula.maximum))
    extra = sum_of(planned.extras)

    def dealt(doubled: bool, through: int, result: int) -> int:
        return max(0, before_reduction(result, doubled=doubled, extra=extra, through=through) - reduction)

    expected = Fraction(0)
    for (critical, through), chance in landing.items():
        rule = fight.house.critical_damage if critical else "none"
        spread = highest if rule == "max" else rolled
        expected += chance * spread.expect(partial(dealt, rule == "double", through))
    return expected
