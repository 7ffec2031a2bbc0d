"""What belongs to a channel rather than to one fight: its house rules, and its end."""

from contextlib import suppress

from bot.store import channels, codec
from bot.store.tables import ChannelRow
from bot.table.request import Request
from bot.table.table import Table
from rules import Refusal
from rules.commands import End
from rules.core.house import HouseRules
from rules.games import GAMES


async def house_here(table: Table, request: Request, system: str) -> HouseRules:
    """Return the house rules of the request's channel for a game."""
    return house_of(system, *await memories(table, request))


async def memories(table: Table, request: Request) -> tuple[ChannelRow, ChannelRow]:
    """Return what the channel remembers, and what its parent does if it is a thread."""
    own = await channels.memory(table.db, request.channel_id)
    return own, await channels.memory(table.db, request.parent_id)


def house_of(system: str, own: ChannelRow, parent: ChannelRow) -> HouseRules:
    """Read a channel's house rules. A thread that has none of its own follows its parent."""
    values = own.house.get(system, parent.house.get(system))
    return GAMES[system].classes.house() if values is None else codec.load_house(system, values)


async def close_channel(table: Table, server_id: int, channel_id: int) -> None:
    """End the fight of a channel that is gone, which frees its characters."""
    with suppress(Refusal):
        await table.play(Request(server_id=server_id, channel_id=channel_id), End(force=True))
