"""The party: the characters of a channel's last fight, whom a GM can see and bring to the next."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.store import characters
from bot.store.characters import Character, Shelf
from bot.store.fights import FightRecord
from bot.table import library
from bot.table.request import Played, Request
from bot.table.table import Draft, Table
from rules import Caller, Outcome, Refusal, apply
from rules.combat import carry_over, party
from rules.combat.rights import check_gm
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
    record = await table.look(request.channel_id)
    listed = party.of(record.fight) if record else ()
    saved = await _saved(table, request, listed)
    if record is None or not saved:
        raise Refusal("no-party")
    found = [
        Companion(character.shelf.owner, await library.present_sheet(table, character), member.effects)
        for member in listed
        if (character := saved.get(member.character))
    ]
    return Party(record.system, found)


async def _saved(table: Table, request: Request, listed: Sequence[Member]) -> dict[int, Character]:
    rows = await characters.by_ids(table.db, request.server_id, [member.character for member in listed])
    return {row.id: row for row in rows}


async def _may_fetch(table: Table, request: Request) -> bool:
    """Anyone can start a fight, so its GM reaches others' sheets only in a server that has no GM role."""
    return request.steward or (await table.settings(request.server_id)).gm_role is None


async def inherited(
    table: Table, request: Request, last: FightRecord | None, system: str
) -> tuple[Member, ...]:
    """Those whom a new fight expects."""
    if last is None or last.system != system:
        return ()
    return party.of(last.fight) if request.user in last.gms or await _may_fetch(table, request) else ()


async def seat(table: Table, request: Request) -> Played:
    async with table.drafting(request) as draft:
        check_gm(request.caller(draft.record))
        if not draft.record.fight.party or draft.record.fight.ended:
            raise Refusal("no-party")
        await seat_in(table, draft)
        return await table.commit(draft)


async def seat_in(table: Table, draft: Draft) -> None:
    """One step for them all, which names those who cannot come."""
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
    """Whether this Add names its owner's own character, which is then seated."""
    is_bare = not (command.stats.strip() or command.kind or command.hidden or command.side)
    if command.owner is None or command.count != 1 or not is_bare:
        return False
    fight, request = draft.record.fight, draft.request
    shelf = await characters.on_shelf(table.db, Shelf(request.server_id, command.owner), fight.system)
    character = next(iter(library.exactly(shelf, command.name)), None)
    if character is None:
        return False
    if character.id not in {m.character for m in party.of(fight)} and not await _may_fetch(table, request):
        raise Refusal("seat-role")
    if character.playing and character.fight_id != draft.record.id:
        raise Refusal("seat-elsewhere", name=character.name, channel=character.channel_id or 0)
    await table.catch_up(draft, {character.id} & carry_over.held(fight).keys(), take=False)
    outcome = _joined(table, draft.record.fight, character)
    if command.distance is not None:
        place = Place(target=(outcome.fight.combatants[-1].id,), at=str(command.distance))
        outcome = outcome.then(apply(outcome.fight, request.caller(draft.record), place, table.roll_die))
    _add_step(draft, outcome, [character])
    return True


def _joined(table: Table, fight: Fight, character: Character) -> Outcome:
    join = Join(name=character.name, character=character.id, saved=character.sheet)
    return apply(fight, Caller(character.shelf.owner), join, table.roll_die)


def _add_step(draft: Draft, outcome: Outcome, seated: Sequence[Character]) -> None:
    draft.step(outcome, "play", draft.record.depth + 1, saved={character.id for character in seated})
    library.save_as_seated(draft, seated)
