"""Who took part in each fight, and when a server removed the bot."""

import re
import zlib

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_PLAYER = re.compile(rb'"(?:owner|proxy)":(\d+)')
_fights = sa.table("fight", sa.column("id", sa.BigInteger), sa.column("gms", sa.JSON))
_steps = sa.table("step", sa.column("fight_id", sa.BigInteger), sa.column("author"), sa.column("snapshot"))


def upgrade() -> None:
    op.add_column("server", sa.Column("removed_at", sa.BigInteger))
    op.create_index("ix_character_owner", "character", ["owner"])
    participants = op.create_table(
        "participant",
        sa.Column("fight_id", sa.BigInteger, sa.ForeignKey("fight.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True, index=True),
    )
    connection = op.get_bind()
    for id, gms in connection.execute(sa.select(_fights)).all():
        people = set(gms)
        for step in connection.execute(sa.select(_steps).where(_steps.c.fight_id == id)):
            people.add(step.author)
            if step.snapshot:
                people.update(map(int, _PLAYER.findall(zlib.decompress(step.snapshot))))
        op.bulk_insert(participants, [{"fight_id": id, "user_id": user} for user in people if user])
