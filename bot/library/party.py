"""How characters come into a party, and into its fights: by their owner's hand, or seated by a GM."""

import asyncio
from collections.abc import Sequence

from msgspec.structs import replace

from bot.library import rights, sheets
from bot.library.campaigns import MEMBERS
from bot.store import campaigns, characters
from bot.store.campaigns import Campaign, Member
from bot.store.fights import FightRecord
from bot.store.tables import CharacterRow, SheetList
from bot.table.campaigns import visits
from bot.table.request import Played, Request
from bot.table.table import Draft, Table
from bot.table.write_backs import is_as_left
from rules import Caller, Outcome, Refusal, apply, limits
from rules.combat.rights import check_gm
from rules.combat.roster import carry_over, precedence
from rules.commands import Add, Join, Place
from rules.core.fight import Fight
from rules.events import Notice
from rules.refusal import Term
from rules.sheets.gauges import BareNumber
from rules.sheets.sheet import Sheet
from rules.text import fold, free_name, matches

# The refusals of a Join that have a reason of their own for not coming.
_REASONS = {"is-dead": "dead", "name-taken": "name"}


async def usual_character(
    table: Table, request: Request, campaign_id: int, system: str
) -> CharacterRow | None:
    """Return whom the caller means by Join: their living member of this party, or else their last."""
    saved = await characters.in_list(table.db, sheets.sheet_list_of(request), system)
    listed = {member.character.id for member in await campaigns.party(table.db, campaign_id)} if saved else ()
    # One whose member has died means a new one, and not to draw another from its own campaign.
    own = (
        [c for c in saved if c.id in listed or not c.campaign_id]
        if any(c.id in listed for c in saved)
        else saved
    )
    own.sort(key=lambda character: (character.campaign_id != campaign_id, character.id not in listed))
    return next((character for character in own if character.sheet.status != "dead"), None)


async def campaign_to_join(table: Table, request: Request) -> Campaign:
    """Return the caller's campaign here or, if its GM has since begun another in this channel, that one."""
    own = await table.campaign(request)
    here = [] if await table.open_fight(request) else await visits(table.db, request)
    return next((each.campaign for each in here if each.campaign.gms[:1] == own.gms[:1]), own)


async def scene_to_join(table: Table, request: Request, campaign_id: int) -> int | None:
    """Return the `scene` through which to join a campaign: none, while its fight is open here."""
    record = await table.open_fight(request)
    return None if record and record.campaign_id == campaign_id else campaign_id


async def where_it_plays(table: Table, request: Request, campaign_id: int) -> Request:
    """Return the request as one about the campaign's fight if that is open here, and else its scene."""
    return request.in_scene(campaign_id) if await scene_to_join(table, request, campaign_id) else request


async def unused_name(table: Table, request: Request, name: str, campaign_id: int) -> str:
    """Return the name, numbered if the caller or that campaign's party already has it."""
    own = await characters.listed(table.db, sheets.sheet_list_of(request))
    members = [member.character for member in await campaigns.party(table.db, campaign_id)]
    return free_name(name, {fold(each.name) for each in (*own, *members)})


