"""Positions that the tests of Forty-Five share. Spades are trump."""

from tests.games.notation import bidding, fortyfive, in_turn, playing

HANDS = ("5S JS AS KD 2C", "KS 2S QD 3C 4H", "3S 4S 9D 7C 8H", "6S 7S TD KC 9H")
# With spades trump and seat 0 leading, seat 0 takes four tricks and the bonus, and seat 3 one.
TRICKS = "5S 2S 3S 6S  JS KS 4S 7S  AS 4H 8H 9H  KD QD 9D TD  2C 3C 7C KC"

# Seat 0 holds the five best spades.
SWEEP = ("5S JS AH AS KS", "2H 3H 4H 5H 6H", "2D 3D 4D 5D 6D", "2C 3C 4C 5C 6C")


def discarding(match, auction):
    return in_turn(bidding(match, auction), "trump S")


def leading(match, auction):
    """Everyone keeps the hand that they were dealt."""
    return in_turn(discarding(match, auction), *["discard"] * match.before.players)


def played_out(match):
    while match.in_play:
        match = in_turn(match, match.legal(match.waiting[0])[0])
    return match


def split(auction, **options):
    """Seats 0 and 2 take 25, and the others 5. Seat 0 or seat 3 must win the auction."""
    lead = "left" if auction.split()[-1] != "pass" else "bidder"
    return playing(leading(fortyfive(*HANDS, lead=lead, **options), auction), TRICKS)


def sweep(auction, **options):
    """Seat 0 takes everything."""
    return played_out(leading(fortyfive(*SWEEP, **options), auction))
