"""A campaign remembers who goes first between tied members."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("member", sa.Column("ahead_of", sa.JSON, nullable=True))
