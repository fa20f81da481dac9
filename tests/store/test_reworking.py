"""Migration 0002 works the first release's results out again, by the rules of the second."""

import json
from collections import Counter, defaultdict

import pytest
from sqlalchemy import select

from bot.store import history, rerating, schema, sheets, tallies
from bot.store.migrations.rework_0002 import _place
from tests.released.test_0001 import SERVER, install
from tests.store.playing import store_at


async def test_its_ratings_and_totals_are_those_that_todays_code_gives(address):
    await install(address)
    async with store_at(address) as store:
        db, expected = store.db, defaultdict(Counter)
        finishes = await db.rows(select(schema.finishes))
        assert {(row.kind, row.rated) for row in finishes} == {
            ("rated", True),
            ("friendly", False),
            ("daily", False),
        }
        leavers = 0
        for row in (each for each in finishes if each.kind != "daily" and not each.void):
            places, results = (await history.of_game(db, SERVER["server"], row.game_id)).standings
            assert all(places[result.seat] == result.place for result in results)
            leavers += sum(result.walked_out for result in results)
            hands = await sheets.of(db, row.game_id)
            for key, counts in tallies.count(results, hands, row.finished_at, row.season).items():
                expected[row.game, row.kind, *key].update(counts)
        assert leavers
        assert {
            tuple(row[1:7]): tallies.Tally.of(row) for row in await db.rows(select(schema.tallies))
        } == {key: tallies.Tally(**counts) for key, counts in expected.items()}

        async def ratings():
            tables = (schema.results, schema.forms)
            return [await db.rows(select(table).order_by(*table.primary_key)) for table in tables]

        migrated = await ratings()
        await rerating.rerate_all(db)
        assert await ratings() == migrated


@pytest.mark.parametrize(
    ("teams", "scores", "maker", "left", "places"),
    [
        ([None] * 4, [10, 40, 30, 20], None, [1], [3, 4, 1, 2]),
        ([None] * 4, [10, 40, 30, 20], None, [0, 1], [3, 3, 1, 2]),
        ([0, 1, 0, 1], [60, 90] * 2, None, [1], [2, 1, 2, 1]),
        ([0, 1, 0, 1], [120, 130] * 2, 2, [], [1, 2, 1, 2]),
    ],
)
def test_old_games_are_placed_again(teams, scores, maker, left, places):
    setup = json.dumps({"seats": [{"team": team} for team in teams], "options": {"target": 120}})
    lines = [[None, 0, 0, seat == maker, 0] for seat in range(4)]
    results = [{"seat": seat, "walked_out": seat in left} for seat in (0, 1, 3)]
    assert _place(results, [[lines, scores]], setup) == places
    assert [r["won"] for r in results] == [places[s] == 1 and s not in left for s in (0, 1, 3)]


@pytest.mark.parametrize("setup", ["{}", "not JSON", "[]"])
def test_a_damaged_game_keeps_the_places_that_it_had(setup):
    results = [{"seat": 0, "place": 2, "walked_out": False}]
    assert _place(results, [[[], []]], setup) == [] and results[0]["rated_place"] == 2
