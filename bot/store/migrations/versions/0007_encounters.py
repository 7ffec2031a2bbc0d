"""The encounters that GMs prepare."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "encounter",
        sa.Column("server_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("owner", sa.BigInteger, primary_key=True, autoincrement=False, index=True),
        sa.Column("key", sa.String, primary_key=True),
        sa.Column("id", sa.BigInteger, nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("system", sa.String, nullable=False),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("contents", sa.String, nullable=False),
        sa.Column("saved", sa.BigInteger, nullable=False),
    )
