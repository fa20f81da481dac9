"""Ratings, statistics, history, the coach and the daily deal, as people meet them."""

import json
import re

import pytest

from bot.catalog import RULES
from bot.games.records import Record, replay

DAY = 86400
RATED = {"preset": "quick"}


def ratings(text):
    return {
        name: int(change.replace("−", "-"))
        for name, change in re.findall(r"(\w+): rating \d+\? \((.\d+)\)", text)
    }


@pytest.mark.config(pictures=True)
async def test_a_rated_game_shows_in_standings_stats_and_history_until_it_is_void(night):
    ann, bo = people = night.people(2)
    await night.start("ohhell", people, computers=1, **RATED)
    assert "Hint" not in ann.panel.labels
    game = next(iter(night.room.tables))
    assert "no hints" in (await ann.press(f"panel.hint:{game}")).text
    assert "not over yet" in (await ann.press(f"game.record:{game}")).text
    await night.play(people)

    (match,) = await night.replayed()
    changes, scores = ratings(night.table().text), match.standing.scores
    assert (changes["Ann"] > 0 > changes["Bo"]) == (scores[0] > scores[1]) and changes["Ann"] != 0
    assert night.table().files, "the score sheet and the race"

    stats = await ann.slash("ohhell stats", player=bo.actor)
    assert f"Rating **{1000 + changes['Bo']}** (provisional)" in stats.text and stats.files
    assert "**Against you:**" in stats.text and "By hand size" in stats.text

    sheet = await ann.choose("history.open", game, await ann.slash("ohhell history"))
    record = Record.read(night.download(await ann.tap("Download the record", sheet)))
    assert replay(record, RULES).match.standing == match.standing
    assert "Your review" in (await ann.tap("Review my play")).text

    mod = night.person("Mod", manage_messages=True)
    assert "did not play" in (await mod.tap("Review my play")).text
    assert "moderator" in (await ann.slash("ohhell void", game=game)).text
    await mod.slash("ohhell void", game=game)
    assert "No games here yet" in (await ann.slash("ohhell leaderboard")).text
    assert "(void)" in (await ann.slash("ohhell history")).text


async def test_walking_out_does_not_dodge_the_loss_and_a_new_season_keeps_the_old(night):
    ann, bo = people = night.people(2)
    await night.start("ohhell", people, computers=1, **RATED)
    await bo.slash("table leave")
    await night.play([ann])
    changes = ratings(night.table().text)
    assert changes["Ann"] > 0 > changes["Bo"], "though a computer played Bo's seat better"

    mod = night.person("Mod", manage_guild=True)
    offer = await mod.slash("ohhell season")
    for _ in range(2):
        assert "Season 2 " in (await mod.tap("Begin season 2", offer)).text
    board = await ann.slash("ohhell leaderboard")
    assert "No games here yet" in board.text
    assert (
        f"**Ann** (you) · {1000 + changes['Ann']}?"
        in (await ann.choose("board.period", "s1", board)).text
    )


async def test_another_server_sees_nothing_of_a_game(night):
    people = night.people(2)
    await night.start("ohhell", people, computers=1, cards=1)
    game, bid = next(iter(night.room.tables)), night.whose_turn(people).panel.ids("move")[0]
    guild = night.env.create_guild("Other")
    zed = night.person("Zed", guild, guild.create_text_channel("c"), manage_guild=True)
    anywhere = await zed.slash("cardnight help")
    assert "over" in (await zed.press(bid, anywhere)).text
    await night.play(people)

    assert "No games here yet" in (await zed.slash("ohhell leaderboard")).text
    assert "No counted game" in (await zed.slash("ohhell void", game=game)).text
    for handler in ("game.sheet", "game.record", "game.review"):
        assert "no such game" in (await zed.press(f"{handler}:{game}", anywhere)).text


@pytest.mark.parametrize("game", ["ohhell", "fortyfive"])
async def test_a_practice_game_has_a_hint_for_every_decision(night, game):
    (ann,) = night.people(1)
    await night.start(game, [ann], computers=3)
    for _ in range(8):
        assert "💡 Expert would **" in (await ann.tap("Hint", ann.panel)).text
        await ann.move()
        assert "💡" not in ann.panel.text


async def play_first_buttons(person):
    while person.on_turn:
        await person.move(next(iter(person.moves())))


@pytest.mark.parametrize("game", ["ohhell", "fortyfive"])
async def test_the_daily_deal_is_the_same_for_everyone_who_plays_it_alike(night, game):
    ann, bo = night.people(2)
    await ann.slash(f"{game} daily")
    assert not night.public() and "Hint" not in ann.panel.labels
    await play_first_buttons(ann)
    await bo.slash(f"{game} daily")
    await bo.move(next(iter(bo.moves())))
    await night.restart()
    await bo.slash(f"{game} daily")
    await play_first_buttons(bo)

    first, second = await night.records()
    assert first.deals == second.deals and len(first.deals) > 1
    assert "1st of 2 · 🔥 1 day running" in bo.last.text
    assert "You scored" in (await ann.slash(f"{game} daily")).text, "one attempt"
    assert "No games here yet" in (await ann.slash(f"{game} leaderboard")).text


async def test_the_daily_deal_stays_secret_until_the_day_ends_and_builds_a_streak(night):
    ann, bo = night.people(2)
    await ann.slash("ohhell daily")
    await play_first_buttons(ann)
    (record,) = await night.records()
    result, elsewhere = ann.last, await bo.slash("cardnight help")

    assert "Download the record" not in (await ann.tap("Scores", result)).labels
    assert "kept back" in (await ann.press(f"game.record:{record.id}", result)).text
    assert (
        "record" not in json.loads(night.download(await ann.slash("cardnight mydata")))["games"][0]
    )
    for handler in ("game.sheet", "game.review", "game.record"):
        assert "only its own player" in (await bo.press(f"{handler}:{record.id}", elsewhere)).text
    await ann.tap("Share", result)
    assert "**Ann** scored" in night.table().text and "Play today's deal" in night.table().labels

    await bo.tap("Play today's deal")
    await night.wait(DAY)
    assert not night.room.tables, "Bo's attempt lapsed with the day"
    assert (await bo.press(f"game.record:{record.id}", elsewhere)).files
    await ann.slash("ohhell daily")
    await play_first_buttons(ann)
    assert "2 days running" in ann.last.text
    assert (await night.records())[-1].deals[0].deck != record.deals[0].deck
