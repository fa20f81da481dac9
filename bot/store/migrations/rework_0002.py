"""Migration 0002's data: places, ratings and totals, worked out again for every stored game.

It imports nothing of ours, so that it does the same whatever the rules have since become.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa
from openskill.models import BradleyTerryFull

Row = dict[str, Any]
Hands = Sequence[
    Any
]  # each is [lines by seat, totals]; a line is [bid, tricks, taken, made, points]

CHUNK = 500
COUNTS = ("games", "wins", "losses", "hands", "points", "bids", "made", "over", "under")
NEW_FORM = {"mu": 25.0, "sigma": 25 / 3, "rated_games": 0, "streak": 0, "best_streak": 0}
MODEL = BradleyTerryFull(gamma=lambda c, sides, _, variance, *__: variance**0.5 / c / (sides - 1))


def rework(connection: sa.Connection) -> None:
    metadata = sa.MetaData()
    metadata.reflect(connection, only=["games", "hands", "finishes", "results", "forms", "tallies"])
    tables = metadata.tables
    connection.execute(tables["forms"].delete())
    connection.execute(tables["tallies"].delete())
    for board in connection.execute(sa.text("SELECT DISTINCT guild, game FROM finishes")).all():
        _rework_board(connection, tables, board._asdict())


def _rework_board(connection: sa.Connection, tables: Any, board: Row) -> None:
    forms: dict[tuple[int, str], dict[int, Row]] = defaultdict(dict)
    totals: dict[tuple[Any, ...], Counter[str]] = defaultdict(Counter)
    for chunk in _games(connection, tables, board):
        finishes, changed = [], []
        for finish, results, hands in chunk:
            kind = "daily" if finish["day"] else "rated" if finish["rated"] else "friendly"
            places = _place(results, hands, finish["setup"])
            _advance(forms[finish["season"], kind], results, finish["rated"])
            if kind != "daily":
                for key, counted in _count(finish, results, hands):
                    totals[kind, *key].update(counted)
            finishes.append({"of": finish["game_id"], "kind": kind, "places": json.dumps(places)})
            new = ("place", "rated_place", "won", "change", *NEW_FORM)
            changed += [
                {"of": r["game_id"], "at": r["seat"]} | {c: r[c] for c in new} for r in results
            ]
        of, at = sa.bindparam("of", type_=sa.Text), sa.bindparam("at", type_=sa.Integer)
        connection.execute(tables["finishes"].update().filter_by(game_id=of), finishes)
        connection.execute(tables["results"].update().filter_by(game_id=of, seat=at), changed)
    connection.execute(
        tables["forms"].insert(),
        [
            board | {"season": season, "kind": kind, "person": person} | form
            for (season, kind), ladder in forms.items()
            for person, form in ladder.items()
        ],
    )
    columns = ("kind", "period", "facet", "person", "subject")
    if rows := [
        board | dict(zip(columns, key, strict=True)) | {name: counted[name] for name in COUNTS}
        for key, counted in totals.items()
    ]:
        connection.execute(tables["tallies"].insert(), rows)


def _games(
    connection: sa.Connection, tables: Any, board: Row
) -> Iterator[list[tuple[Row, list[Row], Hands]]]:
    """In the order in which they finished, a chunk at a time."""
    finishes, games, number = tables["finishes"], tables["games"], 0
    query = sa.select(finishes, sa.func.coalesce(games.c.setup, "{}").label("setup"))
    query = query.outerjoin_from(finishes, games, games.c.id == finishes.c.game_id)
    query = query.where(finishes.c.guild == board["guild"], finishes.c.game == board["game"])
    query = query.order_by(finishes.c.number).limit(CHUNK)
    while rows := connection.execute(query.where(finishes.c.number > number)).all():
        ids, number = [row.game_id for row in rows], rows[-1].number
        found: dict[tuple[str, str], list[Row]] = defaultdict(list)
        for name in ("results", "hands"):
            table = tables[name]
            theirs = sa.select(table).where(table.c.game_id.in_(ids)).order_by(*table.primary_key)
            for row in connection.execute(theirs):
                found[name, row.game_id].append(row._asdict())
        yield [
            (
                row._asdict(),
                [result | {"void": row.void} for result in found["results", row.game_id]],
                [json.loads(hand["lines"]) for hand in found["hands", row.game_id]],
            )
            for row in rows
        ]


def _place(results: list[Row], hands: Hands, stored_setup: str) -> list[int]:
    """Put last the sides whose people all walked out. Returns every seat's place."""
    try:
        setup, (lines, scores) = json.loads(stored_setup), hands[-1]
        teams, target = [seat["team"] for seat in setup["seats"]], setup["options"].get("target")
    except (ValueError, LookupError, TypeError):  # damaged, or every deal was thrown in
        for result in results:
            result["rated_place"] = result["place"]
        return []
    sides = [at if team is None else team for at, team in enumerate(teams)]
    out = {
        sides[at] for at, line in enumerate(lines) if target and line[3] and scores[at] >= target
    }
    stayed = {sides[result["seat"]] for result in results if not result["walked_out"]}
    deserted = {sides[result["seat"]] for result in results} - stayed
    marks = {
        side: (False,) if side in deserted else (True, side in out, score)
        for side, score in zip(sides, scores, strict=True)
    }
    places = [1 + sum(other > marks[side] for other in marks.values()) for side in sides]
    for result in results:
        place = places[result["seat"]]
        result.update(place=place, rated_place=place, won=place == 1 and not result["walked_out"])
    return places


