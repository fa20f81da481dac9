"""Who may have a replay, and when."""

import pytest

from bot.model.kinds import ORDINARY, Kind, Stake
from bot.model.setup import Seat, Setup, Stage
from bot.tables.replay_access import ShareLimit, check_replay, deal_may_be_shown
from bot.tables.state import Refused

PLAYER, STRANGER = 1, 2


def game(kind=ORDINARY, stage=Stage.OVER):
    seats = (Seat(name="Ann", user=PLAYER),)
    return Setup(
        id="g", guild=1, channel=1, game="", options={}, seats=seats, kind=kind, stage=stage
    )


@pytest.mark.parametrize("user", [PLAYER, STRANGER])
def test_cards_that_others_can_still_play_are_hidden_from_finishers_too(user):
    daily = game(Kind(public=False, stake=Stake.DAY, secret_until=100))
    with pytest.raises(Refused, match="stay hidden"):
        check_replay(daily, user, now=99)
    check_replay(daily, user, now=100)


def test_a_practice_game_is_its_players_own():
    practice = game(Kind(public=False, stake=Stake.NOTHING))
    check_replay(practice, PLAYER, now=0)
    with pytest.raises(Refused, match="private"):
        check_replay(practice, STRANGER, now=0)


@pytest.mark.parametrize("stage", [Stage.PLAYING, Stage.PAUSED, Stage.OVER])
def test_an_unfinished_hand_is_shown_only_once_the_game_is_over(stage):
    assert deal_may_be_shown(game(stage=stage), played_out=True)
    assert deal_may_be_shown(game(stage=stage), played_out=False) == (stage is Stage.OVER)


def test_each_person_may_share_every_twenty_seconds():
    limit = ShareLimit()
    limit.count(PLAYER, 0)
    limit.count(STRANGER, 1)
    with pytest.raises(Refused):
        limit.count(PLAYER, 19)
    limit.count(PLAYER, 20)
