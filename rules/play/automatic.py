"""The automatic player. It rolls nothing, and knows only what its side could."""

from collections.abc import Callable
from typing import TypeAlias

from rules.commands import Command
from rules.core.fight import Fight
from rules.play.plain import PlainPlayer
from rules.play.skilled import SkilledPlayer

PARTY = "party"

Player: TypeAlias = Callable[[Fight, int], Command]


def choose(fight: Fight, combatant_id: int) -> Command:
    """Pick one of the legal commands of a combatant that the fight is waiting for. The party plays well."""
    actor = fight[combatant_id]
    return (SkilledPlayer if actor.side == PARTY else PlainPlayer)(fight, actor).choose()


def choose_carelessly(fight: Fight, combatant_id: int) -> Command:
    """Pick as a foe would, whatever its side."""
    return PlainPlayer(fight, fight[combatant_id]).choose()
