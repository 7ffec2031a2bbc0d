"""A GM's campaigns: making one, finding one by its name, and bringing it to a channel."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.store import campaigns, fights
from bot.store.campaigns import Campaign
from bot.store.database import Change, new_id
from bot.store.fights import FightRecord, Share
from bot.table.draft import Draft
from bot.table.request import Played, Request
from bot.table.table import Table
from rules import Outcome, Refusal, limits, new_fight
from rules.combat.roster import precedence
from rules.core.house import HouseRules
from rules.events import Notice, Ruled
from rules.sheets.things import rebalanced
from rules.text import alphabetical, clean_name, fold, free_name, pick

CAMPAIGNS = 200  # that one person runs in a server
MEMBERS = limits.COMBATANTS  # in a party, since its scene is a fight


async def own(table: Table, request: Request) -> list[Campaign]:
    """List the campaigns that the caller runs in this server, alphabetically."""
    found = await campaigns.run_by(table.db, request.server_id, request.user)
    return sorted(found, key=lambda campaign: alphabetical(campaign.name))


async def find(table: Table, request: Request, name: str) -> Campaign:
    if not (known := await own(table, request)):
        raise Refusal("runs-no-campaign")
    return pick(name, known, lambda campaign: campaign.name, among="campaign")


def new(request: Request, known: Sequence[Campaign], name: str, system: str, house: HouseRules) -> Campaign:
    """Make a campaign that is not stored yet. Its name is numbered if one of the caller's `known` has it."""
    if sum(campaign.gms[0] == request.user for campaign in known) >= CAMPAIGNS:
        raise Refusal("too-many-campaigns", limit=CAMPAIGNS)
    name = free_name(clean_name(name), {fold(campaign.name) for campaign in known})
    return Campaign(
        new_id(),
        request.server_id,
        name,
        system,
        house,
        (request.user,),
        (Share(request.user, request.user),),
    )


def saving_here(table: Table, request: Request, campaign: Campaign) -> list[Change]:
    """Return the writes that store a new campaign, in the request's channel."""
    here = campaigns.visit(table.db, campaign.id, request.channel_id, request.user)
    return [*campaigns.create(campaign, table.now()), here]


async def bring_here(table: Table, request: Request, campaign: Campaign) -> Played | None:
    """Make a campaign the caller's latest in this channel. It takes a fight that has just made its own."""
    here = campaigns.visit(table.db, campaign.id, request.channel_id, request.user)
    async with table.locked(request) as record:
        if record is None or not await _is_to_be_taken(table, request, record, campaign):
            await table.db.write(here, deadline=request.deadline)
            return None
        draft = Draft(record, request, table.now())
        await _take(table, draft, campaign)
        draft.changes.append(here)
        return await table.commit(draft)


async def _is_to_be_taken(table: Table, request: Request, record: FightRecord, campaign: Campaign) -> bool:
    """Tell whether the caller's open fight has made its own campaign. Only an untouched one changes games."""
    if (
        record.fight.ended
        or record.campaign_id == campaign.id
        or (record.version and record.system != campaign.system)
    ):
        return False
    made = await campaigns.by_id(table.db, request.server_id, record.campaign_id)
    return (made.made_for, made.gms) == (record.id, (request.user,))


async def _take(table: Table, draft: Draft, campaign: Campaign) -> None:
    """Move a fight, and whoever has joined it, to a campaign, and delete the one that it had made."""
    db, record = table.db, draft.record
    party = await campaigns.party(db, campaign.id)
    joined = [
        member.character for member in await campaigns.party(db, record.campaign_id) if not member.is_away
    ]
    if len({each.id for each in joined} | {member.character.id for member in party}) > MEMBERS:
        raise Refusal("party-full", limit=MEMBERS)
    fight = (
        record.fight if record.system == campaign.system else new_fight(campaign.system, record.fight.pace)
    )
    fight = precedence.merged(fight, {member.character.id: member.ahead_of for member in party})
    told = Notice(code="campaign-continued", text=campaign.name), Ruled(by=draft.request.name)
    draft.step(
        Outcome(replace(fight, house=campaign.house, offers_seats=bool(party)), told),
        "sync",
        record.depth,
        floor=record.depth,  # earlier snapshots are of another campaign's fight
        campaign_id=campaign.id,
        gms=tuple(dict.fromkeys((*record.gms, *campaign.gms))),
        shares=tuple(dict.fromkeys((*record.shares, *campaign.shares))),
    )
    if stash := (await campaigns.by_id(db, record.server_id, record.campaign_id)).stash:
        draft.changes.append(campaigns.restock(campaign, rebalanced(campaign.stash, (), stash)))
    draft.changes += [
        fights.update(record.id, campaign_id=campaign.id, system=campaign.system),
        *(campaigns.enlist(db, campaign.id, character) for character in joined),
        *(campaigns.note_precedence(campaign.id, each.character, each.ahead_of) for each in fight.precedence),
        *campaigns.remove(record.campaign_id, heir=campaign.id),
    ]
