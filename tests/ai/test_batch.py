"""The arrays that training plays on agree with the rules, and with what a seat's view gives."""

import random

import numpy as np
import pytest

from bot.ai.fortyfive.batch import FortyFiveBatch
from bot.ai.fortyfive.engine import DISCARD
from bot.ai.fortyfive.position import position as fortyfive_position
from bot.ai.fortyfive.slots import PRINTED
from bot.ai.ohhell.batch import OhHellBatch
from bot.ai.ohhell.position import position as ohhell_position
from bot.ai.ohhell.position import ranked
from bot.ai.position import mask_of
from bot.games.fortyfive import rules as fortyfive
from bot.games.ohhell import rules as ohhell
from bot.games.tricks import from_left_of
from tests.ai.games import any_table
from tests.games.playouts import shuffled

POSITIONS = {ohhell: ohhell_position, fortyfive: fortyfive_position}


def face_up(match):
    """The deal as training has it, with every hand filled in."""
    state, order = match.state, from_left_of(match.before.dealer, match.before.players)
    slots = ranked(state.trump) if match.rules is ohhell else PRINTED
    hands = np.array([[mask_of(state.play.hands[seat], slots)] for seat in order])
    if match.rules is ohhell:
        turned = mask_of([state.turned] if state.turned else [], slots)
        batch = OhHellBatch(match.options, hands, state.size, bool(state.trump), turned)
        to_come = match.options.length(len(order)).hands - match.before.hands - 1
        batch.stand(np.array([[match.before.scores[seat]] for seat in order]), np.array([to_come]))
        return batch
    sides = len(set(match.options.sides(len(order))))
    scores = np.array([[match.before.scores[seat]] for seat in order[:sides]])
    return FortyFiveBatch(match.options, hands, scores, np.array([[slots[c]] for c in state.deck]))


def side_by_side(rules, seed):
    """Random moves made in both. Yields before each move, and once more at the end."""
    rng = random.Random(seed)
    fixed = {"forehead": False} if rules is ohhell else {}
    match = any_table(rules, rng, **fixed).deal(shuffled(rng))
    batch, order = face_up(match), from_left_of(match.before.dealer, match.before.players)
    while match.in_play:
        view = match.view(order[batch.turn[0]])
        assert view.seat in match.waiting
        position, legal = POSITIONS[rules](view), view.legal
        yield match, batch, view, position
        # Leaning to the ends of the list brings long auctions, and stocks that run out.
        lean = legal[-1:] if batch.kind == DISCARD else legal[:2]
        move = rng.choice(legal if rng.random() < 0.3 else lean)
        match = match.apply(view.seat, move)
        batch.step(np.array([position.action_of(move)]))
    yield match, batch, None, None


@pytest.fixture(params=[(ohhell, 10), (fortyfive, 25)], ids=["ohhell", "fortyfive"])
def moments(request):
    rules, deals = request.param
    return (moment for seed in range(deals) for moment in side_by_side(rules, seed))


def test_training_offers_the_legal_moves_and_scores_as_the_rules_do(moments):
    for match, batch, view, position in moments:
        if view:
            legal, offered = set(map(position.action_of, view.legal)), set(batch.choices()[1])
            assert offered <= legal if batch.kind == DISCARD else offered == legal
            assert not (batch.lacks & batch.hands).any()
        elif lines := match.outcome.lines:
            order = from_left_of(match.before.dealer, match.before.players)
            points = np.array([lines[seat].points for seat in order])
            if match.rules is fortyfive:
                sides = len(batch.scores)
                points = points - (points[:sides].sum() - points) / (sides - 1)
            assert batch.points()[:, 0] == pytest.approx(points)


def test_training_sees_exactly_what_a_view_gives_so_no_hidden_card(moments):
    for _, batch, view, position in moments:
        if view:
            trained = batch.question(batch.every, *batch.choices())
            asked = position.batch.question(batch.every, *position.batch.choices())
            assert all(map(np.array_equal, trained, asked))
