"""Parties in the store, on each kind of database."""

from dataclasses import replace

import pytest

from bot.model.party import Party, PartyPosted, Score
from bot.parties import evening, guests
from bot.parties.live import Parties
from bot.store import parties as stored
from bot.store import privacy, retention
from bot.store.database import Database
from bot.store.games import Shards
from bot.store.migrate import migrate
from bot.store.transfer import transfer
from bot.tables.state import Refused

ANN, BO = 700_001, 700_002


async def in_a_round(parties, party_id="p", channel=2):
    party = Party(
        id=party_id, guild=1, channel=channel, game="g", options={}, organiser=ANN, rounds=1,
        starts_at=0,
    )  # fmt: skip
    party = guests.join(evening.announce(party, ANN, "Ann", 0), BO, "Bo")
    return await parties.open(evening.deal(party, ((ANN, BO, None, None),), 0), PartyPosted())


def won_by_ann(party):
    scores = [Score(ANN, 2, 15), Score(BO, 0, -15)]
    return evening.table_finished(party, party.tables[0].id, scores, (), 60)


async def test_a_party_is_kept_copied_forgotten_and_deleted(address, tmp_path):
    db, other, copy = Database(address), Database(address), Database(str(tmp_path / "copy.db"))
    await migrate(db)
    parties = Parties(db, lambda: 0)
    for name in ("first", "second"):
        live = await in_a_round(parties, name)
        await parties.change(live, won_by_ann)
        await parties.retire(live)
    assert await stored.league(db, 1, "g", 1) == [(ANN, 2, 2, 4, 30), (BO, 2, 0, 0, -30)]

    live = await in_a_round(parties)
    with pytest.raises(Refused, match="already has a party"):
        await in_a_round(parties, "another")
    await transfer(db, copy, lambda *_: None)
    await (copied := Parties(copy, lambda: 0)).load(Shards())
    assert copied.find(1, "p").party == live.party

    held = await privacy.held_on(other, BO)
    assert (len(held["parties"]), len(held["party_results"])) == (1, 2)
    await privacy.forget(other, BO, -7)  # in another process, which this one's write finds out
    await parties.change(live, won_by_ann)
    assert str(BO) not in repr(live.party)
    assert await stored.league(db, 1, "g", 1) == [(ANN, 3, 3, 6, 45)]

    live = await in_a_round(parties, "last", channel=3)
    await Parties(other, lambda: 0).load(Shards())
    with pytest.raises(Refused, match="over"):
        await parties.change(live, lambda party: replace(party, rounds=2))

    await retention.delete_server(db, 1)
    assert await stored.kept(other) == {} and await stored.league(db, 1, "g", 1) == []
    for each in (db, other, copy):
        await each.aclose()
