"""A player's own words: with an action, or as a step of their own."""

import re
from collections.abc import Sequence

from rules import limits
from rules.combat import targeting
from rules.combat.secrecy import discretion
from rules.commands import Action, Describe
from rules.core.fight import Fight
from rules.core.step import AnyStep
from rules.events import Acted, Described, Event, Notice, Ruled
from rules.refusal import Refusal
from rules.text import tidy


def clean_words(text: str) -> str:
    """Tidy a description. Its lines are kept, but too many would push the fight off the screen."""
    lines = re.sub(r"\n{3,}", "\n\n", "\n".join(map(tidy, text.splitlines()))).strip().splitlines()
    last = limits.DESCRIPTION_LINES - 1
    words = "\n".join([*lines[:last], " ".join(filter(None, lines[last:]))]).strip()
    if len(words) > limits.DESCRIPTION:
        raise Refusal("description-long", limit=limits.DESCRIPTION, count=len(words))
    return words


def describe(step: AnyStep, command: Describe) -> None:
    """Tell words with no action. A GM who names nobody is the narrator."""
    speaker = None
    if command.actor is not None or not step.caller.gm:
        actor = targeting.one_of_mine(step, command.actor)
        speaker = step.who(actor)
    if not (words := clean_words(command.note)):
        raise Refusal("description-empty")
    step.emit(Described(who=speaker, text=words, alone=True))


def quote(step: AnyStep, before: Fight, action: Action, words: str) -> None:
    """Put the words under the action just played. They may name anyone in it, so they are as secret."""
    deeds = _deeds(step.events)
    involved = [who for deed in deeds for who in (deed.who, *deed.others) if who]
    if step.caller.gm:
        involved += map(step.who, discretion.hidden_named(before, action))
    hidden = tuple(dict.fromkeys(who for who in involved if who.hidden))
    at = step.events.index(deeds[0]) + 1 if deeds else len(step.events)
    step.events.insert(at, Described(who=deeds[0].who if deeds else None, others=hidden, text=words))


def _deeds(events: Sequence[Event]) -> list[Event]:
    """List what each actor did. A defence, or passing the hand, is told only by its roll or its notice."""
    if acted := [event for event in events if isinstance(event, Acted)]:
        return list(acted)
    told = [event for event in events if event.who and not isinstance(event, Ruled)]
    return [event for event in told if _kind(event) == _kind(told[0])]


def _kind(event: Event) -> object:
    return (event.code, event.word) if isinstance(event, Notice) else type(event)
