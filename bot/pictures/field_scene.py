"""All that the field's picture shows, as a plain value: equal scenes draw the same bytes.

It holds no id, since ids would tell that a hidden combatant had taken one.
"""

from collections import Counter
from collections.abc import Mapping
from math import ceil
from typing import NamedTuple

from bot.language import Translator
from rules.core.field import Stretch
from rules.view import Health, View
from rules.view.field import FieldToken, Span

NOTCHES = 12  # of a health bar
ONE_BY_ONE = 3  # with more of a side on one spot, copies that are alike share a token
_IN_WORDS = {"unhurt": 12, "hurt": 9, "badly-hurt": 3, "out": 0}


class Figure(NamedTuple):
    """A combatant, or copies that are alike."""

    name: str  # without a copy's number
    number: str
    copies: int
    side: int  # 0 for the party, 1 for the foes, then in order of joining
    position: int
    health: int | None  # in notches
    up: bool
    hidden: bool
    active: bool
    portrait: bytes | None
    chased_from: int | None


class Words(NamedTuple):
    unit: str
    flight: str
    move: str
    charge: str
    contact: str
    hidden: str


class FieldScene(NamedTuple):
    pieces: tuple[Figure, ...]
    contacts: tuple[tuple[int, int], ...]  # by their places in `pieces`
    stretches: tuple[Stretch, ...]  # each with a name
    move: Span | None
    charge: Span | None
    words: Words


def scene_of(tr: Translator, view: View, portraits: Mapping[int, bytes | None]) -> FieldScene:
    field = view.field
    assert field is not None
    sides = list(dict.fromkeys(("party", "foes", *(token.side for token in field.tokens))))
    alike: dict[Figure, list[FieldToken]] = {}
    crowds = Counter((token.side, token.position) for token in field.tokens)
    for token in field.tokens:
        piece = Figure(
            token.stem or token.name,
            "" if crowds[token.side, token.position] > ONE_BY_ONE else _number(token),
            1,
            sides.index(token.side),
            token.position,
            _notches(view.health(token.id)) if token.up else None,
            token.up,
            token.hidden,
            token.active,
            portraits.get(token.id),
            token.chased_from if token.lead else None,
        )
        alike.setdefault(piece, []).append(token)
    places = {token.id: place for place, copies in enumerate(alike.values()) for token in copies}
    pairs = ((places[token.id], places[other]) for token in field.tokens for other in token.contact)
    return FieldScene(
        tuple(
            piece._replace(copies=len(copies), number=_number(copies[0]) if len(copies) == 1 else "")
            for piece, copies in alike.items()
        ),
        tuple(sorted({(min(pair), max(pair)) for pair in pairs})),
        tuple(
            Stretch(kind=s.kind, start=s.start, end=s.end, name=s.name or tr(f"field-{s.kind}"))
            for s in field.stretches
        ),
        field.move,
        None if field.charge == field.move else field.charge,
        Words(
            tr(f"unit-{view.system}"),
            tr("field-flight"),
            *(tr(f"field-{word}") for word in ("move", "charge", "contact", "hidden")),
        ),
    )


def _number(token: FieldToken) -> str:
    return token.name.rpartition(" ")[2] if token.stem else ""


def _notches(health: Health) -> int | None:
    if health.hp is None or not health.maximum:
        return _IN_WORDS[health.condition] if health.condition else None
    return max(0, min(ceil(NOTCHES * health.hp / health.maximum), NOTCHES - (health.hp < health.maximum)))
