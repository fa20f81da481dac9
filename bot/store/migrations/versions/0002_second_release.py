"""All that the second release stores."""

from bot.store.migrations import clocks_0002, parties_0002, results_0002

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    results_0002.upgrade()
    clocks_0002.upgrade()
    parties_0002.upgrade()
