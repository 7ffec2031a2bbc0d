"""The exact odds of an attack."""

from fractions import Fraction

from rules.combat.defence import standing_order
from rules.commands import Attack
from rules.core.display import Odds
from rules.dice.distribution import distribution
from rules.dice.formula import Dice, Formula, parse_formula
from rules.games.resolution import pools
from rules.games.resolution.attacks import slot_for
from rules.games.resolution.damage import defends
from rules.games.resolution.state import ResolutionCombatant, ResolutionFight


def odds(
    fight: ResolutionFight, actor: ResolutionCombatant, target: ResolutionCombatant, attack: Attack
) -> Odds:
    weapon, house = actor.sheet.weapons[slot_for(actor, attack.weapon)], fight.house
    defended = defends(target) and standing_order(fight, target) != "never"
    attack_dice = Dice(pools.attack_pool(actor, weapon, attack.bonus).size, house.die, 1, house.success)
    defence_dice = Dice(
        pools.own_pool(target, "defence").size if defended else 0, house.die, -1, house.success
    )
    margins = distribution(Formula((attack_dice, defence_dice))).chances()
    landing = {left: chance for left, chance in margins.items() if left > 0}
    damage = None
    if weapon.damage is not None:
        over = distribution(parse_formula(weapon.damage)).excess_over()
        floor = target.reduction - actor.change("damage")
        dealt = (
            chance * over(floor - (left - 1) * house.damage_per_success) for left, chance in landing.items()
        )
        damage = sum(dealt, Fraction(0))
    miss = distribution(Formula((attack_dice,))).chances().get(0, Fraction(0))
    return Odds(hit=1 - miss, critical=None, through=sum(landing.values(), Fraction(0)), damage=damage)
