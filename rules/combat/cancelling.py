"""Cancelling a step: its harm, what it fed or laid, and the losses that only those have caused since."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from rules.combat import effects, health
from rules.combat.health import condition
from rules.commands import Cancel
from rules.core.generics import C, F
from rules.core.step import Step
from rules.events import SOMEONE_HIDDEN, Acted, Changed, Event, HealthChanged, Notice
from rules.refusal import Refusal
from rules.sheets.sheet import Sheet, Status
from rules.text import fold


def cancel(step: Step[F, C], command: Cancel) -> None:
    """Reverse the harm of an earlier step, and leave the rest as it is."""
    if command.events is None:
        raise Refusal("no-such-step", step=command.step)
    if command.step in step.fight.cancelled:
        raise Refusal("already-cancelled", step=command.step)
    struck = {change.who.id for change in harms_in(command.events) if change.who}
    if absent := next((c for c in step.fight.out_of_play if c.id in struck), None):
        raise Refusal("cancel-absent", name=absent.name)
    step.emit(Notice(code="cancelled", number=command.step, others=(SOMEONE_HIDDEN,) * (command.step < 0)))
    reversed_own = [step.game.harm.reverse(step, event) for event in command.events]
    lifted = [effects.take_back(step, laid, replaced) for laid, replaced in _laid_in(command.events)]
    by_combatant: dict[int, list[HealthChanged]] = defaultdict(list)
    for change in harms_in(command.events):
        if change.who and step.get(change.who.id):
            by_combatant[change.who.id].append(change)
    if not (by_combatant or any(reversed_own) or any(lifted)):
        raise Refusal("no-harm", step=command.step)
    for id, changes in by_combatant.items():
        _reverse(step, step[id], changes)
    step.update(cancelled=(*step.fight.cancelled, command.step))
    touched = (event.who.id for event in step.events if event.who)
    step.sign(command, *map(step.__getitem__, dict.fromkeys(touched)))


def _reverse(step: Step[F, C], combatant: C, changes: Sequence[HealthChanged]) -> None:
    lost = sum(map(_loss, changes))
    if lost >= 0:
        health.restore(step, combatant, lost, status="stable" if changes[0].was == "stable" else None)
    else:
        hp, status = step.game.harm.fall(step, combatant, (combatant.sheet.hp or 0) + lost, None)
        step.set_sheet(combatant, hp=hp, status=status)
    health.record(step, combatant, cause="cancel")
    now = step[combatant.id]
    if now.has_turned and now.up and not health.is_driven_to_its_form(now):
        step.set(now, has_turned=False)
        if now.shifted:
            step.notice("form-cancelled", now)
            health.change_form(step, now, shifted=False)


def harms_in(events: Iterable[Event]) -> list[HealthChanged]:
    """List a step's harm and leeching. A round's end counts only for those whom the step struck, if any."""
    events = list(events)
    changes = [event for event in events if isinstance(event, HealthChanged) and event.who]
    losses = [change for change in changes if _loss(change) > 0]
    struck = {change.who.id for change in losses if change.who and change.cause in ("blow", "set")}
    struck |= {laid.who.id for laid, _ in _laid_in(events) if laid.who and struck}
    leeched = [change for change in changes if change.cause == "heal" and change.by is not None]
    return [loss for loss in losses if not struck or (loss.who and loss.who.id in struck)] + leeched


def _loss(change: HealthChanged) -> int:
    return (change.before or 0) - (change.hp or 0)


def _effect_key(event: Changed | HealthChanged) -> tuple[int, str]:
    return event.who.id if event.who else 0, fold(event.label)


def _laid_in(events: Iterable[Event]) -> Iterator[tuple[Changed, Changed | None]]:
    """List each effect that was laid on someone other than its layer, with the one that it replaced."""
    actor = None
    for event, following in pairwise((*events, Event())):
        if isinstance(event, Acted) and event.action != "defend":
            actor = event.who and event.who.id
        elif isinstance(event, Changed) and event.code == "effect" and event.who and event.who.id != actor:
            replaces = isinstance(following, Changed) and following.code == "replaced"
            yield event, following if replaces and isinstance(following, Changed) else None


class _Change(Struct):
    step: int
    event: HealthChanged
    laid_in: tuple[int, ...] = ()  # for an effect's bite, the steps that had laid or renewed it
    given_back_in: int | None = None  # the step that cancelled it
    owed: int = 0  # the HP then missing that were later given back

    @property
    def loss(self) -> int:
        return _loss(self.event)


class Ledger:
    """The changes of health in the steps that stand, added oldest first."""

    def __init__(self) -> None:
        self._by_step: dict[int, list[_Change]] = defaultdict(list)
        self._by_combatant: dict[int, list[_Change]] = defaultdict(list)

        self._laid: dict[tuple[int, str], tuple[int, ...]] = {}  # the steps that laid and renewed each effect
        self._cancelled: set[int] = set()

    def add(self, number: int, events: Sequence[Event]) -> None:
        """Take in one more step."""
        cancels = [
            event.number for event in events if isinstance(event, Notice) and event.code == "cancelled"
        ]
        for cancelled in cancels:
            self.cancel(cancelled, at=number)
        # What a cancellation lays is only what an earlier step had laid.
        for laid, replaced in [] if cancels else _laid_in(events):
            # Step 0 stands for one that came before this ledger's first, and so is not cancelled.
            earlier = self._laid.get(_effect_key(laid), (0,)) if replaced else ()
            self._laid[_effect_key(laid)] = (*earlier, number)
        for event in events:
            if isinstance(event, HealthChanged) and event.who:
                laid_in = self._laid.get(_effect_key(event), ()) if event.cause == "effect" else ()
                change = _Change(number, event, laid_in)
                self._by_step[number].append(change)
                self._by_combatant[event.who.id].append(change)

    def still_holds(self, number: int, event: Event) -> bool:
        """Tell whether an event of that step is left to cancel: not health, nor a renewed effect."""
        if not (isinstance(event, Changed) and event.code in ("effect", "replaced")):
            return not isinstance(event, HealthChanged)
        layings = self._laid.get(_effect_key(event), ())
        standing = [each for each in layings if each not in self._cancelled]
        is_the_last = standing[-1:] == [number]
        return is_the_last and (event.code == "effect" or len(standing) > 1)

    def cancel(self, number: int, *, at: int) -> list[HealthChanged]:
        """Strike out a step's harm, and return the changes to reverse."""
        changes = self._by_step[number]
        harms = harms_in(change.event for change in changes)
        # A step that struck nobody can only be cancelled for what its round's end took.
        has_struck = any(harm.cause in ("blow", "set") for harm in harms)
        own = {id(harm) for harm in harms if not (has_struck and harm.cause == "bleed")}
        self._cancelled.add(number)
        everything = (change for history in self._by_combatant.values() for change in history)
        bites = [c for c in everything if number in c.laid_in and self._cancelled.issuperset(c.laid_in)]
        for change in [c for c in changes if id(c.event) in own or c.event.cause == "blow"] + bites:
            if change.given_back_in is None:
                change.given_back_in = at
        touched = (event.who.id for event in (*harms, *(bite.event for bite in bites)) if event.who)
        victims = [self._by_combatant[id] for id in dict.fromkeys(touched)]
        for history in victims:
            _follow(history, at)
        return [change.event for history in victims for change in history if change.given_back_in == at]

    def corrected(self, number: int, events: Sequence[Event]) -> Iterator[Event]:
        """Yield a step's events as they would be, had what was cancelled never happened."""
        changes = iter(self._by_step.get(number, ()))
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
    before, hp = (min(each + owed, max(each, event.maximum)) for each in (event.before, event.hp))
    was: Status = "up" if event.before <= 0 < before else event.was
    status: Status = "up" if event.hp <= 0 < hp else event.status
    # Where players have only words, a word for HP that it never had would tell them something new.
    is_told = event.who is not None and event.who.shown in (None, "numbers")
    word = condition(Sheet(name="", kind="", hp=hp, max_hp=event.maximum, status=status)) if is_told else None
    return replace(event, before=before, hp=hp, was=was, status=status, condition=word)
