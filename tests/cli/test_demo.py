"""`cardnight demo`."""

import aiohttp

from bot.cli.demo import staged
from tests.sim.night import Night, Player


async def test_the_demo_serves_a_page_on_loopback_and_leaves_a_hosts_database_alone(
    tmp_path, monkeypatch, errors
):
    monkeypatch.setenv("CARDNIGHT_DATABASE", str(tmp_path / "real.db"))
    async with staged(("You",), port=None, pause_seconds=0) as demo:
        assert demo.preview.url.startswith("http://127.0.0.1:")
        async with aiohttp.ClientSession() as session, session.get(demo.preview.url) as page:
            assert page.status == 200

        night = Night(demo.env, None, demo.channel)
        you = Player(night, demo.people[0], demo.channel)
        await night.start("ohhell", [you], computers=2, cards=1)
        await night.play([you])
        assert "Rematch" in night.table().labels
    assert not (tmp_path / "real.db").exists()
