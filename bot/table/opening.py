"""Opening a fight, sharing it, and closing one whose channel is gone."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from bot.store import channels, codec, fights, servers
from bot.store.channels import Memory
from bot.store.database import new_id
from bot.store.fights import FightRecord
from bot.table import encounters, party
from bot.table.request import Played, Request
from bot.table.table import Draft, Table
from rules import Outcome, Refusal, new_fight
from rules.combat.rights import check_share
from rules.commands import Command, End
from rules.core.fight import Pace
from rules.core.house import HouseRules
from rules.events import Notice, Ruled
from rules.games import DEFAULT_GAME, GAMES

OPEN_FIGHTS = 1000  # in one server


class Opened(NamedTuple):
    played: Played
    first_of_its_game: bool  # in this server


async def house_here(table: Table, request: Request, system: str) -> HouseRules:
    return _house(system, *await _memories(table, request))


async def _memories(table: Table, request: Request) -> tuple[Memory, Memory]:
    """The channel's, and its parent's if it is a thread."""
    own = await channels.memory(table.db, request.channel_id)
    return own, await channels.memory(table.db, request.parent_id)


def _house(system: str, own: Memory, parent: Memory) -> HouseRules:
    """The channel's house rules. A thread that has none of its own follows its channel."""
    values = own.house.get(system, parent.house.get(system))
    return GAMES[system].classes.house() if values is None else codec.load_house(system, values)


async def start(
    table: Table,
    request: Request,
    system: str | None,
    pace: Pace | None,
    *,
    with_party: bool = False,
    foes: Sequence[Command] = (),
) -> Opened:
    db = table.db
    async with table.locked(request) as last:
        if last is not None and not last.fight.ended:
            raise Refusal("fight-open")
        if await fights.count_open(db, request.server_id) >= OPEN_FIGHTS:
            raise Refusal("too-many", what="fights", limit=OPEN_FIGHTS)
        own, parent = await _memories(table, request)
        usual = own if own.system else parent
        system = system or usual.system or DEFAULT_GAME
        pace = pace or ("post" if usual.pace == "post" else "live")
        fight = new_fight(system, pace, _house(system, own, parent), tuple(own.veterans.get(system, ())))
        fight = replace(fight, party=await party.inherited(table, request, last, system))

        place: dict[str, Any] = {"server_id": request.server_id, "channel_id": request.channel_id}
        blank = FightRecord(id=new_id(), gms=(request.user,), fight=fight, opened={}, version=-1, **place)
        draft = Draft(blank, request, table.now())
        draft.step(Outcome(fight, (Notice(code="started", word=system, text=request.name),)), "play", 0)
        settings = await table.settings(request.server_id)
        first = system not in settings.explained
        draft.changes += [
            fights.create(draft.record),
            channels.remember(db, fight_id=blank.id, system=system, pace=pace, **place),
        ]
        if first:
            language, explained = settings.language or request.language, (*settings.explained, system)
            draft.changes.append(
                servers.configure(db, request.server_id, language=language, explained=explained)
            )
        if with_party and fight.party:
            await party.seat_in(table, draft)
        if foes:
            encounters.bring_in(table, draft, foes)
        played = await table.commit(draft)
        if first:
            table.note_settings(request.server_id, language=language, explained=explained)
        return Opened(played, first)


async def rehearse(table: Table) -> None:
    """Make the reads of `start` once, for nobody: a statement's first use costs a second round trip."""
    with suppress(Refusal):
        for read in (servers.settings, fights.latest, fights.count_open, channels.memory):
            await read(table.db, 1)


async def close_channel(table: Table, server_id: int, channel_id: int) -> None:
    """End the fight of a channel that is gone, which frees its characters."""
    with suppress(Refusal):
        await table.play(Request(server_id=server_id, channel_id=channel_id), End(force=True))


async def share(table: Table, request: Request, user: int, name: str) -> Played:
    """Logged, but no step of the game: undo must never take a GM's rights away."""
    async with table.drafting(request) as draft:
        record = draft.record
        check_share(request.caller(record))
        if user in record.gms:
            raise Refusal("already-gm", name=name)
        events = (Notice(code="shared", text=name), Ruled(by=request.name))
        # The newest GM is the one to be mentioned when it takes a fight over.
        gms = (user, *record.gms) if request.user not in record.gms else (*record.gms, user)
        draft.step(Outcome(record.fight, events), "note", record.depth, gms=gms)
        return await table.commit(draft)
