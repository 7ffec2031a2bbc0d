"""The field as one reader may see it. It is a plain value, so that equal ones draw the same picture."""

from collections.abc import Sequence
from typing import NamedTuple

from rules import limits
from rules.combat.field import moving
from rules.core.field import Field, Stretch
from rules.core.fight import Combatant
from rules.core.game import AnyGame


class Span(NamedTuple):
    low: int
    high: int


class FieldToken(NamedTuple):
    id: int
    name: str
    stem: str  # of a copy's name
    side: str
    position: int
    up: bool
    hidden: bool
    active: bool
    contact: tuple[int, ...]  # only those whom the reader sees
    chased_from: int | None  # if it flees, where the nearest foe stands

    @property
    def lead(self) -> int:
        return 0 if self.chased_from is None else abs(self.position - self.chased_from)


class FieldView(NamedTuple):
    stretches: tuple[Stretch, ...]
    tokens: tuple[FieldToken, ...]  # in the order of joining
    # How far the one who plays can get, if it is seen and can move.
    move: Span | None
    charge: Span | None


def field_view(
    game: AnyGame, field: Field, seen: Sequence[Combatant], active: Sequence[Combatant]
) -> FieldView:
    """Show the field with those `seen`, of whom the `active` hold the turn."""
    ids, playing = {c.id for c in seen}, {c.id for c in active}
    tokens = tuple(
        FieldToken(
            c.id,
            c.name,
            c.stem,
            c.side,
            c.position,
            c.up,
            c.hidden,
            c.id in playing,
            tuple(id for id in game.display.contact(c) if id in ids),
            foe.position if game.display.flees(c) and (foe := moving.nearest_foe(seen, c)) else None,
        )
        for c in seen
        if c.sheet.status != "escaped"
    )
    spans = (_span(field, active[0], moves) if active else None for moves in (1, game.moving.charge_length))
    return FieldView(field.stretches, tokens, *spans)


def _span(field: Field, mover: Combatant, moves: int) -> Span | None:
    low, high = (
        moving.stride(field, mover, mover.position, limits.POSITION * side, moves) for side in (-1, 1)
    )
    return Span(low, high) if low < high else None
