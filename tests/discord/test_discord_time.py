import time
from datetime import UTC, datetime

import discord
import pytest

from bot.discord.discord_time import DiscordTime


def test_a_step_of_the_hosts_clock_moves_nothing_and_earns_one_warning(monkeypatch, caplog):
    clock = DiscordTime()
    before = clock.now()
    monkeypatch.setattr(discord.utils, "utcnow", lambda: datetime.fromtimestamp(before - 3600, UTC))
    for _ in range(2):
        clock.heard(int(before), time.monotonic())
    assert clock.now() == pytest.approx(before, abs=30)
    assert caplog.text.count("seconds slow") == 1


def test_an_answer_that_was_long_on_its_way_does_not_set_the_clock_back(caplog):
    clock = DiscordTime()
    before = clock.now()
    clock.heard(int(before) - 100, asked_at=time.monotonic() - 100)
    assert clock.now() >= before and not caplog.text
