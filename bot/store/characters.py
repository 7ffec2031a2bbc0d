"""Saved characters and creatures. Every read names its server and owner, or ids that a fight holds."""

import time
from collections.abc import Collection, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import ColumnElement, select, tuple_, union

from bot.store import codec
from bot.store.database import Change, Database
from bot.store.tables import characters, fights, participants, steps
from rules import Refusal
from rules.sheets.sheet import Sheet
from rules.text import fold

_AT_ONCE = 200  # rows in a statement: more would hold the event loop while it is compiled


class SheetList(NamedTuple):
    """One person's characters, or their bestiary, in one server."""

    server_id: int
    owner: int
    bestiary: bool = False


class Character(Struct, frozen=True, kw_only=True, dict=True):
    id: int
    sheet_list: SheetList
    system: str
    name: str
    stored: str = ""
    format: int = codec.FORMAT
    revision: int = 0  # 0: not saved yet
    fight_id: int | None = None
    arrived: str | None = None
    playing: bool = False
    channel_id: int | None = None

    @cached_property
    def sheet(self) -> Sheet:
        # Decoded on demand: of a whole shelf, most commands need one.
        sheet = codec.load_sheet(self.system, self.stored, self.format)
        return replace(sheet, name=self.name)  # the GM may have renamed it for one fight

    @property
    def sheet_before_its_fight(self) -> Sheet | None:
        """Its sheet as the fight that holds it found it, without notes."""
        sheet = self.arrived and codec.load_sheet(self.system, self.arrived, self.format)
        return sheet or None


class CharacterSummary(NamedTuple):
    """As much of a character as a list or a suggestion shows."""

    name: str
    system: str
    playing: bool
    channel_id: int | None


async def _read(db: Database, *conditions: ColumnElement[bool]) -> list[Character]:
    rows = await db.read(characters.select().where(*conditions).order_by(characters.c.used.desc()))
    return [
        Character(
            id=row.id,
            sheet_list=SheetList(row.server_id, row.owner, row.bestiary),
            system=row.system,
            name=row.name,
            stored=row.sheet,
            format=row.format,
            revision=row.revision,
            fight_id=row.fight_id,
            arrived=row.arrived,
            playing=row.playing,
            channel_id=row.channel_id,
        )
        for row in rows
    ]


def _on(sheet_list: SheetList, system: str | None) -> list[ColumnElement[bool]]:
    wanted = sheet_list._asdict() | ({"system": system} if system else {})
    return [characters.c[column] == value for column, value in wanted.items()]


async def in_list(db: Database, sheet_list: SheetList, system: str | None = None) -> list[Character]:
    """The most recently used first."""
    return await _read(db, *_on(sheet_list, system))


async def listed(db: Database, sheet_list: SheetList, system: str | None = None) -> list[CharacterSummary]:
    """Likewise, without their sheets."""
    shown = select(*(characters.c[column] for column in CharacterSummary._fields)).where(
        *_on(sheet_list, system)
    )
    return [CharacterSummary._make(row) for row in await db.read(shown.order_by(characters.c.used.desc()))]


async def by_ids(db: Database, server_id: int, ids: Collection[int]) -> list[Character]:
    return await _read(db, characters.c.server_id == server_id, characters.c.id.in_(ids)) if ids else []


def _sheet_values(sheet: Sheet) -> dict[str, Any]:
    return {"sheet": codec.dump(sheet), "format": codec.FORMAT}


def _untouched(character: Character) -> tuple[ColumnElement[bool], ...]:
    return characters.c.id == character.id, characters.c.revision == character.revision


def _arrived(character: Character, fight_id: int, new: Sheet) -> str | None:
    if character.fight_id == fight_id:
        return character.arrived
    return codec.dump(replace(character.sheet if character.revision else new, notes=""))


