"""Chances, written no more exactly than their fights allow."""

from math import ceil, floor

from bot.language import Translator
from rules.play.forecast import Forecast, Share


def percent(tr: Translator, share: Share) -> str:
    """Round a chance to what is known of it. What never or always happened gets a bound."""
    low, high = share.margin
    if share.times in (0, share.fights):
        bound = _percent(tr, floor(100 * low) if share.times else ceil(100 * high))
        return tr("forecast-over" if share.times else "forecast-under", chance=bound)
    step = 1 if share.is_within(4) else 5
    rounded = _percent(tr, max(step, min(100 - step, step * round(100 * share.value / step))))
    return rounded if step == 1 else f"≈\u00a0{rounded}"


def _percent(tr: Translator, number: int) -> str:
    return tr("percent", number=number)


def chance_to_win(tr: Translator, forecast: Forecast) -> dict[str, str]:
    """Its margin is rounded outwards, so that it claims no more than is known."""
    share = forecast.share(forecast.wins)
    low, high = share.margin
    margin = tr("forecast-margin", low=_percent(tr, floor(100 * low)), high=_percent(tr, ceil(100 * high)))
    return {"chance": percent(tr, share), "margin": f" {margin}" if 0 < share.times < share.fights else ""}
