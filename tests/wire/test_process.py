"""Starting, stopping and dying."""

import asyncio
import random
import socket
import sqlite3
from contextlib import closing

from tests.wire.audit import audit
from tests.wire.crowd import Crowd
from tests.wire.people import Group
from tests.wire.process import Bot, until
from tests.wire.standin.faults import Fault, unavailable


async def test_a_rejected_token_is_one_plain_sentence(standin, tmp_path):
    told = await Bot(standin, tmp_path, token="not.the.secret").refusal()
    assert "token" in told
    assert [call.status for call in standin.calls] == [401]


async def test_a_bot_that_has_nearly_spent_the_days_logins_does_not_connect(standin, tmp_path):
    standin.logins_left = 20
    assert "again in 10 minutes" in await Bot(standin, tmp_path).refusal()
    assert standin.gateway.identifies == 0


async def test_discord_failing_after_the_login_is_one_plain_sentence(standin, tmp_path):
    standin.faults.append(Fault(unavailable, lambda call: call.route == "/gateway/bot"))
    assert "cannot be reached" in await Bot(standin, tmp_path).refusal()


async def test_no_network_is_one_plain_sentence(standin, tmp_path):
    with socket.socket() as deaf:  # holds a port, and never listens on it
        deaf.bind(("127.0.0.1", 0))
        nowhere = f"http://127.0.0.1:{deaf.getsockname()[1]}/api/v10"
        told = await Bot(standin, tmp_path, api_url=nowhere).refusal()
    assert "Discord" in told


async def test_sigterm_finishes_the_move_under_way(standin, tmp_path):
    async with Bot(standin, tmp_path) as bot:
        group = await Group(standin, size=3).sit_down(cards=2)
        await until(group.on_turn)
        with closing(sqlite3.connect(bot.settings["database"])) as database:
            database.execute("BEGIN IMMEDIATE")  # holds the move's commit up
            moving = asyncio.create_task(group.play(moves=1))
            await until(lambda: group.taps and group.taps[0].interaction.acknowledged_at)
            bot.terminate()
            await asyncio.sleep(0.2)
        assert await bot.exit_code() == 0
        await moving
        (tap,) = group.taps
        assert (await bot.export())[group.game]["deals"][0]["moves"] == [f"{tap.seat} {tap.move}"]
        assert group.on_turn()
        assert "Traceback" not in bot.output


async def test_sigkill_loses_no_move_and_makes_none_twice(standin, tmp_path):
    short = [("ohhell start", {"cards": 2})]
    async with Bot(standin, tmp_path) as bot, Crowd(standin, tables=4, games=short) as crowd:
        for _ in range(3):
            enough = crowd.moves + random.randint(1, 20)
            await until(lambda: crowd.moves >= enough)  # noqa: B023
            await bot.kill()
            await bot.start()
            crowd.hear_of_restart()
        await crowd.finish(seconds=60)
        assert audit(await bot.export(), crowd.groups).clean
