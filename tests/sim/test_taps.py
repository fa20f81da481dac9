"""Stale, doubled, forged and queued taps."""

import pytest


@pytest.fixture
async def seated(night, stack):
    """Ann deals, and clubs are trump. Bo has AS KS 2H, Cy QS 3H 4H, and Ann 2S 5H 6H."""
    stack("AS 2H 3H", "AS QS 2S KS 3H 5H 2H 4H 6H 9C")
    people = night.people(3)
    await night.start("ohhell", people, cards=3)
    return people


@pytest.fixture
async def playing(seated):
    ann, bo, cy = seated
    for person in (bo, cy, ann):
        await person.move("bid 0")
    return seated


def queue_id(person, card):
    return next(each for each in person.panel.ids("queue") if each.endswith(card))


async def test_a_double_tap_makes_one_move(night, seated):
    _, bo, _ = seated
    bid = bo.moves()["bid 1"]
    await night.together(bo.press(bid), bo.press(bid))
    assert await night.logged() == ["1 bid 1"]
    assert "already moved" in bo.panel.text


async def test_two_cards_tapped_at_once_make_one_move(night, playing):
    _, bo, _ = playing
    await night.together(bo.move("play AS"), bo.move("play KS"))
    assert (await night.logged())[3:] == ["1 play AS"]


async def test_a_quick_second_tap_does_not_lead_the_next_trick(night, playing):
    ann, bo, cy = playing
    await bo.move("play 2H")
    await cy.move("play 3H")
    second = ann.moves()["play 6H"]
    await ann.move("play 5H")
    assert "already moved" in (await ann.press(second)).text
    assert (await night.logged())[-1] == "0 play 5H" and ann.on_turn


async def test_a_button_from_an_earlier_hand_makes_no_move(night, seated):
    _, bo, _ = seated
    old = bo.moves()["bid 1"]
    await night.play(seated, until=lambda: "Hand 2" in night.table().text)
    before = await night.logged()
    assert "earlier hand" in (await bo.press(old)).text
    assert await night.logged() == before


async def test_a_finished_games_button_says_so(night, seated):
    _, bo, _ = seated
    old, panel = bo.moves()["bid 1"], bo.panel
    await night.person("Mod", manage_messages=True).slash("table end")
    assert "That game is over" in (await bo.press(old, panel)).text
    assert await night.logged() == []


async def test_nobody_moves_or_looks_for_another_seat(night, seated):
    ann, bo, _ = seated
    bid, stranger = bo.moves()["bid 1"], night.person("Stranger")
    assert "not seated" in (await stranger.press(bid, night.table())).text
    assert "not seated" in (await stranger.tap("My hand")).text
    assert "another seat" in (await ann.press(bid)).text
    assert await night.logged() == []


async def test_a_move_forged_onto_the_public_table_is_answered_in_private(night, seated):
    _, bo, _ = seated
    await bo.press(bo.moves()["bid 1"], night.table())
    assert "A♠" not in str(night.table().parts) and "A♠" in str(bo.panel.labels)


async def test_a_refusal_is_in_the_games_words(night, seated):
    ann, bo, cy = seated
    await bo.move("bid 1")
    await cy.move("bid 1")
    hooked = next(each for each in ann.panel.ids("move", enabled=False) if each.endswith("bid 1"))
    assert "the bids may not add up to 3" in (await ann.press(hooked)).text


async def test_a_bid_can_be_changed_until_the_next_player_bids(night, seated):
    _, bo, cy = seated
    await bo.move("bid 1")
    await bo.move("bid 2")
    late = bo.moves()["bid 3"]
    await cy.move("bid 0")
    assert "the next player has bid" in (await bo.press(late)).text
    assert await night.logged() == ["1 bid 1", "1 bid 2", "2 bid 0"]


async def test_forged_and_malformed_ids_are_refused(night, seated):
    _, bo, _ = seated
    game = bo.moves()["bid 1"].split(":")[1]
    forged = [
        *("", "move", "move:::", f"move:{game}", f"move:{game}:x:1:bid 1", "move:nope:1:1:bid 1"),
        *(f"move:{game}:{rest}" for rest in ("-1:1:bid 1", "9:1:bid 1", "1:99:bid 1", "1:1:")),
        *(f"move:{game}:1:1:{move}" for move in ("bid 99", "bid ²", "play ZZ", "pass", "discard")),
        *(f"queue:{game}:1:1:play 2D", f"throw:{game}:1:1:AS", f"table.sit:{game}:7"),
        *(f"rules.set:{game}:nope:0", f"more.pace:{game}", f"lobby.deal:{game}", "start:chess"),
        *("history:ohhell:99999999999999999999:0", "daily.ranking:ohhell:0001-01-01", "what:ever"),
    ]
    for custom_id in forged:
        assert "⚠️" in (await bo.press(custom_id)).text, custom_id
    assert await night.logged() == []


async def test_a_flood_of_taps_is_refused_for_that_person_alone(night, seated):
    ann, bo, _ = seated
    answers = [(await ann.tap("Refresh", ann.panel)).text for _ in range(42)]
    assert "Slow down" in answers[-1] and "Slow down" not in answers[0]
    await bo.move("bid 1")
    await night.wait(11)
    assert "Slow down" not in (await ann.tap("Refresh", ann.panel)).text
    assert await night.logged() == ["1 bid 1"]


async def test_a_queued_card_is_played_when_its_turn_comes(night, playing):
    _, bo, cy = playing
    await cy.press(queue_id(cy, "QS"))
    assert "is queued" in cy.panel.text and len(await night.logged()) == 3
    await bo.move("play AS")
    assert (await night.logged())[3:] == ["1 play AS", "2 play QS"]


async def test_a_queued_card_that_turns_out_illegal_is_handed_back(night, playing):
    _, bo, cy = playing
    await cy.press(queue_id(cy, "3H"))
    await bo.move("play AS")
    assert cy.on_turn and "may not be played" in cy.panel.text


async def test_a_queued_card_can_be_taken_back(night, playing):
    _, bo, cy = playing
    await cy.press(queue_id(cy, "QS"))
    await cy.press(cy.panel.ids("unqueue")[0])
    await bo.move("play AS")
    assert cy.on_turn


async def test_a_queue_tap_on_ones_turn_plays_or_is_refused_and_never_queued(night, playing):
    _, bo, cy = playing
    heart, spade, other = (queue_id(cy, card) for card in ("3H", "QS", "4H"))
    await bo.move("play AS")
    assert "You must follow spades" in (await cy.press(heart)).text
    await cy.press(spade)
    assert "already moved" in (await cy.press(other)).text
    assert (await night.logged())[-1] == "2 play QS" and "queued" not in cy.panel.text


async def test_forced_cards_play_themselves_for_those_who_prefer_it(night, playing):
    ann, bo, cy = playing
    await cy.choose("preferences.set:autoplay", "true", await cy.slash("cardnight preferences"))
    await bo.move("play AS")
    assert (await night.logged())[-1] == "2 play QS"
    assert list(ann.moves()) == ["play 2S"], "Ann has not asked for it"


async def test_hand_brings_a_new_panel_and_removes_the_old(night, seated):
    _, bo, _ = seated
    old = bo.panel
    new = await bo.slash("hand")
    assert new.id != old.id and [each.id for each in bo.private()] == [new.id]
    await bo.move("bid 1")
    assert await night.logged() == ["1 bid 1"]


async def test_a_move_costs_one_call_for_each_person_and_one_for_the_table(night, playing):
    _, bo, _ = playing
    before = len(night.env.http_requests)
    await bo.move("play AS")
    assert len(night.env.http_requests) - before == 3 + 1
