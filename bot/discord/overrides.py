"""Every use of discord.py's and aiohttp's private parts. A test fails if one changes."""

from typing import Any

import aiohttp
import discord
import yarl
from discord import ui
from discord.gateway import DiscordWebSocket
from discord.http import Route

Json = dict[str, Any]


class Drawn(ui.LayoutView):
    """Components already in Discord's JSON.

    discord.py's own items cost several times as much to build, and are cycles that only the
    garbage collector can free.
    """

    def __init__(self, components: list[Json]) -> None:
        super().__init__(timeout=None)
        self._components = components
        self.stop()  # taps are routed by id, so discord.py need not remember the view

    def to_components(self) -> list[Json]:
        return self._components

    def has_components_v2(self) -> bool:
        return True


def limit_requests(client: discord.Client, seconds: float) -> None:
    """Once logged in. The limit is on each request, and not round our calls, because cancelling
    discord.py while it waits out a global rate limit leaves it waiting for ever.
    """
    if session := vars(client.http).get("_HTTPClient__session"):  # SimCord has none
        session._timeout = aiohttp.ClientTimeout(total=seconds)


def redirect(api_url: str | None, gateway_url: str | None) -> None:
    if api_url:
        Route.BASE = api_url.rstrip("/")
    if gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway_url)
