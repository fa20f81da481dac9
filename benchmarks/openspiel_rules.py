"""Our Oh Hell against OpenSpiel's, move by move: `python -m benchmarks.openspiel_rules`.

Both play the same random hands and must agree on whose turn it is, on every legal move and on
the scores. OpenSpiel has no changing of bids, so only the awaited seat's moves are compared.
"""

import sys
from importlib.metadata import version
from random import Random

import pyspiel

from bot.games.cards import PACK, Card, Cards, rank_of, suit_of
from bot.games.match import Match
from bot.games.moves import Move, cards_of, number_of, verb_of
from bot.games.ohhell import rules
from bot.games.ohhell.options import DEALT_AT_MOST

HANDS = 1000
PLAYERS = range(3, 8)  # all that OpenSpiel allows
FIRST_BID = 52


class Disagreement(Exception):
    pass


def card_id(card: Card) -> int:
    return rank_of(card) * 4 + "CDSH".index(suit_of(card))


def action(move: Move) -> int:
    return FIRST_BID + number_of(move) if verb_of(move) == "bid" else card_id(cards_of(move)[0])


def agree(what: str, ours: object, theirs: object) -> None:
    if ours != theirs:
        raise Disagreement(f"{what}: ours {ours}, OpenSpiel's {theirs}")


def their_deal(players: int, size: int, dealer: int, deck: Cards) -> pyspiel.State:
    state = pyspiel.load_game("oh_hell", {"players": players}).new_initial_state()
    state.apply_action(size)
    state.apply_action(dealer)
    # It deals from player 0 whoever the dealer is; we deal from the dealer's left.
    for start in range(0, size * players, players):
        for seat in range(players):
            state.apply_action(card_id(deck[start + (seat - dealer - 1) % players]))
    state.apply_action(card_id(deck[size * players]))
    return state


def compare_hand(random: Random) -> int:
    """Play one random hand on both. Returns the number of moves."""
    players = random.choice(PLAYERS)
    size, dealer = random.randint(1, DEALT_AT_MOST // players), random.randrange(players)
    deck = tuple(random.sample(PACK, len(PACK)))
    ours = Match.begin(rules, rules.OPTIONS.read({"cards": size}), players, dealer).deal(deck)
    theirs = their_deal(players, size, dealer, deck)
    moves = 0
    while ours.in_play:
        agree("whose turn", ours.waiting, (theirs.current_player(),))
        seat = ours.waiting[0]
        legal = ours.legal(seat)
        agree("legal moves", sorted(map(action, legal)), theirs.legal_actions())
        move = random.choice(legal)
        ours = ours.apply(seat, move)
        theirs.apply_action(action(move))
        moves += 1
    agree("hand over", True, theirs.is_terminal())
    agree("scores", list(ours.standing.scores), theirs.returns())
    return moves


def main() -> None:
    moves = 0
    for seed in range(HANDS):
        try:
            moves += compare_hand(Random(seed))
        except Disagreement as error:
            sys.exit(f"Hand {seed} disagrees on {error}")
    print(
        f"{HANDS:,} hands for {PLAYERS[0]} to {PLAYERS[-1]} players, {moves:,} moves: "
        f"every turn, legal move and score agrees with OpenSpiel {version('open-spiel')}."
    )


if __name__ == "__main__":
    main()
