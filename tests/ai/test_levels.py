"""What holds for every level, at every table."""

import os
import subprocess
import sys
from functools import partial
from random import Random

import pytest

from bot.ai.computer import Level
from bot.games.fortyfive import rules as fortyfive
from bot.games.match import Match
from bot.games.ohhell import rules as ohhell
from tests.ai.games import COMPUTERS, any_table, played_out
from tests.games.playouts import shuffled

pytestmark = pytest.mark.parametrize("rules", [ohhell, fortyfive], ids=lambda rules: rules.KEY)


def moves_at(rules, level, seed):
    random = Random(seed)
    match = any_table(rules, random).deal(shuffled(random))
    steps = played_out(match, partial(COMPUTERS[rules.KEY].choose, level=level, seed=seed))
    return steps[-1].after, [step.move for step in steps]


@pytest.mark.parametrize("level", Level)
def test_every_level_finishes_a_hand_legally_under_any_options(rules, level):
    for seed in range(15):
        end, _ = moves_at(rules, level, seed)
        assert end.outcome


def test_a_move_is_the_same_in_another_process(rules):
    script = (
        f"from tests.ai.test_levels import Level, moves_at, {rules.KEY} as rules\n"
        "print([moves_at(rules, level, 3)[1] for level in Level])"
    )
    environment = {**os.environ, "PYTHONHASHSEED": "1", "PYTHONPATH": os.pathsep.join(sys.path)}
    printed = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert printed.strip() == str([moves_at(rules, level, 3)[1] for level in Level])


@pytest.mark.parametrize(
    ("higher", "lower"), [(Level.MEDIUM, Level.EASY), (Level.EXPERT, Level.EASY)]
)
def test_a_higher_level_outscores_a_lower_on_the_same_cards(rules, higher, lower):
    computer, lead = COMPUTERS[rules.KEY], 0
    options = rules.OPTIONS.read({"cards": 5} if rules is ohhell else {})
    for number in range(120):
        side = number % 2
        match = Match.begin(rules, options, 4, 0).deal(shuffled(Random(number // 2)))

        def decide(view, side=side):
            return computer.choose(view, higher if view.seat % 2 == side else lower, 0)

        scores = played_out(match, decide)[-1].after.standing.scores
        lead += sum(scores[side::2]) - sum(scores[1 - side :: 2])
    assert lead > 0
