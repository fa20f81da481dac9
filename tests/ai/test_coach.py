"""Hints, guessed hands and reviews."""

import asyncio
from functools import partial
from random import Random

import numpy as np
import pytest
from threadpoolctl import threadpool_info

from bot.ai import review as reviewing
from bot.ai.computer import Level
from bot.ai.fortyfive.expert import EXPERT as FORTYFIVE
from bot.ai.masks import FIRST_LANE, count
from bot.ai.ohhell.expert import EXPERT as OHHELL
from bot.ai.playouts import guess_hands
from bot.games.fortyfive import rules as fortyfive
from bot.games.ohhell import rules as ohhell
from bot.games.records import Step
from tests.ai.games import COMPUTERS, any_table, played_out
from tests.games import notation
from tests.games.playouts import shuffled

both_games = pytest.mark.parametrize("rules", [ohhell, fortyfive], ids=lambda rules: rules.KEY)
EXPERTS = {ohhell: OHHELL, fortyfive: FORTYFIVE}
review = COMPUTERS["ohhell"].review
# Seat 0 holds the two top trumps, so two tricks are certain.
CERTAIN = ("AC KC", "4H 5H", "4D 5D")


@pytest.fixture(autouse=True)
def _short_trials(monkeypatch):
    monkeypatch.setattr(reviewing, "WORK", 4000)


def random_hand(rules, seed, level=Level.EASY, **fixed):
    random = Random(seed)
    match = any_table(rules, random, **fixed).deal(shuffled(random))
    return played_out(match, partial(COMPUTERS[rules.KEY].choose, level=level, seed=0))


def scripted(match, script, deal=1):
    """These moves, as a record writes them, and then the rest by rule of thumb."""
    steps = []
    for text in script.split(","):
        seat, move = text.split(maxsplit=1)
        steps.append(Step(deal, int(seat), move, match, match.apply(int(seat), move)))
        match = steps[-1].after
    return steps + played_out(match, COMPUTERS[match.rules.KEY].rule_of_thumb, deal)


@both_games
def test_a_hint_is_the_experts_move_with_a_reason(rules):
    computer = COMPUTERS[rules.KEY]
    for step in (step for seed in range(6) for step in random_hand(rules, seed)):
        view = step.before.view(step.seat)
        if view.legal:
            move, reason = computer.hint(view)
            assert move == computer.choose(view, Level.EXPERT, 0)
            assert reason[0].islower()


@both_games
def test_guessed_hands_fit_all_that_the_seat_has_seen(rules):
    expert, rng = EXPERTS[rules], np.random.default_rng(0)
    fixed = {"forehead": False} if rules is ohhell else {}
    for step in (step for seed in range(6) for step in random_hand(rules, seed, **fixed)[::3]):
        position = expert.position(step.before.view(step.seat))
        guess, seat = guess_hands(position, expert.networks, 12, rng), position.seat
        everything = np.bitwise_or.reduce(guess.hands)
        assert (guess.hands[seat] == position.batch.hands[seat]).all()
        assert (count(everything) == count(guess.hands).sum(axis=0)).all()
        assert not (everything & (~guess.live | guess.aside[seat])).any()
        assert not (guess.hands & guess.lacks).any()
        assert all((count(hand) == guess.holding(s)).all() for s, hand in enumerate(guess.hands))


def test_a_high_bidder_is_guessed_to_hold_more_trumps_than_a_low_one():
    match = notation.ohhell("AC KC QC 3H 4H", "4S 5S 6S 7S 8S", "4D 5D 6D 7D 8D")
    position = OHHELL.position(notation.bidding(match, "4 0").view(2))
    guess = guess_hands(position, OHHELL.networks, 100, np.random.default_rng(0))
    high, low, _ = count(guess.hands & FIRST_LANE).mean(axis=1)
    assert high > low + 1


def test_a_blunder_is_reported_with_its_position_and_cost():
    steps = scripted(notation.ohhell(*CERTAIN), "0 bid 0")
    verdict = review(steps, 0)
    assert verdict.mistakes == ((steps[0].before.view(0), "bid 0", "bid 2", 10),)
    assert (verdict.points, verdict.play) == (2, -10)


