"""Campaigns: their channels, their parties, their fights, and whom they keep out."""

import time
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement
from sqlmodel import col, delete, exists, func, select
from sqlmodel import update as sql_update

from bot.store import codec
from bot.store.database import Change, Database, Guarded
from bot.store.fights import Share, shares_of
from bot.store.tables import (
    BanRow,
    CampaignRow,
    ChannelRow,
    CharacterRow,
    FightRow,
    MemberRow,
    ParticipantRow,
    StepRow,
    VisitRow,
)
from rules import Refusal
from rules.core.house import HouseRules
from rules.sheets.sheet import Status
from rules.sheets.things import Stash

ANYONE = 0  # the user of a campaign's own visit to a channel

_SCENE = col(FightRow.id) == CampaignRow.id
_WITH_GMS = select(CampaignRow, FightRow).join(FightRow, _SCENE)
_STILL_THERE = col(MemberRow.left_as).is_(None)


class Campaign(NamedTuple):
    id: int
    server_id: int
    name: str
    system: str
    house: HouseRules
    gms: tuple[int, ...]
    shares: tuple[Share, ...] = ()
    closed: bool = False
    floor: int = 0
    made_for: int | None = None
    stash_json: str = ""

    @property
    def stash(self) -> Stash:
        return codec.load_stash(self.stash_json)


class Visit(NamedTuple):
    """A campaign that plays in a channel, as one person stands to it."""

    campaign: Campaign
    channel_id: int
    since: int
    is_theirs: bool  # they are one of its GMs, or have a character in its party


class Member(NamedTuple):
    character: CharacterRow
    is_away: bool
    ahead_of: tuple[int, ...]  # on a tie


def _campaign(row: CampaignRow, scene: FightRow) -> Campaign:
    house, gms = codec.load_house(row.system, row.house), tuple(scene.gms)
    return Campaign(
        row.id,
        row.server_id,
        row.name,
        row.system,
        house,
        gms,
        shares_of(scene),
        row.closed,
        row.floor,
        row.made_for,
        row.stash_json,
    )


def _now() -> int:
    return time.time_ns() // 1000


# Reading


async def by_id(db: Database, server_id: int, id: int) -> Campaign:
    """Return a campaign of this server, or refuse the button that names it."""
    for row, scene in await db.read(
        _WITH_GMS.where(CampaignRow.id == id, CampaignRow.server_id == server_id)
    ):
        return _campaign(row, scene)
    raise Refusal("stale-button")


async def run_by(db: Database, server_id: int, gm: int) -> list[Campaign]:
    """List the campaigns of which someone is a GM."""
    known = _WITH_GMS.join(ParticipantRow).where(
        ParticipantRow.user_id == gm, CampaignRow.server_id == server_id
    )
    return [_campaign(row, scene) for row, scene in await db.read(known) if gm in scene.gms]


async def visits(db: Database, channel_id: int, parent_id: int | None, user: int) -> list[Visit]:
    """List the campaigns of a channel and of its parent: a thread's own first, then the latest.

    Those that the user chose there come before the others, since anyone can be made a GM unasked.
    """
    plays = exists().where(
        col(MemberRow.campaign_id) == CampaignRow.id, col(MemberRow.owner) == user, _STILL_THERE
    )
    rows = await db.read(
        select(CampaignRow, FightRow, VisitRow, plays)
        .join(FightRow, _SCENE)
        .join(VisitRow, col(VisitRow.campaign_id) == CampaignRow.id)
        .where(
            col(VisitRow.channel_id).in_((channel_id, parent_id)), col(VisitRow.user_id).in_((ANYONE, user))
        )
        .order_by(
            col(VisitRow.user_id) == ANYONE, col(VisitRow.channel_id) != channel_id, col(VisitRow.last).desc()
        )
    )
    found: dict[int, Visit] = {}
    for row, scene, visit, is_a_player in rows:
        known = found.get(row.id) or Visit(
            _campaign(row, scene), visit.channel_id, visit.first, is_a_player or user in scene.gms
        )
        found[row.id] = known._replace(since=min(known.since, visit.first))
    return list(found.values())


