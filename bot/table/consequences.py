"""The writes that keep every other row in step with a fight or a scene, through undo and redo too."""

import asyncio
from typing import Any

from msgspec.structs import asdict, replace

from bot.store import campaigns, channels, characters, codec, fights, history
from bot.store.database import Change, Database
from bot.table import write_backs
from bot.table.draft import Draft
from bot.table.request import Moved
from rules.combat.roster import precedence
from rules.sheets.things import rebalanced


async def for_characters(db: Database, draft: Draft) -> tuple[list[Change], tuple[Moved, ...]]:
    """Return the writes to saved characters, and those of them that come from another campaign."""
    record, rows = draft.record, draft.characters
    unread = {back.character for back in draft.write_backs} - rows.keys()
    rows |= {row.id: row for row in await characters.by_ids(db, record.server_id, unread)}
    changes: list[Change] = []
    moved = []
    for back in draft.write_backs:
        await asyncio.sleep(0)  # a party may be a hundred, and other tables must not wait for them all
        row = rows.get(back.character)
        changes += await write_backs.changes(db, back, row, draft.now)
        if row and back.enters and row.campaign_id and row.campaign_id != record.campaign_id:
            left = await campaigns.by_id(db, record.server_id, row.campaign_id)
            moved.append(Moved(row.id, row.name, row.owner, left.name))
    if out := [b.character for b in draft.write_backs if b.was and b.now and b.was.playing > b.now.playing]:
        changes.append(campaigns.note_as_seen(record.campaign_id, out))
    return history.in_one_insert(changes), tuple(moved)


async def for_other_rows(db: Database, draft: Draft) -> list[Change]:
    """Return the writes to the fight's own row, its campaign and its channel."""
    before, after = draft.before, draft.record
    old, new = before.fight, after.fight
    row: dict[str, Any] = {}
    if after.clock != before.clock:
        row |= after.clock._asdict()
    if (after.gms, after.shares) != (before.gms, before.shares):
        row |= {"gms": after.gms, "shares": after.shares}
    if after.plans != before.plans:
        row["plans"] = codec.dump_plans(after.plans)
    if new.ended != old.ended:
        row["ended_at"] = draft.now if new.ended else None
    changes = [fights.update(after.id, **row)] if row else []
    changes += fights.enrol(db, before, after)
    is_restocked = new.stashed != old.stashed
    if is_restocked:
        campaign = await campaigns.by_id(db, after.server_id, after.campaign_id)
        changes.append(campaigns.restock(campaign, rebalanced(campaign.stash, old.stashed, new.stashed)))
    for character, ahead_of in precedence.changes(old, new).items():
        changes.append(campaigns.note_precedence(after.campaign_id, character, ahead_of))
    is_looted = is_restocked and after.kind != "undo" and not after.is_a_scene
    if new.ended and (is_looted or not old.ended):
        changes.append(campaigns.note_an_end(after.campaign_id))
    if after.campaign_id == before.campaign_id and new.house != old.house:
        changes += await _house_rules(db, draft)
    return changes


async def _house_rules(db: Database, draft: Draft) -> list[Change]:
    """Pass on only the rules that have changed: the campaign may have changed others in another channel."""
    record, old = draft.record, asdict(draft.before.fight.house)
    changed = {rule: value for rule, value in asdict(record.fight.house).items() if value != old[rule]}
    campaign = await campaigns.by_id(db, record.server_id, record.campaign_id)
    house = replace(campaign.house, **changed)
    house.check()
    stored, memory = codec.dump_house(house), await channels.memory(db, record.channel_id)
    return [
        campaigns.update(campaign.id, house=stored),
        channels.remember(
            db, record.server_id, record.channel_id, house=memory.house | {record.system: stored}
        ),
    ]
