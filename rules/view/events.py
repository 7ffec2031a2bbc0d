"""What the table may know of what happened."""

from collections.abc import Iterable, Sequence
from functools import cache

from msgspec.structs import fields, replace

from rules.events import Acted, Changed, Entered, Event, Secret, gives_away_a_secret

_SECRETS = {"numbers": {Secret.SHEET}, "words": {Secret.SHEET, Secret.HEALTH}, "none": set(Secret)}


def witnessed(events: Iterable[Event]) -> list[Event]:
    """What the table may know of these events."""
    return [_cut(event) for event in map(_without_hidden_targets, events) if not event.concealed]


def is_witnessed(events: Iterable[Event]) -> bool:
    """Whether the table sees anything of these events."""
    return any(not _without_hidden_targets(event).concealed for event in events)


def confidential(events: Sequence[Event]) -> bool:
    """Whether the GM's reply must be private: it is about someone hidden, or was typed with secret numbers.

    Anyone can open a public reply and read the options of the command behind it.
    """
    return any(
        gives_away_a_secret(e) or (isinstance(e, Entered | Changed) and _typed_secret(e)) for e in events
    )


def _typed_secret(event: Entered | Changed) -> bool:
    typed = event.entries if isinstance(event, Entered) else event.private
    return bool(typed) and event.who is not None and event.who.shown is not None


def _without_hidden_targets(event: Event) -> Event:
    """An action on several is told without those who are hidden, and without a note that may name them."""
    if isinstance(event, Acted) and event.concealed:
        seen = tuple(who for who in event.others if not who.hidden)
        return replace(event, others=seen, note="") if seen else event
    return event


def _cut(event: Event) -> Event:
    shown = event.who.shown if event.who else None
    return replace(event, **_blanks(type(event), shown)) if shown else event


@cache
def _blanks(kind: type[Event], shown: str) -> dict[str, object]:
    marked = ((each, getattr(each.type, "__metadata__", ())) for each in fields(kind))
    return {each.name: each.default for each, marks in marked if _SECRETS[shown].intersection(marks)}
