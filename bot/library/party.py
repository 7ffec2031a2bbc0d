"""The party: the characters of a channel's last fight, whom a GM can see and bring to the next."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bot.library import sheets
from bot.store import characters, fights
from bot.store.fights import FightRecord
from bot.store.tables import CharacterRow, SheetList
from bot.table.request import Played, Request
from bot.table.table import Draft, Table
from rules import Caller, Outcome, Refusal, apply
from rules.combat import party
from rules.combat.rights import check_gm
from rules.combat.roster import carry_over
from rules.commands import Add, Join, Place
from rules.core.fight import Effect, Fight, Member
from rules.events import Notice
from rules.sheets.sheet import Sheet

# The refusals of a Join that have a reason of their own for not coming.
_REASONS = {"is-dead": "dead", "name-taken": "name"}


class Companion(NamedTuple):
    owner: int
    sheet: Sheet  # as it is now
    effects: tuple[Effect, ...]  # that wait for its next fight


class Party(NamedTuple):
    system: str
    members: list[Companion]


async def members(table: Table, request: Request) -> Party:
    """Return the channel's party as it is now. Only its GMs and its players may see it."""
    record = await table.look(request.channel_id)
    listed = party.of(record.fight) if record else ()
    saved = await _saved(table, request, listed)
    if record is None or not saved:
        raise Refusal("no-party")
    if request.user not in (*record.gms, *(character.owner for character in saved.values())):
        raise Refusal("party-only")
    found = [
        Companion(character.owner, await sheets.present_sheet(table, character), member.effects)
        for member in listed
        if (character := saved.get(member.character))
    ]
    return Party(record.system, found)


async def _saved(table: Table, request: Request, listed: Sequence[Member]) -> dict[int, CharacterRow]:
    rows = await characters.by_ids(table.db, request.server_id, [member.character for member in listed])
    return {row.id: row for row in rows}


async def seat(table: Table, request: Request) -> Played:
    """Bring the expected party into the channel's fight, at a GM's request."""
    async with table.drafting(request) as draft:
        check_gm(request.caller(draft.record))
        if not draft.record.fight.party or draft.record.fight.ended:
            raise Refusal("no-party")
        await seat_in(table, draft)
        return await table.commit(draft)


async def seat_in(table: Table, draft: Draft) -> None:
    """Add one step that brings in the expected party, and names those who cannot come."""
    expected = draft.record.fight.party
    saved = await _saved(table, draft.request, expected)
    outcome, seated = Outcome(draft.record.fight, ()), []
    for member in expected:
        character = saved.get(member.character)
        reason = "deleted" if character is None else "elsewhere" if character.playing else ""
        if character and not reason:
            try:
                outcome = outcome.then(_joined(table, outcome.fight, character))
                seated.append(character)
            except Refusal as refusal:
                reason = _REASONS.get(refusal.code, "other")
        if reason:
            absent = Notice(code="cannot-come", text=member.name, word=reason)
            outcome = outcome.then(Outcome(outcome.fight, (absent,)))
    _add_step(draft, replace(outcome, fight=replace(outcome.fight, party=())), seated)


async def seat_one(table: Table, draft: Draft, command: Add) -> bool:
    """Seat the character that this Add names, if there is one that the caller may reach. Return whether."""
    if command.owner is None or not names_a_character(command):
        return False
    fight, request = draft.record.fight, draft.request
    sheet_list = await characters.in_list(table.db, SheetList(request.server_id, command.owner), fight.system)
    character = next(iter(sheets.exactly(sheet_list, command.name)), None)
    if character is None or not await _was_brought_to(table, draft, character):
        return False
    if character.playing and character.fight_id != draft.record.id:
        raise Refusal("seat-elsewhere", name=character.name, channel=character.channel_id or 0)
    await table.catch_up(draft, {character.id} & carry_over.held(fight).keys(), take=False)
    outcome = _joined(table, draft.record.fight, character)
    if command.distance is not None:
        place = Place(target=(outcome.fight.combatants[-1].id,), at=str(command.distance))
        outcome = outcome.then(apply(outcome.fight, request.caller(draft.record), place, table.roll_die))
    _add_step(draft, outcome, [character])
    return True


def names_a_character(command: Add) -> bool:
    """Whether an Add gives nothing but a name and its owner."""
    is_bare = not (command.stats.strip() or command.kind or command.hidden or command.side or command.saved)
    return is_bare and command.owner is not None and command.count == 1


async def _was_brought_to(table: Table, draft: Draft, character: CharacterRow) -> bool:
    """Whether it is the caller's own, of this fight's party, or of the caller's last where it last played."""
    user = draft.request.user
    if character.owner == user or character.id in party.characters(draft.record.fight):
        return True
    there = await last_run(table, user, await fights.latest(table.db, character.channel_id or 0))
    return there is not None and character.id in party.characters(there)


async def last_run(table: Table, gm: int, latest: FightRecord | None) -> Fight | None:
    """Return that GM's last fight in a channel, given the channel's latest."""
    if latest is None or gm in latest.gms:
        return latest.fight if latest else None
    past = await fights.last_run_by(table.db, latest, gm)
    return await fights.fight_at(table.db, past, past.depth) if past else None


def _joined(table: Table, fight: Fight, character: CharacterRow) -> Outcome:
    join = Join(name=character.name, character=character.id, saved=character.sheet)
    return apply(fight, Caller(character.owner), join, table.roll_die)


def _add_step(draft: Draft, outcome: Outcome, seated: Sequence[CharacterRow]) -> None:
    draft.step(outcome, "play", draft.record.depth + 1, saved={character.id for character in seated})
    sheets.save_as_seated(draft, seated)
