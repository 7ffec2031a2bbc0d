"""The fields that a step may change, so that mypy checks each name and value. Each game adds its own."""

from typing import TypedDict

from rules.core.field import Field
from rules.core.fight import Effect, Member, Run, Strike
from rules.core.house import HouseRules
from rules.sheets.sheet import Sheet, Standing, Status, Technique


class FightChanges(TypedDict, total=False):
    house: HouseRules
    round: int
    round_over: bool
    ended: bool
    next_id: int
    strike: Strike | None
    run: Run | None
    field: Field | None
    automatic: bool
    cancelled: tuple[int, ...]
    party: tuple[Member, ...]


class CombatantChanges(TypedDict, total=False):
    sheet: Sheet
    side: str
    owner: int | None
    stem: str
    hidden: bool
    sprung: bool
    position: int
    budget: int
    owed: int
    effects: tuple[Effect, ...]
    away: bool
    proxy: int | None
    last_target: int | None
    used: tuple[str, ...]


class SheetChanges(TypedDict, total=False):
    name: str
    hp: int | None
    status: Status
    defend: Standing | None
    items: tuple[Technique, ...]
