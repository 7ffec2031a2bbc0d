"""Campaigns and sheets' histories. Each channel's latest fight gives a campaign its GMs, party and rules."""

import json
import secrets
import zlib
from collections import Counter
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

_GAMES = {"hunter": "Hunter", "resolution": "Résolution"}

Party = dict[int, list[Any]]  # each character, and the effects that wait for it


def upgrade() -> None:
    _make_tables()
    campaigns = _Campaigns(op.get_bind())
    channel, fight = campaigns.tables["channel"], campaigns.tables["fight"]
    latest = sa.select(fight).join(channel, channel.c.fight_id == fight.c.id).order_by(fight.c.channel_id)
    for last in campaigns.connection.execute(latest).all():
        state = campaigns.state_of(last)
        party = _party(state)
        # Anyone could open a fight, and so be handed the party. It stays with the GMs whom it played for.
        if usual := campaigns.usual_table(last, state):
            campaigns.make(usual, campaigns.state_of(usual), party, arrival=0)
        campaigns.make(last, state, {} if usual else party, arrival=1)


def _id(name: str, *constraints: Any, **options: Any) -> sa.Column[int]:
    return sa.Column(name, sa.BigInteger, *constraints, nullable=False, autoincrement=False, **options)


def _campaign_id(**options: Any) -> sa.Column[int]:
    return _id("campaign_id", sa.ForeignKey("campaign.id", ondelete="CASCADE"), primary_key=True, **options)


def _make_tables() -> None:
    op.create_table(
        "campaign",
        _id("id", primary_key=True),
        _id("server_id", index=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("system", sa.String, nullable=False),
        sa.Column("house", sa.JSON, nullable=False),
        sa.Column("closed", sa.Boolean, nullable=False),
        sa.Column("floor", sa.Integer, nullable=False),
        sa.Column("made_for", sa.BigInteger),
    )
    op.create_table(
        "visit",
        _id("channel_id", primary_key=True),
        _id("user_id", primary_key=True),
        _campaign_id(index=True),
        _id("first"),
        _id("last"),
    )
    op.create_table(
        "member",
        _campaign_id(),
        _id("character_id", primary_key=True, index=True),
        _id("owner", index=True),
        _id("joined"),
        sa.Column("seen", sa.Integer, nullable=False),
        sa.Column("left_as", sa.String),
    )
    op.create_table("ban", _campaign_id(), _id("user_id", primary_key=True, index=True))
    op.create_table(
        "sheet_change",
        _id("character_id", primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        _id("server_id", index=True),
        _id("owner", index=True),
        _id("author", index=True),
        sa.Column("kind", sa.String, nullable=False),
        _id("at"),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("before", sa.String, nullable=False),
        sa.Column("effects", sa.JSON, nullable=False),
    )
    op.add_column("fight", sa.Column("campaign_id", sa.BigInteger))
    op.create_index("fights_of_a_campaign", "fight", ["campaign_id", "ended_at"])
    op.add_column("character", sa.Column("changes", sa.Integer, nullable=False, server_default="0"))
    op.add_column("character", sa.Column("effects", sa.String, nullable=False, server_default="[]"))
    op.add_column("character", sa.Column("campaign_id", sa.BigInteger))
    op.create_index("ix_character_campaign_id", "character", ["campaign_id"])


class _Campaigns:
    def __init__(self, connection: sa.Connection) -> None:
        schema = sa.MetaData()
        schema.reflect(connection)
        self.connection, self.tables = connection, schema.tables
        self._named: Counter[tuple[int, int, str]] = Counter()

    def _insert(self, table: str, **values: Any) -> None:
        self.connection.execute(self.tables[table].insert(), values)

    def state_of(self, fight: Any) -> Any:
        step = self.tables["step"]
        steps = sa.select(step.c.snapshot).filter_by(fight_id=fight.id).order_by(step.c.version.desc())
        return json.loads(zlib.decompress(self.connection.execute(steps.limit(1)).scalar_one()))

    def _fights_like(self, last: Any) -> sa.Select[Any]:
        here = {"server_id": last.server_id, "channel_id": last.channel_id, "system": last.system}
        return sa.select(self.tables["fight"]).filter_by(**here)

    def usual_table(self, last: Any, state: Any) -> Any:
        """Return the party's own last fight, if none of it came to this one and it had other GMs."""
        if any(each.get("character") for each in state.get("combatants", ())):
            return None
        fight, character, participant = (self.tables[name] for name in ("fight", "character", "participant"))
        owners = sa.select(character.c.owner).where(
            character.c.id.in_(_party(state)), character.c.owner.not_in(last.gms)
        )
        played = sa.select(participant.c.fight_id).where(participant.c.user_id.in_(owners))
        earlier = self._fights_like(last).where(fight.c.id != last.id, fight.c.id.in_(played))
        found = self.connection.execute(earlier.order_by(fight.c.ended_at.desc())).first()
        return found if found and not set(found.gms) & set(last.gms) else None

    def make(self, last: Any, state: Any, party: Party, arrival: int) -> None:
        """Make a campaign of a fight. `arrival` orders those of one channel."""
        id, fight = secrets.randbits(62) + 1, self.tables["fight"]
        self._named[whose := (last.server_id, last.gms[0], last.system)] += 1  # no channel's name was stored
        name = _GAMES[last.system] + (f" {self._named[whose]}" if self._named[whose] > 1 else "")
        both = {"id": id, "server_id": last.server_id, "system": last.system}
        self._insert("campaign", name=name, house=state.get("house", {}), closed=False, floor=0, **both)
        scene = {"gms": last.gms, "warned": [], "reminded": False, "skips": 0, "ended_at": 0}
        self._insert("fight", channel_id=id, campaign_id=id, **scene, **both)
        self._insert(
            "visit", channel_id=last.channel_id, user_id=0, campaign_id=id, first=arrival, last=arrival
        )
        for gm in last.gms:
            self._insert("participant", fight_id=id, user_id=gm)
        own = [
            each.id for each in self.connection.execute(self._fights_like(last)) if each.gms[0] == last.gms[0]
        ]
        self.connection.execute(fight.update().where(fight.c.id.in_(own)).values(campaign_id=id))
        for place, (member, effects) in enumerate(party.items()):
            self._enlist(id, last.channel_id, place, member, effects)

    def _enlist(self, campaign: int, channel: int, place: int, id: int, effects: list[Any]) -> None:
        character = self.tables["character"]
        if (saved := self.connection.execute(sa.select(character).filter_by(id=id)).first()) is None:
            return
        self._insert("member", campaign_id=campaign, character_id=id, owner=saved.owner, joined=place, seen=0)
        # One that several parties list is at home where it last played, and bears what waited for it in each.
        home = campaign if saved.campaign_id is None or saved.channel_id == channel else saved.campaign_id
        borne = {effect["name"]: effect for effect in (*json.loads(saved.effects), *effects)}
        values = {"campaign_id": home, "effects": json.dumps([*borne.values()])}
        self.connection.execute(character.update().filter_by(id=id).values(values))


def _party(fight: dict[str, Any]) -> Party:
    """Read the party of a stored fight."""
    expected = {member["character"]: member.get("effects", []) for member in fight.get("party", ())}
    # An ended fight that names its party may also hold others, who played in that channel long ago.
    present = () if fight.get("ended") and expected else fight.get("combatants", ())
    left = [each for each in fight.get("bench", ()) if each.get("left_as") or not fight.get("ended")]
    return {each["character"]: [] for each in (*present, *left) if each.get("character")} | expected
