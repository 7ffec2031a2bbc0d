"""What Résolution shows: a combatant's line, and the exact odds of an attack."""

from collections.abc import Sequence
from fractions import Fraction

from msgspec.structs import replace

from rules.combat.actions import abilities
from rules.combat.actions.defence import may_answer
from rules.combat.actions.means import skill_value
from rules.combat.health import mean_damage
from rules.commands import Attack
from rules.core.game import Odds, RoundState, Tag
from rules.dice.distribution import distribution
from rules.dice.formula import Dice, Formula, parse_formula
from rules.games.resolution import hand, pools, prices, scores
from rules.games.resolution.attacks import slot_for
from rules.games.resolution.damage import defends
from rules.games.resolution.state import ResolutionCombatant, ResolutionFight
from rules.games.resolution.stats import KEYS
from rules.sheets.sheet import Technique, Weapon


def round_state(
    fight: ResolutionFight, combatant: ResolutionCombatant, seen: Sequence[ResolutionCombatant]
) -> RoundState:
    tags = []
    if combatant.falling:
        tags.append(Tag("falling"))
    if combatant.score is not None and combatant.score <= 0 and combatant.budget:
        tags.append(Tag("free"))
    if combatant.opportunity:
        tags.append(Tag("opportunity", combatant.opportunity))
    if combatant.done or combatant.passes:
        tags.append(Tag("done" if combatant.done else "passed"))
    foes = [c.name for c in seen if c.id in combatant.contact] if combatant.contact else []
    if foes:
        tags.append(Tag("contact", text=foes[0]) if len(foes) == 1 else Tag("outnumbered", len(foes)))
    if combatant.prone:
        tags.append(Tag("prone"))
    if combatant.fleeing:
        tags.append(Tag("fleeing"))
    if combatant.sheet.weapon.slow and combatant.sheet.weapon.ready:
        tags.append(Tag("ready"))
    if combatant.rolled is not None and not combatant.budget and hand.in_rotation(combatant):
        tags.append(Tag("offhand"))
    # Opportunity is spent last, so that it stays in sight.
    extra = min(combatant.opportunity, combatant.budget)
    full = 0 if combatant.rolled is None else scores.resolutions(combatant)
    return RoundState(combatant.score, full, extra, tuple(tags))


def _planned(actor: ResolutionCombatant, attack: Attack) -> tuple[Weapon | Technique, str | None, pools.Pool]:
    if ability := abilities.named_as_weapon(actor, attack):
        skill = skill_value(KEYS, actor, ability.skill or 0)[1]
        return ability, ability.harm, pools.striking_pool(actor, skill, attack.bonus + ability.bonus)
    weapon = actor.sheet.weapons[slot_for(actor, attack.weapon, offhand=attack.offhand)]
    return weapon, weapon.damage, pools.attack_pool(actor, weapon, attack.bonus, offhand=attack.offhand)


def odds(
    fight: ResolutionFight, actor: ResolutionCombatant, target: ResolutionCombatant, attack: Attack
) -> Odds:
    (means, formula, pool), house = _planned(actor, attack), fight.house
    if target.rolled is None:
        # Whatever it rolls, it will have its free resolution to defend with.
        target = replace(target, budget=target.allowance(prices.DEFENCE))
    defended = defends(target) and may_answer(fight, target, means)
    attack_dice = Dice(pool.size, house.die, 1, house.success)
    defence_dice = Dice(
        pools.own_pool(target, "defence").size if defended else 0, house.die, -1, house.success
    )
    margins = distribution(Formula((attack_dice, defence_dice))).chances()
    landing = {left: chance for left, chance in margins.items() if left > 0}
    damage = None
    if formula is not None:
        mean, extra = mean_damage(parse_formula(formula), target, means.nature), actor.change("damage")
        dealt = (
            chance * mean(extra + (left - 1) * house.damage_per_success) for left, chance in landing.items()
        )
        damage = sum(dealt, Fraction(0))
    miss = distribution(Formula((attack_dice,))).chances().get(0, Fraction(0))
    return Odds(hit=1 - miss, critical=None, through=sum(landing.values(), Fraction(0)), damage=damage)
