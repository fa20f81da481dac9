"""The moves that any Forty-Five player would call a blunder. No level makes them."""

from bot.games import moves
from bot.games.fortyfive.ranking import TOP_TRUMPS
from bot.games.fortyfive.view import FortyFiveView
from bot.games.moves import Move


def partner_is_winning(view: FortyFiveView) -> bool:
    assert view.seat is not None
    table = view.trick.cards
    winner = (view.trick.leader + table.index(view.ranking.best(table))) % view.players
    return view.sides[winner] == view.sides[view.seat]


def sound_moves(view: FortyFiveView) -> list[Move]:
    """Playing last to a partner's trick, spend no top trump, or else the least of them."""
    if len(view.trick.cards) < view.players - 1 or not partner_is_winning(view):
        return list(view.legal)
    ranks = view.ranking
    cards = ranks.sort(tuple(moves.cards_of(move)[0] for move in view.legal))
    cheap = [card for card in cards if card not in ranks.trumps[:TOP_TRUMPS]]
    return [moves.play(card) for card in cheap or cards[-1:]]
