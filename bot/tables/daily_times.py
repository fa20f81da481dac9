"""When a server's day turns, and when its morning post is due."""

from datetime import date, timedelta
from itertools import count

from bot.model import days
from bot.model.choices import Settings
from bot.model.days import Day

MORNING_HOUR = 8
IDLE_DAYS = 3  # with no players, after which the morning post falls silent


def today(settings: Settings, now: float) -> Day:
    """It never goes back, and it never ends at any time but the one first given for it."""
    local, kept = days.date_at(settings.zone, now), settings.kept_day
    if kept and now < kept.ends_at:
        return kept
    day = max(local, kept.date + timedelta(1)) if kept else local
    return Day(day, days.end_of(settings.zone, day))


def with_zone(settings: Settings, zone: str, now: float) -> Settings:
    """Today keeps its end. Days that are then cut short, or skipped, break no streak."""
    kept = today(settings, now)
    short = [day for day in settings.short_days if day <= kept.date]
    day = kept.date
    while days.end_of(zone, day) < kept.ends_at:
        short.append(day := day + timedelta(1))
    return settings.model_copy(update={"zone": zone, "kept_day": kept, "short_days": tuple(short)})


def streak(played: set[date], until: date, settings: Settings) -> int:
    """How many days running, up to this one."""
    running = 0
    while until in played or until in settings.short_days:
        running, until = running + (until in played), until - timedelta(1)
    return running


def with_morning_post(settings: Settings, channel: int | None, now: float) -> Settings:
    since = today(settings, now).date
    return settings.model_copy(update={"morning_channel": channel, "morning_since": since})


def next_morning(settings: Settings, now: float) -> int:
    """A day in which the zone was changed has no more mornings, or it might be announced twice."""
    zone, kept = settings.zone, settings.kept_day
    day = days.date_at(zone, now)
    if kept:
        day, now = max(day, kept.date + timedelta(1)), max(now, kept.ends_at)
    mornings = (days.moment_of(zone, day + timedelta(later), MORNING_HOUR) for later in count())
    return next(morning for morning in mornings if morning > now)


def wants_morning_post(settings: Settings, played: set[date], day: date) -> bool:
    latest = max([settings.morning_since or date.min, *played])
    return (day - latest).days <= IDLE_DAYS
