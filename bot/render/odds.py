"""An attack's odds."""

from fractions import Fraction

from bot.language import Voice
from bot.render.post import Post
from rules.view import Forecast

_LONGEST_SHOWN = 10_000  # denominator


def odds_post(voice: Voice, forecast: Forecast) -> Post:
    odds = forecast.odds
    lines = [
        voice("odds-title", who=voice.name(forecast.actor), target=voice.name(forecast.target)),
        voice("odds-hit", chance=_chance(voice, odds.hit)),
    ]
    if odds.critical is not None:
        lines.append(voice("odds-critical", chance=_chance(voice, odds.critical)))
    if forecast.complete:
        lines.append(voice("odds-through", chance=_chance(voice, odds.through)))
    if odds.damage is not None:
        lines.append(voice("odds-damage", damage=voice.decimal(float(odds.damage), 2)))
    return Post(voice=voice, lines=lines, tail=[] if forecast.complete else [voice("odds-partial")])


def _chance(voice: Voice, chance: Fraction) -> str:
    percent = float(chance * 100)
    # Rounding must not turn a near certainty into a certainty.
    bound = "< " if 0 < percent < 0.05 else "> " if chance < 1 and percent >= 99.95 else ""
    number = voice.decimal(min(99.9, max(0.1, percent)) if bound else percent, int(chance * 100 % 1 != 0))
    exact = f" ({chance})" if chance * 100 % 1 and chance.denominator <= _LONGEST_SHOWN else ""
    return f"**{bound}{voice('percent', number=number)}**{exact}"
