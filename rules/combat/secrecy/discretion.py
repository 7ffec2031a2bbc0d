"""Marking what would give a hidden combatant away although it is about someone else."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import wraps
from typing import TypeVar

from msgspec.structs import replace

from rules.combat import targeting
from rules.commands import Command
from rules.core.fight import Combatant, Fight
from rules.core.generics import C
from rules.core.step import AnyStep
from rules.events import Acted, Event, Notice, Ruled, Tested, Who
from rules.refusal import Refusal

S = TypeVar("S", bound=AnyStep)
A = TypeVar("A", bound=Command)


def discreet(action: Callable[[S, C, A], None]) -> Callable[[S, C, A], None]:
    """For an action that rolls against targets: its actor's part is as secret as they are."""

    @wraps(action)
    def perform(step: S, actor: C, command: A) -> None:
        start = len(step.events)
        action(step, actor, command)
        if not step.has_hidden:
            return
        told = step.events[start:]
        targets = next((event.others for event in told if isinstance(event, Acted)), ())
        if any(target.hidden for target in targets):
            step.events[start:] = [each for event in told for each in _marked(event, actor.id, targets)]

    return perform


def _marked(event: Event, actor: int, targets: tuple[Who, ...]) -> list[Event]:
    """An event that has someone hidden among its `others` is the GM's alone."""
    if event.who is None or event.who.id != actor or event.others:
        return [event]
    secret = replace(event, others=targets)
    if all(target.hidden for target in targets):
        is_its_own = isinstance(event, Tested | Ruled) or (
            isinstance(event, Notice) and not event.kind.reveals
        )
        return [secret if is_its_own else event]
    # The table sees the signature, but not a reason that may name them.
    return [replace(event, reason=""), secret] if isinstance(event, Ruled) and event.reason else [event]


def mark_hidden_names(step: AnyStep, before: Fight, command: Command) -> None:
    """Anyone can read the options behind a public reply, so say if they hold a name that is still a secret.

    A revealed copy's is one: its old number tells how many more there are.
    """
    if not step.caller.gm or not step.has_hidden:
        return
    if any(event.gives_away_a_secret for event in step.events):
        return
    for named in hidden_named(before, command):
        if named.stem or step.who(named).hidden:
            step.emit(Notice(code="named-hidden", who=Who(named.id, named.name, hidden=True)))
            return


def hidden_named(fight: Fight, command: Command) -> Iterator[Combatant]:
    """A side or a pattern that also covers someone visible names nobody hidden."""
    typed = [ref for ref in command.references.values() if isinstance(ref, str)]
    for name in (name for ref in typed for name in _parts_of(fight, ref)):
        with suppress(Refusal):
            found, _ = targeting.select(fight.combatants, name)
            if all(combatant.hidden for combatant in found):
                yield from found


def _parts_of(fight: Fight, typed: str) -> list[str]:
    """An option that the command never read may be past the limits, and it is too late to refuse it."""
    with suppress(Refusal):
        return targeting.parts_of(fight.combatants, typed)
    return []
