"""The effects that a server keeps."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "saved_effect",
        sa.Column("server_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("system", sa.String, primary_key=True),
        sa.Column("key", sa.String, primary_key=True),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("effect", sa.String, nullable=False),
    )
