"""How tall the table and a panel are on a phone: `python -m benchmarks.heights`.

Plays a first hand in the demo, in Chromium at 390 px, and gives the tallest that one player's
screen gets after any of the first moves. The demo's page imitates Discord's sizes.
"""

import asyncio
import random
import tempfile
from pathlib import Path
from unittest import mock

from tests.demo.camera import scene

NAMES = ("Maximiliana", "Bo", "Charlotte", "Dimitri", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo")
# The game, how many play, its options, and how many moves to measure.
TABLES = {
    "Oh Hell, 4 players, 7 cards": ("ohhell", 4, {"cards": 7}, 18),
    "Oh Hell, 10 players, 5 cards": ("ohhell", 10, {}, 30),
    "Oh Hell, 3 players, 17 cards": ("ohhell", 3, {"cards": 17}, 9),
    "Forty-Five, 4 players": ("fortyfive", 4, {"preset": "nova_scotia"}, 18),
}


async def tallest(night, camera, people, moves, path):
    seen = []
    for _ in range(moves):
        mover = night.whose_turn(people)
        seen.append(await camera.shoot(path, mover, night.table(), mover.panel))
        await mover.move()
    return max(t for t, _ in seen), max(p for _, p in seen), max(map(sum, seen))


async def main(path):
    print("| game | table px | panel px | together px |\n|---|---|---|---|")
    async with scene(*NAMES) as (night, everyone, camera):
        for title, (game, players, options, moves) in TABLES.items():
            people = everyone[:players]
            await night.start(game, people, **options)
            heights = await tallest(night, camera, people, moves, path)
            print("|", " | ".join(map(str, (title, *heights))), "|", flush=True)
            await everyone[0].slash("table end")  # the server's owner needs no vote


if __name__ == "__main__":
    dealer = random.Random(11)
    seeded = mock.patch(
        "bot.tables.shuffling.shuffled", lambda cards: tuple(dealer.sample(cards, len(cards)))
    )
    with seeded, tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder, "shot.png")))
