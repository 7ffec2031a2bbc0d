"""Each game's own events. Importing a renderer registers it."""

from bot.render.games import hunter, resolution

__all__ = ["hunter", "resolution"]