async def channels_of(db: Database, campaign_id: int) -> Sequence[int]:
    own = select(VisitRow.channel_id).filter_by(campaign_id=campaign_id, user_id=ANYONE)
    return await db.read(own.order_by(col(VisitRow.first)))


async def _members(
    db: Database, campaign_id: int, *first: ColumnElement[bool], start: int = 0, count: int | None = None
) -> list[Member]:
    listed = select(CharacterRow, MemberRow.ahead_of).join(
        MemberRow, col(MemberRow.character_id) == CharacterRow.id
    )
    members = listed.where(MemberRow.campaign_id == campaign_id, _STILL_THERE)
    ordered = members.order_by(*first, col(MemberRow.joined), col(MemberRow.character_id))
    return [
        Member(character, character.campaign_id != campaign_id, tuple(ahead_of or ()))
        for character, ahead_of in await db.read(ordered.offset(start).limit(count))
    ]


async def party(db: Database, campaign_id: int) -> list[Member]:
    """List a campaign's members, in the order in which they joined."""
    return await _members(db, campaign_id)


async def part_of_party(db: Database, campaign_id: int, user: int, start: int, count: int) -> list[Member]:
    """List some of a campaign's members, in an order that has this person's first."""
    return await _members(db, campaign_id, col(MemberRow.owner) != user, start=start, count=count)


async def membership(db: Database, campaign_id: int | None, character_id: int) -> MemberRow | None:
    """Return what a campaign knows of a character that is, or has been, in its party."""
    return await db.first(select(MemberRow).filter_by(campaign_id=campaign_id, character_id=character_id))


async def banned(db: Database, campaign_id: int) -> Sequence[int]:
    return await db.read(select(BanRow.user_id).filter_by(campaign_id=campaign_id))


async def last_fights(db: Database, campaign_id: int, count: int) -> Sequence[FightRow]:
    """List a campaign's ended fights, the latest first."""
    ended = select(FightRow).filter_by(campaign_id=campaign_id).where(col(FightRow.ended_at).is_not(None))
    return await db.read(
        ended.where(FightRow.id != campaign_id).order_by(col(FightRow.ended_at).desc()).limit(count)
    )


async def current_fights(db: Database, campaign_id: int) -> Sequence[FightRow]:
    """List a campaign's fights that are their channels' latest, and so are open or could be again."""
    own = select(FightRow).filter_by(campaign_id=campaign_id)
    latest = (col(ChannelRow.id) == FightRow.channel_id) & (col(ChannelRow.fight_id) == FightRow.id)
    return await db.read(own.join(ChannelRow, latest))


# Writing


def create(campaign: Campaign, now: int) -> list[Change]:
    id, house = campaign.id, codec.dump_house(campaign.house)
    both: dict[str, Any] = {"id": id, "server_id": campaign.server_id, "system": campaign.system}
    gms: dict[str, Any] = {"gms": campaign.gms, "shares": campaign.shares}
    return [
        CampaignRow(
            name=campaign.name,
            house=house,
            made_for=campaign.made_for,
            stash_json=campaign.stash_json,
            **both,
        ),
        FightRow(
            channel_id=id, campaign_id=id, ended_at=now, warned=[], reminded=False, skips=0, **gms, **both
        ),
        ParticipantRow(fight_id=id, user_id=campaign.gms[0]),
    ]


def update(campaign_id: int, **values: Any) -> Change:
    """Change a campaign, or refuse the whole write if it has been deleted."""
    return Guarded(sql_update(CampaignRow).filter_by(id=campaign_id).values(values))


