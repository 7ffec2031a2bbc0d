"""A campaign's scene: its party between fights, as a fight with no turns.

Saved characters are the true ones there, and change in other ways too. So a scene is never cached, and
catches up with them before each command.
"""

import asyncio
from collections.abc import Sequence

from msgspec.structs import replace

from bot.store import campaigns, fights
from bot.store.campaigns import Campaign
from bot.store.database import Database
from bot.store.fights import FightRecord
from bot.store.tables import CharacterRow
from bot.table.draft import Draft
from rules import Fight, Outcome, new_fight
from rules.combat.roster import carry_over
from rules.core.fight import Combatant
from rules.games import GAMES


async def load(db: Database, campaign: Campaign, channel_id: int) -> FightRecord:
    """Load a scene as its last step left it, to be played in that channel."""
    record = await fights.by_id(db, campaign.id) or FightRecord(
        id=campaign.id,
        server_id=campaign.server_id,
        channel_id=channel_id,
        campaign_id=campaign.id,
        gms=campaign.gms,
        shares=campaign.shares,
        fight=replace(new_fight(campaign.system, house=campaign.house), ended=True),
        opened={},
        version=-1,
    )
    return replace(record, channel_id=channel_id, floor=max(record.floor, min(campaign.floor, record.depth)))


async def present(db: Database, campaign: Campaign) -> list[CharacterRow]:
    """List the members who are neither away nor in a fight."""
    party = await campaigns.party(db, campaign.id)
    return [member.character for member in party if not (member.is_away or member.character.playing)]


def as_it_is_now(scene: Fight, campaign: Campaign, party: Sequence[CharacterRow]) -> Fight:
    saved = [carry_over.SavedCharacter(each.id, each.owner, each.sheet, each.effects) for each in party]
    return replace(carry_over.scene_of(GAMES[scene.system], scene, saved), house=campaign.house)


def _as_played(scene: Fight) -> set[Combatant]:
    return {replace(c, sheet=replace(c.sheet, name="", notes="")) for c in scene.combatants}


async def catch_up(db: Database, draft: Draft, campaign: Campaign) -> None:
    """Bring a draft's scene up to date, by a step of its own if that changes more than notes and names."""
    party = await present(db, campaign)
    await asyncio.to_thread(_catch_up, db, draft, campaign, party)  # a large party is long to decode


def _catch_up(db: Database, draft: Draft, campaign: Campaign, party: Sequence[CharacterRow]) -> None:
    record = draft.record
    draft.characters |= {character.id: character for character in party}
    fresh = as_it_is_now(record.fight, campaign, party)
    is_stale = (_as_played(fresh), fresh.house) != (_as_played(record.fight), record.fight.house)
    if is_stale or record.depth == 0:
        # Earlier snapshots hold the party as it was: undoing to one would lose what came since.
        fresh = replace(fresh, stashed=())  # only an undo needed it
        draft.step(Outcome(fresh, ()), "sync", record.depth, floor=record.depth)
        draft.changes += fights.enrol(db, record, draft.record)
    draft.before = draft.record = replace(draft.record, fight=fresh)
