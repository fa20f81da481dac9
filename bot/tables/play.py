"""Dealing, moving and ending: the steps that write to a game's log."""

from dataclasses import replace

from bot.games.cards import Cards, read_deck
from bot.games.match import Match
from bot.games.moves import IllegalMove, Move
from bot.games.rules import Draw
from bot.games.tricks import changed
from bot.model.setup import Person, Stage
from bot.store.games import DECK, ENDED
from bot.tables import shuffling
from bot.tables.state import Refused, TableState


def begin(state: TableState) -> TableState:
    """Draw for the dealer, and deal the first hand."""
    setup, rules = state.setup, state.game.rules
    players = len(setup.seats)
    if setup.kind.dealer is not None:
        draw = Draw((), setup.kind.dealer)
    else:
        draw = rules.draw_for_dealer(players, shuffling.decks())
    seats = tuple(
        seat if seat.user is None else seat.but(owner=Person(seat.user, seat.name), wants=None)
        for seat in setup.seats
    )
    match = Match.begin(rules, state.options, players, draw.dealer)
    started = state.set_up(
        stage=Stage.PLAYING, draw=draw, seats=seats, votes=(), dealt_pace=setup.pace
    )
    return deal_next(replace(started, match=match))


def deal_next(state: TableState) -> TableState:
    given = state.setup.kind.decks[state.deals :]
    return deal(state, read_deck(given[0]) if given else shuffling.deck())


def deal(state: TableState, deck: Cards) -> TableState:
    return replace(
        state.with_entry(f"{DECK} {' '.join(deck)}", state.dealt.deal(deck)),
        dealt_at=state.length,
        deals=state.deals + 1,
        moved_at=(state.length,) * len(state.setup.seats),
        previous=state.dealt.outcome,
    )


def check_tap(state: TableState, user: int, seat: int, seen: int) -> None:
    """A button counts only if its owner has seen all that their own seat has done."""
    if state.seat_held_by(user) != seat:
        raise Refused("That button belongs to another seat.")
    if state.setup.stage is Stage.PAUSED:
        raise Refused("The game is paused. Tap Resume to play on.")
    if state.match is None or seen > state.length:
        raise Refused("That button does not belong to this hand.")
    if seen <= state.dealt_at:
        raise Refused("That button is from an earlier hand, so it made no move.")
    if seen <= state.moved_at[seat]:
        raise Refused("Your seat had already moved, so that tap made no move.")


def move(state: TableState, seat: int, made: Move) -> TableState:
    try:
        match = state.dealt.apply(seat, made)
    except IllegalMove as error:
        raise Refused(f"You {error}.") from None
    moved_at = changed(state.moved_at, seat, state.length)
    return replace(state.with_entry(f"{seat} {made}", match), moved_at=moved_at)


def own_move(state: TableState, seat: int, made: Move) -> TableState:
    """A move that the person chose, which shows that they are still there."""
    state = move(state, seat, made)
    return state.with_seat(seat, misses=0) if state.setup.seats[seat].misses else state


def end(state: TableState) -> TableState:
    """Close a lobby, or finish a game on the scores as they stand."""
    if state.match is None:
        return state.set_up(stage=Stage.CANCELLED)
    return _over(state.with_entry(ENDED, state.match.end()))


def played_out(state: TableState) -> bool:
    """Whether the game has run its course: to a winner, or through its last deal."""
    match, last_deal = state.dealt, state.deals == state.setup.kind.most_deals
    return bool(match.standing.winners) or (last_deal and match.outcome is not None)


def closed_if_played_out(state: TableState) -> TableState:
    if state.match is None or not state.setup.open or not played_out(state):
        return state
    return _over(state) if state.match.over else end(state)


def _over(state: TableState) -> TableState:
    return state.set_up(stage=Stage.OVER, barred=(), queued={})
