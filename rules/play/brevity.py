"""Many automatic commands are told as one step, which must still be read on a phone."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.events import Acted, Event, Notice


def briefly(events: Sequence[Event]) -> list[Event]:
    """Moves in a row are one, and nobody is told that the hand passed to someone who has played since."""
    told: list[Event] = []
    for event in events:
        if isinstance(event, Acted) and told and _is_a_handover(told[-1]):
            told.pop()
        last = told[-1] if told else None
        if isinstance(event, Acted) and isinstance(last, Acted) and _is_one_walk(last, event):
            distance = (last.distance or 0) + (event.distance or 0)
            told[-1] = replace(last, cost=last.cost + event.cost, distance=distance or None)
        else:
            told.append(event)
    return told


def _is_a_handover(event: Event) -> bool:
    return isinstance(event, Notice) and event.code == "hand-passes" and event.word in ("moved", "spent")


def _is_one_walk(first: Acted, second: Acted) -> bool:
    same_way = (first.who, first.others) == (second.who, second.others)
    return same_way and first.action == second.action == "move"
