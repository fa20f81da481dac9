"""A whole course of training for one game: first the players, then the reader."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np

from bot.ai.batch import PLAY, Batch
from bot.ai.fortyfive.batch import CALL, DISCARD, TRUMP
from bot.ai.network import READER, Networks, Question, best_of_each
from bot.ai.ohhell.batch import BID
from bot.ai.policy import favourites, turn_of
from bot.ai.training import reading, selfplay, tables
from bot.ai.training.learner import Learner, Widths, first_weights

BATCHES, DEALS = 10, 384  # a round of practice
STEP_EVERY = 4096  # card plays between steps; rarer decisions step sooner
RATE = 2e-3
FIRST_CURIOSITY, LAST_CURIOSITY = 0.15, 0.01  # the reward for keeping an open mind


class Course(NamedTuple):
    table: Callable[[np.random.Generator, int], Batch]
    widths: Mapping[str, Widths]


_BIDDING, _PLAYING = Widths(128, 96, 48, 32), Widths(192, 96, 64, 48)
_SMALL, _READING = Widths(48, 32, 32, 16), Widths(64, 48, 64, 32)
COURSES = {
    "ohhell": Course(tables.ohhell, {BID: _BIDDING, PLAY: _PLAYING, READER: _READING}),
    "fortyfive": Course(
        tables.fortyfive,
        {CALL: _BIDDING, TRUMP: _SMALL, DISCARD: _SMALL, PLAY: _PLAYING, READER: _READING},
    ),
}


class School:
    def __init__(self, course: Course, seed: int, deals: int = DEALS) -> None:
        self._table, self._deals, self._rng = course.table, deals, np.random.default_rng(seed)
        seen = self._survey()
        self._learners = {
            kind: Learner(first_weights(widths, seen[kind], self._rng))
            for kind, widths in course.widths.items()
        }
        self.networks: Networks = {kind: each.weights for kind, each in self._learners.items()}
        self.decisions = 0

    def play_round(self, done: float) -> dict[str, float]:
        """Practise and learn, `done` of the way through. Returns the entropy of each network."""
        batches = (self._table(self._rng, self._deals) for _ in range(BATCHES))
        lessons = [each for b in batches for each in selfplay.practise(b, self.networks, self._rng)]
        curiosity = FIRST_CURIOSITY * (LAST_CURIOSITY / FIRST_CURIOSITY) ** (done**0.6)
        entropies = defaultdict(list)
        for number in self._rng.permutation(len(lessons)):
            lesson = lessons[number]
            learner = self._learners[lesson.kind]
            entropies[lesson.kind].append(selfplay.study(learner, lesson, curiosity))
            self.decisions += len(lesson.deals)
            if learner.positions >= STEP_EVERY // (1 if lesson.kind == PLAY else 2):
                learner.step(RATE * (1.01 - done))
        return {kind: float(np.mean(entropies[kind])) for kind in sorted(entropies)}

    def reading_round(self, done: float) -> dict[str, float]:
        """Watch the players. Returns how much belief the reader puts on a true hand."""
        questions = []
        for _ in range(BATCHES):
            batch = self._table(self._rng, self._deals // 3)
            while batch.kind:
                if question := reading.line_up(batch, self._rng):
                    questions.append(question)
                batch.step(favourites(batch, self.networks))
        learner, beliefs = self._learners[READER], []
        for number in self._rng.permutation(len(questions)):
            beliefs.append(reading.study(learner, questions[number]))
            if learner.positions >= STEP_EVERY // 4:
                learner.step(2 * RATE * (1.01 - done))
        return {READER: float(np.mean(beliefs))}

    def _survey(self) -> dict[str, list[Question]]:
        """Questions from random play, to learn the range of each feature."""
        seen = defaultdict(list)
        for _ in range(max(4, self._deals // 4)):
            batch = self._table(self._rng, 16)
            while kind := batch.kind:
                if line_up := reading.line_up(batch, self._rng):
                    seen[READER].append(line_up)
                actions, deals, choices, question = turn_of(batch)
                if question:
                    seen[kind].append(question)
                    # Low bids are likelier, as they will be later.
                    whims = self._rng.gumbel(size=len(choices)) - choices * (kind in (BID, CALL))
                    actions[deals] = choices[best_of_each(whims, question.owner, question.starts)]
                batch.step(actions)
        return seen
