"""What many fights came to."""

from collections import Counter
from math import sqrt
from typing import Literal, TypeAlias

from msgspec import Struct, field

from rules.combat.health import condition
from rules.events import Condition
from rules.play.trials import Trial, party_of

Difficulty: TypeAlias = Literal[
    "trivial", "easy", "fair", "hard", "dangerous", "deadly", "endless", "unknown"
]

_Z = 1.96  # the true chance is within the margin 19 times in 20
_ENOUGH = 30  # fights, for a word on the difficulty
# The first that holds, with its least chance to win, and its greatest chances of a fall and of a death.
_DIFFICULTIES: tuple[tuple[Difficulty, float, float, float], ...] = (
    ("trivial", 0.99, 0.05, 0.005),
    ("easy", 0.95, 0.25, 0.02),
    ("fair", 0.85, 0.6, 0.08),
    ("hard", 0.65, 1, 0.2),
    ("dangerous", 0.35, 1, 1),
)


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
    rounds: Counter[int] = field(default_factory=Counter)
    fates: dict[int, Fate] = field(default_factory=dict)

    def add(self, trial: Trial) -> None:
        party = [(before, trial.fight[before.id]) for before in party_of(trial.opening)]
        self.fights += 1
        self.wins += trial.is_won
        self.losses += trial.is_lost
        self.falls += any(after.id in trial.fell for _, after in party)
        self.deaths += any(after.sheet.status == "dead" for _, after in party)
        self.rounds[trial.rounds] += 1
        for before, after in party:
            hp = max(0, before.sheet.hp or 0)
            fate = self.fates.get(before.id) or self.fates.setdefault(before.id, Fate(before.name, hp))
            fate.lost += max(0, hp - max(0, after.sheet.hp or 0))
            fate.falls += after.id in trial.fell
            fate.deaths += after.sheet.status == "dead"
            fate.endings[condition(after.sheet, after.max_hp)] += 1

    @property
    def undecided(self) -> int:
        return self.fights - self.wins - self.losses

    @property
    def margin(self) -> tuple[float, float]:
        """Wilson's interval for the chance to win. The usual ± would be 0 when every fight ends alike."""
        fights, wins = self.fights, self.wins
        middle = (wins + _Z**2 / 2) / (fights + _Z**2)
        half = _Z * sqrt(wins * (fights - wins) / fights + _Z**2 / 4) / (fights + _Z**2)
        return (middle - half if wins else 0), (middle + half if wins < fights else 1)

    @property
    def difficulty(self) -> Difficulty:
        if self.fights < _ENOUGH:
            return "unknown"
        if self.undecided > self.losses and 4 * self.undecided > self.fights:
            return "endless"
        for word, wins, falls, deaths in _DIFFICULTIES:
            is_safe_enough = self.falls <= falls * self.fights and self.deaths <= deaths * self.fights
            if self.wins >= wins * self.fights and is_safe_enough:
                return word
        return "deadly"

    @property
    def usual_rounds(self) -> tuple[int, int, int]:
        """The median, between the bounds that hold 8 fights in 10."""
        lengths = sorted(self.rounds.elements())
        tenth = self.fights // 10
        return lengths[tenth], lengths[self.fights // 2], lengths[-1 - tenth]
