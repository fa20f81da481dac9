"""The course of an evening: its steps, and which of them is due next."""

from collections.abc import Iterable
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from bot.model.party import (
    FEWEST_PEOPLE,
    MOST_ROUNDS,
    Attendance,
    Ending,
    Party,
    PartyTable,
    Phase,
    Round,
    Score,
    Seating,
)
from bot.parties import guests, when
from bot.tables.lobby import new_id
from bot.tables.state import Refused
from bot.tables.timing import MINUTE

DOOR_SECONDS = 10 * MINUTE  # before the start
UNTIMED_SECONDS = 30 * MINUTE  # the longest that a party waits for Start now
HURRIED_SECONDS = 2 * MINUTE  # to come, when the door is opened early
TOO_FEW_SECONDS = 15 * MINUTE
LATE_SECONDS = 75 * MINUTE  # if the bot is later than this for a step, people have gone home
ROUND_SECONDS = 15 * MINUTE
BREAK_BEATS = 30
FEWEST_TO_GO_ON = 2
MOST_EMPTY_WEEKS = 3


class Act(Enum):
    OPEN_DOOR = auto()
    DEAL = auto()
    LAST_HAND = auto()
    CLOSE = auto()


class Due(NamedTuple):
    at: float
    act: Act
    ending: Ending | None = None


def due(party: Party, now: float, pause: float) -> Due | None:
    """`pause` is one beat."""
    if not party.open:
        return None
    if party.phase is Phase.ROUND:
        return Due(party.since + ROUND_SECONDS, Act.LAST_HAND)
    if party.phase is Phase.BREAK:
        at = party.since + BREAK_BEATS * pause
        if now > at + LATE_SECONDS:
            return Due(now, Act.CLOSE, Ending.INTERRUPTED)
        enough = len(party.here) >= FEWEST_TO_GO_ON
        return Due(at, Act.DEAL) if enough else Due(at, Act.CLOSE, Ending.TOO_FEW_LEFT)
    if now > party.starts_at + LATE_SECONDS:
        return Due(now, Act.CLOSE, Ending.MISSED)
    if party.phase is Phase.ANNOUNCED:
        return Due(party.starts_at - DOOR_SECONDS, Act.OPEN_DOOR)
    if len(party.here) >= FEWEST_PEOPLE:
        return Due(party.starts_at, Act.DEAL)
    return Due(gives_up_at(party), Act.CLOSE, Ending.TOO_FEW_CAME)


def gives_up_at(party: Party) -> int:
    return party.starts_at + TOO_FEW_SECONDS


def start_time(asked: int | None, now: int) -> int:
    """A preview may be accepted a little after the time that it shows."""
    if asked is None:
        return now + UNTIMED_SECONDS
    if asked < now - DOOR_SECONDS:
        raise Refused(f"That time has passed. {when.EXAMPLE}")
    return max(asked, now)


def announce(party: Party, user: int, name: str, now: int) -> Party:
    """Whoever announces it is in, and is here too if the door is open already."""
    soon = not party.timed or party.starts_at - DOOR_SECONDS <= now
    party = replace(party, phase=Phase.DOOR_OPEN if soon else Phase.ANNOUNCED, since=now)
    return guests.join(party, user, name)


def open_door(party: Party, now: int) -> Party:
    """However late it opens, people have time to come."""
    starts_at = max(party.starts_at, now + HURRIED_SECONDS)
    return replace(party, phase=Phase.DOOR_OPEN, since=now, starts_at=starts_at)


def open_door_now(party: Party, now: int) -> Party:
    """Start now, before anybody has been able to say that they are here."""
    shut = party.phase is Phase.ANNOUNCED
    return open_door(replace(party, starts_at=now), now) if shut else party


def start_now(party: Party, now: int) -> Party:
    if party.phase is not Phase.DOOR_OPEN:
        return open_door_now(party, now)
    if (here := len(party.here)) < FEWEST_PEOPLE:
        raise Refused(
            f"A party takes {FEWEST_PEOPLE} people, and {here} {'is' if here == 1 else 'are'} "
            f"here. Ask the others to tap **I'm in**, or open one table with `/{party.game} start`."
        )
    return replace(party, starts_at=min(now, party.starts_at), timed=True)


