import pytest


@pytest.fixture
async def seated(night, stack):
    """Ann deals, so Bo is first to bid. Bo has AS KS QS, and clubs are trump."""
    stack("AS 2H 3H", "AS 3S 2S KS 3H 5H QS 4H 6H 9C")
    people = night.people(3)
    await night.start("ohhell", people, cards=3)
    return people
