"""Export, backup, restore and copy."""

import asyncio
import shutil
from pathlib import Path

import pytest

from bot.cli import database
from tests.store.make_fixture import FOLDER
from tests.store.playing import store_at


@pytest.fixture
def exported(cardnight):
    shutil.copy(FOLDER / "0001.db", "cardnight.db")
    return cardnight("export").out


def test_every_exported_game_replays(cardnight, exported):
    answers = cardnight("replay", "--json", "-", stdin=exported.encode()).out
    assert (answers.count('"over": true'), answers.count('"over": false')) == (3, 2)


def test_a_backup_is_restored_by_putting_it_in_the_databases_place(cardnight, exported):
    assert cardnight("backup", "safe.db").code == 0
    assert "already exists" in cardnight("backup", "cardnight.db").err
    assert "cannot be written" in cardnight("backup", "no/folder.db").err

    Path("cardnight.db").unlink()
    assert "no Card Night database" in cardnight("backup", "other.db").err
    shutil.copy("safe.db", "cardnight.db")
    assert cardnight("export").out == exported


async def test_a_backup_made_during_play_is_a_game_at_one_moment(address, tmp_path, errors):
    async with store_at(address) as store:
        table = await store.play(await store.deal("ohhell", [1, 2, 3]), 5)
        backing_up = asyncio.create_task(database.backup(address, tmp_path / "safe.db"))
        while not backing_up.done() and table.state.length < 300:
            await store.play(table, 1)
        await backing_up

    async with store_at(tmp_path / "safe.db") as restored:
        found = restored.room.tables[table.id]
        assert not found.news and 6 <= found.state.length <= table.state.length
        assert (await restored.play(found)).state.match.over


def test_a_copy_is_verified_and_never_made_into_a_database_with_data(
    cardnight, exported, address, monkeypatch
):
    ran = cardnight("copy", "cardnight.db", address)
    assert "Copied and verified" in ran.out and "log: " in ran.err
    assert "already holds data" in cardnight("copy", "cardnight.db", address).err

    monkeypatch.setenv("CARDNIGHT_DATABASE", address)
    assert sorted(cardnight("export").out.splitlines()) == sorted(exported.splitlines())
    assert cardnight("rerate").out == "Ladders rebuilt: 3.\n"
