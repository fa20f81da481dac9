"""The audit finds what it is there to find."""

from types import SimpleNamespace

from bot.games.cards import PACK
from tests.wire.audit import audit
from tests.wire.people import Tap

BIDS = ["1 bid 1", "2 bid 0"]
FIRST, SECOND = Tap(1, 1, "bid 1", None, True), Tap(2, 2, "bid 0", None, True)


def audited(moves, taps):
    deals = [{"deck": " ".join(PACK), "moves": moves}]
    record = {"format": 1, "game": "ohhell", "players": list("ABC"), "dealer": 0, "deals": deals}
    return audit({"game": record}, [SimpleNamespace(game="game", taps=taps)])


def test_a_game_that_stops_early_is_unfinished():
    assert audited(BIDS, [FIRST, SECOND]) == ([], [], 1)


def test_an_accepted_move_that_is_missing_is_lost():
    assert audited(BIDS[:1], [FIRST, SECOND]).lost == [SECOND]


def test_a_move_that_had_to_be_made_again_was_lost():
    assert audited(BIDS, [FIRST, SECOND, SECOND]).lost == [SECOND]


def test_an_unanswered_tap_accounts_for_one_move_at_most():
    unanswered = Tap(1, 1, "bid 1", None)
    found = audited(["1 bid 1", "1 bid 0"], [unanswered, unanswered])
    assert found.unasked == [("game", 2, 1, "bid 0")]
