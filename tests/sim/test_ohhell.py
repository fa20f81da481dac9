"""Whole games of Oh Hell, by buttons."""

import pytest

from tests.sim.night import hosting


async def test_four_people_play_nineteen_hands_through_a_restart_and_are_ranked(night):
    people = night.people(4)
    await night.start("ohhell", people)
    await night.play(
        people, until=lambda: "Hand 3" in night.table().text and "👑" in night.table().text
    )

    await night.restart()
    for person in people:
        if person.on_turn:
            await person.move()  # a button posted before the restart
            break
    for person in people:
        await person.tap("Refresh", person.panel)
    await night.play(people)

    (match,) = await night.replayed()
    assert match.over and match.standing.hands == 19
    (record,) = await night.records()
    board = (await people[0].slash("ohhell leaderboard")).text
    for seat, (name, score) in enumerate(zip(record.players, match.standing.scores, strict=True)):
        entry = board.split(f"**{name}**")[1].splitlines()[1]
        wins = "1 win" if seat in match.winners else "0 wins"
        assert entry.startswith(f"-# {wins} in 1 game")
        assert entry.endswith(f"{score / 19:.1f} points a hand")
        assert f"**{name}** · {score} points" in night.table().text
    assert len(night.public()) == 1 + 19 + 1, "the draw, each hand's result, and the standings"
    assert not night.room.tables, "a finished game leaves memory"


async def test_one_person_plays_three_computers_for_the_friendly_board(night):
    (ann,) = night.people(1)
    await night.start("ohhell", [ann], computers=3, preset="quick")
    await night.play([ann])

    board = await ann.slash("ohhell leaderboard")
    assert "Friendly" in board.text and "**Ann** (you)" in board.text and "🤖" not in board.text
    assert "No games here yet" in (await ann.tap("Main board", board)).text


async def test_ten_people_play(night):
    people = night.people(10)
    await night.start("ohhell", people, cards=2)
    assert (
        "already been dealt"
        in (
            await night.person("Late").press(
                f"lobby.join:{next(iter(night.room.tables))}", night.table()
            )
        ).text
    )
    await night.play(people)

    (match,) = await night.replayed()
    assert match.over and len(match.standing.scores) == 10


async def test_seventeen_cards_fit_and_a_button_swaps_them_for_the_bids(night):
    people = night.people(3)
    await night.start("ohhell", people, cards=17)
    first = night.whose_turn(people)
    assert len(first.moves()) == 18
    await first.move("bid 4")
    assert not first.moves() and len(first.panel.ids("card")) == 17

    await first.tap("Change bid", first.panel)
    await first.move("bid 5")
    await night.play(people, until=lambda: "Hand 6" in night.table().text)

    assert [move[2:] for move in (await night.logged())[:2]] == ["bid 4", "bid 5"]


async def test_the_table_shows_the_draw_and_tells_an_onlooker_the_whole_hand(night, stack):
    stack("KS KH 2D", "9S 4S", "AS KD 2C 3S QD 9C 7S")
    ann, bo, cy = people = night.people(3)
    await night.start("ohhell", people, cards=2)
    draw = night.public()[0].text
    assert (
        draw == "**Ann** drew the highest card, and deals.\n"
        "-# 2nd time round: Ann 9♠\ufe0e · Bo 4♠\ufe0e"
    )
    assert "**Bo** to bid" in night.table().text and "7♠" in night.table().text

    await bo.move("bid 2")
    await cy.move("bid 0")
    assert "bid 0" not in ann.moves(), "the hook"
    assert "The dealer can't bid 0" in ann.panel.text
    await ann.press(ann.panel.ids("card")[0])
    assert "9♧ is the 6th best club" in ann.panel.text
    await ann.move("bid 1")
    await bo.move("play AS")
    assert "## Bo A♠\ufe0e👑" in night.table().text
    await cy.move("play KD")
    await ann.move("play 2C")

    result = night.public()[1].text
    assert "✅ **Bo** bid 2, made it: +12" in result and "❌ **Ann** bid 1, took 0: +0" in result
    assert "Last trick to Bo" in result, "the last cards played themselves"


async def test_a_played_card_leaves_a_gap_and_the_panel_follows_the_table(night):
    people = night.people(3)
    await night.start("ohhell", people, cards=7)
    await night.play(people, until=lambda: "to lead" in night.table().text)
    leader = night.whose_turn(people)
    before = leader.panel.labels[:7]
    await leader.move()

    after = leader.panel.labels[:7]
    assert sum(was != now for was, now in zip(before, after, strict=True)) == 1 and "·" in after

    await night.play(people, until=lambda: "Hand 2" in night.table().text)
    assert len(leader.private()) == 1 and leader.panel.id > night.table().id


async def test_a_forehead_card_is_hidden_from_its_owner_and_plays_itself(night, stack):
    stack("AS 2H 3H", "QH 9C 4D 5S")
    _, bo, _ = people = night.people(3)
    await night.start("ohhell", people, preset="boerenbridge", cards=1)

    assert "9♧" in bo.panel.text and "Q♥" not in bo.panel.text and "QH" not in str(bo.panel.parts)
    assert not any(card in night.table().text for card in ("Q♥", "9♧", "4♦"))
    await night.play(people)
    assert "1 play QH" in await night.logged()


async def test_bids_made_at_once_stay_secret_until_all_are_in(night):
    ann, bo, cy = people = night.people(3)
    await night.start("ohhell", people, rules={"bidding": "at_once"})
    await night.together(ann.move("bid 7"), bo.move("bid 8"))

    assert "**7**" not in night.table().text + cy.panel.text + bo.panel.text
    await cy.move("bid 0")
    assert "needs 7" in night.table().text


async def test_rematch_opens_the_same_table_and_others_join_with_the_same_button(night):
    ann, bo = people = night.people(2)
    await night.start("ohhell", people, computers=1, preset="blackout", cards=1)
    await night.play(people)
    standings = night.table()

    await bo.tap("Rematch", standings)
    await ann.tap("Rematch", standings)

    assert (
        "Ann · Bo · Wren 🤖" in night.table().text and "a miss scores nothing" in night.table().text
    )


@pytest.mark.usefixtures("errors", "shuffle")
async def test_a_whole_game_is_played_and_ranked_on_postgresql(postgres, tmp_path):
    async with hosting(tmp_path, database=postgres) as night:
        people = night.people(2)
        await night.start("ohhell", people, computers=2, preset="quick")
        await night.play(people, until=lambda: "Hand 2" in night.table().text)
        await night.restart()
        for person in people:
            await person.tap("My hand")
        await night.play(people)

        assert "rating" in night.table().text
        assert "1 game" in (await people[0].slash("ohhell leaderboard")).text
        assert "in 1 game" in (await people[0].slash("ohhell stats")).text
