"""The games' rules: no Discord, SQL, clock, language or randomness of their own.

The names below, and the commands in `rules.commands`, are public. The rest may change.
"""

from rules import commands
from rules.commands import Caller
from rules.core.fight import Fight
from rules.engine import Outcome, apply
from rules.games import new_fight
from rules.play.automatic import choose
from rules.play.legal import awaited, legal_commands
from rules.refusal import Refusal

__all__ = [
    "Caller",
    "Fight",
    "Outcome",
    "Refusal",
    "apply",
    "awaited",
    "choose",
    "commands",
    "legal_commands",
    "new_fight",
]
