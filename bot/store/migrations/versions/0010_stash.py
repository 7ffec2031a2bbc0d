"""A campaign's party has a stash."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("campaign", sa.Column("stash_json", sa.String, nullable=False, server_default=""))
