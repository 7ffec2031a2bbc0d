"""The orders that players leave for their next turn."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("fight", sa.Column("plans", sa.JSON))