def _advance(forms: dict[int, Row], results: list[Row], rated: bool) -> None:
    """Give each result its form after the game, and move the ladder on."""
    for result in results:
        result.update(forms.get(result["person"], NEW_FORM), change=0)
    if not results[0]["void"]:
        for result in results:
            streak = result["streak"] + 1 if result["won"] else 0
            result.update(streak=streak, best_streak=max(streak, result["best_streak"]))
        if rated:
            _rate(results)
    for result in results:
        forms[result["person"]] = {c: result[c] for c in NEW_FORM} | {"latest": result["number"]}


def _rate(results: list[Row]) -> None:
    places = {result["side"]: result["place"] for result in results}
    stayed = {result["side"] for result in results if not result["walked_out"]}
    last = max(places.values()) + (len(stayed) == len(places))
    skills = _skills(results, places)
    for result in results:
        if result["walked_out"]:
            mu, sigma = _skills(results, places | {result["side"]: last})[result["seat"]]
            skills[result["seat"]] = min(mu, result["mu"]), sigma
    for result in results:
        mu, sigma = skills[result["seat"]]
        change = round(1000 + 20 * (mu - 25)) - round(1000 + 20 * (result["mu"] - 25))
        result.update(mu=mu, sigma=sigma, change=change, rated_games=result["rated_games"] + 1)


def _skills(results: list[Row], places: dict[int, int]) -> dict[int, tuple[float, float]]:
    sides = [[result for result in results if result["side"] == side] for side in places]
    before = [[MODEL.rating(r["mu"] / len(side), r["sigma"]) for r in side] for side in sides]
    after = MODEL.rate(before, ranks=list(places.values()))
    return {
        result["seat"]: (result["mu"] + (new.mu - old.mu) / (len(sides) - 1), new.sigma)
        for side, olds, news in zip(sides, before, after, strict=True)
        for result, old, new in zip(side, olds, news, strict=True)
    }


def _count(finish: Row, results: list[Row], hands: Hands) -> Iterator[tuple[Any, dict[str, int]]]:
    """What the game adds to each (period, facet, person, subject)."""
    moment = datetime.fromtimestamp(finish["finished_at"], UTC)
    periods = ("all", f"{moment:%Y}", f"{moment:%Y-%m}", f"s{finish['season']}")
    known = [result for result in results if result["person"] > 0 and not finish["void"]]
    for me in known:
        for lines, _ in hands:
            if (bid := lines[me["seat"]][0]) is not None:
                played, size = _count_hand(lines, [me]), sum(line[1] for line in lines)
                yield ("all", "bid", me["person"], bid), played
                yield ("all", "size", me["person"], size), played
        for other in known:
            if other["side"] != me["side"]:
                duel = {"games": 1, "wins": _beat(me, other), "losses": _beat(other, me)}
                yield ("all", "rival", me["person"], other["person"]), duel
                continue
            facet, subject = ("overall", 0) if other is me else ("partner", other["person"])
            won = me["won"] and other["won"]
            whole = Counter({"games": 1, "wins": int(won), "losses": int(not won)})
            for lines, _ in hands:
                whole.update(_count_hand(lines, [me] if other is me else [me, other]))
            for period in periods:
                yield (period, facet, me["person"], subject), whole


def _count_hand(lines: Any, people: list[Row]) -> dict[str, int]:
    counts = {"hands": 1, "points": lines[people[0]["seat"]][4]}
    for bid, _, taken, made, _ in (lines[result["seat"]] for result in people):
        if bid is not None:
            counts |= {
                "bids": 1,
                "made": int(made),
                "over": int(taken < bid),
                "under": int(taken > bid),
            }
    return counts


def _beat(me: Row, other: Row) -> int:
    return int(not me["walked_out"] and (other["walked_out"] or me["place"] < other["place"]))
