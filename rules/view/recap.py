"""A fight summed up from what the table witnessed, so it tells no secret."""

from collections.abc import Iterable
from itertools import zip_longest

from msgspec import Struct, field
from msgspec.structs import replace

from rules.events import Condition, Entered, Event, HealthChanged, Notice, Tested, Who
from rules.sheets.sheet import Status

# Where players know only a word, the chart draws the middle of what it stands for.
_LEVELS: dict[Condition, float] = {"unhurt": 1.0, "hurt": 0.75, "badly-hurt": 0.25, "out": 0.0}


class HealthPoint(Struct, frozen=True):
    moment: int  # counted in changes of health and of round
    round: int
    level: float  # from 0 to 1
    hp: int | None
    maximum: int | None
    condition: Condition


class Tally(Struct):
    name: str
    dealt: int = 0
    taken: int = 0
    fell_in: int | None = None
    status: Status = "up"
    readings: list[HealthPoint] = field(default_factory=list)


class Recap(Struct):
    tallies: dict[int, Tally] = field(default_factory=dict)
    rounds: dict[int, int] = field(default_factory=dict)  # each round, and the moment at which it began
    moments: int = 0
    best: Tested | None = None

    @property
    def round(self) -> int:
        return next(reversed(self.rounds), 0)

    def _tally(self, who: Who) -> Tally:
        tally = self.tallies.setdefault(who.id, Tally(who.name))
        tally.name = who.name
        return tally

    def _read(self, who: Who, event: Entered | HealthChanged) -> None:
        tally = self._tally(who)
        if event.condition is not None:
            level = _LEVELS[event.condition]
            if event.hp is not None and event.maximum:
                level = min(1.0, max(0, event.hp) / event.maximum)
            tally.readings.append(
                HealthPoint(self.moments, self.round, level, event.hp, event.maximum, event.condition)
            )

    def _health(self, who: Who, event: HealthChanged) -> None:
        tally = self._tally(who)
        self.moments += 1
        self._read(who, event)
        tally.status = event.status
        if event.was == "up" and event.status not in ("up", "escaped"):
            tally.fell_in = self.round
        if event.cause in ("blow", "bleed", "effect"):
            tally.taken += event.amount
            if event.by in self.tallies:
                self.tallies[event.by].dealt += event.amount

    def add(self, event: Event) -> None:
        if isinstance(event, Notice) and event.code == "round":
            self.moments += 1
            self.rounds[event.number] = self.moments
        elif event.who is None:
            return
        elif isinstance(event, Entered):
            for who, hp in zip_longest((event.who, *event.others), event.drawn_hp):
                self._read(who, replace(event, hp=hp, maximum=hp) if hp else event)
        elif isinstance(event, HealthChanged):
            self._health(event.who, event)
        else:
            self._tally(event.who)
            to_beat = self.best.merit if self.best else 0
            if isinstance(event, Tested) and not event.has_failed and event.merit > to_beat:
                self.best = event


def recap(witnessed: Iterable[Event]) -> Recap:
    summary = Recap()
    for event in witnessed:
        summary.add(event)
    return summary
