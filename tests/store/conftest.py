import pytest

from tests.store.playing import store_at


@pytest.fixture
async def store(address, shuffle, errors):
    async with store_at(address) as store:
        yield store
