"""Which campaign a request is about, where no fight is open to say so."""

from bot.store import campaigns
from bot.store.campaigns import Campaign, Visit
from bot.store.database import Database
from bot.table.request import Request
from rules import Refusal


async def visits(db: Database, request: Request) -> list[Visit]:
    """List the campaigns that play here, the caller's likeliest first."""
    return await campaigns.visits(db, request.channel_id, request.parent_id, request.user)


async def between_fights(db: Database, request: Request) -> Campaign:
    """Return the caller's latest campaign in this channel, or else the channel's only one."""
    here = await visits(db, request)
    if own := next((visit.campaign for visit in here if visit.is_theirs), None):
        return own
    if len(here) != 1:
        raise Refusal("which-campaign" if here else "no-campaign")
    return here[0].campaign
