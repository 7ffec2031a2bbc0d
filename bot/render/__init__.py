"""Events and views, turned into messages and buttons within Discord's limits."""

# Imported for their renderers, which register themselves.
from bot.render import hunter, resolution  # noqa: F401
