"""Needs CARDNIGHT_TEST_POSTGRES: the URL of a server on which tests may create databases."""

import os
import secrets
from urllib.parse import urlsplit

import pytest

from tests.wire.audit import audit
from tests.wire.people import REFUSED, Group
from tests.wire.process import Bot, until


@pytest.fixture
async def database():
    server = os.environ.get("CARDNIGHT_TEST_POSTGRES") or pytest.skip("no PostgreSQL")
    connection = await pytest.importorskip("asyncpg").connect(server)
    name = f"cardnight_{secrets.token_hex(6)}"
    await connection.execute(f"CREATE DATABASE {name}")
    yield urlsplit(server)._replace(path=f"/{name}").geturl()
    await connection.execute(f"DROP DATABASE {name} WITH (FORCE)")
    await connection.close()


async def test_of_two_processes_on_one_shard_only_the_later_writes(standin, tmp_path, database):
    async with Bot(standin, tmp_path, name="earlier", database=database):
        group = await Group(standin, size=3).sit_down(cards=2)
        await group.play(moves=2)
        who, panel, moves = await until(group.on_turn)
        async with Bot(standin, tmp_path, name="later", database=database) as bot:
            earlier, later = standin.gateway.connected
            later.deaf = True
            assert REFUSED in await group.tap(who, panel, moves[0]).answer()
            assert len((await bot.export())[group.game]["deals"][0]["moves"]) == 2

            earlier.deaf, later.deaf = True, False
            group.hear_of_restart()
            await group.play()
            assert audit(await bot.export(), [group]).clean
