"""An encounter: the foes that a GM has prepared, and the ground that they stand on."""

from collections.abc import Iterable
from typing import Generic

from msgspec import Struct
from msgspec.structs import replace
from typing_extensions import TypeVar

from rules.core.field import Stretch
from rules.core.fight import Fight
from rules.sheets.sheet import Sheet
from rules.text import fold

S = TypeVar("S", bound=Sheet, default=Sheet, covariant=True)


class Group(Struct, Generic[S], frozen=True, kw_only=True, omit_defaults=True):
    """Copies of one creature."""

    name: str
    count: int = 1
    numbered: bool = False
    side: str = ""
    hidden: bool = False
    distance: int | None = None
    sheet: S | None = None  # None: the bestiary's, as it is on the day
    built_in: bool = False  # unless so, no built-in namesake stands in for a creature that was deleted


class Encounter(Struct, Generic[S], frozen=True, kw_only=True, omit_defaults=True):
    groups: tuple[Group[S], ...] = ()
    stretches: tuple[Stretch, ...] = ()

    def placed(self, *, distance: int | None, hidden: bool | None, side: str = "") -> "Encounter[S]":
        """Return it with whichever of these are given, for everyone in it."""
        groups = (
            replace(
                group,
                distance=group.distance if distance is None else distance,
                hidden=group.hidden if hidden is None else hidden,
                side=side or group.side,
            )
            for group in self.groups
        )
        return replace(self, groups=tuple(groups))

    def with_foes(self, groups: Iterable[Group[S]]) -> "Encounter[S]":
        """Return it with other foes. Each stands as its namesake did; a new one hides if any did."""
        known = {fold(group.name): group for group in reversed(self.groups)}
        usual = max(self.groups, key=lambda group: group.hidden)

        def placed_alike(group: Group[S]) -> Group[S]:
            old = known.get(fold(group.name), replace(usual, side=""))
            return replace(group, side=old.side, hidden=old.hidden, distance=old.distance)

        return replace(self, groups=tuple(map(placed_alike, groups)))


def as_it_stands(fight: Fight) -> Encounter:
    """Make an encounter of the GMs' combatants who are still in the fight, and the terrain."""
    groups: list[Group] = []
    field = fight.field
    for combatant in fight.combatants:
        if combatant.owner is not None or combatant.character is not None or combatant.gone:
            continue
        name = combatant.stem or combatant.name
        group = Group(
            name=name,
            numbered=bool(combatant.stem),
            side=combatant.side,
            hidden=combatant.hidden,
            distance=combatant.position if field and (combatant.hidden or not field.secret) else None,
            sheet=replace(combatant.lasting_sheet, name=name),
        )
        if groups and replace(groups[-1], count=1) == group:
            group = replace(group, count=groups.pop().count + 1)
        groups.append(group)
    return Encounter(groups=tuple(groups), stretches=field.stretches if field else ())
