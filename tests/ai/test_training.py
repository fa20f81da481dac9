"""Training computes true gradients, learns, and writes weights that load."""

import numpy as np
import pytest
import typer

from bot.ai import network
from bot.ai.fortyfive import race
from bot.ai.network import Question, judge
from bot.ai.ohhell.batch import BID, dealt
from bot.ai.policy import play_out
from bot.ai.training.__main__ import train
from bot.ai.training.learner import Learner, Widths, first_weights
from bot.ai.training.school import COURSES, School
from bot.games.ohhell.options import OhHellOptions


def test_gradients_agree_with_finite_differences():
    rng = np.random.default_rng(0)
    question = Question(rng.normal(size=(5, 3)), rng.normal(size=(4, 7)), np.arange(7) // 3)
    first = first_weights(Widths(6, 6, 6, 6), [question], rng)
    learner = Learner(
        {name: array + rng.normal(0, 0.1, array.shape) for name, array in first.items()}
    )
    slopes = rng.normal(size=3), rng.normal(size=(7, 3))

    def loss():
        values, moves, _ = judge(learner.weights, question)
        return (values * slopes[0]).sum() + (moves * slopes[1]).sum()

    learner.blame(judge(learner.weights, question), question.starts, *slopes)
    for name, gradient in learner.gradient.items():
        before, nudge = loss(), 1e-7 * rng.normal(size=gradient.shape)
        learner.weights[name] += nudge
        assert loss() - before == pytest.approx((gradient * nudge).sum(), rel=1e-3, abs=1e-12)


def test_self_play_learns_to_bid_a_one_card_hand(monkeypatch):
    monkeypatch.setattr("bot.ai.training.school.STEP_EVERY", 400)

    def one_card(rng, deals):
        return dealt(OhHellOptions(hook=False), 3, 1, deals, rng)

    course = COURSES["ohhell"]
    widths = {kind: course.widths[kind] for kind in (BID, network.READER)}
    school = School(course._replace(table=one_card, widths=widths), seed=0, deals=100)
    for number in range(15):
        school.play_round(number / 15)
    batch = one_card(np.random.default_rng(1), 2000)
    play_out(batch, school.networks)
    assert (batch.bids == batch.won).mean() > 0.78  # always bidding 0 makes two in three


@pytest.mark.parametrize("game", COURSES)
def test_a_new_course_gives_networks_of_the_shape_that_is_shipped(game, tmp_path):
    school = School(COURSES[game], seed=0, deals=6)
    school.play_round(0)
    school.reading_round(0)
    network.save(school.networks, tmp_path / "weights.npz")

    def shapes(networks):
        return {(kind, name): w[name].shape for kind, w in networks.items() for name in w}

    trained = network.load(tmp_path / "weights.npz")
    assert shapes(trained) == shapes(network.shipped(game))
    assert all(np.isfinite(array).all() for each in trained.values() for array in each.values())


def test_training_refuses_an_unknown_game_or_folder_before_it_starts(tmp_path):
    with pytest.raises(typer.BadParameter, match="ohhell and fortyfive"):
        train("bridge")
    with pytest.raises(typer.BadParameter, match="no folder"):
        train("ohhell", out=tmp_path / "missing" / "weights.npz")


def test_the_bidder_going_out_is_worth_more_than_a_higher_score_without_the_bid():
    before, points = np.array([[105], [115]]), np.array([[15], [15]])
    ours, theirs = race.progress(before, points, np.array([[True], [False]]), 120)
    assert ours > 0 > theirs