def restock(campaign: Campaign, stash: Stash) -> Change:
    """Replace a campaign's stash, or refuse the whole write if it has changed since it was read."""
    as_read = sql_update(CampaignRow).filter_by(id=campaign.id, stash_json=campaign.stash_json)
    return Guarded(as_read.values(stash_json=codec.dump_stash(stash)), Refusal("stash-busy"))


def note_an_end(campaign_id: int) -> Change:
    """Record that a fight's end, or its looting, is more recent than the steps of the scene."""
    steps = select(StepRow.depth).filter_by(fight_id=campaign_id).order_by(col(StepRow.version).desc())
    depth = func.coalesce(steps.limit(1).scalar_subquery(), 0)
    return sql_update(CampaignRow).filter_by(id=campaign_id).values(floor=depth)


def visit(db: Database, campaign_id: int, channel_id: int, gm: int) -> Change:
    """Make a campaign the latest in a channel, for that GM above all."""
    shared = {"campaign_id": campaign_id, "channel_id": channel_id, "first": (now := _now()), "last": now}
    new = db.insert(VisitRow).values([shared | {"user_id": user} for user in {ANYONE, gm}])
    upsert: Change = new.on_conflict_do_update(
        index_elements=["channel_id", "user_id", "campaign_id"], set_={"last": now}
    )
    return upsert


def forget_channel(channel_id: int, **which: int) -> Change:
    """Take a channel off every campaign, or off the one with that `campaign_id`."""
    return delete(VisitRow).filter_by(channel_id=channel_id, **which)


def enlist(db: Database, campaign_id: int, character: CharacterRow) -> Change:
    """List a character in a party. One that comes back is still answerable for the changes since it left."""
    member = {"character_id": character.id, "owner": character.owner, "seen": character.changes}
    return db.upsert(MemberRow, {"campaign_id": campaign_id, "joined": _now(), **member}, left_as=None)


def strike_off(campaign_id: int, character_id: int, status: Status) -> Change:
    """Take a character off a party, which remembers the status in which it last knew it."""
    member = sql_update(MemberRow).filter_by(campaign_id=campaign_id, character_id=character_id)
    return member.values(left_as=status)


def note_precedence(campaign_id: int, character_id: int, ahead_of: Sequence[int]) -> Change:
    """Record whom a member goes before on a tie."""
    member = sql_update(MemberRow).filter_by(campaign_id=campaign_id, character_id=character_id)
    return member.values(ahead_of=list(ahead_of))


def note_as_seen(campaign_id: int, ids: Collection[int]) -> Change:
    """Record that a campaign knows these sheets as they now are."""
    changes = select(CharacterRow.changes).where(CharacterRow.id == MemberRow.character_id).scalar_subquery()
    members = sql_update(MemberRow).filter_by(campaign_id=campaign_id)
    return members.where(col(MemberRow.character_id).in_(ids)).values(seen=changes)


def ban(db: Database, campaign_id: int, user: int) -> Change:
    new: Change = db.insert(BanRow).values(campaign_id=campaign_id, user_id=user).on_conflict_do_nothing()
    return new


def lift_ban(campaign_id: int, user: int) -> Change:
    return delete(BanRow).filter_by(campaign_id=campaign_id, user_id=user)


def remove(campaign_id: int, *, heir: int | None = None) -> list[Change]:
    """Delete a campaign and its fights, unless one is open. Its characters go to `heir`, or to none."""
    is_fighting = exists().where(col(FightRow.campaign_id) == campaign_id, col(FightRow.ended_at).is_(None))
    freed = {"campaign_id": heir, "revision": CharacterRow.revision + 1}
    return [
        Guarded(
            delete(CampaignRow).filter_by(id=campaign_id).where(~is_fighting), Refusal("campaign-fighting")
        ),
        delete(FightRow).filter_by(campaign_id=campaign_id),
        sql_update(CharacterRow).filter_by(campaign_id=campaign_id).values(freed),
    ]
