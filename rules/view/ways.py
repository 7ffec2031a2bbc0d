"""What an offer comes to on the field, for each target: the gap, the way there, and the whole price."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.combat.field import moving
from rules.commands import Attack, Charge, Move
from rules.core.actions import Offer
from rules.core.field import Field, Stretch
from rules.core.fight import Combatant, Fight
from rules.core.game import AnyGame


class Approach(NamedTuple):
    gap: int
    way: str  # a `Way`'s word; "near" where none is needed; "closer" where it only gets closer
    cost: int


class Heading(NamedTuple):
    """A move that gets somewhere."""

    to: int | str | None  # a combatant's id or a stretch's name; None for the nearest foe, or forwards
    name: str
    away: bool
    length: int
    left: int | None  # the gap that it leaves


class Ways:
    """What one actor's offers come to on the field."""

    def __init__(
        self, game: AnyGame, fight: Fight, field: Field, actor: Combatant, seen: Sequence[Combatant]
    ) -> None:
        self._moving, self._fight, self._field = game.moving, fight, field
        self._actor, self._seen = actor, seen
        self._aims: dict[tuple[str, str, int, bool], Approach | None] = {}

    def possible(self, offers: Sequence[Offer]) -> list[Offer]:
        """Drop the offers that have no target or nowhere to go, and make a move ask where."""
        return [
            o._replace(needs="course") if isinstance(o.template, Move) else o for o in offers if self._can(o)
        ]

    def _can(self, offer: Offer) -> bool:
        actor = self._actor
        if isinstance(offer.template, Move):
            return not offer.needs and any(self.headings())
        if offer.items:
            return any(id == actor.id or self.aim(offer, self._fight[id]) for id, _ in offer.items)
        if offer.needs == "foe":
            return any(self.aim(offer, c) for c in self._seen if c.side != actor.side and not c.gone)
        if isinstance(offer.template, Charge):
            return self._gets_anywhere(moves=self._moving.charge_length)
        return offer.role != "flight" or self._gets_anywhere(away=True)

    def _gets_anywhere(self, *, away: bool = False, moves: int = 1) -> bool:
        return (
            moving.course(self._fight, self._actor, None, away=away, moves=moves).end != self._actor.position
        )

    def aim(self, offer: Offer, target: Combatant) -> Approach | None:
        """Return what an offer takes against a target, or None where choosing it would be refused."""
        key = offer.action, offer.label, target.position, target.up
        if key not in self._aims:
            charges = isinstance(offer.template, Charge)
            self._aims[key] = self._charge(offer, target) if charges else self._walk(offer, target)
        return self._aims[key]

    def _charge(self, offer: Offer, target: Combatant) -> Approach | None:
        actor, gap = self._actor, moving.gap(self._actor, target)
        course = moving.course(
            self._fight, actor, target, moves=self._moving.charge_length, reach=actor.sheet.weapon.reach
        )
        if course.end == actor.position:
            return None
        if course.arrives:
            return Approach(gap, "charge", offer.cost or 0)
        return Approach(gap, "closer", self._moving.charge_price(self._fight, actor))

    def _walk(self, offer: Offer, target: Combatant) -> Approach | None:
        fight, actor, gap = self._fight, self._actor, moving.gap(self._actor, target)
        if isinstance(offer.template, Attack):
            need = self._moving.need(fight, actor, offer.template)
        else:
            need = offer.nearness
        if need is None or gap <= need.gap:
            return Approach(gap, "near", offer.cost or 0)
        way = self._moving.way(fight, actor, target, need, actor.budget)
        if way and way.at_once and way.cost <= actor.budget:
            return Approach(gap, way.word, way.cost)
        price, at = self._moving.move_price(fight, actor), actor.position
        gets_closer = moving.stride(self._field, actor, at, target.position) != at
        can_close_in = offer.is_plain_attack and gets_closer and price <= actor.budget
        return Approach(gap, "closer", price) if can_close_in else None

    def headings(self) -> Iterator[Heading]:
        """Yield the moves that get somewhere: away, then towards each foe, place and ally."""
        actor = self._actor
        others = sorted(
            (c for c in self._seen if c.id != actor.id), key=lambda c: (c.gone, moving.gap(actor, c))
        )
        foes = [c for c in others if c.side != actor.side and not c.gone]
        places = [stretch for stretch in self._field.stretches if stretch.name]
        marks: list[Combatant | Stretch] = [
            *foes,
            *places,
            *(c for c in others if c.side == actor.side or c.gone),
        ]
        forwards = [] if moving.nearest_foe(self._fight.combatants, actor) else [(None, False)]
        for mark, away in ((None, True), *forwards, *((each, False) for each in marks)):
            course = moving.course(self._fight, actor, mark, away=away)
            if course.end != actor.position:
                yield _heading(actor, mark, course)


def _heading(
    actor: Combatant, asked: Combatant | Stretch | None, course: moving.Course[Combatant]
) -> Heading:
    mark, length = course.mark, abs(course.end - actor.position)
    if mark is None:
        return Heading(None, "", course.away, length, None)
    if isinstance(mark, Stretch):
        return Heading(mark.name, mark.name, False, length, abs(mark.nearest(course.end) - course.end))
    return Heading(
        mark.id if asked else None, mark.name, course.away, length, abs(mark.position - course.end)
    )
