"""A named effect, as it is written and as its bearer carries it."""

from functools import cached_property

from msgspec import Struct

from rules.sheets.keys import Entry
from rules.text import fold, run_together


class Effect(Struct, frozen=True, kw_only=True, omit_defaults=True, dict=True):
    name: str
    changes: tuple[tuple[str, int], ...] = ()  # by key, or by a skill's folded name
    hp_dice: str | None = None  # signed, in place of a fixed change of `hp`
    rounds: int | None = None  # those left
    counting: bool = True  # whether this round is one of them
    until_turn: bool = False  # it ends as its bearer's turn comes, in a later round
    due: bool = False  # and that round has opened
    until_end: bool = False  # it ends with the fight
    ruled: bool = False  # no player may lift it
    inflicted: bool = False  # because someone else's action laid it, rather than a GM

    @cached_property
    def _amounts(self) -> dict[str, int]:
        return {run_together(key): amount for key, amount in self.changes}

    def amount(self, key: str) -> int:
        """Return what it adds to a key or a skill, whatever the hyphens and spaces in its name."""
        return self._amounts.get(run_together(key), 0)

    @property
    def lasts(self) -> bool:
        """Whether it holds from fight to fight, until it is removed."""
        return not (self.rounds or self.until_turn or self.until_end)


class SavedEffect(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """An effect that has been read and checked, and is on nobody yet."""

    name: str
    entries: tuple[Entry, ...] = ()
    rounds: int | None = None
    until_turn: bool = False
    until_end: bool = False


def fixed_changes(effect: SavedEffect) -> tuple[tuple[str, int], ...]:
    """Return the changes that are no dice, as an effect that is borne holds them."""
    return tuple((key_of(entry), int(entry.value or 0)) for entry in effect.entries if not entry.drawn)


def key_of(entry: Entry) -> str:
    """Return the key under which an effect keeps this change."""
    return fold(entry.key) if entry.skill else entry.key


def lasting(effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
    """Return the effects that their bearer takes out of a fight."""
    return effects and tuple(effect for effect in effects if effect.lasts)
