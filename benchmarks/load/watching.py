"""A group with a stopwatch."""

import time
from random import randrange

from tests.wire.people import Group, moves_offered

MEANT_PAUSES = ("The last cards play themselves", "Dealing the next hand")


class TimedGroup(Group):
    """Every delay is in seconds from the tap's leaving the gateway, and kept with that time."""

    def __init__(self, standin, think):
        super().__init__(standin, think=think, patience=30)
        for person in self.people:  # or the tables would share what is cached by name
            person["username"] += str(randrange(10_000))
        self.panel_delays, self.table_delays = [], []
        self._unshown = []  # taps that the public table has yet to show
        self._timed = None

    def tap(self, who, message, custom_id):
        interaction = super().tap(who, message, custom_id)
        if custom_id.startswith("move:"):
            self._unshown.append(interaction)
        return interaction

    def owed_since(self):
        """When the oldest tap that the public table has yet to show was made."""
        return self._unshown[0].sent_at if self._unshown else float("inf")

    def notice(self, message):
        super().notice(message)
        now = time.monotonic()
        if message.viewer is None:
            # A table is drawn just before it is sent, so it shows every move acknowledged by then.
            # With none of those, it has overtaken the acknowledgement of the move that caused it.
            shown = [tap for tap in self._unshown if tap.acknowledged_at] or self._unshown
            self.table_delays += [(tap.sent_at, now - tap.sent_at) for tap in shown]
            self._unshown = [tap for tap in self._unshown if tap not in shown]
        elif self.taps and self.taps[-1] is not self._timed:
            tap, moves = self.taps[-1], moves_offered(message)
            if any(words in message.text for words in MEANT_PAUSES):
                self._timed = tap
            elif moves and moves[0].split(":")[2:4] != [str(tap.seat), str(tap.seen)]:
                self._timed, sent_at = tap, tap.interaction.sent_at
                self.panel_delays.append((sent_at, now - sent_at))
