"""The checkup, where SimCord cannot show it: a wrong clock, and a server without the bot."""

import time

from tests.wire.process import until
from tests.wire.standin import objects
from tests.wire.test_unkind import running  # noqa: F401


async def report(standin, channel):
    asked = standin.interactions.command(objects.manager(5, "Ann"), channel, "cardnight checkup")
    await until(lambda: asked.original and "Checkup:" in asked.original.text, seconds=30)
    return [line for line in asked.original.text.splitlines() if line[:1] in ("❌", "-")]


async def test_a_checkup_finds_a_fast_clock_and_a_missing_bot(standin, running, monkeypatch):  # noqa: F811
    monkeypatch.setattr(objects, "now", lambda: time.time() - 16 * 60)
    async with running():
        clock, cure, _ = await report(standin, channel := standin.new_channel())
        assert "Clock: 96" in clock and "ahead" in clock and "NTP" in cure
        assert not standin.messages.seen_by(None, channel)

        told = "\n".join(await report(standin, standin.new_channel_without_bot()))
        assert "❌ Post a table: Discord said 403" in told and "add me" in told
