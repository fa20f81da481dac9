"""Leaderboards and statistics against a recount from the records, and ratings."""

from collections import Counter, defaultdict

import pytest
from sqlalchemy import select, update

from bot.catalog import RULES
from bot.games.records import replay
from bot.model.results import Category, Result
from bot.store import boards, privacy, records, rerating, schema, stats
from bot.store.boards import Board, Order
from bot.store.ratings import Form, after_game
from bot.tables import absence, play
from tests.store.playing import GUILD

DAY = 86400


async def page(store, game, order=Order.WINS, period="all", number=0, reader=0):
    board = Board(GUILD, game, Category.TABLE, period, 1, order)
    return await boards.page(store.db, board, number, reader)


async def ratings(store):
    rows = await store.db.rows(select(schema.forms).filter_by(kind="table"))
    return {row.person: Form.of(row) for row in rows if row.person > 0}


async def recount(store):
    """From the exported records alone."""
    totals = defaultdict(Counter)
    async for _, record in records.every(store.db):
        played = replay(record, RULES)
        people = {s: int(name.split()[1]) for s, name in enumerate(record.players) if " " in name}
        sides = played.match.options.sides(len(record.players))
        for seat, person in people.items():
            mine, won = totals[person], seat in played.match.winners
            mine.update(games=1, wins=won)
            mine["streak"] = mine["streak"] + 1 if won else 0
            mine["best"] = max(mine["best"], mine["streak"])
            for other, them in people.items():
                mine["with", them] += other != seat and sides[other] == sides[seat]
                mine["against", them] += sides[other] != sides[seat]
            for step in played.steps:
                if step.after.outcome and step.after.outcome.lines:
                    line = step.after.outcome.lines[seat]
                    mine.update(
                        hands=1, points=line.points, bids=line.bid is not None, made=line.made
                    )
                    mine["made at", line.bid] += line.made
                    mine["over"] += line.bid is not None and line.taken < line.bid
    return totals


@pytest.mark.parametrize(
    ("game", "rules"), [("ohhell", {"cards": 2}), ("fortyfive", {"target": 45})]
)
async def test_boards_and_statistics_agree_with_a_recount(store, game, rules):
    for _ in range(12):
        people = store.random.sample(range(1, 14), store.random.randint(3, 4))
        await store.game(game, people, 4 - len(people), **rules)
    counted = await recount(store)

    pages = [await page(store, game, number=number) for number in (0, 1)]
    entries = [entry for each in pages for entry in each.entries]
    assert len(entries) == pages[0].total == len(counted) > 10
    assert [e.tally.wins for e in entries] == sorted(
        (c["wins"] for c in counted.values()), reverse=True
    )
    assert (await page(store, game, reader=entries[-1].people[0])).own == entries[-1]
    for entry in entries:
        mine = counted[entry.people[0]]
        assert all(
            getattr(entry.tally, k) == mine[k]
            for k in ("games", "wins", "hands", "points", "bids", "made", "over")
        )
        figures = await stats.of(
            store.db, GUILD, game, Category.TABLE, 1, entry.people[0], list(counted)
        )
        assert (figures.form.streak, figures.form.best_streak) == (mine["streak"], mine["best"])
        assert all(tally.made == mine["made at", bid] for bid, tally in figures.by_bid.items())
        assert sum(tally.bids for tally in figures.by_size.values()) == mine["bids"]
        assert {them: t.games for them, t in figures.rivals.items()} == {
            them: n for them in counted if (n := mine["against", them])
        }
    pairs = (await page(store, game, Order.PARTNERS)).entries
    assert all(e.tally.games == counted[e.people[0]]["with", e.people[1]] for e in pairs)
    assert bool(pairs) == (game == "fortyfive")
    shares = [
        e.tally.made / e.tally.bids
        for e in (await page(store, game, Order.BIDS)).entries
        if e.tally.bids
    ]
    assert shares == sorted(shares, reverse=True)


async def test_a_month_and_a_year_count_only_their_own_games(store):
    for days in (0, 40, 330):
        store.now += days * DAY
        await store.game("ohhell", [1, 2, 3], cards=1)
    periods = ("all", "2026", "2026-02", "2027")
    assert [(await page(store, "ohhell", period=p)).entries[0].tally.games for p in periods] == [
        3,
        2,
        1,
        1,
    ]


