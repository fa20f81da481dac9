"""What a step adds to the store, and what a finished game counts for."""

from bot.games.match import Match
from bot.store.facts import RATED_TRICKS, Finish, Kind, Result
from bot.store.games import Change
from bot.store.setup import Checkpoint, Seat, Stage
from bot.tables import play, seating
from bot.tables.position import Position


def change(before: Position, after: Position, now: int) -> Change:
    match = after.match
    dealt = match is not None and (before.match is None or after.dealt_at != before.dealt_at)
    outcome = match.outcome if match and hand_ended(before, after) else None
    finished = before.setup.open and after.setup.stage is Stage.OVER
    return Change(
        game_id=after.setup.id,
        position=after.length - len(after.unsaved),
        entries=after.unsaved,
        setup=None if after.setup is before.setup else after.setup,
        deal=(after.dealt_at, _checkpoint(after)) if dealt else None,
        hand=outcome if outcome and outcome.lines else None,
        finish=_finish(after, now) if finished else None,
    )


def hand_ended(before: Position, after: Position) -> bool:
    return bool(before.match and before.match.in_play and after.match and after.match.outcome)


def why_unrated(position: Position) -> str | None:
    """None if the game is rated, provided that it is not cut trivially short."""
    options, setup = position.options, position.setup
    if setup.daily:
        return "the daily deal has its own ranking"
    seats = setup.seats if position.match else seating.as_dealt(options, setup.seats)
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


def daily_score(position: Position) -> int:
    """The person's points; in a game of teams, less the best other side's."""
    scores = position.dealt.standing.scores
    if not seating.has_teams(position.options):
        return scores[0]
    sides = position.options.sides(len(scores))
    return scores[0] - max(s for side, s in zip(sides, scores, strict=True) if side != sides[0])


def _checkpoint(position: Position) -> Checkpoint:
    return Checkpoint(standing=position.dealt.before, deals=position.deals - 1)


def _finish(position: Position, now: int) -> Finish | None:
    setup, match, complete = position.setup, position.dealt, play.played_out(position)
    if not (complete if setup.daily else match.standing.hands):
        return None
    owners = {place: seat.owner for place, seat in enumerate(setup.seats) if seat.owner}
    kind = Kind.DAILY if setup.daily else Kind.TABLE if len(owners) > 1 else Kind.PRACTICE
    return Finish(
        game_id=setup.id,
        guild=setup.guild,
        game=setup.game,
        kind=kind,
        rated=why_unrated(position) is None,
        early=not complete,
        at=now,
        day=setup.daily.day if setup.daily else None,
        results=tuple(_result(position, place, setup.seats[place]) for place in owners),
        names=tuple(owner.name for owner in owners.values()),
    )


def _result(position: Position, place: int, seat: Seat) -> Result:
    assert seat.owner is not None
    match = position.dealt
    return Result(
        seat=place,
        person=seat.owner.id,
        side=position.options.sides(match.before.players)[place],
        score=daily_score(position) if position.setup.daily else match.standing.scores[place],
        place=places(match)[place],
        won=place in match.winners and not seat.walked_out,
        walked_out=seat.walked_out,
    )
