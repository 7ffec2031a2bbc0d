"""The type variables that tie a game's step, fight and combatant together."""

from typing import Any, TypeVar

from rules.core.fight import Combatant, Fight

S = TypeVar("S")  # its `Step`, which holds the game and so cannot be named here
F = TypeVar("F", bound=Fight[Any])
C = TypeVar("C", bound=Combatant)
