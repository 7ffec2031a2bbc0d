"""Hunter's step: the shared one, with the fields that this game adds."""

from typing import TypeAlias, TypedDict, Unpack

from rules.core.actions import ActRule, Attempt, CommandRule
from rules.core.changes import CombatantChanges, FightChanges, SheetChanges
from rules.core.step import Step
from rules.games.hunter.state import HunterCombatant, HunterFight


class HunterFightChanges(FightChanges, total=False):
    turn: int | None
    review: tuple[int, ...]


class HunterCombatantChanges(CombatantChanges, total=False):
    played: bool
    delayed: bool
    queue: int
    seat: tuple[int, int] | None
    tie_settled: bool
    declared: int
    declared_now: bool
    dodge_bonuses: tuple[int, ...]
    aim_bonus: int
    aim_critical: int
    aim_reroll: bool
    habilete: int
    boost: int
    charged: bool
    shifted: bool
    surprised: bool
    ambushed: bool
    just_fell: bool
    slipped: bool


class HunterSheetChanges(SheetChanges, total=False):
    adrenaline: int | None
    wounds: tuple[str, ...]


class HunterWeaponChanges(TypedDict, total=False):
    ammo: int | None
    deployed: bool


class HunterStep(Step[HunterFight, HunterCombatant]):
    def update(self, **changes: Unpack[HunterFightChanges]) -> None:
        self._update(changes)

    def set(
        self, combatant: HunterCombatant, /, **changes: Unpack[HunterCombatantChanges]
    ) -> HunterCombatant:
        return self._set(combatant, changes)

    def set_sheet(
        self, combatant: HunterCombatant, /, **changes: Unpack[HunterSheetChanges]
    ) -> HunterCombatant:
        return self._set_sheet(combatant, changes)

    def set_weapon(
        self, combatant: HunterCombatant, slot: int, /, **changes: Unpack[HunterWeaponChanges]
    ) -> HunterCombatant:
        return self._set_weapon(combatant, slot, changes)


HunterCommand: TypeAlias = CommandRule[HunterStep, HunterFight, HunterCombatant]
HunterAct: TypeAlias = ActRule[HunterStep, HunterFight, HunterCombatant]
HunterAttempt: TypeAlias = Attempt[HunterCombatant]