def _saved_values(
    character: Character, sheet: Sheet, fight_id: int | None = None, channel_id: int | None = None
) -> dict[str, Any]:
    return _sheet_values(sheet) | {
        "name": sheet.name,
        "key": fold(sheet.name),
        "revision": character.revision + 1,
        "fight_id": fight_id,
        "arrived": None if fight_id is None else _arrived(character, fight_id, sheet),
        "playing": fight_id is not None,
        "channel_id": channel_id or character.channel_id,
        "used": time.time_ns() // 1000,
    }


def save(
    character: Character, sheet: Sheet, *, fight_id: int | None = None, channel_id: int | None = None
) -> Change:
    """Write a sheet, for its owner or the fight that it joins, unless it changed since it was read."""
    values = _saved_values(character, sheet, fight_id, channel_id)
    if character.revision:
        return Change(characters.update().where(*_untouched(character)).values(values), Refusal("busy"))
    identity = {"id": character.id, "system": character.system, **character.sheet_list._asdict()}
    return Change(characters.insert().values(values | identity))


def save_all(sheets: Sequence[tuple[Character, Sheet]], sheet_list: SheetList) -> list[Change]:
    """Write many to one shelf, in few statements.

    Each is deleted and inserted. One that changed since it was read is not deleted, so its id refuses it all.
    """
    changes, read = [], [(each.id, each.revision) for each, _ in sheets if each.revision]
    for start in range(0, len(read), _AT_ONCE):
        batch = read[start : start + _AT_ONCE]
        ids = characters.c.id.in_([id for id, _ in batch])  # for the index
        untouched = tuple_(characters.c.id, characters.c.revision).in_(batch)
        changes.append(Change(characters.delete().where(ids, untouched)))
    rows = [
        _saved_values(each, sheet) | {"id": each.id, "system": each.system, **sheet_list._asdict()}
        for each, sheet in sheets
    ]
    return [*changes, Change(characters.insert(), rows=rows)] if rows else []


def save_notes(character: Character, notes: str) -> Change:
    """Write its notes alone. No step touches them, so the fight that holds it can still undo."""
    values = _sheet_values(replace(character.sheet, notes=notes)) | {"revision": character.revision + 1}
    return Change(characters.update().where(*_untouched(character)).values(values), Refusal("busy"))


def hold(character: Character, fight_id: int) -> Change:
    """Let a fight write to a character that is not playing elsewhere, unless it changed since it was read."""
    values = {"fight_id": fight_id, "arrived": _arrived(character, fight_id, character.sheet)}
    taken = characters.update().where(*_untouched(character))
    return Change(taken.values(**values, revision=character.revision + 1), Refusal("busy"))


def unchanged(character: Character) -> Change:
    """Refuse a transaction if the character has been written since it was read."""
    return Change(characters.update().where(*_untouched(character)).values(id=character.id), Refusal("busy"))


def write_back(id: int, name: str, fight_id: int, sheet: Sheet | None, *, playing: bool) -> Change:
    """A fight's write, refused if the character has since been edited or has played elsewhere."""
    values = {
        "playing": playing,
        "revision": characters.c.revision + 1,
        **(_sheet_values(sheet) if sheet else {}),
    }
    held = characters.update().where(characters.c.id == id, characters.c.fight_id == fight_id)
    return Change(held.values(values), Refusal("character-touched", name=name))


def delete(character: Character) -> Change:
    return Change(characters.delete().where(*_untouched(character)), Refusal("busy"))


async def last_system(db: Database, server_id: int, user: int) -> str | None:
    """The game of their latest sheet or fight in this server."""
    last_step = select(steps.c.at).where(steps.c.fight_id == fights.c.id).order_by(steps.c.version.desc())
    fought = select(fights.c.system, (last_step.limit(1).scalar_subquery() * 10**6).label("used"))
    both = union(
        fought.join(participants).where(participants.c.user_id == user, fights.c.server_id == server_id),
        select(characters.c.system, characters.c.used).where(
            characters.c.owner == user, characters.c.server_id == server_id
        ),
    ).subquery()
    rows = await db.read(select(both.c.system).order_by(both.c.used.desc()).limit(1))
    return rows[0].system if rows else None
