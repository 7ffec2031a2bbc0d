"""How many of a creature make a fight of a given difficulty."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.library.encounters import Lineup
from cogs.forecast.playing import Forecaster, is_clear
from rules import Refusal, limits
from rules.core.encounter import Group
from rules.play.automatic import PARTY
from rules.play.forecast import DIFFICULTIES, Difficulty, Forecast
from rules.play.trials import Matchup

MOST = 30  # copies


class Sized(NamedTuple):
    found: int | None
    nearest: dict[int, Forecast]  # for the numbers on either side of the limit


def with_plurals_counted(foes: str, refusal: Refusal) -> str:
    """Put a number before each plural for whose lack a list was refused: finding it is the very question."""
    faults: Any = refusal.facts.get("faults", [refusal])
    for fault in faults:
        if fault.code == "foes-how-many":
            foes = foes.replace(fault.facts["text"], f"2 {fault.facts['name']}")
    return foes


def varied(lineup: Lineup) -> Group:
    """Return the creature whose number varies: the commonest foe or, between equals, the last named."""
    foes = [group for group in lineup.encounter.groups if group.side != PARTY]
    if not foes:
        raise Refusal("forecast-size-what")
    return max(reversed(foes), key=lambda group: group.count)


def with_copies(lineup: Lineup, count: int) -> Lineup:
    chosen = varied(lineup)
    groups = (replace(group, count=count) if group is chosen else group for group in lineup.encounter.groups)
    return lineup._replace(encounter=replace(lineup.encounter, groups=tuple(groups)))


async def find(forecaster: Forecaster, matchup: Matchup, lineup: Lineup, wanted: Difficulty) -> Sized:
    """Find the most copies that keep a fight at that difficulty or, for a deadly one, the fewest."""
    allowed = DIFFICULTIES[: DIFFICULTIES.index(wanted) + 1] if wanted != "deadly" else DIFFICULTIES[:-1]
    others = len(matchup.fight.combatants) + sum(group.count for group in lineup.encounter.groups)
    most = max(1, min(MOST, limits.COMBATANTS - others + varied(lineup).count))
    tried: dict[int, Forecast] = {}

    def is_on_one_side(forecast: Forecast) -> bool:
        mildest, worst = forecast.difficulties
        return is_clear(forecast) or (mildest in allowed) == (worst in allowed)

    async def play(count: int, *, in_full: bool = False) -> Forecast:
        sized = replace(matchup, arrivals=with_copies(lineup, count).commands)
        is_enough = is_clear if in_full else is_on_one_side
        tried[count] = forecast = await forecaster.play(sized, is_enough, tried.get(count))
        if not (forecast.fights and is_enough(forecast)):
            raise forecaster.out_of_time()
        return forecast

    within, beyond = 0, most + 1
    while beyond - within > 1:
        # Doubling comes first, since small fights are the likeliest answer and the quickest to play.
        count = min(max(1, 2 * within), most) if beyond > most else (within + beyond) // 2
        within, beyond = (count, beyond) if (await play(count)).difficulty in allowed else (within, count)
    nearest = {}
    for count in [n for n in (within, beyond) if n in tried][:: -1 if wanted == "deadly" else 1]:
        nearest[count] = forecast = await play(count, in_full=True)
        if forecast.difficulty == wanted and not forecast.is_a_stalemate:
            return Sized(count, nearest)
    return Sized(None, dict(sorted(nearest.items())))
