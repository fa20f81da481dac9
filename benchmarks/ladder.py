"""How long leaderboards and statistics take as a server's games pile up.

    python -m benchmarks.ladder [GAMES ...]

Each game is four of 2,000 people playing 19 hands with made-up bids; a few regulars play far more
than the rest. The baseline counts the same leaderboard from the results, with no running totals.
"""

import asyncio
import statistics
import sys
import tempfile
import time
from collections import Counter, defaultdict
from random import Random

from sqlalchemy import func, select

from bot.catalog import GAMES
from bot.games.ohhell.scoring import points
from bot.games.rules import Line
from bot.model.results import Result
from bot.model.setup import Person
from bot.store import schema, tallies
from bot.store.boards import Order
from bot.store.ratings import Form, after_game
from bot.store.sheets import Hand
from bot.ui import reports
from bot.ui.drawing import Pictures
from tests.store.playing import GUILD, NEW_YEAR, store_at

GAME, PEOPLE, REPEATS, BATCH = GAMES["ohhell"], range(1, 2001), 20, 2000
LADDER = {"guild": GUILD, "game": GAME.key}


def made_up_sheet(random):
    sheet, totals = [], (0,) * 4
    for size in GAME.options.read({}).hand_sizes(4):
        won = Counter(random.choices(range(4), k=size))
        bids = [max(0, won[seat] + random.choice((-1, 0, 0, 1))) for seat in range(4)]
        lines = [
            Line(b, won[s], won[s], b == won[s], points("basic", b, won[s]))
            for s, b in enumerate(bids)
        ]
        totals = tuple(total + line.points for total, line in zip(totals, lines, strict=True))
        sheet.append(Hand(tuple(lines), totals))
    return sheet


def made_up_results(random, scores):
    people = set()
    while len(people) < 4:
        people.add(int(len(PEOPLE) ** random.random()))
    places = [1 + sum(other > score for other in scores) for score in scores]
    return [
        Result(s, who, s, scores[s], places[s], places[s] == 1, False)
        for s, who in enumerate(people)
    ]


async def fill(db, games):
    """The rows that finishing so many games leaves, by the store's own arithmetic but in bulk."""
    random, forms, counts = Random(1), {}, defaultdict(Counter)
    sheets = [made_up_sheet(random) for _ in range(500)]
    async with db.connect() as connection:
        for first in range(0, games, BATCH):
            rows = defaultdict(list)
            for number in range(first, min(first + BATCH, games)):
                sheet = random.choice(sheets)
                played, entry = (
                    made_up_results(random, sheet[-1].totals),
                    LADDER | {"game_id": str(number), "number": number},
                )
                for result, form in zip(played, after_game(forms, played, True), strict=True):
                    change = form.rating - forms.get(result.person, Form()).rating
                    forms[result.person] = form
                    rows[schema.results].append(
                        entry | result._asdict() | form._asdict() | {"change": change}
                    )
                facts = {
                    "season": 1,
                    "kind": "table",
                    "rated": True,
                    "void": False,
                    "finished_at": int(NEW_YEAR),
                }
                rows[schema.finishes].append(entry | facts)
                for key, counted in tallies.count(played, sheet, int(NEW_YEAR), 1).items():
                    counts[key].update(counted)
            for table, batch in rows.items():
                await connection.execute(table.insert(), batch)
        await tallies.add(connection, LADDER | {"kind": "table"}, counts, 1)
        current = [
            LADDER | {"season": 1, "kind": "table", "person": p} | f._asdict()
            for p, f in forms.items()
        ]
        await connection.execute(schema.forms.insert(), current)
        await connection.execute(
            schema.names.insert(),
            [{"guild": GUILD, "person": p, "name": f"Player {p}"} for p in PEOPLE],
        )
        await connection.commit()
    return forms[1].rated_games


async def milliseconds(ask):
    times = []
    for _ in range(REPEATS):
        began = time.perf_counter()
        await ask()
        times.append(1000 * (time.perf_counter() - began))
    return f"median {statistics.median(times):6.1f} ms, worst {max(times):6.1f} ms"


async def measure(games):
    with tempfile.TemporaryDirectory() as folder:
        async with store_at(f"{folder}/games.db") as store:
            db, room, busiest, results = store.db, store.room, Person(1, "Player 1"), schema.results
            print(f"{games:,} games, {await fill(db, games):,} of them the busiest player's")
            recount = select(results.c.person, func.count(), func.sum(results.c.won)).filter_by(
                **LADDER
            )
            asks = {
                "baseline: wins counted from results": lambda: db.rows(
                    recount.group_by(results.c.person)
                ),
                "leaderboard by rating": lambda: reports.leaderboard(room, GAME, GUILD, 1999),
                "by bids, this month, page 100": lambda: reports.leaderboard(
                    room, GAME, GUILD, 1, None, "2026-01", Order.BIDS, 99
                ),
                "busiest player's stats": lambda: reports.figures(
                    db, None, GAME, GUILD, busiest, 2, None
                ),
                "the same with its chart": lambda: reports.figures(
                    db, Pictures(), GAME, GUILD, busiest, 2, None
                ),
                "busiest player's history": lambda: reports.history(db, GAME, GUILD, 1, 0),
            }
            for title, ask in asks.items():
                print(f"  {title:38}{await milliseconds(ask)}")


if __name__ == "__main__":
    for size in map(int, sys.argv[1:] or ("10000", "100000")):
        asyncio.run(measure(size))
