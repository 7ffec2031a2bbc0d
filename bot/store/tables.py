"""The tables. Times are Unix seconds, and every id is 64 bits wide, as Discord's are."""

from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeAlias

from msgspec.structs import replace
from sqlalchemy import JSON, BigInteger, Index, LargeBinary, UniqueConstraint, text
from sqlmodel import AutoString, Field, SQLModel

from bot.store import codec
from rules.sheets.effect import Effect
from rules.sheets.sheet import Sheet

# play: a command. sync: saved characters read again. note: logged, but outside the undo history.
StepKind: TypeAlias = Literal["play", "sync", "undo", "redo", "note"]

# edit: someone wrote on the sheet. play: a command changed it. fight: all that a fight has done to it.
ChangeKind: TypeAlias = Literal["edit", "play", "fight"]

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
    """A channel's latest fight, and the choices that a new campaign starts from."""

    __tablename__ = "channel"

    id: int = _id()
    server_id: int = _big(index=True)
    fight_id: int | None = _big()  # its latest
    system: str | None = None
    pace: str | None = None
    house: dict[str, Any] = Field(sa_type=JSON)  # by game


class FightRow(SQLModel, table=True):
    """What an undo must not rewind. The fight itself is in its steps.

    A campaign's scene is stored as an ended fight, whose `id` and `channel_id` are the campaign's id.
    """

    __tablename__ = "fight"
    # Its migration gives PostgreSQL the same condition. Naming that dialect here would load it.
    __table_args__ = (
        Index("one_open_fight", "channel_id", unique=True, sqlite_where=_OPEN),
        Index("fights_of_a_campaign", "campaign_id", "ended_at"),
    )

    id: int = _id()
    server_id: int = _big(index=True)
    channel_id: int = _big()
    campaign_id: int | None = _big()  # None: it was over before there were any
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


class CampaignRow(SQLModel, table=True):
    """A group that lasts. Its GMs are those of its scene."""

    __tablename__ = "campaign"

    id: int = _id()
    server_id: int = _big(index=True)
    name: str
    system: str
    house: dict[str, Any] = Field(sa_type=JSON)
    closed: bool = False  # to newcomers
    floor: int = 0  # the scene's depth as a fight last ended: undo takes that end back before going deeper
    made_for: int | None = _big(default=None)  # the fight that made it unasked, until it has another
    stash_json: str = ""


class VisitRow(SQLModel, table=True):
    """A campaign plays in a channel. With a user, when that GM last chose it there."""

    __tablename__ = "visit"

    channel_id: int = _id()
    user_id: int = _id()  # 0: anyone
    campaign_id: int = _big(primary_key=True, index=True, foreign_key="campaign.id", ondelete="CASCADE")
    first: int = _big()  # in microseconds
    last: int = _big()


class MemberRow(SQLModel, table=True):
    """One of a party. It is away while its character is in another campaign."""

    __tablename__ = "member"

    campaign_id: int = _big(primary_key=True, foreign_key="campaign.id", ondelete="CASCADE")
    character_id: int = _id(index=True)
    owner: int = _big(index=True)
    joined: int = _big()  # in microseconds
    seen: int  # how many of its sheet's changes the GMs know of
    left_as: str | None = None  # its status as it left the party, which remembers it in case it comes back
    # The characters that it goes before on a tie.
    ahead_of: list[int] | None = Field(default=None, sa_type=JSON)


class BanRow(SQLModel, table=True):
    """Someone whom a campaign keeps out."""

    __tablename__ = "ban"

    campaign_id: int = _big(primary_key=True, foreign_key="campaign.id", ondelete="CASCADE")
    user_id: int = _id(index=True)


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
    changes: int = 0  # how many its sheet has had
    campaign_id: int | None = _big(default=None, index=True)
    effects_json: str = Field("[]", sa_column_kwargs={"name": "effects"})  # that it bears between fights
    fight_id: int | None = _big()  # the last fight, or scene, that it entered
    arrived: str | None  # how it was just before, for undo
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

    @property
    def effects(self) -> tuple[Effect, ...]:
        return codec.load_effects(self.effects_json, self.format)


class ChangeRow(SQLModel, table=True):
    """One change to a saved sheet, with the sheet that it replaced."""

    __tablename__ = "sheet_change"

    character_id: int = _id()
    number: int = Field(primary_key=True)
    server_id: int = _big(index=True)
    owner: int = _big(index=True)
    author: int = _big(index=True)  # 0: nobody, or someone erased
    kind: ChangeKind = Field(sa_type=AutoString)
    at: int = _big()
    format: int
    before: str
    effects: list[str] = Field(sa_type=JSON)  # the names of those that it bore until then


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
