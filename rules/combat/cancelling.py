"""Which losses of HP a cancelled step takes with it: its own, and the bleeding that only they caused."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from rules.combat.health import condition
from rules.combat.rulings import harms_in
from rules.events import Event, HealthChanged, Notice
from rules.sheets.sheet import Sheet, Status


@dataclass(slots=True)
class _Change:
    step: int
    event: HealthChanged
    given_back_in: int | None = None  # the step that cancelled it
    owed: int = 0  # the HP then missing that were later given back

    @property
    def loss(self) -> int:
        return (self.event.before or 0) - (self.event.hp or 0)


class Ledger:
    """The changes of health in the steps that stand, added oldest first."""

    def __init__(self) -> None:
        self._by_step: dict[int, list[_Change]] = defaultdict(list)
        self._by_combatant: dict[int, list[_Change]] = defaultdict(list)

    def add(self, version: int, events: Iterable[Event]) -> None:
        for event in events:
            if isinstance(event, Notice) and event.code == "cancelled":
                self.cancel(event.number, at=version)
            elif isinstance(event, HealthChanged) and event.who:
                change = _Change(version, event)
                self._by_step[version].append(change)
                self._by_combatant[event.who.id].append(change)

    def cancel(self, version: int, *, at: int) -> list[HealthChanged]:
        """Strike out a step's harm, and return the losses to give back."""
        changes = self._by_step[version]
        harms = harms_in(change.event for change in changes)
        # A step that struck nobody can only be cancelled for what its round's end took.
        has_struck = any(harm.cause in ("blow", "set") for harm in harms)
        own = {id(harm) for harm in harms if not (has_struck and harm.cause == "bleed")}
        for change in changes:
            if (id(change.event) in own or change.event.cause == "blow") and change.given_back_in is None:
                change.given_back_in = at
        victims = [self._by_combatant[id] for id in dict.fromkeys(h.who.id for h in harms if h.who)]
        for history in victims:
            _follow(history, at)
        return [change.event for history in victims for change in history if change.given_back_in == at]

    def corrected(self, version: int, events: Sequence[Event]) -> Iterator[Event]:
        """A step's events, had what was cancelled never happened."""
        changes = iter(self._by_step.get(version, ()))
        for event in events:
            change = next(changes, None) if isinstance(event, HealthChanged) and event.who else None
            if change is None:
                yield event
            elif change.given_back_in is None:
                yield _raised(change.event, change.owed) if change.owed else event


def _follow(history: Sequence[_Change], at: int) -> None:
    """Go through one combatant's health, and strike out the bleeding that it would have been spared."""
    repaid: dict[int, int] = defaultdict(int)  # by step
    owed, margin, is_stable = 0, 0, False  # the margin is what was owed, less what other blows had to spare
    for change in history:
        event = change.event
        if event.cause == "cancel":
            owed -= repaid.pop(change.step, 0)
            margin, is_stable = min(margin, owed), is_stable and owed > 0
        is_spared = margin and (is_stable or (event.before or 0) + margin > 0)
        if event.cause == "bleed" and change.given_back_in is None and is_spared:
            change.given_back_in = at
        if change.given_back_in is not None:
            repaid[change.given_back_in] += change.loss
            owed, margin = owed + change.loss, margin + change.loss
            is_stable = is_stable or event.was == "stable"
        elif change.loss > 0:
            margin, is_stable = max(0, margin - max(0, event.amount - change.loss)), False
        change.owed = owed


def _raised(event: HealthChanged, owed: int) -> HealthChanged:
    if event.hp is None or event.before is None or event.maximum is None:
        return event
    before, hp = (max(each, min(each + owed, event.maximum)) for each in (event.before, event.hp))
    was: Status = "up" if event.before <= 0 < before else event.was
    status: Status = "up" if event.hp <= 0 < hp else event.status
    # Where players have only words, a word for HP that it never had would tell them something new.
    is_told = event.who is not None and event.who.shown in (None, "numbers")
    word = condition(Sheet(name="", kind="", hp=hp, max_hp=event.maximum, status=status)) if is_told else None
    return replace(event, before=before, hp=hp, was=was, status=status, condition=word)
