"""The tables. Times are Unix seconds, and every id is 64 bits wide, as Discord's are."""

from typing import Any

from sqlalchemy import JSON, BigInteger, Index, LargeBinary, UniqueConstraint, text
from sqlmodel import Field, SQLModel


def _big(**options: Any) -> Any:
    return Field(sa_type=BigInteger, **options)


def _id() -> Any:
    return _big(primary_key=True, sa_column_kwargs={"autoincrement": False})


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


_OPEN = text("ended_at IS NULL")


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
    plans: list[dict[str, Any]] | None = Field(sa_type=JSON)


class StepRow(SQLModel, table=True):
    """One accepted command. The key is the guard against a second writer."""

    __tablename__ = "step"

    fight_id: int = _big(primary_key=True, foreign_key="fight.id", ondelete="CASCADE")
    version: int = Field(primary_key=True)
    number: int | None  # as people see it. None: its version
    kind: str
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


class ParticipantRow(SQLModel, table=True):
    """Someone whom a fight has ever named, so that finding their fights decodes no step."""

    __tablename__ = "participant"

    fight_id: int = _big(primary_key=True, foreign_key="fight.id", ondelete="CASCADE")
    user_id: int = _big(primary_key=True, index=True)


class CharacterRow(SQLModel, table=True):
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
    sheet: str
    revision: int
    fight_id: int | None = _big()  # the last fight to hold it, until its owner edits it
    arrived: str | None  # its sheet before that fight, for undo
    playing: bool  # whether that fight still has it in play
    channel_id: int | None = _big()  # where it last joined
    used: int = _big()  # orders "one's last character"


class PortraitRow(SQLModel, table=True):
    """No foreign key: an import deletes a character and inserts it again, and its portrait must stay."""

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
    # 0: the server's
    owner: int = _big(primary_key=True, index=True, sa_column_kwargs={"autoincrement": False})
    system: str = Field(primary_key=True)
    key: str = Field(primary_key=True)  # the folded name
    format: int
    effect: str


class EncounterRow(SQLModel, table=True):
    __tablename__ = "encounter"

    server_id: int = _id()
    owner: int = _big(primary_key=True, index=True, sa_column_kwargs={"autoincrement": False})
    system: str = Field(primary_key=True)
    key: str = Field(primary_key=True)  # the folded name
    id: int = _big()  # new with each save, so that an old button deletes no newer encounter
    name: str
    format: int
    contents: str
    saved: int = _big()  # in microseconds


METADATA = SQLModel.metadata
settings, servers, channels, fights, steps, characters, forms = (
    METADATA.tables[name] for name in ("setting", "server", "channel", "fight", "step", "character", "form")
)
encounters = METADATA.tables["encounter"]
participants = METADATA.tables["participant"]
portraits = METADATA.tables["portrait"]
saved_effects = METADATA.tables["saved_effect"]
