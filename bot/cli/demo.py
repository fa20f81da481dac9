"""`cardnight demo`: the real bot, in SimCord's imitation of Discord, in a browser."""

import asyncio
import tempfile
import webbrowser
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, NamedTuple
from unittest import mock

import simcord
from simcord.backend.cdn import CDN_BASE

from bot.app import CardNight, create_bot
from bot.cli import logs
from bot.config import BadConfig, Config
from bot.ui.pictures import deck

PLAYERS = ("Guest", "Friend", "Neighbour")
POLL_SECONDS = 0.1


class Demo(NamedTuple):
    env: simcord.Env
    channel: simcord.ChannelHandle
    people: list[simcord.MemberActor]
    preview: simcord.Preview


async def run(port: int | None, browser: bool) -> None:
    logs.start("warning", None)
    async with staged(PLAYERS, port=port, pause_seconds=1) as demo:
        await demo.people[0].slash(demo.channel, "cardnight help")
        await demo.preview.refresh()
        print(f"Play at {demo.preview.url}\nNothing is kept. Press Ctrl+C to stop.", flush=True)
        if browser:
            await asyncio.to_thread(webbrowser.open, demo.preview.url)
        await keep_fresh(demo)


@asynccontextmanager
async def staged(
    names: tuple[str, ...], port: int | None, pause_seconds: float
) -> AsyncIterator[Demo]:
    """One server, one channel and a throwaway database. The first person owns the server."""
    # SimCord holds a tap until every short timer has run, which would hide the computers' moves.
    move_by_move = mock.patch("simcord.env._callback_is_parked", _is_in_the_future)
    with move_by_move, tempfile.TemporaryDirectory() as folder:
        # Built without the environment, so that a host's real database is never touched.
        config = Config.model_construct(
            database=str(Path(folder, "demo.db")),
            pause_seconds=pause_seconds,
            turn_seconds=300,
            requests_per_second=1000,
        )
        bot = create_bot(config)
        try:
            async with simcord.run(bot, settle_timeout=60, check_errors=False) as env:
                env.backend.bot_user.name = "Card Night"
                users = [env.create_user(name.lower(), global_name=name) for name in names]
                guild = env.create_guild("Card Night demo", owner=users[0])
                channel = guild.create_text_channel("card-table")
                people = [guild.add_member(user) for user in users]
                await env.settle()
                preview = env.preview(
                    channel, viewers=people, layout="channel", assets=_emojis(bot), port=port
                )
                try:
                    await preview.__aenter__()
                except (OSError, simcord.SetupError) as error:
                    raise BadConfig(
                        f"The demo cannot start ({error}): try another --port."
                    ) from None
                yield Demo(env, channel, people, preview)
        finally:
            await bot.club.db.aclose()


def _emojis(bot: CardNight) -> dict[str, tuple[str, bytes]]:
    return {
        f"{CDN_BASE}/emojis/{emoji.id}.png": (f"{face}.png", deck.emoji(face))
        for face, emoji in bot.club.press.faces.emojis.items()
    }


async def keep_fresh(demo: Demo) -> None:
    """The preview shows the bot's own edits only when it is told to.

    It would then refuse a tap made during a refresh, or on the page from just before one. Discord
    delivers those, so here they wait their turn and count as made on the latest page.
    """
    preview, act, turn = demo.preview, demo.preview._action, asyncio.Lock()

    async def patiently(page: str | None, tap: Mapping[str, Any]) -> dict[str, Any]:
        async with turn:
            return await act(page, {**tap, "published_revision": preview._get_page(page).revision})

    shown = 0
    with mock.patch.object(preview, "_action", patiently):
        while True:
            await asyncio.sleep(POLL_SECONDS)
            if len(demo.env.http_requests) != shown:
                async with turn:
                    await preview.refresh()
                    shown = len(demo.env.http_requests)


def _is_in_the_future(state: Any, timer: Any, _deadline: float) -> bool:
    return timer.when is not None and bool(timer.when > state.virtual_time)