async def join(
    table: Table,
    request: Request,
    name: str,
    stats: str = "",
    *,
    scene: int | None = None,
    bare_number: BareNumber | None = None,
    offered: Sheet | None = None,
) -> Played:
    """Bring the caller's character into the channel's fight, or that campaign's `scene`. A new one is saved.

    An `offered` sheet is a GM's, for a new character.
    """
    async with table.drafting_scene(request, scene) if scene else table.drafting(request) as draft:
        record, sheet_list = draft.record, sheets.sheet_list_of(request)
        if record.fight.ended and not scene:
            raise Refusal("no-fight")
        saved = await characters.in_list(table.db, sheet_list)
        known = _loaded([c for c in saved if c.system == record.system], name, whole=bool(stats or offered))
        if not (known or stats or offered) and (namesakes := sheets.exactly(saved, name)):
            raise Refusal(
                "of-the-other-game", name=namesakes[0].name, game=Term(f"game-{namesakes[0].system}")
            )
        if known and offered:
            raise Refusal("offer-name-taken", name=known.name)
        if known and scene and known.campaign_id == scene:
            raise Refusal("already-in-party", name=known.name)
        if known and known.playing and known.fight_id != record.id:
            where = known.channel_id or 0
            if scene:
                raise Refusal("sheet-playing", name=known.name, channel=where)
            raise Refusal("playing-elsewhere", name=known.name, channel=where, character=known.id)
        # A bad name is left for the rules to refuse, with the sheet's other faults.
        character = known or sheets.new_character(sheet_list, record.system, "?", len(saved))
        await _check_is_welcome(table, draft, character, invited=offered is not None)
        _take(draft, character, await _ahead_of(table, record, character))
        command = _join(character) if known else Join(name=name, character=character.id, saved=offered)
        is_a_member = character.campaign_id == record.campaign_id
        if (
            known
            and not (is_a_member or request.caller(record).gm)
            and await _left_dead(table, record, known)
        ):
            if not scene:
                raise Refusal("left-dead", name=known.name)
            command, is_a_member = replace(command, saved=replace(known.sheet, status="dead")), True
        await table.apply(
            draft, replace(command, stats=stats, bare_number=bare_number, of_the_party=is_a_member)
        )
        return await table.commit(draft)


def _loaded(saved: Sequence[CharacterRow], name: str, *, whole: bool) -> CharacterRow | None:
    """Return the character that a name loads. Beside new stats, a mere beginning (`Dan`) is someone new."""
    found = sheets.exactly(saved, name) if whole else matches(name, saved, lambda character: character.name)
    if len(found) > 1:
        raise Refusal("ambiguous", names=tuple(character.name for character in found))
    return found[0] if found else None


async def _left_dead(table: Table, record: FightRecord, character: CharacterRow) -> bool:
    """Tell whether it was dead as it left this party. It comes back so, or leaving would raise the dead."""
    member = await campaigns.membership(table.db, record.campaign_id, character.id)
    return member is not None and member.left_as == "dead"


async def _check_is_welcome(table: Table, draft: Draft, character: CharacterRow, *, invited: bool) -> None:
    record, db = draft.record, table.db
    if character.campaign_id == record.campaign_id:
        return
    party = await campaigns.party(db, record.campaign_id)
    others = [member.character.owner for member in party if member.character.id != character.id]
    if len(others) >= MEMBERS:
        raise Refusal("party-full", limit=MEMBERS)
    if draft.request.caller(record).gm:
        return
    if others.count(character.owner) >= limits.SEATS:
        raise Refusal("too-many-members", limit=limits.SEATS)
    if character.owner in await campaigns.banned(db, record.campaign_id):
        raise Refusal("kept-out")
    is_new = not invited and all(member.character.owner != character.owner for member in party)
    if is_new and (await campaigns.by_id(db, record.server_id, record.campaign_id)).closed:
        raise Refusal("campaign-closed")


async def _ahead_of(table: Table, record: FightRecord, character: CharacterRow) -> tuple[int, ...]:
    member = await campaigns.membership(table.db, record.campaign_id, character.id)
    return tuple(member.ahead_of or ()) if member else ()


def _take(draft: Draft, character: CharacterRow, ahead_of: tuple[int, ...]) -> None:
    """Prepare for a character's arrival. If it left this fight and has changed since, undo stops here."""
    record = draft.record
    draft.characters[character.id] = character
    was = carry_over.held(record.fight).get(character.id)
    if was and not was.playing and not is_as_left(character, record, was):
        fight = carry_over.let_go(record.fight, character.id)
        draft.step(Outcome(fight, ()), "sync", record.depth, floor=record.depth)
    draft.record = replace(
        draft.record, fight=precedence.brought_in(draft.record.fight, character.id, ahead_of)
    )