def deal(party: Party, seating: Seating, now: int) -> Party:
    tables = tuple(PartyTable(new_id(), four) for four in seating)
    return replace(party, phase=Phase.ROUND, since=now, dealt=(*party.dealt, Round(tables)))


def left_table(party: Party, table_id: str, user: int) -> Party:
    """Leaving one's table is leaving the party, once: they may have come back since."""
    table = _table(party, table_id)
    if table is None or user in table.left or user not in table.seats:
        return party
    return guests.leave(_with_table(party, replace(table, left=(*table.left, user))), user)


def table_finished(
    party: Party, table_id: str, scores: Iterable[Score], away: Iterable[int], now: int
) -> Party:
    """`away` are those who made no move of their own in the whole round."""
    table = _table(party, table_id)
    if table is None or table.scores is not None:
        return party
    ours = tuple(score for score in scores if score.user in table.seats)
    party = _with_table(party, replace(table, scores=ours))
    for user in away:
        party = guests.sit_out(party, user)
    if not party.dealt[-1].finished:
        return party
    if party.ending or len(party.dealt) >= party.rounds:
        return close(party, party.ending or Ending.PLAYED, now)
    if now > party.since + ROUND_SECONDS + LATE_SECONDS:
        return close(party, Ending.INTERRUPTED, now)
    return replace(party, phase=Phase.BREAK, since=now)


def add_round(party: Party, number: int) -> Party:
    """The button names the round, so that two taps add one, and an old button takes none away."""
    if number > MOST_ROUNDS:
        raise Refused(f"A party has at most {MOST_ROUNDS} rounds.")
    return replace(party, rounds=party.rounds + (number > party.rounds))


def finish_after_this_round(party: Party, now: int) -> Party:
    if not party.dealt:
        raise Refused("The party has not started. To call it off, tap **Cancel the party**.")
    party = replace(party, rounds=len(party.dealt))
    return close(party, Ending.PLAYED, now) if party.phase is Phase.BREAK else party


def cancel(party: Party, now: int, for_good: bool = True) -> Party:
    """During a round, it closes once its tables have."""
    party = replace(party, weekly=None if for_good else party.weekly)
    if party.phase is Phase.ROUND:
        return replace(party, ending=Ending.CANCELLED)
    return close(party, Ending.CANCELLED, now)


def close(party: Party, ending: Ending, now: int) -> Party:
    return replace(party, phase=Phase.OVER, ending=ending, since=now)


def empty_weeks(party: Party) -> int:
    """How many running nobody came to, with this one, unless it was cancelled or missed."""
    if party.weekly is None or party.anyone_came:
        return 0
    return party.weekly.empty + (party.ending is Ending.TOO_FEW_CAME)


def successor(party: Party) -> Party | None:
    """Next week's, for a party that has just closed."""
    if party.weekly is None or empty_weeks(party) >= MOST_EMPTY_WEEKS:
        return None
    weekly = replace(when.next_week(party.weekly, party.since), empty=empty_weeks(party))
    return Party(
        id=new_id(),
        guild=party.guild,
        channel=party.channel,
        game=party.game,
        options=party.options,
        saved_as=party.saved_as,
        organiser=party.organiser,
        rounds=weekly.rounds,
        fixed_partners=party.fixed_partners,
        weekly=weekly,
        starts_at=when.start_of(weekly),
        since=party.since,
    )


def has_a_winner(party: Party) -> bool:
    return party.ending in (Ending.PLAYED, Ending.TOO_FEW_LEFT, Ending.INTERRUPTED)


def removed(party: Party) -> set[int]:
    return {guest.user for guest in party.guests if guest.attendance is Attendance.REMOVED}


def check_organiser(party: Party, user: int, moderator: bool) -> None:
    if user != party.organiser and not moderator:
        raise Refused("Only the party's organiser or a moderator can do that. Ask one of them.")


def _table(party: Party, table_id: str) -> PartyTable | None:
    return next((table for table in party.tables if table.id == table_id), None)


def _with_table(party: Party, changed: PartyTable) -> Party:
    tables = tuple(changed if table.id == changed.id else table for table in party.tables)
    return replace(party, dealt=(*party.dealt[:-1], Round(tables)))
