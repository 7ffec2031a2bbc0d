"""What many fights came to, and how sure that is."""

from collections import Counter
from math import sqrt
from typing import Literal, NamedTuple, TypeAlias, get_args

from msgspec import Struct, field

from rules.combat.health import condition
from rules.core.fight import Combatant
from rules.events import Condition
from rules.games import GAMES
from rules.play.trials import Trial, party_of

Difficulty: TypeAlias = Literal["easy", "fair", "hard", "deadly"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
# The least chance to win, and the greatest of a death. A fight that is none of these is deadly.
BOUNDS: dict[Difficulty, tuple[float, float]] = {
    "easy": (0.95, 0.02),
    "fair": (0.85, 0.1),
    "hard": (0.6, 0.3),
}

ENOUGH = 30  # fights, for any percentage
_Z = 1.96  # the true chance is within the margin 19 times in 20


class Share(NamedTuple):
    """In how many fights something happened."""

    times: int
    fights: int

    @property
    def value(self) -> float:
        return self.times / self.fights

    @property
    def margin(self) -> tuple[float, float]:
        """Wilson's interval. The usual ± would be 0 when every fight ends alike."""
        count, fights = self
        middle = (count + _Z**2 / 2) / (fights + _Z**2)
        half = _Z * sqrt(count * (fights - count) / fights + _Z**2 / 4) / (fights + _Z**2)
        return (middle - half if count else 0), (middle + half if count < fights else 1)

    def is_within(self, points: float) -> bool:
        """Tell whether the true chance is known to so many points in 100, either way."""
        low, high = self.margin
        return max(self.value - low, high - self.value) <= points / 100


class Fate(Struct):
    """One character's, summed over the fights."""

    name: str
    hp: int  # as they start
    lost: int = 0
    falls: int = 0
    deaths: int = 0
    endings: Counter[Condition | None] = field(default_factory=Counter)


class Forecast(Struct):
    fights: int = 0
    wins: int = 0
    losses: int = 0
    falls: int = 0  # fights in which one of the party fell
    deaths: int = 0
    adrenaline: int = 0  # that the party spent
    items: Counter[str] = field(default_factory=Counter)  # that it used up
    rounds: Counter[int] = field(default_factory=Counter)
    fates: dict[int, Fate] = field(default_factory=dict)

    def add(self, trial: Trial) -> None:
        party = [(before, trial.fight[before.id]) for before in party_of(trial.opening)]
        left = GAMES[trial.fight.system].advice.boosts_left
        self.fights += 1
        self.wins += trial.is_won
        self.losses += trial.is_lost
        self.falls += any(after.id in trial.fell for _, after in party)
        self.deaths += any(after.sheet.status == "dead" for _, after in party)
        self.rounds[trial.rounds] += 1
        for before, after in party:
            self.adrenaline += left(before) - left(after)
            if before.sheet.items != after.sheet.items:
                self.items += _items(before) - _items(after)
            hp = max(0, before.sheet.hp or 0)
            fate = self.fates.get(before.id) or self.fates.setdefault(before.id, Fate(before.name, hp))
            fate.lost += max(0, hp - max(0, after.sheet.hp or 0))
            fate.falls += after.id in trial.fell
            fate.deaths += after.sheet.status == "dead"
            fate.endings[condition(after.sheet, after.max_hp)] += 1

    def include(self, other: "Forecast") -> None:
        """Add other fights of the same matchup."""
        _add_up(self, other, "fights", "wins", "losses", "falls", "deaths", "adrenaline", "items", "rounds")
        for id, fate in other.fates.items():
            own = self.fates.setdefault(id, Fate(fate.name, fate.hp))
            _add_up(own, fate, "lost", "falls", "deaths", "endings")

    def share(self, count: int) -> Share:
        return Share(count, self.fights)

    @property
    def undecided(self) -> int:
        return self.fights - self.wins - self.losses

    @property
    def is_a_stalemate(self) -> bool:
        return self.undecided > self.losses and 4 * self.undecided > self.fights

    def is_within(self, points: float) -> bool:
        """Tell whether the chance to win is known to so many points, and the risks to twice as many."""
        risks = (self.falls, self.deaths, *(fate.falls for fate in self.fates.values()))
        return self.share(self.wins).is_within(points) and all(
            self.share(risk).is_within(2 * points) for risk in risks
        )

    @property
    def difficulty(self) -> Difficulty:
        return _difficulty(self.share(self.wins).value, self.share(self.deaths).value)

    @property
    def difficulties(self) -> tuple[Difficulty, Difficulty]:
        """The mildest and the worst that its margins allow."""
        wins, deaths = self.share(self.wins).margin, self.share(self.deaths).margin
        return _difficulty(wins[1], deaths[0]), _difficulty(wins[0], deaths[1])

    @property
    def usual_rounds(self) -> tuple[int, int, int]:
        """The median, between the bounds that hold 8 fights in 10."""
        lengths = sorted(self.rounds.elements())
        tenth = self.fights // 10
        return lengths[tenth], lengths[self.fights // 2], lengths[-1 - tenth]


def _difficulty(wins: float, deaths: float) -> Difficulty:
    return next(
        (word for word, (least, most) in BOUNDS.items() if wins >= least and deaths <= most), "deadly"
    )


def _items(holder: Combatant) -> Counter[str]:
    return Counter({item.name: item.count or 0 for item in holder.sheet.items})


def _add_up(total: Struct, more: Struct, *fields: str) -> None:
    for name in fields:
        setattr(total, name, getattr(total, name) + getattr(more, name))
