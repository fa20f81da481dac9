"""Part of migration 0002: clocks that outlast a restart."""

import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
    op.create_table(
        "clocks",
        sa.Column("game_id", sa.Text(), primary_key=True),
        sa.Column("keeper", sa.Text(), nullable=False),
        sa.Column("turns", sa.Text(), nullable=False),
        sa.Column("as_of", sa.Double(), nullable=False),
    )
    op.create_table(
        "keepers",
        sa.Column("keeper", sa.Text(), primary_key=True),
        sa.Column("alive_at", sa.Double(), nullable=False),
    )
