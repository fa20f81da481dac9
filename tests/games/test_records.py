import json

import pytest

from bot.games.cards import PACK
from bot.games.records import MAX_BYTES, BadRecord, Record, replay
from tests.games.notation import deck
from tests.games.playouts import GAMES

# Seat 0 deals AS 4H to seat 1, KS 5H to seat 2 and QS 6H to itself. Clubs are trump.
DECK = " ".join(deck("AS KS QS 4H 5H 6H 2C"))
BIDS = ["1 bid 1", "2 bid 0", "0 bid 0"]
PLAYS = ["1 play AS", "2 play KS", "0 play QS", "1 play 4H", "2 play 5H", "0 play 6H"]
FIRST = {"deck": DECK, "moves": BIDS + PLAYS}
SECOND = {
    "deck": DECK,
    "moves": ["2 bid 1", "0 bid 0", "1 bid 1", "2 play AS", "0 play KS", "1 play QS"],
}


def record(*deals, **changes):
    return {
        "format": 1,
        "game": "ohhell",
        "rules": {"preset": "quick", "cards": 2},
        "players": ["Ann", "Bo", "Çelik"],
        "dealer": 0,
        "deals": list(deals),
        **changes,
    }


def read(content):
    return Record.read(content if isinstance(content, bytes) else json.dumps(content).encode())


def replayed(content):
    return replay(read(content), GAMES).match


def complaint(content):
    with pytest.raises(BadRecord) as error:
        replayed(content)
    return str(error.value)


def test_a_whole_record_gives_the_scores_and_the_winner():
    match = replayed(record(FIRST, SECOND))
    assert (match.standing.scores, match.winners, match.waiting) == ((11, 11, 21), (2,), ())


def test_each_step_has_the_game_on_either_side_of_its_move():
    steps = replay(read(record(FIRST, SECOND)), GAMES).steps
    assert [f"{step.seat} {step.move}" for step in steps] == FIRST["moves"] + SECOND["moves"]
    assert [step.deal for step in steps] == [1] * 9 + [2] * 6
    assert all(step.before.apply(step.seat, step.move) == step.after for step in steps)


def test_a_record_may_stop_before_the_first_deal():
    match = replayed(record())
    assert (match.over, match.waiting, match.standing.scores) == (False, (), (0, 0, 0))


def test_a_record_may_stop_at_any_move_and_only_finished_hands_count():
    moves = FIRST["moves"]
    for count, next_move in enumerate(moves):
        match = replayed(record({"deck": DECK, "moves": moves[:count]}))
        assert (match.waiting, match.standing.scores) == ((int(next_move[0]),), (0, 0, 0))


def test_nobody_is_awaited_between_deals():
    match = replayed(record(FIRST))
    assert (match.over, match.waiting, match.standing.scores) == (False, (), (1, 11, 10))


@pytest.mark.parametrize("moves", [[], BIDS, BIDS + PLAYS])
def test_a_void_deal_scores_nothing_and_the_same_dealer_deals_that_hand_again(moves):
    void = {"deck": DECK, "moves": moves, "void": True}
    assert replayed(record(void)) == replayed(record())
    assert replayed(record(void, FIRST, SECOND)) == replayed(record(FIRST, SECOND))


def test_an_ended_game_closes_on_the_standing_scores():
    match = replayed(record(FIRST, {"deck": DECK, "moves": ["2 bid 1"]}, ended=True))
    assert (match.over, match.winners, match.standing.scores) == (True, (1,), (1, 11, 10))
    assert (match.waiting, match.legal(0)) == ((), ())


def test_a_thrown_in_deal_has_its_own_entry():
    thrown_in = {"deck": DECK, "moves": ["1 pass", "2 pass", "0 pass"]}
    content = record(thrown_in, {"deck": DECK}, game="fortyfive", rules={"teams": "solo"})
    assert replayed(content).waiting == (2,)


def test_a_file_saved_on_windows_reads_the_same():
    text = json.dumps(record(FIRST), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert read(text.encode("utf-8-sig")) == read(record(FIRST))


def test_case_and_spacing_do_not_matter():
    sloppy = {"deck": DECK.lower(), "moves": [f" {m.upper()}\t" for m in FIRST["moves"]]}
    assert replayed(record(sloppy)) == replayed(record(FIRST))


@pytest.mark.parametrize(
    "content",
    [
        record(),
        record(FIRST, SECOND),
        record({**FIRST, "void": True}),
        record({**FIRST, "void": True}, FIRST, ended=True),
        record(FIRST, server={"name": "The Legion"}),
    ],
    ids=["no deals", "whole", "only void", "void and ended", "a further key"],
)
def test_a_record_is_written_back_as_it_was_on_one_line(content):
    written = read(content).written()
    assert json.loads(written) == content
    assert "\n" not in written


@pytest.mark.parametrize(
    ("move", "message"),
    [
        ("2 play 5H", "seat 2 must follow spades"),
        ("2 play QS", "seat 2 cannot play a card that is not in hand"),
        ("0 play QS", "seat 0 cannot play yet: it is another player's turn"),
        ("7 play KS", "seat 7 cannot move: there is no such seat"),
        ("2 hold", "seat 2 cannot hold in Oh Hell"),
        ("2 shuffle", "seat 2 cannot make 'shuffle': it is not a move"),
        ("play KS", "'play KS' does not begin with a seat number"),
    ],
)
def test_a_bad_move_is_named_by_deal_and_move(move, message):
    deal = {"deck": DECK, "moves": [*BIDS, "1 play AS", move]}
    assert complaint(record(deal)) == f"deal 1, move 5: {message}"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (record({"deck": " ".join(PACK[1:])}), "deal 1: the deck has 51 cards, not 52"),
        (record({"deck": f"{DECK} AS"}), "deal 1: the deck holds AS more than once"),
        (record({"deck": DECK.replace("TD", "10D")}), "deal 1: '10D' is not a card"),
        (record({"deck": DECK}, FIRST), "deal 2: the deal before it is not finished"),
        (record(FIRST, SECOND, FIRST), "deal 3: the game is already over"),
        (
            record({"deck": DECK, "moves": [*FIRST["moves"], "2 bid 0"]}),
            "deal 1, move 10: seat 2 cannot move: the hand is over",
        ),
        (record({"deck": DECK, "viod": True}), "deals.0.viod: "),
        (record(format=2), "format: this version reads format 1, not 2"),
        (record(game="whist"), "game: 'whist' is not one of ohhell, fortyfive"),
        (record(rules={"hook": "no"}), "rules: hook cannot be 'no'"),
        (record(players=["Ann", "Bo"]), "rules: Oh Hell takes 3 to 10 players, not 2"),
        (record(dealer=3), "dealer: the seats are 0 to 2, not 3"),
        (record(dealer=-1), "dealer: the seats are 0 to 2, not -1"),
        (record(dealer="0"), "dealer: "),
        (b"", "not a game record: "),
        (b"[]", "not a game record: "),
        (json.dumps(record()).encode("utf-16"), "the record is not UTF-8 text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_record_says_where_it_goes_wrong(content, message):
    assert complaint(content).startswith(message)


def test_an_oversized_record_is_not_read():
    assert "at most 2,000,000 bytes" in complaint(record(note="x" * MAX_BYTES))


@pytest.mark.parametrize(
    "deals", [[{}] * 15_000, [dict.fromkeys(range(50_000), 0)]], ids=["deals", "keys"]
)
def test_a_record_of_too_many_parts_is_not_read(deals):
    assert "at most 15,000 deals and other objects, with 50,000" in complaint(record(*deals))
