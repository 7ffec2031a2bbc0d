"""Tenancier, the application. `create_bot` is its public Python surface; the rest may change."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bot.discord.client import Tenancier

__all__ = ["create_bot"]


def create_bot(*, database_url: str, roll_die: Callable[[int], int] | None = None) -> Tenancier:
    """Return a bot that is not yet logged in. `roll_die(sides)` supplies every die, or else the system."""
    # Imported here, so that `tenancier --help` and the health check start at once.
    from bot.discord.client import Tenancier, system_die

    return Tenancier(database_url, roll_die or system_die)
