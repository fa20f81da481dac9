"""What a tap on a card or a bid does: moving, queueing, and picking discards."""

from bot.games import moves
from bot.games.cards import Card, Cards, in_order
from bot.games.moves import IllegalMove, Move
from bot.tables import play
from bot.tables.position import Position, Refused
from bot.tables.room import Room
from bot.tables.table import Table


async def move(room: Room, table: Table, user: int, seat: int, seen: int, text: str) -> None:
    def step(position: Position) -> Position:
        play.check_tap(position, user, seat, seen)
        made = _read(text)
        # Picks are not in the log, so SEEN cannot tell that this button is out of date.
        if seat in table.picks and made != moves.discard(table.picks[seat]):
            raise Refused("Your pick changed as you tapped. Check it, and discard again.")
        return play.own_move(position, seat, made)

    await room.change(table, step)


async def queue(room: Room, table: Table, user: int, seat: int, seen: int, text: str) -> None:
    """On the player's turn this is simply the move."""

    def step(position: Position) -> Position:
        play.check_tap(position, user, seat, seen)
        made = _read(text)
        if seat in position.waiting:
            return play.own_move(position, seat, made)
        view = position.dealt.view(seat)
        if not view.playing or made not in map(moves.play, view.hand):
            raise Refused("Only a card in your hand can be queued, once play has begun.")
        table.queued[seat] = made
        table.unplayable.pop(seat, None)
        return position

    await room.change(table, step)
    room.touch(table)


def unqueue(room: Room, table: Table, user: int, seat: int, seen: int) -> None:
    play.check_tap(table.position, user, seat, seen)
    table.queued.pop(seat, None)
    room.touch(table)


def pick(table: Table, user: int, seat: int, seen: int, card: Card, throw: bool) -> None:
    play.check_tap(table.position, user, seat, seen)
    picked = picks(table, seat)
    if picked is None or card not in table.position.dealt.view(seat).hand:
        raise Refused("That card cannot be discarded now.")
    table.picks[seat] = in_order({*picked, card} if throw else set(picked) - {card})


def picks(table: Table, seat: int) -> Cards | None:
    """What the seat would discard: a suggestion, until they change it. None if not discarding."""
    if seat in table.picks:
        return table.picks[seat]
    match = table.position.dealt
    legal = match.legal(seat)
    if not legal or moves.verb_of(legal[0]) != "discard":
        return None
    return moves.cards_of(table.position.game.computer.rule_of_thumb(match.view(seat)))


def _read(text: str) -> Move:
    try:
        return moves.read_move(text)
    except IllegalMove:
        raise Refused("That button does not name a move.") from None
