"""Oh Hell's expert against three of OpenSpiel's ISMCTS players."""

from collections.abc import Iterator
from importlib.metadata import version
from random import Random
from statistics import fmean

import pyspiel

from benchmarks.openspiel_rules import action, their_deal
from benchmarks.strength.arena import Player, finished, margin, table
from bot.games.cards import Cards
from bot.games.moves import Move
from bot.games.ohhell import rules
from bot.games.ohhell.view import OhHellView
from tests.games.playouts import shuffled

PLAYERS, SIMULATIONS = 4, 1000
HONEST_VERSION = "1.5"  # the resampler of 2.0.2 knows which cards were dealt


def _hand(challenger: Player, seat: int, size: int, deck: Cards, seed: int) -> float:
    state = their_deal(PLAYERS, size, 0, deck)
    bot = pyspiel.ISMCTSBot(
        seed,
        pyspiel.RandomRolloutEvaluator(1, seed),
        10.0,
        SIMULATIONS,
        -1,
        pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT,
        False,
        False,
    )

    def decide(view: OhHellView) -> Move:
        if view.seat == seat or len(view.legal) == 1:
            move = challenger(view)
        else:
            move = {action(each): each for each in view.legal}[bot.step(state)]
        state.apply_action(action(move))
        return move

    return margin(finished(table(rules, PLAYERS, cards=size).deal(deck), decide), seat)


def margins(challenger: Player, size: int, deals: int) -> Iterator[float]:
    if version("open-spiel") != HONEST_VERSION:
        raise SystemExit(f"This needs open-spiel {HONEST_VERSION}, whose ISMCTS does not peek.")
    for number in range(deals):
        deck = shuffled(Random(number))
        yield fmean(_hand(challenger, seat, size, deck, number) for seat in range(PLAYERS))
