import asyncio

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
