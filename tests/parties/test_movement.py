"""Properties of the movement. `benchmarks/party_movement.py` has whole evenings of every size."""

import random
from itertools import combinations

import pytest

from bot.parties import movement
from bot.parties.meetings import Meetings, people_in


def evening(move, people, rounds):
    history = []
    for _ in range(rounds):
        history.append(move(people, history, rounds, "seed"))
    return history


def check_seating(seating, people):
    assert sorted(p for four in seating for p in people_in(four)) == sorted(people)
    computers = [four.count(None) for four in seating]
    assert sum(computers) == -len(people) % 4
    assert max(computers) - min(computers) <= 1


def spread(amounts):
    return max(amounts.values()) - min(amounts.values())


@pytest.mark.parametrize("size", [4, 8, 12, 16])
def test_a_perfect_schedule_gives_each_partner_once_and_each_opponent_twice(size):
    people = range(1, size + 1)
    met = Meetings(True, evening(movement.changing_partners, people, size - 1))
    assert {(met.partnered[two], met.opposed[two]) for two in combinations(people, 2)} == {(1, 2)}


@pytest.mark.parametrize(("size", "rounds"), [(5, 10), (6, 7), (7, 7), (9, 8), (14, 6)])
def test_a_small_party_repeats_no_partner_and_shares_out_the_computers(size, rounds):
    met = Meetings(True)
    for seating in evening(movement.changing_partners, range(1, size + 1), rounds):
        met.add(seating)
        assert met.repeated_partners() == 0
        assert spread(met.computer_partners) <= 1


def test_every_number_is_seated_while_people_come_and_go(monkeypatch):
    monkeypatch.setattr(movement, "EFFORT", 24)
    chance = random.Random(45)
    for size in range(4, 65):
        in_pairs = size % 8 < 4 or size < 8
        move = movement.changing_partners if in_pairs else movement.mixed
        late, leaver = size + 100, chance.randint(1, size)
        everyone = list(range(1, size + 1))
        stayers = [person for person in everyone if person != leaver]
        history = []
        for people in (everyone, stayers, [*stayers, late]):
            history.append(move(people, history, 3, str(size)))
            check_seating(history[-1], people)
        met = Meetings(in_pairs, history)
        assert met.repeated_partners() == 0
        shares = met.computer_partners if in_pairs else met.computers_met
        assert max(shares.values()) < 1.25


def test_two_people_left_play_against_each_other():
    (four,) = movement.changing_partners([1, 2], [], 6, "seed")
    assert Meetings(True, [(four,)]).opposed[1, 2] == 1


@pytest.mark.parametrize("size", [5, 7, 10])
def test_playing_alone_everyone_meets_as_many_computers(size):
    met = Meetings(False)
    for seating in evening(movement.mixed, range(1, size + 1), 5):
        met.add(seating)
        assert spread(met.computers_met) <= 1


@pytest.mark.parametrize(("size", "leaders"), [(4, 4), (5, 3), (7, 4), (9, 3), (14, 4)])
def test_the_leaders_sit_together(size, leaders):
    ranked = list(range(size, 0, -1))
    seating = movement.leaders_together(ranked, [], "seed")
    check_seating(seating, ranked)
    assert people_in(seating[0]) == ranked[:leaders]


def test_winners_meet_winners_and_no_couple_meets_another_twice():
    couples = [(n, n + 100) for n in range(1, 9)]
    points, history = dict.fromkeys(range(1, 9), 0), []
    for _ in range(4):
        seating = movement.winners_meet(couples, points, history, "seed")
        assert all(four[2:] == (four[0] + 100, four[1] + 100) for four in seating)
        if len(history) < 2:
            assert all(points[four[0]] == points[four[1]] for four in seating)
        for four in seating:
            points[min(four)] += 2
        history.append(seating)
    assert max(Meetings(True, history).opposed.values()) == 1


def test_couples_take_turns_at_playing_two_computers():
    couples, history = [(1, 2), (3, 4), (5, 6), (7, 8), (9, None)], []
    for _ in range(4):
        history.append(movement.winners_meet(couples, {}, history, "seed"))
    against = [people_in(four) for each in history for four in each if four.count(None) > 1]
    assert sorted(against) == [[1, 2], [3, 4], [5, 6], [7, 8]]
