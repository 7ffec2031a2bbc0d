"""The portraits of saved characters and creatures."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "portrait",
        sa.Column("character_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("server_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("owner", sa.BigInteger, nullable=False, index=True),
        sa.Column("edition", sa.BigInteger, nullable=False),
        sa.Column("image", sa.LargeBinary, nullable=False),
    )
