"""Dealing, moving and ending: the steps that write to a game's log."""

from bot.games.cards import Cards, read_deck
from bot.games.match import Match
from bot.games.moves import IllegalMove, Move
from bot.games.rules import Draw
from bot.games.tricks import changed
from bot.store.games import DECK, ENDED
from bot.store.setup import Person, Stage
from bot.tables import shuffling
from bot.tables.position import Position, Refused


def begin(position: Position) -> Position:
    """Draw for the dealer, and deal the first hand."""
    setup, rules = position.setup, position.game.rules
    players = len(setup.seats)
    if setup.daily:
        draw = Draw((), setup.daily.dealer)
    else:
        draw = rules.draw_for_dealer(players, shuffling.decks())
    seats = tuple(
        seat if seat.user is None else seat.but(owner=Person(seat.user, seat.name), wants=None)
        for seat in setup.seats
    )
    match = Match.begin(rules, position.options, players, draw.dealer)
    started = position.set_up(
        stage=Stage.PLAYING, draw=draw, seats=seats, votes=(), dealt_pace=setup.pace
    )
    return deal_next(started.but(match=match))


def deal_next(position: Position) -> Position:
    daily = position.setup.daily
    return deal(position, read_deck(daily.decks[position.deals]) if daily else shuffling.deck())


def deal(position: Position, deck: Cards) -> Position:
    return position.with_entry(
        f"{DECK} {' '.join(deck)}",
        match=position.dealt.deal(deck),
        dealt_at=position.length,
        deals=position.deals + 1,
        moved_at=(position.length,) * len(position.setup.seats),
        previous=position.dealt.outcome,
    )


def check_tap(position: Position, user: int, seat: int, seen: int) -> None:
    """A button counts only if its owner has seen all that their own seat has done."""
    if position.seat_held_by(user) != seat:
        raise Refused("That button belongs to another seat.")
    if position.setup.stage is Stage.PAUSED:
        raise Refused("The game is paused. Tap Resume to play on.")
    if position.match is None or seen > position.length:
        raise Refused("That button does not belong to this hand.")
    if seen <= position.dealt_at:
        raise Refused("That button is from an earlier hand, so it made no move.")
    if seen <= position.moved_at[seat]:
        raise Refused("Your seat had already moved, so that tap made no move.")


def move(position: Position, seat: int, made: Move) -> Position:
    try:
        match = position.dealt.apply(seat, made)
    except IllegalMove as error:
        raise Refused(f"You {error}.") from None
    moved_at = changed(position.moved_at, seat, position.length)
    return position.with_entry(f"{seat} {made}", match=match, moved_at=moved_at)


def own_move(position: Position, seat: int, made: Move) -> Position:
    """A move that the person chose, which shows that they are still there."""
    position = move(position, seat, made)
    return position.with_seat(seat, misses=0) if position.setup.seats[seat].misses else position


def end(position: Position) -> Position:
    """Close a lobby, or finish a game on the scores as they stand."""
    if position.match is None:
        return position.set_up(stage=Stage.CANCELLED)
    return _over(position.with_entry(ENDED, match=position.match.end()))


def played_out(position: Position) -> bool:
    """Whether the game has run its course: to a winner, or through a daily deal's decks."""
    match, daily = position.dealt, position.setup.daily
    last_deal = daily is not None and position.deals == len(daily.decks)
    return bool(match.standing.winners) or (last_deal and match.outcome is not None)


def closed_if_played_out(position: Position) -> Position:
    if position.match is None or not position.setup.open or not played_out(position):
        return position
    return _over(position) if position.match.over else end(position)


def _over(position: Position) -> Position:
    return position.set_up(stage=Stage.OVER, barred=())
