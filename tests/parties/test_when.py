from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.parties import when
from bot.tables.state import Refused

ZONE = "America/Halifax"  # its clocks go forward on Sunday 8 March 2026


def at(day, hour, minute=0, month=3):
    return int(datetime(2026, month, day, hour, minute, tzinfo=ZoneInfo(ZONE)).timestamp())


FRIDAY_AFTERNOON = at(6, 15)


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("friday 8pm", at(6, 20)),
        ("Fri 8", at(6, 20)),
        ("tonight at 7:30", at(6, 19, 30)),
        ("friday 1pm", at(13, 13)),
        ("next friday 8pm", at(13, 20)),
        ("in 20 minutes", at(6, 15, 20)),
        ("07:30", at(7, 7, 30)),
        ("sunday 8pm", at(8, 20)),
        ("10 March 19:00", at(10, 19)),
        ("8pm UTC", at(6, 16)),
        ("7:30 saturday", at(7, 19, 30)),
        ("at 8 on tues", at(10, 20)),
        ("10 March 7:30", at(10, 19, 30)),
        ("8 o'clock tonight", at(6, 20)),
        ("tomorrow morning at 9", at(7, 9)),
        ("friday midnight", at(7, 0)),
        ("in 1h30", at(6, 16, 30)),
        ("in 48 hours", FRIDAY_AFTERNOON + 48 * 3600),
    ],
)
def test_a_time_is_read_as_people_say_it(said, meant):
    assert when.read(said, ZONE, FRIDAY_AFTERNOON) == meant


def test_an_hour_that_has_gone_today_is_tomorrows_across_a_change_of_clocks():
    assert when.read("8pm", ZONE, at(7, 21)) == at(8, 20)


@pytest.mark.parametrize("month", [3, 12])
def test_an_hour_that_has_gone_on_a_months_last_day_is_tomorrows(month):
    assert when.read("8pm", ZONE, at(31, 21, month=month)) == at(31, 20, month=month) + 86400


@pytest.mark.parametrize(
    ("said", "why"),
    [
        ("banana", "could not read"),
        ("saturday", "could not read"),
        ("in 99999999999 hours", "could not read"),
        ("yesterday 8pm", "has passed"),
        ("1 January 2030 8pm", "60 days"),
    ],
)
def test_a_time_that_will_not_do_gets_an_example(said, why):
    with pytest.raises(Refused, match=f"{why}.*friday 8pm"):
        when.read(said, ZONE, FRIDAY_AFTERNOON)


def test_next_week_keeps_the_local_hour():
    weekly = when.next_week(when.weekly_from(at(6, 20), ZONE, 6), at(6, 22))
    assert when.start_of(weekly) == at(13, 20) == at(6, 20) + 7 * 86400 - 3600


def test_an_hour_that_one_week_lacks_comes_back_the_next():
    weekly = when.next_week(when.weekly_from(at(1, 2, 30), ZONE, 6), at(1, 5))
    assert when.start_of(when.next_week(weekly, at(8, 5))) == at(15, 2, 30)


def test_weeks_that_have_gone_by_are_skipped():
    weekly = when.next_week(when.weekly_from(at(6, 20), ZONE, 6), at(21, 9))
    assert when.start_of(weekly) == at(27, 20)
