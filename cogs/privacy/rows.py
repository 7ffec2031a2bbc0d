"""The rows that concern one person, in every server."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement
from sqlmodel import col, delete, exists, func, literal, select, tuple_, union, update

from bot.store import codec
from bot.store.database import Bulk, Change, Database
from bot.store.fights import NOBODY, Share, shares_of
from bot.store.tables import (
    BanRow,
    CampaignRow,
    ChangeRow,
    CharacterRow,
    EncounterRow,
    FightRow,
    FormRow,
    MemberRow,
    ParticipantRow,
    PortraitRow,
    SavedEffectRow,
    StepRow,
    VisitRow,
)
from cogs.privacy.anonymity import StoredStep

PAGE = 50  # rows read, decoded or written at once


class Holdings(NamedTuple):
    """How many of each are stored for someone."""

    characters: int
    creatures: int
    encounters: int
    effects: int
    portraits: int
    forms: int
    changes: int
    campaigns: int
    fights: int
    servers: int


# Reading


async def holdings(db: Database, user: int) -> Holdings:
    sheets, encounters, effects, portraits, forms = (
        select(table.server_id).filter_by(owner=user)
        for table in (CharacterRow, EncounterRow, SavedEffectRow, PortraitRow, FormRow)
    )
    characters, creatures = sheets.filter_by(bestiary=False), sheets.filter_by(bestiary=True)
    changes = select(ChangeRow.server_id).where(
        (col(ChangeRow.owner) == user) | (col(ChangeRow.author) == user)
    )
    campaigns = select(CampaignRow.server_id).where(_is_known_to_the_campaign(user))
    fights = select(FightRow.server_id).join(ParticipantRow).where(ParticipantRow.user_id == user)
    fights = fights.where(col(FightRow.campaign_id).is_distinct_from(FightRow.id))
    servers = union(sheets, encounters, effects, forms, changes, campaigns, fights)
    counts = (
        select(func.count()).select_from(rows.subquery()).scalar_subquery()
        for rows in (
            characters,
            creatures,
            encounters,
            effects,
            portraits,
            forms,
            changes,
            campaigns,
            fights,
            servers,
        )
    )
    return Holdings._make((await db.read(select(*counts)))[0])


def _is_known_to_the_campaign(user: int) -> ColumnElement[bool]:
    ids = union(
        select(ParticipantRow.fight_id).filter_by(user_id=user),
        select(MemberRow.campaign_id).filter_by(owner=user),
        select(BanRow.campaign_id).filter_by(user_id=user),
    )
    return col(CampaignRow.id).in_(ids)


async def campaigns_of(db: Database, user: int) -> Sequence[tuple[CampaignRow, FightRow, bool]]:
    """List the campaigns that know a person, each with its scene and whether it keeps them out."""
    is_banned = exists().where(col(BanRow.campaign_id) == CampaignRow.id, col(BanRow.user_id) == user)
    scenes = select(CampaignRow, FightRow, is_banned).join(FightRow, col(FightRow.id) == CampaignRow.id)
    return await db.read(scenes.where(_is_known_to_the_campaign(user)))


async def changes_after(db: Database, user: int, last: tuple[int, int]) -> Sequence[ChangeRow]:
    """Return the next page of the changes to a person's sheets, and of those that they made to others'."""
    key = col(ChangeRow.character_id), col(ChangeRow.number)
    theirs = select(ChangeRow).where((col(ChangeRow.owner) == user) | (col(ChangeRow.author) == user))
    return await db.read(theirs.where(tuple_(*key) > tuple_(*map(literal, last))).order_by(*key).limit(PAGE))


async def fights_of(db: Database, user: int) -> Sequence[FightRow]:
    theirs = select(FightRow).join(ParticipantRow).where(ParticipantRow.user_id == user)
    return await db.read(theirs.order_by(col(FightRow.server_id), col(FightRow.ended_at).nulls_first()))


async def gms_of(db: Database, fight_id: int) -> tuple[list[int], tuple[Share, ...]]:
    """Return a fight's GMs, and who shared it with whom."""
    fight = await db.first(select(FightRow).filter_by(id=fight_id))
    return (fight.gms, shares_of(fight)) if fight else ([], ())


