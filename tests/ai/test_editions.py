"""The first edition of expert goes on making the first release's moves."""

import json
from pathlib import Path

import pytest

from bot.ai.computer import FIRST_EDITION, Level
from bot.catalog import GAMES, RULES
from bot.games.records import Record, replay

# Every move in these records was chosen by the first release's expert.
RECORDS = Path(__file__).with_name("first_edition.jsonl").read_bytes().splitlines()


@pytest.mark.parametrize("line", RECORDS, ids=lambda line: json.loads(line)["game"])
def test_the_first_edition_plays_as_it_was_released(line):
    record = Record.read(line)
    choose = GAMES[record.game].computer.choose
    for step in replay(record, RULES).steps:
        view = step.before.view(step.seat)
        assert choose(view, Level.EXPERT, 0, FIRST_EDITION) == step.move
