"""Opening a fight, sharing it, and closing one whose channel is gone."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.store import channels, codec, fights, servers
from bot.store.channels import Memory
from bot.store.database import new_id
from bot.store.fights import FightRecord, Share
from bot.table import encounters, party
from bot.table.request import Played, Request
from bot.table.table import Draft, Table
from rules import Outcome, Refusal, new_fight
from rules.combat.party import of as party_of
from rules.commands import Command, End
from rules.core.fight import Pace
from rules.core.house import HouseRules
from rules.events import Notice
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
        fight = new_fight(system, pace, _house(system, own, parent))
        house_here = fight.house
        if (previous := await party.last_run(table, request.user, last)) and previous.system == system:
            # Anyone can open a fight, so whoever came in between has no say in this one's party or rules.
            is_the_latest = last is not None and previous is last.fight
            fight = replace(
                fight, party=party_of(previous), house=house_here if is_the_latest else previous.house
            )

        place: dict[str, Any] = {"server_id": request.server_id, "channel_id": request.channel_id}
        gm: dict[str, Any] = {"gms": (request.user,), "shares": (Share(request.user, request.user),)}
        blank = FightRecord(id=new_id(), fight=fight, opened={}, version=-1, **gm, **place)
        house = own.house | ({} if fight.house == house_here else {system: codec.dump_house(fight.house)})
        draft = Draft(blank, request, table.now())
        draft.step(Outcome(fight, (Notice(code="started", word=system, text=request.name),)), "play", 0)
        settings = await table.settings(request.server_id)
        first = system not in settings.explained
        draft.changes += [
            fights.create(draft.record),
            channels.remember(db, fight_id=blank.id, system=system, pace=pace, house=house, **place),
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
