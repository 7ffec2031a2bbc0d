"""Where a move or a charge goes on the field. Hidden combatants draw nobody who is seen."""

import re
from collections.abc import Iterable
from typing import Generic, NamedTuple

from rules import limits
from rules.combat import targeting
from rules.commands import Ref
from rules.core.field import Field, Speed, Stretch
from rules.core.fight import Combatant, Fight
from rules.core.generics import C, F
from rules.core.step import Step
from rules.refusal import Refusal, Term
from rules.text import as_number, fold, pick

_MEASURE = re.compile(r"([-+\d ]+)(m|ft|pi|pieds?|feet|foot|metres?|meters?|)\.?")


class Course(NamedTuple, Generic[C]):
    """A move, worked out but not yet made."""

    end: int
    arrives: bool
    mark: C | Stretch | None  # what it goes towards, or away from
    away: bool = False

    @property
    def others(self) -> list[C]:
        return [] if self.mark is None or isinstance(self.mark, Stretch) else [self.mark]

    @property
    def place(self) -> str:
        return self.mark.name if isinstance(self.mark, Stretch) else ""

    @property
    def verb(self) -> str:
        return "move-away" if self.away else "move"


def gap(one: Combatant, other: Combatant) -> int:
    return abs(one.position - other.position)


def stride(field: Field, mover: Combatant, at: int, goal: int, moves: int = 1) -> int:
    """Return where it gets to from `at`, in one run of so many moves' length."""
    speed = mover.speed_towards(field, at, goal)
    return at if speed is None else field.walk(at, goal, Speed(speed.length * moves, speed.slowed_by))


def spot_in_reach(mover: Combatant, position: int, reach: int) -> int:
    """Return the nearest spot from which that position is in reach."""
    return max(position - reach, min(mover.position, position + reach))


def nearest_foe(among: Iterable[C], mover: C) -> C | None:
    foes = (c for c in among if c.up and c.side != mover.side and (mover.hidden or not c.hidden))
    return min(foes, key=lambda foe: gap(mover, foe), default=None)


def course(
    fight: Fight[C],
    mover: C,
    mark: C | Stretch | None,
    *,
    away: bool = False,
    distance: int | None = None,
    moves: int = 1,
    reach: int | None = None,
) -> Course[C]:
    """Work out a move towards a mark or the nearest foe. It stops within `reach`, by default its weapon's."""
    assert fight.field is not None
    mark = mark or nearest_foe(fight.combatants, mover)
    at, forwards = mover.position, 1 if mover.side == "party" else -1
    spot = None if mark is None else mark.nearest(at) if isinstance(mark, Stretch) else mark.position
    if away:
        goal = limits.POSITION * (-forwards if spot in (None, at) else 1 if at > (spot or 0) else -1)
    elif spot is None:
        goal = limits.POSITION * forwards
    elif isinstance(mark, Combatant) and mark.side != mover.side and mark.up:
        goal = spot_in_reach(mover, spot, mover.sheet.weapon.reach if reach is None else reach)
    else:
        goal = spot_in_reach(mover, spot, reach or 0)
    allowed = goal if distance is None else max(at - distance, min(goal, at + distance))
    end = stride(fight.field, mover, at, allowed, moves)
    return Course(end, end == goal and spot is not None and not away, mark, away)


def checked(mover: C, planned: Course[C]) -> Course[C]:
    """Refuse a move that goes nowhere."""
    if planned.end != mover.position:
        return planned
    if planned.arrives and planned.mark:
        raise Refusal("already-there", name=mover.name, other=planned.mark.name)
    raise Refusal("going-nowhere", name=mover.name)


def mark_named(step: Step[F, C], ref: Ref | None) -> C | Stretch | None:
    """Find the combatant, the named stretch or the position that was typed."""
    places = [stretch for stretch in step.fight.field.stretches if stretch.name] if step.fight.field else []
    if not isinstance(ref, str):
        return None if ref is None else targeting.one(step, ref)
    if targeting.is_a_group_word(ref):
        return targeting.one(step, ref)
    marks: list[C | Stretch] = [*targeting.reachable(step), *places]
    exact = next((mark for mark in marks if fold(mark.name) == fold(ref)), None)
    if exact is None and (position := as_position(ref, step.game.moving.units)) is not None:
        position = max(-limits.POSITION, min(position, limits.POSITION))
        return Stretch(kind="landmark", start=position, end=position, name=str(position))
    if exact is None and _MEASURE.fullmatch(fold(ref)):
        raise Refusal("not-a-position", unit=Term(f"unit-{step.game.name}"))
    if not places:
        return targeting.one(step, ref)
    return exact or pick(ref, marks, lambda mark: mark.name, among="combatant")


def as_position(typed: str, units: tuple[str, ...]) -> int | None:
    """Read `30`, `30 ft` or `1 200 m`. The other game's unit is no position."""
    found = _MEASURE.fullmatch(fold(typed))
    is_ours = found and (not found[2] or found[2] in units)
    return as_number(found[1].replace(" ", "")) if found and is_ours else None


def plan(step: Step[F, C], mover: C, to: Ref | None, *, away: bool, distance: int | None) -> Course[C]:
    """Work out and check a `/move`."""
    mark = mark_named(step, to)
    if mark is mover:
        raise Refusal("self-target")
    return checked(mover, course(step.fight, mover, mark, away=away, distance=distance))
