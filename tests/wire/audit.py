"""Holding what people tapped, and were told, against what `cardnight export` prints."""

from typing import NamedTuple

from bot.catalog import RULES
from bot.games.records import Record, replay


class Audit(NamedTuple):
    lost: list  # taps that were accepted, but are not in the record
    unasked: list  # moves in the record that no tap accounts for, such as one made twice
    unfinished: int

    @property
    def clean(self):
        return not any(self)


def audit(records, groups):
    """For games that only people play, and in which nobody runs out of time."""
    lost, unasked, unfinished = [], [], 0
    for group in groups:
        game = replay(Record.model_validate(records[group.game]), RULES)
        unfinished += not game.match.over
        # SEEN is a place in the log, which counts moves and decks.
        log = {count + step.deal: step for count, step in enumerate(game.steps)}
        unclaimed = dict(log)
        for tap in group.taps:
            if tap.accepted and not unclaimed.pop(_place(tap, log), None):
                lost.append(tap)
        for tap in group.taps:
            if tap.accepted is None:  # it may or may not have been kept
                unclaimed.pop(_place(tap, log), None)
        unasked += [
            (group.game, at, step.seat, step.move)
            for at, step in unclaimed.items()
            if not step.before.last_card(step.seat)  # which plays itself
        ]
    return Audit(lost, unasked, unfinished)


def _place(tap, log):
    """Where the tap's move stands: it must be its seat's first since the button was drawn."""
    at = next((at for at, step in log.items() if at >= tap.seen and step.seat == tap.seat), None)
    return at if at is not None and log[at].move == tap.move else None
