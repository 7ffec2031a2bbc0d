"""What belongs to a channel rather than to one fight: the house rules that hold there, and its end."""

from contextlib import suppress

from bot.store import campaigns, channels, codec
from bot.store.tables import ChannelRow
from bot.table.request import Request
from bot.table.table import Table
from rules import Refusal
from rules.commands import End
from rules.core.house import HouseRules
from rules.games import GAMES


async def house_here(table: Table, request: Request, system: str) -> HouseRules:
    """Return a game's house rules here: the open fight's, the campaign's, or else those last used."""
    record = await table.open_fight(request)
    if record and record.system == system:
        return record.fight.house
    campaign = await table.campaign_if_any(request)
    if campaign and campaign.system == system:
        return campaign.house
    return house_of(system, *await memories(table, request))


async def memories(table: Table, request: Request) -> tuple[ChannelRow, ChannelRow]:
    """Return what the channel remembers, and what its parent does if it is a thread."""
    own = await channels.memory(table.db, request.channel_id)
    return own, await channels.memory(table.db, request.parent_id)


def house_of(system: str, own: ChannelRow, parent: ChannelRow) -> HouseRules:
    """Read the house rules last used in a channel. A thread that has none of its own follows its parent."""
    values = own.house.get(system, parent.house.get(system))
    return GAMES[system].classes.house() if values is None else codec.load_house(system, values)


async def close_channel(table: Table, server_id: int, channel_id: int) -> None:
    """End the fight of a channel that is gone, which frees its characters, and take it off its campaigns."""
    with suppress(Refusal):
        await table.play(Request(server_id=server_id, channel_id=channel_id), End(force=True))
    with suppress(Refusal):
        await table.db.write(campaigns.forget_channel(channel_id))
