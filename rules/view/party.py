"""A member of the party: what the table knows of it from the recap, and its sheet for the GM."""

from typing import NamedTuple

from rules.combat.carry_over import Carried, carried_by
from rules.core.fight import Effect
from rules.games import GAMES
from rules.sheets.sheet import Sheet


class MemberView(NamedTuple):
    owner: int
    carried: Carried
    effects: tuple[str, ...]
    sheet: Sheet | None


def member_view(
    system: str, owner: int, sheet: Sheet, effects: tuple[Effect, ...], *, gm: bool
) -> MemberView:
    names = tuple(effect.name for effect in effects)
    return MemberView(owner, carried_by(GAMES[system], sheet), names, sheet if gm else None)
