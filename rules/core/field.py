"""The field: one line of whole positions, its terrain, and how far a move gets along it."""

from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct

Terrain: TypeAlias = Literal["rough", "water", "landmark"]


class Stretch(Struct, frozen=True, kw_only=True, omit_defaults=True):
    kind: Terrain
    start: int
    end: int
    name: str = ""

    def holds(self, one: int, other: int) -> bool:
        return self.start <= min(one, other) and max(one, other) <= self.end

    def nearest(self, position: int) -> int:
        return max(self.start, min(position, self.end))


class Speed(NamedTuple):
    """One move of a combatant's."""

    length: int
    slowed_by: tuple[Terrain, ...] = ("rough", "water")


class Field(Struct, frozen=True, kw_only=True, omit_defaults=True):
    stretches: tuple[Stretch, ...] = ()
    secret: bool = False  # only hidden combatants have been placed, and opening it would tell of them

    def walk(self, start: int, goal: int, speed: Speed) -> int:
        """Return the last whole position on the way to `goal` that one move reaches."""
        slow = [stretch for stretch in self.stretches if stretch.kind in speed.slowed_by]
        if not slow:
            return max(start - speed.length, min(goal, start + speed.length))
        low, high = sorted((start, goal))
        edges = {edge for stretch in slow for edge in (stretch.start, stretch.end) if low < edge < high}
        at, left = start, speed.length
        for edge in sorted((*edges, goal), reverse=goal < start):
            rate = 2 if any(stretch.holds(at, edge) for stretch in slow) else 1
            if abs(edge - at) * rate > left:
                return at + left // rate * (1 if goal > start else -1)
            at, left = edge, left - abs(edge - at) * rate
        return at


class Nearness(NamedTuple):
    """How near an action must be to its target."""

    gap: int
    price: int  # of the action itself
    ends_a_charge: bool = False
    slot: int | None = None  # of its weapon, if it is made with one


class Way(NamedTuple):
    """The cheapest way to get that near, and then act."""

    moves: int
    turning: int  # where they end, and the charge begins if there is one
    end: int
    cost: int  # the action's included
    at_once: bool = True  # False where a move would pass the hand first

    @property
    def charges(self) -> bool:
        return self.turning != self.end

    @property
    def word(self) -> str:
        if not self.at_once:
            return "later-charge" if self.charges else "later"
        return ("move-charge" if self.moves else "charge") if self.charges else "move"
