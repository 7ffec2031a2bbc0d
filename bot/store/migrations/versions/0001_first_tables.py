"""The first tables."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _id() -> sa.Column[int]:
    return sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False)


def upgrade() -> None:
    op.create_table(
        "setting",
        sa.Column("key", sa.String, primary_key=True),
        sa.Column("value", sa.String, nullable=False),
    )
    op.create_table(
        "server",
        _id(),
        sa.Column("language", sa.String),
        sa.Column("gm_role", sa.BigInteger),
        sa.Column("explained", sa.JSON, nullable=False),
    )
    op.create_table(
        "channel",
        _id(),
        sa.Column("server_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("fight_id", sa.BigInteger),
        sa.Column("system", sa.String),
        sa.Column("pace", sa.String),
        sa.Column("house", sa.JSON, nullable=False),
        sa.Column("veterans", sa.JSON, nullable=False),
    )
    op.create_table(
        "fight",
        _id(),
        sa.Column("server_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("channel_id", sa.BigInteger, nullable=False),
        sa.Column("system", sa.String, nullable=False),
        sa.Column("gms", sa.JSON, nullable=False),
        sa.Column("tracker_id", sa.BigInteger),
        sa.Column("warned", sa.JSON, nullable=False),
        sa.Column("ended_at", sa.BigInteger, index=True),
        sa.Column("due_at", sa.BigInteger, index=True),
        sa.Column("waiting_since", sa.BigInteger),
        sa.Column("reminded", sa.Boolean, nullable=False),
        sa.Column("skips", sa.Integer, nullable=False),
    )
    is_open = sa.text("ended_at IS NULL")
    op.create_index(
        "one_open_fight", "fight", ["channel_id"], unique=True, sqlite_where=is_open, postgresql_where=is_open
    )
    op.create_table(
        "step",
        sa.Column("fight_id", sa.BigInteger, sa.ForeignKey("fight.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("depth", sa.Integer, nullable=False),
        sa.Column("top", sa.Integer, nullable=False),
        sa.Column("floor", sa.Integer, nullable=False),
        sa.Column("author", sa.BigInteger, nullable=False),
        sa.Column("harmless", sa.Boolean, nullable=False),
        sa.Column("receipt", sa.BigInteger, nullable=False),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("prompts", sa.String, nullable=False),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("events", sa.LargeBinary, nullable=False),
        sa.Column("snapshot", sa.LargeBinary),
    )
    op.create_table(
        "character",
        _id(),
        sa.Column("server_id", sa.BigInteger, nullable=False),
        sa.Column("owner", sa.BigInteger, nullable=False),
        sa.Column("bestiary", sa.Boolean, nullable=False),
        sa.Column("system", sa.String, nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("key", sa.String, nullable=False),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("sheet", sa.String, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("fight_id", sa.BigInteger),
        sa.Column("playing", sa.Boolean, nullable=False),
        sa.Column("channel_id", sa.BigInteger),
        sa.Column("used", sa.BigInteger, nullable=False),
        sa.UniqueConstraint("server_id", "owner", "bestiary", "system", "key", name="one_name"),
    )
