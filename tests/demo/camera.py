"""Scenes scripted through the demo's server, and photographed in Chromium.

async with scene("Ann", "Bo") as (night, (ann, bo), camera):
    await night.start("ohhell", [ann, bo], computers=2, cards=7)
    heights = await camera.shoot("turn.png", ann, night.table(), ann.panel)
"""

import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

from bot.demo.server import simulated
from bot.demo.web import serving
from tests.sim.night import Night, Player

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PHONE, DESKTOP = {"width": 390, "height": 844}, {"width": 1000, "height": 800}
OFFLINE = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]


@asynccontextmanager
async def browsing(size=PHONE, scale=1):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)
        try:
            yield await browser.new_page(viewport=size, device_scale_factor=scale)
        finally:
            await browser.close()


class Camera:
    def __init__(self, page, address):
        self.page, self.address = page, address

    async def open(self, player, size=PHONE):
        """The page as that player sees it, in their channel. `page` can then be clicked."""
        await self.page.set_viewport_size(size)
        await self.page.goto(f"{self.address}?person={player.id}&channel={player.channel.id}")
        await self.page.wait_for_selector("body[data-showing]")
        await self.page.evaluate("document.fonts.ready.then(() => {})")

    async def shoot(self, path, player, *messages, size=PHONE):
        """Those messages alone, whole, giving their heights in pixels; or else the whole screen."""
        await self.open(player, size)
        if not messages:
            await self.page.screenshot(path=path)
            return []
        wanted = [f"#message-{message.id}" for message in messages]
        await self.page.add_style_tag(
            content=f"header, #composer, article:not({', '.join(wanted)}) {{ display: none }}"
            "body { height: auto }"
        )
        await self.page.locator("#messages").screenshot(path=path)
        return [round((await self.page.locator(each).bounding_box())["height"]) for each in wanted]


@asynccontextmanager
async def scene(*names, scale=1, **settings):
    """`settings` are configuration keys. The clock moves only by `night.wait`."""
    async with (
        simulated(names, **{"pause_seconds": 0} | settings) as server,
        serving(server) as address,
        browsing(scale=scale) as page,
    ):
        night = Night(server.env, None, server.channel)
        players = [Player(night, actor, server.channel) for actor in server.people]
        yield night, players, Camera(page, address)
