"""Reading when a party starts, and finding the same hour next week."""

import re
from dataclasses import replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from bot.model.party import Weekly
from bot.tables.state import Refused

DAY, WEEK = timedelta(1), timedelta(7)
FURTHEST = timedelta(60)
EXAMPLE = "Try `friday 8pm`, `tomorrow 19:30` or `in 20 minutes`."

_A_DAY = r"(?:mon|tue|wed|thu|fri|sat|sun|today|tomorrow)[a-z]*"
# What people say, and the library's words for it.
_SAID_FOR = {
    r"tonight|this evening": "today",
    r"\btmrw?\b": "tomorrow",
    r"\b(?:around|about) | ?o['’]?clock|-?ish\b": "",
    r"\b(tue|wed|thu)(?:s|rs?)\b": r"\1",
    r"half an hour": "30 minutes",
    r"an hour and a half": "90 minutes",
    r"^in (\d+)h ?(\d\d)$": r"in \1 hours \2 minutes",
    r"midnight": "23:59:59",  # the end of the day that is named, and not its start
}
# "At 8" and "7:30" mean the evening. The library takes the one for August, the other for morning.
_BARE_HOUR = re.compile(
    rf"((?:^|\b(?:at|{_A_DAY}|morning|evening|night),? )(?:[1-9]|1[0-2])(?:[:.][0-5]\d)?"
    rf"| (?:[1-9]|1[0-2]):[0-5]\d)(?=$|,? (?:on |next |this )?{_A_DAY})"
)
_FROM_NOW = re.compile(r"in .*(hour|min(ute)?)s?")


def read(text: str, zone: str, now: float) -> int:
    """The first call loads the library, which takes a while: keep it off the event loop."""
    said = " ".join(text.casefold().split())
    for phrase, plain in _SAID_FOR.items():
        said = re.sub(phrase, plain, said)
    said = _BARE_HOUR.sub(r"\1am" if "morning" in said else r"\1pm", said)
    # An hour from now is sixty minutes, even if the clocks change meanwhile.
    local = datetime.fromtimestamp(now, ZoneInfo("UTC" if _FROM_NOW.fullmatch(said) else zone))
    moment = _parsed(said, local)
    if moment is None:
        raise Refused(f"I could not read that as a day and time. {EXAMPLE}")
    if abs(moment - local) > 3 * WEEK:
        # On a month's last day, the library puts an hour that has gone in the wrong month.
        again = _parsed(said, local.replace(hour=0, minute=0, second=0) + DAY)
        moment = again if again and local < again < local + DAY else moment
    # Said on a Friday, the library's "friday 8pm" is next week's. Ours is tonight.
    sooner = _parsed(said, local - DAY)
    if sooner and "next" not in said and moment - sooner == WEEK and sooner > local:
        moment = sooner
    if moment.timestamp() < now - 60:
        raise Refused(f"That time has passed. {EXAMPLE}")
    if moment - local > FURTHEST:
        raise Refused(f"That is more than {FURTHEST.days} days away. {EXAMPLE}")
    return int(max(moment.timestamp() + ("midnight" in text.casefold()), now))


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
