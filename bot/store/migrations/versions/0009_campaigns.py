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


def upgrade() -> None:
    _make_tables()
    connection, tables = op.get_bind(), sa.MetaData()
    tables.reflect(connection)
    channel, fight = tables.tables["channel"], tables.tables["fight"]
    latest = sa.select(fight, channel.c.house).join(channel, channel.c.fight_id == fight.c.id)
    named: Counter[tuple[int, int, str]] = Counter()
    for row in connection.execute(latest.order_by(fight.c.channel_id)).all():
        # No channel's name was stored.
        named[whose := (row.server_id, row.gms[0], row.system)] += 1
        name = _GAMES[row.system] + (f" {named[whose]}" if named[whose] > 1 else "")
        _make_campaign(connection, tables.tables, row, name)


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


def _make_campaign(connection: sa.Connection, tables: Any, latest: Any, name: str) -> None:
    fight, step, id = tables["fight"], tables["step"], secrets.randbits(62) + 1
    last_step = connection.execute(
        sa.select(step.c.snapshot, step.c.at)
        .filter_by(fight_id=latest.id)
        .order_by(step.c.version.desc())
        .limit(1)
    ).one()
    state, shared = (
        json.loads(zlib.decompress(last_step.snapshot)),
        {"server_id": latest.server_id, "system": latest.system},
    )

    def insert(table: str, **values: Any) -> None:
        connection.execute(tables[table].insert(), values)

    insert("campaign", id=id, name=name, house=state.get("house", {}), closed=False, floor=0, **shared)
    scene = {"gms": latest.gms, "warned": [], "reminded": False, "skips": 0, "ended_at": last_step.at}
    insert("fight", id=id, channel_id=id, campaign_id=id, **scene, **shared)
    insert("visit", channel_id=latest.channel_id, user_id=0, campaign_id=id, first=0, last=0)
    for gm in latest.gms:
        insert("participant", fight_id=id, user_id=gm)
    here = connection.execute(
        sa.select(fight.c.id, fight.c.gms).filter_by(channel_id=latest.channel_id, **shared)
    )
    own = [each.id for each in here if each.gms[0] == latest.gms[0]]
    connection.execute(fight.update().where(fight.c.id.in_(own)).values(campaign_id=id))

    character = tables["character"]
    for place, (member, effects) in enumerate(_party(state).items()):
        if (saved := connection.execute(sa.select(character).filter_by(id=member)).first()) is None:
            continue
        insert("member", campaign_id=id, character_id=member, owner=saved.owner, joined=place, seen=0)
        # One that several parties list is at home where it last played, and bears what waited for it in each.
        is_at_home = saved.campaign_id is None or saved.channel_id == latest.channel_id
        borne = {effect["name"]: effect for effect in (*json.loads(saved.effects), *effects)}
        values = {
            "campaign_id": id if is_at_home else saved.campaign_id,
            "effects": json.dumps([*borne.values()]),
        }
        connection.execute(character.update().filter_by(id=member).values(values))


def _party(fight: dict[str, Any]) -> dict[int, list[dict[str, Any]]]:
    """Return the characters of a stored fight's party, each with the effects that wait for it."""
    expected = {member["character"]: member.get("effects", []) for member in fight.get("party", ())}
    # An ended fight that names its party may also hold others, who played in that channel long ago.
    present = () if fight.get("ended") and expected else fight.get("combatants", ())
    left = [each for each in fight.get("bench", ()) if each.get("left_as") or not fight.get("ended")]
    return {each["character"]: [] for each in (*present, *left) if each.get("character")} | expected
