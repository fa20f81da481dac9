"""Time and size of a table picture, beside a bare table: `python -m benchmarks.pictures`.

Every picture is of a different finished trick, the fullest that a table gets. Times are the
processor's, on one thread, and include encoding.
"""

import platform
import time
from collections.abc import Callable, Iterable
from functools import partial
from statistics import median, quantiles

import PIL

from bot.ui.pictures import chart, cloth, felt, sheet
from tests.ui.pictures.examples import busy_felt, filled_sheet

PICTURES = 300


def report(what: str, drawings: Iterable[Callable[[], bytes]]) -> None:
    times, sizes = [], []
    for draw in drawings:
        start = time.process_time()
        sizes.append(len(draw()))
        times.append((time.process_time() - start) * 1000)
    p95 = quantiles(times, n=20, method="inclusive")[-1]
    print(f"| {what} | {median(times):.1f} | {p95:.1f} | {max(sizes) / 1000:.1f} |")


def main() -> None:
    print(f"Python {platform.python_version()}, Pillow {PIL.__version__}, {platform.machine()}\n")
    print("| picture | median ms | 95th percentile ms | largest kB |\n|---|---|---|---|")
    bare = cloth.bare()
    report("bare table, only encoded (baseline)", [partial(cloth.encoded, bare)] * PICTURES)
    for players in 2, 4, 6, 10:
        tables = (busy_felt(players, seed) for seed in range(PICTURES))
        report(f"table of {players}", (partial(felt.draw, table) for table in tables))
    page = filled_sheet(4, 19, winners=(0,))
    report("score sheet and race, 4 players, 19 hands", [partial(sheet.draw, page)] * 20)
    report("rating chart, 200 games", [partial(chart.rating, "Ann", range(900, 1100))] * 20)


if __name__ == "__main__":
    main()
