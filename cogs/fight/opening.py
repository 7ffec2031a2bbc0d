"""Opening a fight, and what its GM is told then."""

import asyncio
from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.discord.context import Context
from bot.language import Translator
from bot.library import campaigns as own_campaigns
from bot.library import encounters, history
from bot.library.party import seat_in
from bot.render.campaigns import campaign_choices
from bot.render.encounters import entering_post
from bot.render.events import tell
from bot.render.history import change_line
from bot.render.house import inherited_lines
from bot.render.post import Post
from bot.store import campaigns, channels, codec, fights, servers
from bot.store.campaigns import Campaign
from bot.store.database import new_id
from bot.store.fights import FightRecord, Share
from bot.table.campaigns import visits
from bot.table.channels import house_of, memories
from bot.table.request import Played, Request
from bot.table.table import Draft, Table
from rules import Outcome, Refusal, limits, new_fight
from rules.commands import Command
from rules.core.fight import Pace
from rules.events import Entered, Event, Notice
from rules.games import DEFAULT_GAME
from rules.refusal import Term
from rules.text import fold, tidy

OPEN_FIGHTS = 1000  # in one server


class Wanted(NamedTuple):
    """What a GM asks of a new fight. What is left out is as usual here."""

    system: str | None = None
    pace: Pace | None = None
    campaign: Campaign | None = None
    with_party: bool = False
    foes: Sequence[Command] = ()
    channel_name: str = "?"  # for a campaign that has to be made


class Opened(NamedTuple):
    played: Played
    campaign: Campaign
    first_of_its_game: bool  # in this server
    others: Sequence[Campaign]  # where a campaign was made for it: those that the GM may have meant


async def open_fight(table: Table, request: Request, wanted: Wanted) -> Opened:
    """Open a fight in the campaign that was named, or else the caller's latest here, or else a new one."""
    db, id = table.db, new_id()
    async with table.locked(request) as last:
        if last is not None and not last.fight.ended:
            raise Refusal("fight-open")
        if await fights.count_open(db, request.server_id) >= OPEN_FIGHTS:
            raise Refusal("too-many", what="fights", limit=OPEN_FIGHTS)
        own, parent = await memories(table, request)
        usual, known = own if own.system else parent, []
        campaign, home = await _to_continue(table, request, wanted)
        if campaign is None:
            system, known = (
                wanted.system or usual.system or DEFAULT_GAME,
                await own_campaigns.own(table, request),
            )
            campaign = own_campaigns.new(
                request, known, wanted.channel_name, system, house_of(system, own, parent)
            )
            campaign = campaign._replace(made_for=id)
        is_new, system = campaign.made_for == id, campaign.system
        party = [] if is_new else await campaigns.party(db, campaign.id)
        pace = wanted.pace or ("post" if usual.pace == "post" else "live")
        fight = replace(new_fight(system, pace, campaign.house), offers_seats=bool(party))

        place: dict[str, Any] = {"server_id": request.server_id, "channel_id": request.channel_id}
        gms = tuple(dict.fromkeys((request.user, *campaign.gms)))
        shares = tuple(dict.fromkeys((Share(request.user, request.user), *campaign.shares)))
        blank = FightRecord(
            id=id,
            campaign_id=campaign.id,
            gms=gms,
            shares=shares,
            fight=fight,
            opened={},
            version=-1,
            **place,
        )
        draft = Draft(blank, request, table.now())
        draft.step(Outcome(fight, (Notice(code="started", word=system, text=request.name),)), "play", 0)
        house = own.house | {system: codec.dump_house(fight.house)}
        draft.changes += [
            *(
                campaigns.create(campaign, draft.now)
                if is_new
                else [campaigns.update(campaign.id, made_for=None)]
            ),
            campaigns.visit(db, campaign.id, home, request.user),
            fights.create(draft.record),
            channels.remember(db, fight_id=id, system=system, pace=pace, house=house, **place),
        ]
        settings = await table.settings(request.server_id)
        if first := system not in settings.explained:
            language, explained = settings.language or request.language, (*settings.explained, system)
            draft.changes.append(
                servers.configure(db, request.server_id, language=language, explained=explained)
            )
        if wanted.with_party:
            await asyncio.to_thread(seat_in, table, draft, party)
        if wanted.foes:
            await encounters.bring_in(table, draft, wanted.foes)
        played = await table.commit(draft)
        if first:
            table.servers.update(request.server_id, language=language, explained=explained)
        return Opened(
            played, campaign, first, [other for other in known if wanted.system in (None, other.system)]
        )


