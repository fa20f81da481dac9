import asyncio

import pytest

from tests.store.playing import store_at
from tests.tables.sitting import sitting_at


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    file = tmp_path_factory.mktemp("empty") / "games.db"

    async def create():
        async with store_at(file):
            pass

    asyncio.run(create())
    return file


@pytest.fixture
async def sitting(tmp_path, empty_database, stack, errors):
    """In a game of Oh Hell for three, Ann deals and so Bo is first to bid."""
    stack("AS 2H 3H")
    async with sitting_at(tmp_path / "games.db", empty_database) as sitting:
        yield sitting
