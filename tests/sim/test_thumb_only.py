"""A game can ship with rules of thumb alone."""

from dataclasses import replace

import pytest

from bot.ai.computer import ThumbOnly
from bot.ai.ohhell.thumb import rule_of_thumb
from bot.catalog import GAMES


@pytest.fixture(autouse=True)
def _no_expert_and_no_coach(monkeypatch):
    plain = replace(GAMES["ohhell"], computer=ThumbOnly(rule_of_thumb), coach=None)
    monkeypatch.setitem(GAMES, "ohhell", plain)
    monkeypatch.setattr("bot.ai.expert.shipped", lambda *_: pytest.fail("weights were wanted"))


async def test_it_is_played_replayed_and_dealt_daily_with_no_hint_or_review(night):
    (ann,) = night.people(1)
    await night.start("ohhell", [ann], computers=2, rules={"cards": 2, "sequence": "down"})
    game = next(iter(night.room.tables))
    assert "Hint" not in ann.panel.labels
    await night.play([ann])
    assert "no coach" in (await ann.press(f"game.review:{game}", night.table())).text
    viewer = await ann.tap("Next", await ann.press(f"replay.open:{game}", night.table()))
    assert "Trick 1" in viewer.text and "Expert" not in viewer.text
    await ann.slash("ohhell daily")
    await night.play([ann])
    assert [len(record.deals) for record in await night.records()] == [2, 5]
