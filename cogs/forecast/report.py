"""A forecast, as its GM reads it."""

from msgspec.structs import replace

from bot.language import Translator
from bot.render.encounters import counted, foes_text
from bot.render.post import BENEATH, Post
from cogs.forecast.chances import chance_to_win, percent
from cogs.forecast.jobs import Survey
from rules.core.encounter import Encounter
from rules.play.forecast import DIFFICULTIES, ENOUGH, Difficulty, Fate, Forecast
from rules.play.trials import ROUNDS

_ITEMS = 5  # that are named


def forecast_post(
    tr: Translator, survey: Survey, forecast: Forecast, careless: Forecast, *, is_cut_short: bool
) -> Post:
    if forecast.fights < ENOUGH:
        lines = [tr("forecast-too-few", wins=forecast.wins, count=forecast.fights), *_sides(tr, survey)]
    else:
        lines = [
            tr("forecast-wins", **chance_to_win(tr, forecast)),
            *_played_carelessly(tr, careless, forecast),
            *_sides(tr, survey),
            "",
            tr("forecast-difficulty", **_difficulty(tr, forecast)),
            *_dangers(tr, forecast),
            _cost(tr, forecast),
            "",
            *(_fate(tr, fate, forecast) for fate in sorted(forecast.fates.values(), key=lambda f: -f.falls)),
        ]
    tail = [
        tr(f"forecast-without-{what}", names=tr.list(map(tr.name, names), most=4))
        for what, names in survey.caveats.items()
    ]
    tail += [tr("forecast-drawn")] * survey.is_drawn
    footer = [tr("forecast-played", count=forecast.fights), *([tr("forecast-cut-short")] * is_cut_short)]
    return Post(tr=tr, lines=lines, tail=tail, footer=" ".join(footer))


def other_numbers_post(tr: Translator, foe: str, others: dict[int, Forecast]) -> Post:
    """Report the forecasts with so many foes more, in a new message: nothing can follow a picture."""
    lines = (
        tr(
            "forecast-one-more" if more > 0 else "forecast-one-fewer",
            foe=tr.text(foe),
            **chance_to_win(tr, other),
        )
        for more, other in others.items()
    )
    return Post(tr=tr, content="\n".join(lines))


def no_number_post(
    tr: Translator, foe: str, wanted: Difficulty, nearest: list[tuple[Encounter, Forecast]]
) -> Post:
    lines = [tr("forecast-no-number", foe=tr.name(foe), difficulty=tr(f"choice-{wanted}"))]
    for encounter, forecast in nearest:
        facts = {"foes": foes_text(tr, encounter), "chance": percent(tr, forecast.share(forecast.wins))}
        lines.append(tr("forecast-with", **facts, **_difficulty(tr, forecast)))
    found = [DIFFICULTIES.index(forecast.difficulty) - DIFFICULTIES.index(wanted) for _, forecast in nearest]
    advice = "weaker" if min(found) > 0 else "stronger" if max(found) < 0 else "mixed"
    return Post(tr=tr, lines=[*lines, tr(f"forecast-try-{advice}")])


def _played_carelessly(tr: Translator, careless: Forecast, well: Forecast) -> list[str]:
    if careless.fights < ENOUGH:
        return []
    low, high = careless.share(careless.wins).margin
    if low <= well.share(well.wins).value <= high:
        return [tr("forecast-careless-alike")]
    return [tr("forecast-careless", **chance_to_win(tr, careless))]


def _difficulty(tr: Translator, forecast: Forecast) -> dict[str, str]:
    word = tr("forecast-stalemate" if forecast.is_a_stalemate else f"choice-{forecast.difficulty}")
    is_for_deaths = forecast.difficulty != replace(forecast, deaths=0).difficulty
    return {"difficulty": word, "why": f" {tr('forecast-for-deaths')}" if is_for_deaths else ""}


def _sides(tr: Translator, survey: Survey) -> list[str]:
    lines = [
        tr("forecast-party", names=counted(tr, survey.party)),
        tr("forecast-foes", names=counted(tr, survey.present or survey.arriving)),
    ]
    if survey.present and survey.arriving:
        lines.append(tr("forecast-reinforced", names=counted(tr, survey.arriving)))
    return lines


def _dangers(tr: Translator, forecast: Forecast) -> list[str]:
    shortest, usual, longest = forecast.usual_rounds
    lines = [tr("forecast-falls", chance=percent(tr, forecast.share(forecast.falls)))]
    if forecast.deaths:
        lines.append(tr("forecast-deaths", chance=percent(tr, forecast.share(forecast.deaths))))
    lines.append(tr("forecast-rounds", count=usual))
    if shortest < longest:
        lines[-1] += f" {tr('forecast-spread', low=shortest, high=longest)}"
    if forecast.undecided:
        chance = percent(tr, forecast.share(forecast.undecided))
        lines.append(tr("forecast-undecided", rounds=ROUNDS, chance=chance))
    return lines


def _cost(tr: Translator, forecast: Forecast) -> str:
    def mean(total: int) -> str:
        return tr.decimal(total / forecast.fights)

    fates = forecast.fates.values()
    lost = round(sum(fate.lost for fate in fates) / forecast.fights)
    parts = [tr("forecast-cost-hp", lost=lost, hp=sum(fate.hp for fate in fates))]
    if forecast.adrenaline > 0:
        parts.append(tr("forecast-cost-adrenaline", spent=mean(forecast.adrenaline)))
    used = sorted(forecast.items.items(), key=lambda item: (-item[1], item[0]))[:_ITEMS]
    parts += (f"{tr.text(name)} ×{mean(count)}" for name, count in used if 10 * count > forecast.fights)
    return tr("forecast-cost", cost=tr.list(parts))


def _fate(tr: Translator, fate: Fate, forecast: Forecast) -> str:
    lost = tr.decimal(fate.lost / forecast.fights, 0)
    line = tr("forecast-loses", name=tr.name(fate.name), lost=lost, hp=fate.hp)
    risks = {"forecast-own-falls": fate.falls, "forecast-own-deaths": fate.deaths}
    told = " · ".join(
        tr(id, chance=percent(tr, forecast.share(count))) for id, count in risks.items() if count
    )
    return f"{line}{BENEATH}{told}" if told else line