def _join(character: CharacterRow) -> Join:
    return Join(name=character.name, character=character.id, saved=character.sheet, effects=character.effects)


def _joined(table: Table, fight: Fight, character: CharacterRow) -> Outcome:
    return apply(fight, Caller(character.owner), _join(character), table.roll_die)


async def seat(table: Table, request: Request) -> Played:
    """Bring the party into the channel's fight, at a GM's request."""
    async with table.drafting(request) as draft:
        record = draft.record
        check_gm(request.caller(record))
        campaign = await campaigns.by_id(table.db, record.server_id, record.campaign_id)
        if not rights.may_seat(request.user, campaign, record):
            raise Refusal("campaign-gm-only")
        party = await campaigns.party(table.db, record.campaign_id)
        if not await asyncio.to_thread(seat_in, table, draft, party):
            raise Refusal("all-seated")
        return await table.commit(draft)


def seat_in(table: Table, draft: Draft, party: Sequence[Member]) -> bool:
    """Add one step that seats the missing and names those who cannot come. Return whether any is missing."""
    present = {combatant.character for combatant in draft.record.fight.combatants}
    missing = [member for member in party if member.character.id not in present]
    for character, is_away, ahead_of in missing:
        if not (is_away or character.playing):
            _take(draft, character, ahead_of)
    outcome = Outcome(replace(draft.record.fight, offers_seats=False), ())
    for character, is_away, _ in missing:
        reason = "away" if is_away else "elsewhere" if character.playing else ""
        if not reason:
            try:
                outcome = outcome.then(_joined(table, outcome.fight, character))
            except Refusal as refusal:
                reason = _REASONS.get(refusal.code, "other")
        if reason:
            absent = Notice(code="cannot-come", text=character.name, word=reason)
            outcome = outcome.then(Outcome(outcome.fight, (absent,)))
    if missing:
        draft.step(outcome, "play", draft.record.depth + 1)
    return bool(missing)


async def seat_one(table: Table, draft: Draft, command: Add) -> bool:
    """Seat the character that this Add names, if there is one that the caller may reach. Return whether."""
    if command.owner is None or not names_a_character(command):
        return False
    record, request = draft.record, draft.request
    saved = await characters.in_list(table.db, SheetList(request.server_id, command.owner), record.system)
    character = next(iter(sheets.exactly(saved, command.name)), None)
    if character is None or not await _may_seat(table, draft, character):
        return False
    if character.playing and character.fight_id != record.id:
        raise Refusal("seat-elsewhere", name=character.name, channel=character.channel_id or 0)
    await _check_is_welcome(table, draft, character, invited=True)
    _take(draft, character, await _ahead_of(table, record, character))
    outcome = _joined(table, draft.record.fight, character)
    if command.distance is not None:
        place = Place(target=(outcome.fight.combatants[-1].id,), at=str(command.distance))
        outcome = outcome.then(apply(outcome.fight, request.caller(record), place, table.roll_die))
    draft.step(outcome, "play", record.depth + 1)
    return True


def names_a_character(command: Add) -> bool:
    """Whether an Add gives nothing but a name and its owner."""
    is_bare = not (command.stats.strip() or command.kind or command.hidden or command.side or command.saved)
    return is_bare and command.owner is not None and command.count == 1


async def _may_seat(table: Table, draft: Draft, character: CharacterRow) -> bool:
    record, user = draft.record, draft.request.user
    if character.owner == user or not character.campaign_id:
        return character.owner == user
    home = await campaigns.by_id(table.db, record.server_id, character.campaign_id)
    if home.id == record.campaign_id:
        return rights.may_seat(user, home, record)
    # Only a GM of both may draw it from another campaign, or it would be put in a stranger's hands.
    here = await campaigns.by_id(table.db, record.server_id, record.campaign_id)
    return user in home.gms and user in here.gms
