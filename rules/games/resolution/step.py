"""Résolution's step: the shared one, with the fields that this game adds."""

from typing import TypeAlias, TypedDict, Unpack

from rules.core.actions import ActRule, Attempt, CommandRule
from rules.core.changes import CombatantChanges, FightChanges
from rules.core.step import Step
from rules.games.resolution.state import ResolutionCombatant, ResolutionFight, Seat


class ResolutionFightChanges(FightChanges, total=False):
    rolling: bool
    group: tuple[int, ...]
    hand: tuple[int, ...]


class ResolutionCombatantChanges(CombatantChanges, total=False):
    rolled: int | None
    opportunity: int
    seat: Seat | None
    lapped: bool
    passes: int
    done: bool
    prayed: bool
    drank: bool
    offhand_used: bool
    ambushed: bool
    prone: bool
    contact: tuple[int, ...]
    fleeing: bool
    fled: int | None
    pursuers: tuple[tuple[int, int], ...]


class ResolutionWeaponChanges(TypedDict, total=False):
    ready: bool


class ResolutionStep(Step[ResolutionFight, ResolutionCombatant]):
    def update(self, **changes: Unpack[ResolutionFightChanges]) -> None:
        self._update(changes)

    def set(
        self, combatant: ResolutionCombatant, /, **changes: Unpack[ResolutionCombatantChanges]
    ) -> ResolutionCombatant:
        return self._set(combatant, changes)

    def set_weapon(
        self, combatant: ResolutionCombatant, slot: int, /, **changes: Unpack[ResolutionWeaponChanges]
    ) -> ResolutionCombatant:
        return self._set_weapon(combatant, slot, changes)


ResolutionCommand: TypeAlias = CommandRule[ResolutionStep, ResolutionFight, ResolutionCombatant]
ResolutionAct: TypeAlias = ActRule[ResolutionStep, ResolutionFight, ResolutionCombatant]
ResolutionAttempt: TypeAlias = Attempt[ResolutionCombatant]
