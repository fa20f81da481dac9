"""Reviewing a game: which of a player's decisions cost points, judged on what they could see.

The decisions that the expert dislikes most get a quick trial of both moves. The costliest few are
tried again, longer and on fresh guesses, so that a move picked for its bad luck in the first trial
is not blamed for it.
"""

from collections.abc import Callable, Iterator
from itertools import groupby, zip_longest
from typing import NamedTuple

import numpy as np

from bot.ai.coach.coach import TOSS_UP, AnyCoach, dislike
from bot.ai.coach.decisions import Decision, decisions
from bot.ai.masks import Array
from bot.ai.playouts import compare
from bot.games.moves import Move
from bot.games.records import Step
from bot.games.rules import Outcome

SHOWN, RETRIED, TRIED, PRAISED = 3, 4, 8, 2
SURE = 3.0  # standard errors
LEAST_COST = 0.5  # points
# Work allowed for a trial, in cards played out, whatever the size of the hand.
QUICK, THOROUGH = 1200, 4000
WORK_OF_A_GUESS = 20
FEWEST_GUESSES = 16


class Mistake(NamedTuple):
    decision: Decision
    better: Move
    cost: int  # expected points
    reason: str  # for the better move
    paid_off: bool  # the deal brought all that the better move could be expected to


class Best(NamedTuple):
    decision: Decision
    other: Move  # the likeliest alternative
    gain: int  # expected points
    reason: str


class Review(NamedTuple):
    """In whole points, so that the figures add up as they are shown."""

    hands: int = 0  # in which the player made a move
    decisions: int = 0  # those with a real choice
    left_out: int = 0  # the seat's real choices that somebody else made
    mistakes: tuple[Mistake, ...] = ()  # the few costliest, worst first
    best: Best | None = None
    points: int = 0  # what the seat scored in those hands
    average: int = 0  # what average cards, well played, are worth
    slips: int = 0  # the cost of the mistakes not listed
    rivals: str | None = None  # if the points are a lead over these

    @property
    def play(self) -> int:
        """What the player's own decisions added."""
        return -self.slips - sum(mistake.cost for mistake in self.mistakes)

    @property
    def cards(self) -> int:
        """What these cards, and the way they fell, added."""
        return self.points - self.average - self.play


class Pair(NamedTuple):
    """Two moves to weigh, of which one was made."""

    decision: Decision
    better: Move
    worse: Move


class Trial(NamedTuple):
    pair: Pair
    gap: float  # in expected points
    expected: float  # of the better move
    sure: bool  # that it is better in points, and no worse for winning the game


def review(
    coach: AnyCoach,
    steps: list[Step],
    seat: int,
    own: Callable[[int, int], bool] = lambda deal, number: True,
) -> Review:
    """`own` says whether the player, and not a stand-in or another holder, made a seat's move."""
    judged: list[Decision] = []
    scored: dict[int, float] = {}  # by deal
    hands, left_out, average, rivals = 0, 0, 0.0, None
    for deal, outcome in _finished_deals(steps):
        view, number = deal[0].before.view(seat), deal[0].deal
        moves = [each for each in decisions(deal) if each.step.seat == seat]
        choices = [each for each in moves if each.had_choice]
        mine = [each for each in choices if own(number, each.number)]
        judged, left_out = judged + mine, left_out + len(choices) - len(mine)
        if any(own(number, each.number) for each in choices or moves):
            scored[number], rivals = coach.points(view, outcome), coach.rivals(view)
            hands, average = hands + bool(outcome.lines), average + coach.average(view)
    disputed, agreed = _sorted_out(coach, judged)
    rng = np.random.default_rng(0)
    costliest, slips = _costliest(coach, disputed, rng)
    mistakes = tuple(_mistake(coach, trial, scored) for trial in costliest)
    figures = (round(sum(scored.values())), round(average), slips, rivals)
    return Review(hands, len(judged), left_out, mistakes, _best(coach, agreed, rng), *figures)