async def _to_continue(table: Table, request: Request, wanted: Wanted) -> tuple[Campaign | None, int]:
    """Return the campaign to play on, if any, and its channel. A thread's is usually its parent."""
    if campaign := wanted.campaign:
        if wanted.system not in (None, campaign.system):
            raise Refusal("campaign-other-game", name=campaign.name, game=Term(f"game-{campaign.system}"))
        return campaign, request.channel_id
    for visit in await visits(table.db, request):
        if request.user in visit.campaign.gms and wanted.system in (None, visit.campaign.system):
            return visit.campaign, visit.channel_id
    return None, request.parent_id or request.channel_id


def _channel_name(ctx: Context) -> str:
    channel = getattr(ctx.interaction.channel, "parent", None) or ctx.interaction.channel
    name = tidy(getattr(channel, "name", "").replace(",", " "))[: limits.NAME]
    return name if fold(name) else ctx.tr("campaign-unnamed")


async def start(ctx: Context, wanted: Wanted, encounter: str = "") -> None:
    """Open a fight, post its tracker, and tell its GM privately what there is to know."""
    table, request, tr, kept = ctx.table, ctx.request, ctx.tr, None
    if encounter:
        system = wanted.system or (wanted.campaign.system if wanted.campaign else None)
        kept = await encounters.opened(
            table, request, await encounters.find(table, request, encounter, system), system
        )
        wanted = wanted._replace(system=kept.system, foes=await encounters.own_commands(table, request, kept))
    opened = await open_fight(table, request, wanted._replace(channel_name=_channel_name(ctx)))
    record = opened.played.after
    if kept:
        # A public reply would show anyone the encounter's name, among the command's options.
        await ctx.reply_privately(entering_post(tr, kept.name, kept.encounter))
    await ctx.trackers.post(ctx, record)
    lines = [
        *(_absentees(tr, record.system, opened.played.events) if wanted.with_party else ()),
        *await what_changed(ctx, record),
        *([tr(f"first-fight-{record.system}")] if opened.first_of_its_game else ()),
        *inherited_lines(tr, record.fight.house),
    ]
    if others := [f"<@{gm}>" for gm in record.gms[1:]]:
        lines.append(tr("fight-of-campaign", name=tr.name(opened.campaign.name), gms=tr.list(others)))
    if lines:
        await ctx.reply_privately(Post(tr=tr, lines=lines))
    if opened.others:
        rows = campaign_choices(tr, "continue", [(other.id, other.name) for other in opened.others])
        await ctx.reply_privately(
            Post(tr=tr, content=tr("campaign-made", name=tr.name(opened.campaign.name)), rows=rows)
        )


def _absentees(tr: Translator, system: str, events: Sequence[Event]) -> list[str]:
    """Tell a GM who asked for the party which of its members could not come."""
    absent = [event for event in events if isinstance(event, Notice) and event.code == "cannot-come"]
    nobody = not absent and not any(isinstance(event, Entered) and event.side == "party" for event in events)
    return [tr("party-none")] if nobody else tell(tr, system, absent)


async def what_changed(ctx: Context, record: FightRecord) -> list[str]:
    """Tell a GM, once, what others have changed on this fight's sheets since their last one here."""
    try:
        tr, unseen = ctx.tr, await history.take_unseen(ctx.table, record, ctx.request.user)
    except Refusal:
        return []  # the step is committed, and must be announced
    lines = [
        f"▫ {tr.name(change.after.name)} · {change_line(tr, record.system, change)}" for change in unseen
    ]
    return [tr("changed-since"), *lines] if lines else []


async def tell_what_changed(ctx: Context, record: FightRecord) -> None:
    if lines := await what_changed(ctx, record):
        await ctx.reply_privately(Post(tr=ctx.tr, lines=lines))
