"""A database file that is deleted, locked, out of room or restored under a running bot."""

import asyncio
import json
import shutil
import socket
import sqlite3
from contextlib import aclosing, closing
from pathlib import Path

import aiohttp
import pytest
from sqlalchemy import event, select

from bot import monitor
from bot.cli.database import backup
from bot.store import migrate
from bot.store.database import Database
from bot.store.schema import games, servers
from tests.store.playing import store_at


async def started(address):
    db = Database(str(address))
    await migrate.migrate(db)
    await db.watch_file()
    return db


async def rewound(address):
    async with aclosing(await started(address)) as db:
        rows = await db.rows(select(games.c.posted).where(games.c.live))
    return [json.loads(posted).get("rewound", False) for (posted,) in rows]


@pytest.mark.parametrize("deleted", ["games.db", "games.db-wal", "games.db*"])
async def test_moves_are_refused_once_the_file_is_deleted_and_the_games_are_rescued(
    night, tmp_path, errors, deleted
):
    people = night.people(3)
    await night.start("ohhell", people, cards=2)
    await night.whose_turn(people).move()
    before, mover = await night.logged(), night.whose_turn(people)
    for part in tmp_path.glob(deleted):
        part.unlink()

    await mover.move()
    assert mover.on_turn and "database" in mover.panel.text
    assert not await night.db.writable()
    assert "games.db.rescued" in errors.pop()

    await night.db.aclose()
    for part in ("games.db-wal", "games.db-shm"):
        (tmp_path / part).unlink(missing_ok=True)
    (tmp_path / "games.db.rescued").replace(tmp_path / "games.db")
    await night.restart()
    assert await night.logged() == before
    await mover.move()
    assert len(await night.logged()) == len(before) + 1


async def test_a_file_that_is_moved_away_and_back_is_used_again(tmp_path, errors):
    async with aclosing(await started(file := tmp_path / "games.db")) as db:
        file.rename(tmp_path / "away")
        assert not await db.writable() and not file.exists() and errors.pop()
        (tmp_path / "away").rename(file)
        assert await db.writable()


async def test_health_is_bad_while_another_program_has_the_file_locked(night, monkeypatch):
    monkeypatch.setattr(monitor, "DATABASE_SECONDS", 0.2)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    async def health():
        async with aiohttp.request("GET", f"http://127.0.0.1:{port}/health") as answer:
            return answer.status, (await answer.json())["database"]

    async with monitor.serving(night.env.bot, night.db, "127.0.0.1", port):
        with closing(sqlite3.connect(night.db.file)) as other:
            other.execute("BEGIN IMMEDIATE")
            assert await health() == (503, False)
        monkeypatch.setattr(monitor, "DATABASE_SECONDS", 10)
        assert (await health())[1]


async def test_the_check_of_health_reaches_the_disk_and_leaves_nothing(tmp_path):
    async with aclosing(await started(tmp_path / "games.db")) as db:
        sizes = []
        for _ in range(3):
            assert await db.writable()
            sizes.append((tmp_path / "games.db-wal").stat().st_size)
        assert sizes[0] < sizes[1] < sizes[2] and not await db.rows(select(servers))


async def test_a_database_that_can_only_be_read_is_not_healthy(address):
    async with aclosing(await started(address)) as db:
        assert await db.writable()
        only_read = "PRAGMA query_only = 1" if db.file else "SET TRANSACTION READ ONLY"
        event.listen(db.engine.sync_engine, "begin", lambda on: on.exec_driver_sql(only_read))
        assert await db.rows(select(servers)) == [] and not await db.writable()


async def test_a_backup_knows_that_it_is_one_wherever_it_is_restored(address, tmp_path):
    async with store_at(address) as store:
        await store.deal("ohhell", [1, 2, 3])
    await backup(address, tmp_path / "safe.db")
    assert await rewound(address) == [False]
    assert await rewound(tmp_path / "safe.db") == [True]


async def test_an_older_copy_made_by_hand_is_noticed_in_the_files_place(tmp_path):
    async with store_at(file := tmp_path / "games.db") as store:
        await store.deal("ohhell", [1, 2, 3])
    shutil.copy(file, tmp_path / "old")
    async with aclosing(await started(file)) as db:
        await db.writable()
    assert await rewound(file) == [False]

    await asyncio.to_thread(Path.replace, tmp_path / "old", file)
    assert await rewound(file) == [True]


async def test_after_a_restore_one_table_is_live_and_a_later_result_is_kept(
    night, tmp_path, monkeypatch
):
    people = night.people(3)
    await night.start("ohhell", people, cards=2)
    await backup(str(night.db.file), tmp_path / "safe.db")
    first = night.table().id
    await night.play(people, until=lambda: night.table().id != first)
    (result,) = (each for each in night.public() if each.id == first)

    monkeypatch.setenv("CARDNIGHT_DATABASE", str(tmp_path / "safe.db"))
    await night.restart()

    texts = {each.id: each.text for each in night.public()}
    assert texts[first] == result.text and any("backup" in text for text in texts.values())
    assert [each.id for each in night.public() if "My hand" in each.labels] == [night.table().id]
    assert await night.logged() == []
