"""A person's own choice of cards."""

import pytest


@pytest.fixture
async def seated(night, stack):
    stack("AS 2H 3H", "TS KD 2C 3C QD 9C 7S")
    people = night.people(3)
    await night.start("ohhell", people, cards=2)
    for person in (*people[1:], people[0]):
        await person.move("bid 0")
    return people


async def prefer(person, style):
    await person.choose("preferences.set:cards", style, await person.slash("cardnight preferences"))


async def test_cards_in_words_name_their_trumps_and_reach_nobody_else(night, seated):
    ann, bo, cy = seated
    await prefer(bo, "words")
    assert bo.panel.labels[:2] == ["Ten of spades, trump", "Three of clubs"]

    await bo.move("play TS")
    assert bo.panel.labels[0] == "Ten of spades, played"
    assert "You: ten of spades, trump (winning)" in bo.panel.text and "♠" not in bo.panel.text
    assert "10♠" in cy.panel.text and "10♠" in night.table().text
    assert "ace of hearts A K" in (await bo.slash("fortyfive rules")).text
    assert "♥" in (await ann.slash("fortyfive rules")).text


@pytest.mark.config(card_emojis=True)
async def test_red_and_black_cards_are_other_emojis_with_names_to_read_aloud(night, seated):
    ann, bo, _ = seated
    await prefer(ann, "red_and_black")
    await bo.move("play 3C")

    assert "<:black_three_of_clubs_" in ann.panel.text and "<:three_of_clubs_" in bo.panel.text
    assert ann.panel.buttons[0]["emoji"]["name"].startswith("black_nine_of_clubs_")
