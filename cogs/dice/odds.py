"""An attack's odds."""

from fractions import Fraction

from bot.language import Translator
from bot.render.post import Post
from rules.view import AttackOdds

_LONGEST_SHOWN = 10_000  # denominator


def odds_post(tr: Translator, attack_odds: AttackOdds) -> Post:
    odds = attack_odds.odds
    lines = [
        tr("odds-title", who=tr.name(attack_odds.actor), target=tr.name(attack_odds.target)),
        tr("odds-hit", chance=_chance(tr, odds.hit)),
    ]
    if attack_odds.beyond:
        lines.insert(1, _out_of_reach(tr, attack_odds))
    if odds.critical is not None:
        lines.append(tr("odds-critical", chance=_chance(tr, odds.critical)))
    if attack_odds.complete:
        lines.append(tr("odds-through", chance=_chance(tr, odds.through)))
    if odds.resisted is not None:
        lines.append(tr("odds-resisted", chance=_chance(tr, odds.resisted)))
    if odds.damage is not None:
        lines.append(tr("odds-damage", damage=tr.decimal(float(odds.damage), 2)))
    return Post(tr=tr, lines=lines, tail=[] if attack_odds.complete else [tr("odds-partial")])


def _out_of_reach(tr: Translator, attack_odds: AttackOdds) -> str:
    system, way = attack_odds.system, attack_odds.way
    return tr(
        "odds-out-of-reach",
        gap=tr(f"distance-{system}", count=attack_odds.beyond or 0),
        way=way.word if way else "none",
        moves=way.moves if way else 0,
        cost=tr(f"cost-{system}", count=way.cost if way else 0),
    )


def _chance(tr: Translator, chance: Fraction) -> str:
    percent = float(chance * 100)
    # Rounding must not turn a near certainty into a certainty.
    bound = "< " if 0 < percent < 0.05 else "> " if chance < 1 and percent >= 99.95 else ""
    number = tr.decimal(min(99.9, max(0.1, percent)) if bound else percent, int(chance * 100 % 1 != 0))
    exact = f" ({chance})" if chance * 100 % 1 and chance.denominator <= _LONGEST_SHOWN else ""
    return f"**{bound}{tr('percent', number=number)}**{exact}"
