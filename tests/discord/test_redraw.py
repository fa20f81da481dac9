import asyncio

import pytest

from bot.discord.availability import Availability
from bot.discord.redraw import Redraw
from bot.tasks import Tasks


async def test_an_urgent_drawing_goes_before_those_that_can_wait_and_is_not_repeated():
    tasks, drawn = Tasks(), []

    def redraw(number):
        async def draw():
            drawn.append(number)

        return Redraw(draw, tasks, "a test", 0, Availability(tasks, draw))

    redraws = [redraw(number) for number in range(4)]
    for each in redraws:
        each.request()
    for _ in range(2):  # long enough to get in line, and no longer
        await asyncio.sleep(0)
    redraws[-1].request(at_once=True)
    await tasks.finish(seconds=60)
    assert (drawn[0], sorted(drawn)) == (3, [0, 1, 2, 3])


@pytest.mark.parametrize("passes", [0, 5], ids=["nothing to draw", "a call to make"])
async def test_a_wait_ends_with_the_drawing_that_was_asked_for_during_another(passes):
    tasks, lengths, drawn = Tasks(), [5, passes], []

    async def draw():
        for _ in range(length := lengths.pop(0)):
            await asyncio.sleep(0)
        drawn.append(length)

    redraw = Redraw(draw, tasks, "a table", 0, Availability(tasks, draw))
    redraw.request(at_once=True)
    redraw.request(at_once=True)
    await asyncio.wait_for(redraw.tried(), 1)
    assert drawn == [5, passes]
