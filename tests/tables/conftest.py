import pytest

from tests.tables.sitting import sitting_at


@pytest.fixture
async def sitting(tmp_path, stack, errors):
    """In a game of Oh Hell for three, Ann deals and so Bo is first to bid."""
    stack("AS 2H 3H")
    async with sitting_at(tmp_path / "games.db") as sitting:
        yield sitting