def test_with_too_many_decisions_to_try_the_most_disliked_are_tried(monkeypatch):
    steps = scripted(notation.ohhell("KC 3D", "4H 5H", "4D 5D", "4S 5S"), "0 bid 2")
    steps += scripted(notation.ohhell(*CERTAIN), "0 bid 0", deal=2)
    assert len(review(steps, 0).mistakes) == 2
    monkeypatch.setattr(reviewing, "TRIED", 1)
    assert [mistake.made for mistake in review(steps, 0).mistakes] == ["bid 0"]


async def test_thinking_in_a_worker_thread_keeps_to_one_core():
    pools = await asyncio.to_thread(threadpool_info)
    assert not [pool for pool in pools if pool["user_api"] == "blas" and pool["num_threads"] > 1]


def test_a_changed_bid_is_judged_as_it_finally_stood():
    match = notation.ohhell(*CERTAIN)
    assert not review(scripted(match, "0 bid 0, 0 bid 2"), 0).mistakes
    assert review(scripted(match, "0 bid 2, 0 bid 1"), 0).mistakes[0].made == "bid 1"


@pytest.mark.parametrize("card", ["AC", "KC"])
def test_a_choice_between_equal_cards_is_never_a_mistake(card):
    steps = scripted(notation.ohhell(*CERTAIN), f"0 bid 2, 1 bid 0, 2 bid 1, 0 play {card}")
    verdict = review(steps, 0)
    assert (verdict.decisions, verdict.mistakes, verdict.play) == (2, (), 0)


def test_a_decision_is_judged_the_same_however_the_hidden_cards_lay():
    lucky, unlucky = (
        review(scripted(notation.ohhell("2H", other, "4D"), "0 bid 1"), 0) for other in ("3S", "AH")
    )
    assert lucky.points > unlucky.points
    assert (lucky.play, lucky.mistakes) == (unlucky.play, unlucky.mistakes)


def test_a_forehead_bid_against_the_top_trump_is_a_mistake():
    steps = scripted(notation.ohhell("KC", "AC", "4D", forehead=True), "0 bid 1")
    assert [mistake[1:] for mistake in review(steps, 0).mistakes] == [("bid 1", "bid 0", 10)]


def test_throwing_away_the_five_of_trumps_is_a_mistake():
    match = notation.fortyfive("5S JS AH 2C 3D", "6C 7C 8C 4D 6D", teams="solo")
    steps = scripted(match, "0 bid 20, 1 pass, 0 trump S, 0 discard 5S JS")
    worst = COMPUTERS["fortyfive"].review(steps, 0).mistakes[0]
    assert (worst.made, worst.better) == (steps[3].move, "discard 2C 3D")


@both_games
def test_the_experts_own_play_has_no_mistake(rules):
    for seed in range(3):
        verdict = COMPUTERS[rules.KEY].review(random_hand(rules, seed, Level.EXPERT), 0)
        assert (verdict.mistakes, verdict.play) == ((), 0)


@both_games
def test_average_cards_and_play_add_up_to_the_score(rules):
    for seed in range(5):
        verdict = COMPUTERS[rules.KEY].review(random_hand(rules, seed), 1)
        assert verdict.average + verdict.cards + verdict.play == pytest.approx(verdict.points)
        assert verdict.play <= -sum(mistake.cost for mistake in verdict.mistakes) + 1e-9


@both_games
def test_a_game_with_no_finished_hand_has_nothing_to_review(rules):
    for steps in [], random_hand(rules, 1)[:-1]:
        assert COMPUTERS[rules.KEY].review(steps, 0)[:6] == (0, (), 0, 0, 0, 0)


@pytest.mark.parametrize("moves_made", [3, 9], ids=["unfinished", "played out"])
def test_a_voided_deal_is_left_out(moves_made):
    match = notation.ohhell(*CERTAIN)
    voided, again = scripted(match, "0 bid 0")[:moves_made], scripted(match, "0 bid 2", deal=2)
    assert review(voided + again, 0) == review(again, 0)
