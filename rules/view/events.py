"""What the table may know of what happened."""

from collections.abc import Iterable, Sequence
from functools import cache

from msgspec.structs import fields, replace

from rules.events import Acted, Changed, Entered, Event, Notice, Secret

_SECRETS = {"numbers": {Secret.SHEET}, "words": {Secret.SHEET, Secret.HEALTH}, "none": set(Secret)}


def witnessed(events: Iterable[Event]) -> list[Event]:
    """Return what the table may know of these events."""
    return [_cut(event) for event in map(_without_hidden_targets, events) if not event.concealed]


def is_witnessed(events: Iterable[Event]) -> bool:
    """Tell whether the table sees anything of these events."""
    return any(not _without_hidden_targets(event).concealed for event in events)


def confidential(events: Sequence[Event]) -> bool:
    """Tell whether the GM's reply must be private: it is about someone hidden, or holds secret numbers.

    Anyone can open a public reply and read the options of the command behind it.
    """
    return any(event.gives_away_a_secret or _has_typed_secret(event) for event in events)


def for_the_story(steps: Iterable[tuple[Iterable[Event], bool]]) -> list[Event]:
    """List what the table saw, as later corrected, from each step's events and whether it was cancelled."""
    story: list[Event] = []
    last: dict[tuple[type[Event], int | None], int] = {}  # places in the story, by class and combatant
    for events, is_cancelled in steps:
        for event in witnessed(events):
            subject = event.who.id if event.who else None
            if is_cancelled and event.cancellable:
                last.pop((type(event), subject), None)
                continue
            if isinstance(event, Notice) and event.kind.corrects:
                corrected = event.kind.corrects(event)
                if (at := last.get((type(corrected), subject))) is not None:
                    story[at] = corrected
            last[type(event), subject] = len(story)
            story.append(event)
    return story


def _has_typed_secret(event: Event) -> bool:
    if not isinstance(event, Entered | Changed):
        return False
    typed = event.entries if isinstance(event, Entered) else event.private
    return bool(typed) and event.who is not None and event.who.shown is not None


def _without_hidden_targets(event: Event) -> Event:
    """Take the hidden out of an action on several, and a note that may name them."""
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
