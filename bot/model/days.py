"""Time zones, and the days and mornings in them."""

from datetime import date, datetime, time, timedelta
from functools import cache
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones


class Day(NamedTuple):
    date: date
    ends_at: int


def date_at(zone: str, moment: float) -> date:
    return datetime.fromtimestamp(moment, ZoneInfo(zone)).date()


def moment_of(zone: str, day: date, hour: int) -> int:
    return int(datetime.combine(day, time(hour), ZoneInfo(zone)).timestamp())


def end_of(zone: str, day: date) -> int:
    return moment_of(zone, day + timedelta(1), 0)


def spoken(day: date) -> str:
    return f"{day.day} {day:%B}"


def find_zone(typed: str) -> str | None:
    """By its whole name or its city, in any case: "America/St_Johns", "st johns"."""
    return _zones().get(_folded(typed))


@cache
def _zones() -> dict[str, str]:
    # "Etc/GMT+5" is five hours behind, which nobody who types it expects.
    names = sorted(name for name in available_timezones() if not name.startswith(("Etc/", "local")))
    cities = {_folded(name.rpartition("/")[2]): name for name in reversed(names)}
    return cities | {_folded(name): name for name in names}


def _folded(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))
