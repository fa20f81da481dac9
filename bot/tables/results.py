"""What a finished game counts for."""

from bot.games.match import Match
from bot.model.kinds import Stake
from bot.model.results import RATED_TRICKS, Category, Finish, Result
from bot.model.setup import Seat
from bot.tables import play, seating
from bot.tables.state import TableState

_NOT_RATED = {
    Stake.DAY: "the daily deal has its own ranking",
    Stake.NOTHING: "it counts for nothing",
}


def why_unrated(state: TableState) -> str | None:
    """None if the game is rated, provided that it is not cut trivially short."""
    options, setup = state.options, state.setup
    if setup.kind.stake in _NOT_RATED:
        return _NOT_RATED[setup.kind.stake]
    seats = setup.seats if state.match else seating.as_dealt(options, setup.seats)
    players = seating.table_size(options, len(seats))
    sides = zip(options.sides(players), seats, strict=False)
    if len({side for side, seat in sides if seat.user is not None}) < 2:
        return "that takes two people playing against each other"
    return "the game is too short" if options.length(players).tricks < RATED_TRICKS else None


def places(match: Match) -> list[int]:
    """By seat, from 1. A side that has gone out is first even with fewer points."""
    sides = match.options.sides(match.before.players)
    marks = [(seat in match.winners, score) for seat, score in enumerate(match.standing.scores)]
    by_side = dict(zip(sides, marks, strict=True))
    return [1 + sum(other > mark for other in by_side.values()) for mark in marks]


def daily_score(state: TableState) -> int:
    """The person's points; in a game of teams, less the best other side's."""
    scores = state.dealt.standing.scores
    if not seating.has_teams(state.options):
        return scores[0]
    sides = state.options.sides(len(scores))
    return scores[0] - max(s for side, s in zip(sides, scores, strict=True) if side != sides[0])


def finish(state: TableState, now: int) -> Finish | None:
    setup, match, complete = state.setup, state.dealt, play.played_out(state)
    daily = setup.kind.stake is Stake.DAY
    if setup.kind.stake is Stake.NOTHING or not (complete if daily else match.standing.hands):
        return None
    owners = {place: seat.owner for place, seat in enumerate(setup.seats) if seat.owner}
    kind = Category.DAILY if daily else Category.TABLE if len(owners) > 1 else Category.PRACTICE
    return Finish(
        game_id=setup.id,
        guild=setup.guild,
        game=setup.game,
        kind=kind,
        rated=why_unrated(state) is None,
        early=not complete,
        at=now,
        day=setup.kind.day,
        results=tuple(_result(state, place, setup.seats[place]) for place in owners),
        names=tuple(owner.name for owner in owners.values()),
    )


def _result(state: TableState, place: int, seat: Seat) -> Result:
    assert seat.owner is not None
    match = state.dealt
    return Result(
        seat=place,
        person=seat.owner.id,
        side=state.options.sides(match.before.players)[place],
        score=daily_score(state)
        if state.setup.kind.stake is Stake.DAY
        else match.standing.scores[place],
        place=places(match)[place],
        won=place in match.winners and not seat.walked_out,
        walked_out=seat.walked_out,
    )