async def test_fifty_solo_games_move_nothing(store):
    await store.game("ohhell", [1, 2, 3], preset="quick")
    before, board = await ratings(store), await page(store, "ohhell", Order.RATING)
    for _ in range(50):
        await store.game("ohhell", [1], computers=2, cards=1)
    await store.game("ohhell", [1], computers=2, preset="quick")
    assert await ratings(store) == before and await page(store, "ohhell", Order.RATING) == board


async def test_a_short_game_or_one_cut_short_is_not_rated(store):
    await store.game("ohhell", [1, 2, 3], cards=3)
    table = await store.play(await store.deal("ohhell", [1, 2, 3]), 35)
    await store.room.change(table, play.end)
    assert table.state.match.standing.hands == 1
    assert not any(form.rated_games for form in (await ratings(store)).values())


async def test_ratings_are_rebuilt_from_results_even_after_someone_is_forgotten(store):
    for people in ([1, 2, 3], [2, 3, 4], [1, 3, 4], [1, 2, 4]):
        await store.game("ohhell", people, preset="quick")
    table = await store.deal("ohhell", [1, 2, 4], preset="quick")
    await store.room.change(table, lambda now: absence.forget(now, 4, alias=-4))
    await privacy.forget(store.db, 4, alias=-4)
    await store.play(table)
    before = await ratings(store)
    await store.db.execute(update(schema.forms).values(mu=0), update(schema.results).values(mu=0))

    await rerating.rerate_all(store.db)
    assert await ratings(store) == before and set(before) == {1, 2, 3}


async def test_a_void_game_is_as_if_it_had_not_been_played(store):
    tables = [
        await store.game("ohhell", people, preset="quick")
        for people in ([1, 2, 3], [2, 3, 4], [1, 2, 3])
    ]
    assert await rerating.void(store.db, GUILD, tables[1].id)
    assert not await rerating.void(store.db, GUILD, tables[1].id)

    expected = {}
    for table in (tables[0], tables[2]):
        played = [each.result for each in await stats.in_game(store.db, table.id)]
        expected |= zip([r.person for r in played], after_game(expected, played, True), strict=True)
    assert await ratings(store) == expected
    assert [entry.tally.games for entry in (await page(store, "ohhell")).entries] == [2, 2, 2]


async def test_a_game_that_ends_while_a_void_is_worked_out_is_rated_again_too(store, monkeypatch):
    first, _ = [await store.game("ohhell", [1, 2, 3], preset="quick") for _ in range(2)]
    write = store.db.write

    async def after_another_game(job):
        monkeypatch.setattr(store.db, "write", write)
        await store.game("ohhell", [2, 3, 4], preset="quick")
        return await write(job)

    monkeypatch.setattr(store.db, "write", after_another_game)
    await rerating.void(store.db, GUILD, first.id)
    voided = await ratings(store)
    await rerating.rerate_all(store.db)
    assert voided == await ratings(store) and voided[2].rated_games == 2


def changes(*results):
    played = [
        Result(s, s + 1, side, 0, place, place == 1, left)
        for s, (side, place, left) in enumerate(results)
    ]
    return [form.rating - 1000 for form in after_game({}, played, rated=True)]


def test_partners_rise_and_fall_together():
    first, second, third, fourth = changes(
        (0, 1, False), (1, 2, False), (0, 1, False), (1, 2, False)
    )
    assert first == third > 0 > second == fourth


def test_a_pair_gains_by_beating_one_person_and_a_computer_as_much_as_it_loses_to_them():
    won, _, _ = changes((0, 1, False), (1, 2, False), (0, 1, False))
    lost, _, _ = changes((0, 2, False), (1, 1, False), (0, 2, False))
    assert won == -lost > 0


def test_someone_who_walks_out_is_last_and_does_not_drag_their_partner_down():
    stayed, _, left, _ = changes((0, 1, False), (1, 2, False), (0, 1, True), (1, 2, False))
    assert stayed > 0 > left


def test_a_shared_win_moves_nobody():
    assert changes((0, 1, False), (1, 1, False)) == [0, 0]