async def character_ids(db: Database, user: int) -> set[int]:
    """Return the ids of a person's characters and creatures."""
    return set(await db.read(select(CharacterRow.id).filter_by(owner=user)))


async def sheets_after(db: Database, user: int, id: int) -> Sequence[tuple[CharacterRow, bytes | None]]:
    """Return the next page of a person's sheets, each with its portrait."""
    theirs = select(CharacterRow, PortraitRow.image).where(CharacterRow.owner == user, CharacterRow.id > id)
    portrayed = theirs.outerjoin(PortraitRow, col(PortraitRow.character_id) == CharacterRow.id)
    return await db.read(portrayed.order_by(col(CharacterRow.id)).limit(PAGE))


async def encounters_after(db: Database, user: int, id: int) -> Sequence[EncounterRow]:
    theirs = select(EncounterRow).where(EncounterRow.owner == user, EncounterRow.id > id)
    return await db.read(theirs.order_by(col(EncounterRow.id)).limit(PAGE))


async def forms_of(db: Database, user: int) -> Sequence[FormRow]:
    return await db.read(select(FormRow).filter_by(owner=user))


async def effects_of(db: Database, user: int) -> Sequence[SavedEffectRow]:
    return await db.read(select(SavedEffectRow).filter_by(owner=user))


async def steps_after(db: Database, fight_id: int, version: int, **only: int) -> Sequence[StepRow]:
    """Return the next page of a fight's steps, or of those with these values, such as an `author`."""
    later = select(StepRow).filter_by(fight_id=fight_id, **only).where(StepRow.version > version)
    return await db.read(later.order_by(col(StepRow.version)).limit(PAGE))


# Erasing


def rewrite(fight_id: int, steps: Sequence[StoredStep]) -> Change:
    """Store these steps over the old ones. Naming the fight makes it no error if it has been deleted."""
    rows = [step._asdict() | {"fight_id": fight_id, "format": codec.FORMAT} for step in steps]
    return Bulk(update(StepRow).filter_by(fight_id=fight_id), rows)


def withdraw(user: int, fight_id: int) -> list[Change]:
    """Take a person off a fight's participants, with the sheets that it holds, which would play for ever."""
    return [
        delete(ParticipantRow).filter_by(fight_id=fight_id, user_id=user),
        delete(CharacterRow).filter_by(owner=user, fight_id=fight_id, playing=True),
        _portraits_left_by(user),
    ]


def _portraits_left_by(user: int) -> Change:
    has_a_sheet = exists().where(col(CharacterRow.id) == PortraitRow.character_id)
    return delete(PortraitRow).filter_by(owner=user).where(~has_a_sheet)


def forget(user: int) -> list[Change]:
    """Delete what a person has saved. Their sheets stay while a fight names them: it needs those to end."""
    fighting = exists().where(col(ParticipantRow.user_id) == user)
    # A GM's form names whom a new combatant is for.
    naming = col(FormRow.contents).regexp_match(f'("owner": "|<@!?){user}[">]')
    return [
        delete(CharacterRow).filter_by(owner=user).where(~fighting),
        _portraits_left_by(user),
        # Out of any campaign, so that no scene takes them in again meanwhile.
        update(CharacterRow)
        .filter_by(owner=user)
        .values(campaign_id=None, revision=CharacterRow.revision + 1),
        *(delete(table).filter_by(owner=user) for table in (MemberRow, ChangeRow)),
        update(ChangeRow).filter_by(author=user).values(author=NOBODY),
        *(delete(table).filter_by(user_id=user) for table in (VisitRow, BanRow)),
        delete(EncounterRow).filter_by(owner=user),
        delete(SavedEffectRow).filter_by(owner=user),
        delete(FormRow).where((col(FormRow.owner) == user) | naming),
    ]
