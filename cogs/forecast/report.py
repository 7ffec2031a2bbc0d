"""A forecast, as its GM reads it."""

from math import ceil, floor

from bot.language import Translator
from bot.render.post import BENEATH, Post
from rules.play.forecast import Fate, Forecast
from rules.play.trials import ROUNDS

_BAR = 10


def forecast_post(tr: Translator, forecast: Forecast, wanted: int, caveats: dict[str, list[str]]) -> Post:
    lines = [
        tr("forecast-wins", chance=share(tr, forecast.wins, forecast.fights), **_margin(tr, forecast)),
        tr(f"forecast-{forecast.difficulty}"),
        *_dangers(tr, forecast),
        "",
        *(_fate(tr, fate, forecast.fights) for fate in forecast.fates.values()),
    ]
    tail = [
        tr(f"forecast-without-{what}", names=tr.list(map(tr.name, names), most=4))
        for what, names in caveats.items()
    ]
    footer = [tr("forecast-played", count=forecast.fights), tr("forecast-cleverer")]
    if forecast.fights < wanted:
        footer.insert(1, tr("forecast-cut-short", wanted=wanted))
    return Post(tr=tr, lines=lines, tail=tail, footer=" ".join(footer))


def other_numbers_post(tr: Translator, foe: str, others: dict[int, Forecast]) -> Post:
    """Report the forecasts with so many foes more, in a new message: nothing can follow a picture."""
    lines = []
    for more, other in others.items():
        start = tr("forecast-one-more" if more > 0 else "forecast-one-fewer", foe=tr.text(foe))
        chance = share(tr, other.wins, other.fights)
        result = tr("forecast-other", chance=chance, count=other.fights, **_margin(tr, other))
        lines.append(f"{start} {result}")
    return Post(tr=tr, content="\n".join(lines))


def progress_text(tr: Translator, fights: int, wanted: int) -> str:
    done = _BAR * fights // wanted
    return tr("forecast-progress", bar="▰" * done + "▱" * (_BAR - done), count=fights, wanted=wanted)


def share(tr: Translator, part: int, whole: int) -> str:
    """Write a share in whole percents, except where that would turn a near certainty into a certainty."""
    percent = 100 * part / whole
    return tr("percent", number=tr.decimal(percent, int(0 < percent < 1 or 99 < percent < 100)))


def _margin(tr: Translator, forecast: Forecast) -> dict[str, str]:
    """Rounded outwards, so that it claims no more than is known."""
    low, high = forecast.margin
    places = int(high < 0.02 or low > 0.98)
    scale = 100 * 10**places
    bounds = {"low": floor(low * scale) / 10**places, "high": ceil(high * scale) / 10**places}
    return {name: tr("percent", number=tr.decimal(n, places if n % 100 else 0)) for name, n in bounds.items()}


def _dangers(tr: Translator, forecast: Forecast) -> list[str]:
    fights, (shortest, usual, longest) = forecast.fights, forecast.usual_rounds
    lines = [tr("forecast-falls", chance=share(tr, forecast.falls, fights))]
    if forecast.deaths:
        lines.append(tr("forecast-deaths", chance=share(tr, forecast.deaths, fights)))
    lines.append(tr("forecast-rounds", count=usual))
    if shortest < longest:
        lines[-1] += f" {tr('forecast-spread', low=shortest, high=longest)}"
    if forecast.undecided:
        lines.append(tr("forecast-undecided", rounds=ROUNDS, chance=share(tr, forecast.undecided, fights)))
    return lines


def _fate(tr: Translator, fate: Fate, fights: int) -> str:
    line = tr("forecast-loses", name=tr.name(fate.name), lost=tr.decimal(fate.lost / fights), hp=fate.hp)
    risks = {"forecast-own-falls": fate.falls, "forecast-own-deaths": fate.deaths}
    told = " · ".join(tr(id, chance=share(tr, count, fights)) for id, count in risks.items() if count)
    return f"{line}{BENEATH}{told}" if told else line
