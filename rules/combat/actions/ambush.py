"""What the games' ambushes share: who may lay one and when, who keeps watch, and what the table sees."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from rules.combat import targeting, turn
from rules.commands import Ambush
from rules.core.generics import C, F
from rules.core.step import Step
from rules.refusal import Refusal


def ambushers(step: Step[F, C], command: Ambush) -> list[C]:
    actors = [targeting.only_mine(step)] if command.actor is None else targeting.own(step, command.actor)
    if step.fight.strike is not None:
        turn.check_playing(step)
    return actors


def check_may_try(step: Step[F, C], actor: C, command: Ambush, *, has_tried: bool) -> None:
    if has_tried and command.once:
        raise Refusal("ambush-tried", name=actor.name)
    if not step.caller.gm and (has_tried or step.fight.round > 0):
        raise Refusal("ambush-gm-only")
    targeting.check_up(actor)


def ambushable(step: Step[F, C], actor: C) -> list[C]:
    return [c for c in targeting.reachable(step) if c.up and c.side != actor.side]


def on_watch(step: Step[F, C], actor: C, command: Ambush) -> list[C]:
    """List the foes who keep watch, of whom the sharpest rolls."""
    foes = ambushable(step, actor)
    # A hidden foe keeps watch only if it is named or alone, or the table would see its roll go missing.
    named = [c for c in foes if not c.hidden] or foes
    if command.against is not None:
        named = [c for c in targeting.many(step, command.against) if c in foes]
    if not named:
        raise Refusal("no-foe", name=actor.name)
    return named


@contextmanager
def as_secret_as(step: Step[F, C], actor: C) -> Iterator[None]:
    """Keep for the GM a watcher's roll against someone hidden: it would tell that there is someone."""
    start = len(step.events)
    yield
    if actor.hidden:
        step.events[start:] = [replace(event, others=(step.who(actor),)) for event in step.events[start:]]
