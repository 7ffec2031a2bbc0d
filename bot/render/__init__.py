"""Events and views, turned into messages and buttons within Discord's limits."""

from bot.render import games  # noqa: F401
