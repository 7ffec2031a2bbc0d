"""Leaving a party, being kept out of it, playing a copy in it, and taking a sheet that its GM offers."""

from msgspec.structs import replace

from bot import bestiary
from bot.library import party, portraits, rights, sheets
from bot.store import campaigns, characters
from bot.store.campaigns import Campaign
from bot.store.history import Version
from bot.store.tables import CharacterRow
from bot.table import write_backs
from bot.table.request import Played, Request
from bot.table.table import Table
from rules import Outcome, Refusal
from rules.combat.roster import carry_over
from rules.commands import Drop
from rules.events import Notice
from rules.games import GAMES
from rules.text import fold, free_name, pick_whole


async def who_may_leave(table: Table, request: Request) -> list[tuple[int, CharacterRow]]:
    """List the characters that the caller may take out of a campaign, each with that campaign's id."""
    found = {}
    if campaign := await table.campaign_if_any(request):
        listed = (member.character for member in await campaigns.party(table.db, campaign.id))
        found = {c.id: (campaign.id, c) for c in listed if request.user in (c.owner, *campaign.gms)}
    here = {fold(character.name) for _, character in found.values()}
    own = await characters.listed(table.db, sheets.sheet_list_of(request))
    return [*found.values(), *((c.campaign_id, c) for c in own if c.campaign_id and fold(c.name) not in here)]


async def leave(table: Table, request: Request, name: str) -> list[Played]:
    """Take a character out of the party's fight, if it is in one, then out of the party."""
    if not (known := await who_may_leave(table, request)):
        raise Refusal("nobody-to-leave")
    campaign_id, character = pick_whole(name, known, lambda each: each[1].name, among="member")
    steps = await _out_of_the_fight(table, request, campaign_id, character)
    if character.owner != request.user and character.campaign_id == campaign_id:
        return [*steps, await table.play(request.in_scene(campaign_id), Drop(target=(character.id,)))]
    return [*steps, await _for_good(table, request, campaign_id, [character.id])]


async def _out_of_the_fight(
    table: Table, request: Request, campaign_id: int, character: CharacterRow
) -> list[Played]:
    is_fighting = character.playing and character.campaign_id == campaign_id
    return [await sheets.leave(table, replace(request, receipt=0), character)] if is_fighting else []


async def _for_good(table: Table, request: Request, campaign_id: int, ids: list[int]) -> Played:
    """Take characters out of a party, by no step of the game, so that no undo brings them back."""
    async with table.drafting_scene(request, campaign_id, catch_up=False) as draft:
        leaving = await characters.by_ids(table.db, request.server_id, ids)
        for character in leaving:
            status = character.sheet.status if character.campaign_id == campaign_id else "up"
            draft.changes.append(campaigns.strike_off(campaign_id, character.id, status))
            if character.campaign_id == campaign_id:
                sheets.check_free(character)
                draft.changes.append(characters.set_free(character))
        draft.note(*(Notice(code="left-party", text=character.name) for character in leaving))
        return await table.commit(draft)


async def ban(table: Table, request: Request, campaign: Campaign, user: int) -> list[Played]:
    """Keep someone out of a campaign, and take their characters out of it."""
    if user in campaign.gms:
        raise Refusal("ban-a-gm")
    await table.db.write(campaigns.ban(table.db, campaign.id, user), deadline=request.deadline)
    theirs = [m.character for m in await campaigns.party(table.db, campaign.id) if m.character.owner == user]
    steps = [step for each in theirs for step in await _out_of_the_fight(table, request, campaign.id, each)]
    return (
        [*steps, await _for_good(table, request, campaign.id, [each.id for each in theirs])] if theirs else []
    )


async def play_a_copy(table: Table, request: Request, id: int) -> Played:
    """Send a character that has moved back as it came, and leave a copy in its place."""
    character = await rights.own_character(table, request, id)
    if character.playing:
        drafting = table.drafting(request.in_channel(character.channel_id or 0))
    else:
        drafting = table.drafting_scene(request, character.campaign_id or 0)
    async with drafting as draft:
        record, arrival = draft.record, write_backs.Arrival.of(character)
        now = carry_over.held(record.fight).get(id)
        if not (now and arrival) or arrival.campaign_id in (None, record.campaign_id):
            raise Refusal("too-late-to-copy", name=character.name)
        saved = await characters.listed(table.db, character.sheet_list)
        taken = {fold(each.name) for each in saved} | {fold(each.name) for each in record.fight.combatants}
        copy = sheets.new_character(
            character.sheet_list, record.system, free_name(character.name, taken), len(saved)
        )
        sheet = replace(now.sheet, name=copy.name)
        place = {"campaign_id": record.campaign_id, "fight_id": record.id, "channel_id": record.channel_id}
        notice = Notice(code="plays-a-copy", text=copy.name)
        fight = carry_over.with_a_copy(record.fight, id, copy.id, copy.name)
        # Earlier snapshots hold the original, which is no longer this table's to write.
        draft.step(Outcome(fight, (notice,)), "sync", record.depth, floor=record.depth)
        version = Version(
            GAMES[record.system].sheets.at_rest(sheet), request.user, draft.now, effects=now.effects
        )
        draft.changes += [
            *await write_backs.sent_back(table.db, character, arrival, now, request.user, draft.now),
            *characters.save(copy, version, playing=now.playing, **place),
            campaigns.enlist(table.db, record.campaign_id, copy),
        ]
        played = await table.commit(draft)
    await portraits.copy(table, request, id, copy)
    return played


async def accept(table: Table, request: Request, campaign: Campaign, id: int, changes: int) -> Played:
    """Give the caller a copy of a GM's sheet, if that is still as it was offered, and bring it in."""
    found = await characters.by_ids(table.db, request.server_id, [id])
    if not found or found[0].changes != changes or found[0].owner not in campaign.gms:
        raise Refusal("offer-withdrawn")
    sheet, scene = found[0].sheet, await party.scene_to_join(table, request, campaign.id)
    played = await party.join(table, request, sheet.name, scene=scene, offered=sheet)
    own = await rights.own_character(table, request, played.after.fight.combatants[-1].character or 0)
    await portraits.copy(table, request, id, own)
    return played


async def accept_ready_made(table: Table, request: Request, campaign: Campaign, number: int) -> Played:
    """Give the caller the ready-made that a GM offered, and bring it in."""
    sheet = bestiary.ready_mades(campaign.system, request.language)[number].sheet
    party_members = (member.character for member in await campaigns.party(table.db, campaign.id))
    # The caller's own namesake is left to refuse it, so that an offer is taken only once.
    name = free_name(sheet.name, {fold(each.name) for each in party_members if each.owner != request.user})
    scene = await party.scene_to_join(table, request, campaign.id)
    return await party.join(table, request, name, scene=scene, offered=replace(sheet, name=name))
