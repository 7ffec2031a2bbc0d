"""Saved effects get an owner, encounters a name for each game, and fights what undo and secrecy need."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("step", sa.Column("number", sa.Integer))
    op.add_column("fight", sa.Column("shares", sa.JSON))
    op.add_column("character", sa.Column("arrived", sa.String))
    op.drop_column("channel", "veterans")

    op.add_column("saved_effect", sa.Column("owner", sa.BigInteger, nullable=False, server_default="0"))
    _change_key("saved_effect", ["server_id", "owner", "system", "key"])
    op.create_index("ix_saved_effect_owner", "saved_effect", ["owner"])
    _change_key("encounter", ["server_id", "owner", "system", "key"])


def _change_key(table: str, columns: list[str]) -> None:
    # SQLite's keys have no name, so they are given the one that PostgreSQL chooses.
    with op.batch_alter_table(table, naming_convention={"pk": "%(table_name)s_pkey"}) as batch:
        batch.drop_constraint(f"{table}_pkey", type_="primary")
        batch.create_primary_key(f"{table}_pkey", columns)
