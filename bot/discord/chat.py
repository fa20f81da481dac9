"""How far chat has pushed a message up its channel. It keeps ids, and reads nothing else."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from weakref import WeakValueDictionary

BURIED = 4  # messages under a panel: about half a phone's screen
FAR_UP = 15  # under a table, whose moving costs everyone a screen of chat
EPHEMERAL = 1 << 6


class Recent:
    """The latest messages of one channel. They are counted only while something holds this."""

    def __init__(self) -> None:
        self.ids: deque[int] = deque(maxlen=2 * FAR_UP)

    def after(self, message: int) -> int:
        return sum(each > message for each in self.ids)


class Chat:
    def __init__(self, heard: bool) -> None:
        self.heard = heard  # False if the host has turned the intent off, so that nothing is buried
        self.on_deletion: Callable[[int, int], None] | None = None  # the channel and the message
        self._channels: WeakValueDictionary[int, Recent] = WeakValueDictionary()

    def of(self, channel: int) -> Recent:
        if (recent := self._channels.get(channel)) is None:
            recent = self._channels[channel] = Recent()
        return recent

    def parsers(self) -> dict[str, Callable[[Any], None]]:
        """For the gateway's events, in place of discord.py's, which would build every message."""
        return {
            "MESSAGE_CREATE": self._sent,
            "MESSAGE_UPDATE": lambda _: None,
            "MESSAGE_DELETE": lambda event: self._deleted(event, [event["id"]]),
            "MESSAGE_DELETE_BULK": lambda event: self._deleted(event, event["ids"]),
        }

    def _sent(self, event: Any) -> None:
        recent = self._channels.get(int(event["channel_id"]))
        if recent and not event.get("flags", 0) & EPHEMERAL:
            recent.ids.append(int(event["id"]))

    def _deleted(self, event: Any, messages: list[str]) -> None:
        channel = int(event["channel_id"])
        if recent := self._channels.get(channel):
            for message in map(int, messages):
                with suppress(ValueError):
                    recent.ids.remove(message)
                if self.on_deletion:
                    self.on_deletion(channel, message)
