"""The demo as a visitor with a phone finds it."""

import asyncio

import pytest
from playwright.async_api import expect

from bot.demo.server import simulated
from bot.demo.web import serving
from tests.demo.camera import CHROMIUM, browsing

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="there is no Chromium on the path")

WATCH_IMAGES = """new MutationObserver(() => {
  for (const image of document.images) {
    if (image.complete && !image.naturalWidth) console.error(`broken: ${image.src}`);
  }
}).observe(document, {subtree: true, childList: true, attributes: true});
addEventListener("error", (event) => console.error(`failed: ${event.target.src}`), true);"""
WAIT = {"timeout": 30_000}


async def test_a_whole_hand_is_played_on_a_phone_with_nothing_broken(errors, shuffle):
    async with (
        simulated(("Ann",), pause_seconds=0.05) as server,
        serving(server) as address,
        browsing() as page,
    ):
        clock, began, faults = asyncio.create_task(server.run_clock()), server.env.now(), []
        page.on("requestfailed", lambda request: faults.append(request.url))
        page.on("pageerror", faults.append)
        page.on("console", lambda line: line.type == "error" and faults.append(line.text))
        await page.add_init_script(WATCH_IMAGES)
        await page.goto(address)
        await page.wait_for_selector("body[data-showing]")

        await page.get_by_label("Message").press_sequentially("/oh sta")
        await page.get_by_role("option", name="/ohhell start").click()
        await page.locator("[name=cards]").fill("1")
        await page.get_by_label("Send").click()
        for _ in range(2):
            await page.get_by_role("button", name="Add computer").click()
        await page.get_by_role("button", name="Deal", exact=True).click()

        move = page.locator("article:has-text('Your turn') [data-id^='move:']:enabled").first
        over = page.get_by_role("button", name="Rematch").first
        await expect(move).to_be_in_viewport(ratio=1, **WAIT)
        assert (
            await page.locator(".gallery img").count() and await page.locator("img.emoji").count()
        )
        while not await over.count():
            tapped = await move.get_attribute("data-id")
            await page.locator(f"[data-id='{tapped}']").click()
            await expect(page.locator(f"[data-id='{tapped}']:enabled")).to_have_count(0, **WAIT)
            await expect(move.or_(over).first).to_be_visible(**WAIT)

        clock.cancel()
        await asyncio.wait([clock])
        assert await page.locator(".failed").count() == 0
        assert faults == []
        assert (server.env.now() - began).total_seconds() > 0.5
