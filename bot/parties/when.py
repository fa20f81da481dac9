"""Reading when a party starts, and finding the same hour next week."""

import re
from dataclasses import replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from bot.model.party import Weekly
from bot.tables.state import Refused

WEEK = timedelta(7)
FURTHEST = timedelta(60)
EXAMPLE = "Try `friday 8pm`, `tomorrow 19:30` or `in 20 minutes`."

# "At 8" and "7:30" mean the evening. The library takes the one for August, the other for morning.
_BARE_HOUR = re.compile(
    r"(^|(?:\b(?:at|mon|tue|wed|thu|fri|sat|sun)|day|night|morrow) )"
    r"((?:[1-9]|1[0-2])(?:[:.][0-5]\d)?)$"
)
_SAID_FOR = {"tonight": "today", "this evening": "today", "half an hour": "30 minutes"}


def read(text: str, zone: str, now: float) -> int:
    """The first call loads the library, which takes a while: keep it off the event loop."""
    said = " ".join(text.casefold().split())
    said = _BARE_HOUR.sub(r"\1\2pm", said)
    for phrase, plain in _SAID_FOR.items():
        said = said.replace(phrase, plain)
    local = datetime.fromtimestamp(now, ZoneInfo(zone))
    moment = _parsed(said, local)
    if moment is None:
        raise Refused(f"I could not read that as a day and time. {EXAMPLE}")
    # Said on a Friday, the library's "friday 8pm" is next week's. Ours is tonight.
    sooner = _parsed(said, local - timedelta(1))
    if sooner and "next" not in said and moment - sooner == WEEK and sooner > local:
        moment = sooner
    if moment.timestamp() < now - 60:
        raise Refused(f"That time has passed. {EXAMPLE}")
    if moment - local > FURTHEST:
        raise Refused(f"That is more than {FURTHEST.days} days away. {EXAMPLE}")
    return int(max(moment.timestamp(), now))


def weekly_from(moment: int, zone: str, rounds: int) -> Weekly:
    local = datetime.fromtimestamp(moment, ZoneInfo(zone)).replace(tzinfo=None)
    return Weekly(local, zone, rounds)


def next_week(weekly: Weekly, now: float) -> Weekly:
    """The first that is still to come. The sum is in local time, so the hour is kept."""
    weekly = replace(weekly, local=weekly.local + WEEK)
    return weekly if start_of(weekly) > now else next_week(weekly, now)


def start_of(weekly: Weekly) -> int:
    return int(weekly.local.replace(tzinfo=ZoneInfo(weekly.zone)).timestamp())


def _parsed(said: str, local: datetime) -> datetime | None:
    """None unless it names a time of day, or a number of minutes or hours from now."""
    from dateparser.date import DateDataParser

    parser = DateDataParser(
        languages=["en"],
        settings={
            "RELATIVE_BASE": local,
            "TIMEZONE": str(local.tzinfo),
            "RETURN_AS_TIMEZONE_AWARE": True,
            "PREFER_DATES_FROM": "future",
            "RETURN_TIME_AS_PERIOD": True,
        },
    )
    try:
        found = parser.get_date_data(said)
    except (OverflowError, ValueError):
        return None
    moment: datetime | None = found.date_obj
    return moment.astimezone(local.tzinfo) if moment and found.period == "time" else None
