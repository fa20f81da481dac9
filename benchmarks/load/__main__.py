"""Live four-person tables, each moving about every 8 s: `python -m benchmarks.load` (Linux).

Delays are median / 99th percentile / worst.
"""

import argparse
import asyncio
import gc
import sys
import tempfile
from pathlib import Path

from benchmarks.load.run import measure


def main(tables, pictures, seconds):
    gc.disable()  # a pause in this process would be counted against the bot
    columns = {}
    for count in tables:
        for shown in pictures:
            title = f"{count:,} tables, pictures {shown}"
            print(title, file=sys.stderr)
            with tempfile.TemporaryDirectory() as folder:
                columns[title] = asyncio.run(measure(count, shown == "on", seconds, Path(folder)))
            gc.collect()
    print("| |", " | ".join(columns), "|\n|---|" + "---|" * len(columns))
    for name in columns[title]:
        print(f"| {name} |", " | ".join(str(column[name]) for column in columns.values()), "|")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, nargs="+", default=[100, 1000])
    parser.add_argument("--pictures", choices=["off", "on"], nargs="+", default=["off", "on"])
    parser.add_argument("--seconds", type=int, default=60, help="how long to measure each run")
    main(**vars(parser.parse_args()))
