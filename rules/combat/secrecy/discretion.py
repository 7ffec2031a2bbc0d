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
    """Decorate an action that rolls against targets, so that its actor's part is as secret as they are."""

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
    """Keep an event for the GM, by putting the hidden targets among its `others`."""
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
    """Note that a command's options hold a secret name, since anyone can read those of a public reply.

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
    """Yield the hidden whom a command names. A side or a pattern that covers someone visible names none."""
    typed = [ref for ref in command.references.values() if isinstance(ref, str)]
    for name in (name for ref in typed for name in _parts_of(fight, ref)):
        with suppress(Refusal):
            found, _ = targeting.select(fight.combatants, name)
            if all(combatant.hidden for combatant in found):
                yield from found


def _parts_of(fight: Fight, typed: str) -> list[str]:
    """Split a list without refusing it: an option that the command never read may be past the limits."""
    with suppress(Refusal):
        return targeting.parts_of(fight.combatants, typed)
    return []
