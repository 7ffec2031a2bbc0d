"""The tables. Times are Unix seconds, and every id is 64 bits wide, as Discord's are."""

from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeAlias

from msgspec.structs import replace
from sqlalchemy import JSON, BigInteger, Index, LargeBinary, UniqueConstraint, text
from sqlmodel import AutoString, Field, SQLModel

from bot.store import codec
from rules.sheets.sheet import Sheet

# play: a command. sync: saved characters read again. note: logged, but outside the undo history.
StepKind: TypeAlias = Literal["play", "sync", "undo", "redo", "note"]

_OPEN = text("ended_at IS NULL")


def _big(**options: Any) -> Any:
    return Field(sa_type=BigInteger, **options)


def _id(**options: Any) -> Any:
    return _big(**options, primary_key=True, sa_column_kwargs={"autoincrement": False})


class SettingRow(SQLModel, table=True):
    __tablename__ = "setting"

    key: str = Field(primary_key=True)
    value: str


class ServerRow(SQLModel, table=True):
    __tablename__ = "server"

    id: int = _id()
    language: str | None = None
    gm_role: int | None = _big()
    explained: list[str] = Field(sa_type=JSON)  # the games whose defaults a GM has been shown
    removed_at: int | None = _big()  # since when the bot is no longer in it


class ChannelRow(SQLModel, table=True):
    """What a channel remembers from one fight to the next."""

    __tablename__ = "channel"

    id: int = _id()
    server_id: int = _big(index=True)
    fight_id: int | None = _big()  # its latest
    system: str | None = None
    pace: str | None = None
    house: dict[str, Any] = Field(sa_type=JSON)  # by game


class FightRow(SQLModel, table=True):
    """What an undo must not rewind. The fight itself is in its steps."""

    __tablename__ = "fight"
    # Its migration gives PostgreSQL the same condition. Naming that dialect here would load it.
    __table_args__ = (Index("one_open_fight", "channel_id", unique=True, sqlite_where=_OPEN),)

    id: int = _id()
    server_id: int = _big(index=True)
    channel_id: int = _big()
    system: str
    gms: list[int] = Field(sa_type=JSON)
    shares: list[tuple[int, int]] | None = Field(sa_type=JSON)  # each GM, and whom it has shared with
    tracker_id: int | None = _big()
    warned: list[str] = Field(sa_type=JSON)  # the missing permissions that the table has been told of
    ended_at: int | None = _big(index=True)
    due_at: int | None = _big(index=True)  # the next reminder or deadline
    waiting_since: int | None = _big()
    reminded: bool
    skips: int  # deadlines passed in a row
    plans: list[dict[str, Any]] | None = Field(default=None, sa_type=JSON(none_as_null=True))


class StepRow(SQLModel, table=True):
    """One accepted command, with its events and the whole fight after it.

    The key guards against a second writer, and `receipt` against an interaction that is delivered twice.
    """

    __tablename__ = "step"

    fight_id: int = _big(primary_key=True, foreign_key="fight.id", ondelete="CASCADE")
    version: int = Field(primary_key=True)
    number: int | None  # as people see it. None: its version
    kind: StepKind = Field(sa_type=AutoString)
    depth: int
    top: int
    floor: int
    author: int = _big()
    harmless: bool
    receipt: int = _big()
    at: int = _big()
    prompts: str
    format: int
    events: bytes = Field(sa_type=LargeBinary)
    snapshot: bytes | None = Field(sa_type=LargeBinary)  # None once past the undo depth

    @property
    def shown_number(self) -> int:
        return self.version if self.number is None else self.number


class ParticipantRow(SQLModel, table=True):
    """Someone whom a fight has ever named, so that finding their fights decodes no step."""

    __tablename__ = "participant"

    fight_id: int = _big(primary_key=True, foreign_key="fight.id", ondelete="CASCADE")
    user_id: int = _big(primary_key=True, index=True)


class SheetList(NamedTuple):
    """One person's characters, or their bestiary, in one server."""

    server_id: int
    owner: int
    bestiary: bool = False


class CharacterRow(SQLModel, table=True):
    """A saved character or creature."""

    __tablename__ = "character"
    __table_args__ = (UniqueConstraint("server_id", "owner", "bestiary", "system", "key", name="one_name"),)

    id: int = _id()
    server_id: int = _big()
    owner: int = _big(index=True)
    bestiary: bool
    system: str
    name: str
    key: str  # the folded name
    format: int
    sheet_json: str = Field(sa_column_kwargs={"name": "sheet"})
    revision: int  # 0: not saved yet
    fight_id: int | None = _big()  # the last fight to hold it, until its owner edits it
    arrived: str | None  # its sheet before that fight, for undo
    playing: bool  # whether that fight still has it in play
    channel_id: int | None = _big()  # where it last joined
    used: int = _big()  # orders "one's last character"

    @property
    def sheet_list(self) -> SheetList:
        return SheetList(self.server_id, self.owner, self.bestiary)

    @cached_property
    def sheet(self) -> Sheet:
        # Decoded on demand: of a whole list, most commands need one.
        sheet = codec.load_sheet(self.system, self.sheet_json, self.format)
        return replace(sheet, name=self.name)  # the GM may have renamed it for one fight


class PortraitRow(SQLModel, table=True):
    """A saved sheet's picture. No foreign key: it must stay while an import deletes and inserts its sheet."""

    __tablename__ = "portrait"

    character_id: int = _id()
    server_id: int = _big(index=True)
    owner: int = _big(index=True)
    edition: int = _big()  # new with each picture, so that a cached one is never out of date
    image: bytes = Field(sa_type=LargeBinary)


class FormRow(SQLModel, table=True):
    """What a form held, kept for a while: no button's id has room for it."""

    __tablename__ = "form"

    server_id: int = _id()
    owner: int = _id()
    digest: str = Field(primary_key=True)
    at: int = _big(index=True)
    contents: str


class SavedEffectRow(SQLModel, table=True):
    __tablename__ = "saved_effect"

    server_id: int = _id()
    owner: int = _id(index=True)  # 0: the server's
    system: str = Field(primary_key=True)
    key: str = Field(primary_key=True)  # the folded name
    format: int
    effect: str


class EncounterRow(SQLModel, table=True):
    __tablename__ = "encounter"

    server_id: int = _id()
    owner: int = _id(index=True)
    system: str = Field(primary_key=True)
    key: str = Field(primary_key=True)  # the folded name
    id: int = _big()  # new with each save, so that an old button deletes no newer encounter
    name: str
    format: int
    contents: str
    saved: int = _big()  # in microseconds


METADATA = SQLModel.metadata
