"""Who may touch a saved character: its owner, its campaign's GMs, and those of the fight that it is in."""

from collections.abc import Sequence

from bot.store import campaigns, characters
from bot.store.campaigns import Campaign, Member
from bot.store.fights import FightRecord
from bot.store.tables import CharacterRow
from bot.table.request import Request
from bot.table.table import Table
from rules import Refusal


def check_runs(request: Request, campaign: Campaign) -> None:
    if request.user not in campaign.gms:
        raise Refusal("campaign-gm-only")


def check_is_of(request: Request, campaign: Campaign, party: Sequence[Member]) -> None:
    """Refuse anyone who neither runs the campaign nor has a character in its party."""
    if request.user not in (*campaign.gms, *(member.character.owner for member in party)):
        raise Refusal(
            "party-only",
            name=campaign.name,
            gm=campaign.gms[0],
            campaign=0 if campaign.closed else campaign.id,
        )


async def check_belongs(table: Table, request: Request, campaign: Campaign) -> None:
    check_is_of(request, campaign, await campaigns.party(table.db, campaign.id))


def may_seat(user: int, campaign: Campaign, record: FightRecord) -> bool:
    """Tell whether a fight's GM runs its campaign, or was let in by one who does and did not take it over."""
    return user in campaign.gms or any(giver in campaign.gms and to == user for giver, to in record.shares)


def _reaches(user: int, character: CharacterRow, campaign: Campaign, record: FightRecord | None) -> bool:
    is_in_their_fight = (
        record and user in record.gms and character.playing and character.fight_id == record.id
    )
    return character.campaign_id == campaign.id and bool(user in campaign.gms or is_in_their_fight)


async def players_characters(table: Table, request: Request) -> list[CharacterRow]:
    """List the other people's characters that the caller reaches here, as a GM."""
    campaign, record = await table.campaign_if_any(request), await table.open_fight(request)
    if campaign is None or request.user not in (*campaign.gms, *(record.gms if record else ())):
        return []
    party = (member.character for member in await campaigns.party(table.db, campaign.id))
    return [c for c in party if c.owner != request.user and _reaches(request.user, c, campaign, record)]


async def own_character(table: Table, request: Request, id: int) -> CharacterRow:
    """Return the caller's own character that a button names."""
    for character in await characters.by_ids(table.db, request.server_id, [id]):
        if character.owner == request.user:
            return character
    raise Refusal("stale-button")


async def reachable_character(table: Table, request: Request, id: int) -> CharacterRow:
    """Return the character that a button names, if the caller is its owner or one of its GMs."""
    for character in await characters.by_ids(table.db, request.server_id, [id]):
        if character.owner == request.user:
            return character
        if character.campaign_id:
            campaign = await campaigns.by_id(table.db, request.server_id, character.campaign_id)
            record = await table.look(character.channel_id or 0) if character.playing else None
            if _reaches(request.user, character, campaign, record):
                return character
    raise Refusal("stale-button")
