"""The state machine of people at a table, unseeded and long: `python -m benchmarks.people`."""

import argparse
import asyncio
import tempfile
from pathlib import Path

from tests.store.playing import store_at
from tests.tables import people_machine


async def create(file):
    async with store_at(file):
        pass


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--evenings", type=int, default=500)
    parser.add_argument("--steps", type=int, default=60)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(create(empty := Path(folder, "empty.db")))
        people_machine.run(empty, asked.evenings, asked.steps, seeded=False)
    print(f"{asked.evenings} evenings of up to {asked.steps} steps: every property held.")
