"""What people and servers may choose."""

from enum import StrEnum
from typing import NamedTuple

from bot.games.options import Value
from bot.model.setup import Pace
from bot.model.stored import Stored


class Alerts(StrEnum):
    CHANNEL = "channel"
    DM = "dm"
    NONE = "none"


class Preferences(Stored):
    alerts: Alerts = Alerts.CHANNEL
    autoplay: bool = False


class Settings(Stored):
    pace: Pace = Pace.LIVE
    pictures: bool = True
    threads: bool = False
    channels: tuple[int, ...] = ()  # none means any
    zone: str = "UTC"


class SavedRules(NamedTuple):
    name: str
    options: dict[str, Value]
    usual: bool  # the server's default
