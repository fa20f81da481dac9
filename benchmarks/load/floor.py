"""Driving the floor: the same calls, of the same shape and at the same rate, with no game."""

import asyncio
import itertools
import time
from typing import NamedTuple

from benchmarks.load.meter import Window, other_core
from tests.wire.process import Process
from tests.wire.standin import objects
from tests.wire.standin.server import StandIn


class Traffic(NamedTuple):
    """What the real bot sent. The counts are for one tap, besides its acknowledgement."""

    taps_a_second: float
    panels: float
    tables: float
    pictures: float
    picture_bytes: int
    panel: dict  # one of middling size
    table: dict
    emojis: dict  # which those two use


async def cpu_a_tap(traffic, channels, seconds, latency, folder):
    async with StandIn(latency, keep_bodies=False) as standin:
        standin.emojis.update(traffic.emojis)
        who, post = objects.user(2, "Ann"), standin.messages.post
        places = [
            (post(channel, traffic.panel, {}, viewer=2), post(channel, traffic.table, {}))
            for channel in (standin.new_channel() for _ in range(channels))
        ]
        addresses = standin.api_url, standin.gateway.url, standin.token
        floor = Process(standin, folder / "floor.log", "benchmarks.load.bare_bot", *addresses)
        with other_core():
            await floor.start()
        try:
            for name, message in zip(("panel", "table"), places[0], strict=True):
                await standin.interactions.tap_unchecked(who, message, f"copy {name}").answer()
            await _tap_steadily(standin, who, places, traffic, seconds=5)
            with Window(floor.pid) as window:
                taps = await _tap_steadily(standin, who, places, traffic, seconds)
            assert "Traceback" not in floor.output, floor.output
        finally:
            await floor.kill()
        calls = sum(call.at in window and call.status == 200 for call in standin.calls)
        return window.cpu_seconds / taps, calls / taps


async def _tap_steadily(standin, who, places, traffic, seconds):
    taps, start = round(seconds * traffic.taps_a_second), time.monotonic()
    for count, (panel, table) in zip(range(taps), itertools.cycle(places)):
        await asyncio.sleep(start + count / traffic.taps_a_second - time.monotonic())
        # Whole numbers of calls, which come to the right fractions over many taps.
        panels, tables = (int(n * (count + 1)) - int(n * count) for n in traffic[1:3])
        sent = int(traffic.tables * count)
        share = traffic.pictures / traffic.tables
        pictures = int(share * (sent + tables)) - int(share * sent)
        order = f"move {panels} {tables} {pictures} {traffic.picture_bytes} {table.id}"
        standin.interactions.tap_unchecked(who, panel, order)
    return taps