def _sorted_out(coach: AnyCoach, judged: list[Decision]) -> tuple[list[Pair], list[Pair]]:
    """Where the expert plainly differs, and where it agrees. The most telling come first."""
    disputed, agreed = [], []
    for decision in judged:
        view, made = decision.view, decision.made
        verdicts = coach.verdicts(view)
        best, *others = verdicts
        if made != best:
            if (gap := dislike(verdicts, made)) > TOSS_UP:
                disputed.append((gap, Pair(decision, best, made)))
        elif others:
            ordinary = coach.ordinary(view)
            other = ordinary if ordinary in others else others[0]
            # Seeing what an ordinary player would miss comes first, and the obvious last.
            lead = dislike(verdicts, other)
            merit = (lead > TOSS_UP, other == ordinary, lead if other == ordinary else -lead)
            agreed.append((merit, Pair(decision, made, other)))
    disputed.sort(key=lambda each: each[0], reverse=True)
    agreed.sort(key=lambda each: each[0], reverse=True)
    return [pair for _, pair in disputed], [pair for _, pair in agreed]


def _costliest(
    coach: AnyCoach, disputed: list[Pair], rng: np.random.Generator
) -> tuple[list[Trial], int]:
    """The worst few, and what the others cost together."""
    pairs, rest = disputed[:TRIED], []
    if len(pairs) > RETRIED:
        quick = sorted((_trial(coach, pair, QUICK, rng) for pair in pairs), key=lambda t: -t.gap)
        pairs, rest = [trial.pair for trial in quick[:RETRIED]], quick[RETRIED:]
    trials = sorted((_trial(coach, pair, THOROUGH, rng) for pair in pairs), key=lambda t: -t.gap)
    shown = [trial for trial in trials if trial.sure][:SHOWN]
    # Taken together, the doubtful ones say something even though no single one does.
    slips = sum(trial.gap for trial in (*trials, *rest) if trial not in shown)
    return shown, max(0, round(slips))


def _mistake(coach: AnyCoach, trial: Trial, scored: dict[int, float]) -> Mistake:
    decision, better, _ = trial.pair
    reason = coach.hint(decision.view).reason
    paid_off = scored[decision.step.deal] >= trial.expected
    return Mistake(decision, better, max(1, round(trial.gap)), reason, paid_off)


def _best(coach: AnyCoach, agreed: list[Pair], rng: np.random.Generator) -> Best | None:
    trials = (_trial(coach, pair, 2 * QUICK, rng) for pair in agreed[:PRAISED])
    top = max(trials, key=lambda trial: trial.gap, default=None)
    if top is None or top.gap < LEAST_COST:
        return None
    decision, _, other = top.pair
    return Best(decision, other, max(1, round(top.gap)), coach.hint(decision.view).reason)


def _trial(coach: AnyCoach, pair: Pair, work: int, rng: np.random.Generator) -> Trial:
    view, expert, both = pair.decision.view, coach.expert, (pair.better, pair.worse)
    if counted := coach.counted(view):
        gap = counted[pair.better] - counted[pair.worse]
        return Trial(pair, gap, counted[pair.better], gap >= 2 * LEAST_COST)
    guesses = max(FEWEST_GUESSES, work // (WORK_OF_A_GUESS + len(view.hand) * view.players))
    results = compare(expert.position(view), both, expert.networks, guesses, rng)
    points, worth = (each[0] - each[1] for each in (results.points, results.worth))
    gap = float(points.mean())
    sure = gap >= LEAST_COST and _surely_positive(points) and bool(worth.mean() >= 0)
    return Trial(pair, gap, float(results.points[0].mean()), sure)


def _surely_positive(gains: Array) -> bool:
    enough = len(gains) >= FEWEST_GUESSES
    return enough and bool(gains.mean() > SURE * gains.std(ddof=1) / len(gains) ** 0.5)


def _finished_deals(steps: list[Step]) -> Iterator[tuple[list[Step], Outcome]]:
    deals = [list(deal) for _, deal in groupby(steps, key=lambda step: step.deal)]
    for deal, following in zip_longest(deals, deals[1:]):
        outcome = deal[-1].after.outcome
        # A deal that was played out and then voided leaves the standing as it found it.
        if outcome and (not following or following[0].before.before != deal[0].before.before):
            yield deal, outcome
