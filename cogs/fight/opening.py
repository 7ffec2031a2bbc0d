"""Opening a fight, and what its GM is told then."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from bot.discord.context import Context
from bot.language import Translator
from bot.library import encounters
from bot.library.party import last_run, seat_in
from bot.render.encounters import entering_post
from bot.render.events import tell
from bot.render.house import inherited_lines
from bot.render.post import Post
from bot.store import channels, codec, fights, servers
from bot.store.database import new_id
from bot.store.fights import FightRecord, Share
from bot.table.channels import house_of, memories
from bot.table.request import Played, Request
from bot.table.table import Draft, Table
from rules import Outcome, Refusal, new_fight
from rules.combat.party import of as party_of
from rules.commands import Command
from rules.core.fight import Pace
from rules.events import Entered, Event, Notice
from rules.games import DEFAULT_GAME

OPEN_FIGHTS = 1000  # in one server


class Opened(NamedTuple):
    played: Played
    first_of_its_game: bool  # in this server


async def open_fight(
    table: Table,
    request: Request,
    system: str | None,
    pace: Pace | None,
    *,
    with_party: bool = False,
    foes: Sequence[Command] = (),
) -> Opened:
    """Open a fight with the channel's usual choices, expecting the party of this GM's last one."""
    db = table.db
    async with table.locked(request) as last:
        if last is not None and not last.fight.ended:
            raise Refusal("fight-open")
        if await fights.count_open(db, request.server_id) >= OPEN_FIGHTS:
            raise Refusal("too-many", what="fights", limit=OPEN_FIGHTS)
        own, parent = await memories(table, request)
        usual = own if own.system else parent
        system = system or usual.system or DEFAULT_GAME
        pace = pace or ("post" if usual.pace == "post" else "live")
        fight = new_fight(system, pace, house_of(system, own, parent))
        channels_house = fight.house
        if (previous := await last_run(table, request.user, last)) and previous.system == system:
            # Anyone can open a fight, so whoever came in between has no say in this one's party or rules.
            is_the_latest = last is not None and previous is last.fight
            fight = replace(
                fight, party=party_of(previous), house=channels_house if is_the_latest else previous.house
            )

        place: dict[str, Any] = {"server_id": request.server_id, "channel_id": request.channel_id}
        gm: dict[str, Any] = {"gms": (request.user,), "shares": (Share(request.user, request.user),)}
        blank = FightRecord(id=new_id(), fight=fight, opened={}, version=-1, **gm, **place)
        house = own.house | ({} if fight.house == channels_house else {system: codec.dump_house(fight.house)})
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
            await seat_in(table, draft)
        if foes:
            encounters.bring_in(table, draft, foes)
        played = await table.commit(draft)
        if first:
            table.servers.update(request.server_id, language=language, explained=explained)
        return Opened(played, first)


async def start(
    ctx: Context,
    system: str | None,
    pace: Literal["live", "post"] | None,
    *,
    party: bool = False,
    encounter: str = "",
) -> None:
    """Open a fight, post its tracker, and tell its GM privately what there is to know."""
    table, request = ctx.table, ctx.request
    kept, foes = None, []
    if encounter:
        kept = await encounters.opened(
            table, request, await encounters.find(table, request, encounter, system), system
        )
        system, foes = kept.system, await encounters.own_commands(table, request, kept)
    played, first_of_its_game = await open_fight(table, request, system, pace, with_party=party, foes=foes)
    record = played.after
    if kept:
        # A public reply would show anyone the encounter's name, among the command's options.
        await ctx.reply_privately(entering_post(ctx.tr, kept.name, kept.encounter))
    await ctx.trackers.post(ctx, record, follow_up=kept is not None)
    welcome = [ctx.tr(f"first-fight-{record.fight.system}")] if first_of_its_game else []
    absent = absentees(ctx.tr, record.system, played.events) if party else []
    if lines := absent + welcome + inherited_lines(ctx.tr, record.fight.house):
        await ctx.reply_privately(Post(tr=ctx.tr, lines=lines))


def absentees(tr: Translator, system: str, events: Sequence[Event]) -> list[str]:
    """Tell a GM who asked for the party which of its members could not come."""
    absent = [event for event in events if isinstance(event, Notice) and event.code == "cannot-come"]
    nobody = not absent and not any(isinstance(event, Entered) and event.side == "party" for event in events)
    return [tr("party-none")] if nobody else tell(tr, system, absent)
