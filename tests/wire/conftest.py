import pytest

from tests.wire.standin.limits import Limits
from tests.wire.standin.server import StandIn


@pytest.fixture
async def standin():
    async with StandIn(limits=Limits.for_fast_play()) as running:
        yield running
