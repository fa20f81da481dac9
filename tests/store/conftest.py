import pytest

from tests.store.playing import club_at


@pytest.fixture
async def club(address, shuffle, errors):
    async with club_at(address) as club:
        yield club
