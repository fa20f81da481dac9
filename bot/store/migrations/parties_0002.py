"""Migration 0002's part for parties."""

import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
    op.create_table(
        "parties",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("guild", sa.BigInteger(), nullable=False),
        sa.Column("channel", sa.BigInteger()),
        sa.Column("keeper", sa.Text(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("posted", sa.Text(), nullable=False),
    )
    op.create_index("parties_by_channel", "parties", ["channel"], unique=True)
    counts = ("season", "place", "entrants", "rounds", "half_points", "margin")
    op.create_table(
        "party_results",
        sa.Column("party_id", sa.Text(), primary_key=True),
        sa.Column("person", sa.BigInteger(), primary_key=True, autoincrement=False),
        sa.Column("guild", sa.BigInteger(), nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("finished_at", sa.BigInteger(), nullable=False),
        *(sa.Column(name, sa.Integer(), nullable=False) for name in counts),
    )
    op.create_index("party_results_by_season", "party_results", ["guild", "game", "season"])
    op.create_index("party_results_by_person", "party_results", ["person"])
