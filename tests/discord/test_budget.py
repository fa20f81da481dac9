"""The budget for Discord's global limit, on a clock that the test winds."""

import asyncio

import pytest

from bot.discord.budget import Budget, Priority


@pytest.fixture
async def clock(monkeypatch):
    """Instead of waiting, the loop jumps to its next timer."""
    loop, now = asyncio.get_running_loop(), [0.0]
    select = loop._selector.select

    def jump(timeout):
        now[0] += timeout or 0
        return select(0)

    monkeypatch.setattr(loop, "time", lambda: now[0])
    monkeypatch.setattr(loop._selector, "select", jump)
    return loop.time


async def served(budget, clock, priority, after=0):
    await asyncio.sleep(after)
    await budget.take(priority)
    return clock()


async def test_no_second_holds_more_calls_than_the_limit_and_the_first_to_ask_go_first(clock):
    budget = Budget(45)
    times = await asyncio.gather(
        *(served(budget, clock, Priority.PLAY, n / 1000) for n in range(400))
    )

    assert all(later - earlier >= 0.999 for earlier, later in zip(times, times[45:], strict=False))
    assert times == sorted(times) and times[-1] < 400 / 40


async def test_news_goes_before_a_long_line_and_chores_after_it(clock):
    budget = Budget(45)
    line = (served(budget, clock, Priority.PLAY) for _ in range(200))
    news, chore = served(budget, clock, Priority.NEWS, 1), served(budget, clock, Priority.CHORE, 1)
    *played, news_at, chore_at = await asyncio.gather(*line, news, chore)

    assert news_at < 1.1 and chore_at >= max(played)


async def test_nothing_is_served_while_discord_has_asked_for_a_rest(clock):
    budget = Budget(45)
    budget.hold(30)
    assert 30 <= await served(budget, clock, Priority.NEWS) < 31
