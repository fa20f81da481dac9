"""Makes the pictures in the README: `python -m docs.screenshots [FOLDER]`.

Plays in the demo and photographs SimCord's preview, at a phone's width and a desktop's. Needs the
`bench` extra, and Chromium on the path.
"""

import asyncio
import io
import random
import shutil
import sys
from pathlib import Path
from unittest import mock

from PIL import Image
from playwright.async_api import BrowserType

from bot.cli.demo import staged
from tests.sim.night import Night, Player

PHONE, DESKTOP = (390, 1400), (1000, 1400)
GAP = 24


class Camera:
    def __init__(self, demo):
        self.demo = demo
        self.night = Night(demo.env, None, demo.channel)
        self.people = [Player(self.night, actor, demo.channel) for actor in demo.people]

    async def shoot(self, message, size=PHONE, viewer=0):
        capture = await self.demo.preview.screenshot(
            viewer=self.demo.people[viewer],
            target=message.id,
            viewport=size,
            layout="message",
            allow_incomplete=True,
        )
        return Image.open(io.BytesIO(capture.png)).convert("RGB")

    async def play_until(self, cards_in_trick, hand):
        """To the first person's turn, late enough for there to be something to see."""

        def ready():
            text = self.people[0].panel.text
            trick = next((line for line in text.splitlines() if line.startswith("**Trick")), "")
            return (
                self.people[0].on_turn
                and trick.count("·") >= cards_in_trick - 1
                and "Last trick" in text
                and f"Hand {hand}" in text
            )

        await self.play(ready)

    async def play(self, until):
        """As the rule-of-thumb player would, so that the scores look like a real game's."""
        while not until() and (person := self.night.whose_turn(self.people)):
            position = next(iter(self.night.room.tables.values())).position
            view = position.dealt.view(position.seat_of(person.id))
            await person.move(position.game.computer.rule_of_thumb(view))


def side_by_side(pictures):
    width = sum(picture.width + GAP for picture in pictures) + GAP
    page = Image.new(
        "RGB", (width, max(p.height for p in pictures) + 2 * GAP), pictures[0].getpixel((1, 1))
    )
    left = GAP
    for picture in pictures:
        page.paste(picture, (left, GAP))
        left += picture.width + GAP
    return page.quantize(256, dither=Image.Dither.NONE)


def using_system_chromium():
    launch = BrowserType.launch
    return mock.patch.object(
        BrowserType, "launch", lambda self: launch(self, executable_path=shutil.which("chromium"))
    )


async def photograph(folder):
    async with staged(("Ann", "Bo", "Cy"), port=None, pause_seconds=0) as demo:
        camera = Camera(demo)
        night, ann = camera.night, camera.people[0]
        await night.start("ohhell", camera.people, computers=1, cards=7, rules={"sequence": "down"})
        await camera.play_until(2, hand=2)
        playing = [await camera.shoot(night.table()), await camera.shoot(ann.panel)]
        await camera.play(lambda: False)
        side_by_side([*playing, await camera.shoot(night.table())]).save(folder / "ohhell.png")

        await night.start("fortyfive", camera.people, preset="nova_scotia")
        await camera.play(lambda: any(move.startswith("discard") for move in ann.moves()))
        discarding = await camera.shoot(ann.panel)
        await camera.play_until(2, hand="")
        side_by_side([await camera.shoot(night.table(), DESKTOP), discarding]).save(
            folder / "fortyfive.png"
        )


if __name__ == "__main__":
    dealer = random.Random(11)
    seeded = mock.patch(
        "bot.tables.shuffling.shuffled", lambda cards: tuple(dealer.sample(cards, len(cards)))
    )
    with seeded, using_system_chromium():
        asyncio.run(
            photograph(Path(sys.argv[1] if sys.argv[1:] else Path(__file__).with_name("pictures")))
        )
