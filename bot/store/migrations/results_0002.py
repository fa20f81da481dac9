"""Migration 0002's part for results, seasons and daily deals."""

import sqlalchemy as sa
from alembic import op

from bot.store.migrations.rework_0002 import rework


def upgrade() -> None:
    _results()
    _seasons()
    _daily_deals()
    rework(op.get_bind())


def _results() -> None:
    for table, name, kind, default in (
        ("finishes", "places", sa.Text(), sa.text("'[]'")),
        ("finishes", "shared", sa.Boolean(), sa.false()),
        ("results", "rated_place", sa.Integer(), sa.text("0")),
        ("results", "absent", sa.Boolean(), sa.false()),
        ("forms", "latest", sa.Integer(), sa.text("0")),
    ):
        op.add_column(table, sa.Column(name, kind, nullable=False, server_default=default))
    op.create_table(
        "reratings",
        sa.Column("guild", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("season", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("since", sa.Integer(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("guild", "game", "season", "kind"),
    )


def _seasons() -> None:
    under_way = op.get_bind().execute(sa.text("SELECT * FROM seasons")).mappings().all()
    op.drop_table("seasons")
    seasons = op.create_table(
        "seasons",
        sa.Column("guild", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("number", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("name", sa.Text()),
        sa.Column("last_day", sa.Text()),
        sa.Column("ends_at", sa.BigInteger()),
        sa.PrimaryKeyConstraint("guild", "game", "number"),
    )
    op.bulk_insert(seasons, [dict(row) for row in under_way])
    op.create_table(
        "announcements",
        sa.Column("guild", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("subject", sa.Text(), nullable=False),
        sa.Column("channel", sa.BigInteger(), nullable=False),
        sa.Column("due_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("guild", "subject"),
    )
    op.create_index("announcements_by_time", "announcements", ["due_at"])


def _daily_deals() -> None:
    op.create_table(
        "expert_scores",
        sa.Column("guild", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("day", sa.Text(), nullable=False),
        sa.Column("score", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("guild", "game", "day"),
    )
