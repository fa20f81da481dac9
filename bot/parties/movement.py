"""The movement: who sits where in the next round."""

import random
from collections.abc import Mapping, Sequence
from math import ceil

from bot.model.party import SEATS, Four, Seating
from bot.parties.matching import Cost, pair_off
from bot.parties.meetings import Meetings, Pair, people_in

# The first rounds of cyclic whist tournaments, partners opposite. The highest number stays put and
# the others go up by one a round. In n - 1 rounds, each partners each once and opposes each twice.
WHIST = {
    4: ((3, 1, 0, 2),),
    8: ((7, 1, 0, 3), (2, 4, 6, 5)),
    12: ((11, 1, 0, 3), (2, 6, 9, 7), (4, 5, 10, 8)),
    16: ((15, 1, 0, 2), (3, 9, 6, 11), (4, 8, 13, 12), (5, 7, 10, 14)),
}
EFFORT = 100  # divided by the people: how many plans are made for the rest of the evening
SMALL = 24  # with more people than this, no choice can force a repeated partner later


def changing_partners(
    people: Sequence[int], history: Sequence[Seating], rounds: int, seed: str
) -> Seating:
    """`rounds` is how many the evening has in all."""
    people = sorted(people)
    if perfect := _perfect(people, history, seed):
        return perfect
    return _planned(people, history, rounds, seed, in_pairs=True)


def mixed(people: Sequence[int], history: Sequence[Seating], rounds: int, seed: str) -> Seating:
    """For a game in which each plays alone."""
    return _planned(sorted(people), history, rounds, seed, in_pairs=False)


def leaders_together(ranked: Sequence[int], history: Sequence[Seating], seed: str) -> Seating:
    """The leaders take the first table, and the rest are mixed."""
    top = ceil(len(ranked) / ceil(len(ranked) / SEATS))
    first: list[int | None] = [*ranked[:top], *[None] * (SEATS - top)]
    rest = mixed(ranked[top:], history, len(history) + 1, seed) if ranked[top:] else ()
    return (_table(first[::2], first[1::2]), *rest)


def winners_meet(
    couples: Sequence[Pair], points: Mapping[int, int], history: Sequence[Seating], seed: str
) -> Seating:
    """Fixed couples. An odd one out plays two computers. The leaders have the first table."""
    so_far = Meetings(True, history)

    def strength(couple: Pair | None) -> int:
        return max(points.get(person, 0) for person in people_in(couple)) if couple else 0

    def cost(one: Pair | None, other: Pair | None) -> Cost:
        gap = (strength(one) - strength(other)) ** 2
        if one and other:
            met = max(so_far.opposed[a, b] for a in people_in(one) for b in people_in(other))
            return 0, met**2, 0, gap
        people = people_in(one or other or (0, None))
        before = sum(
            four.count(None) >= 2 and people[0] in four for each in history for four in each
        )
        over = max(ceil(so_far.computers_met.get(person, 0)) for person in people)
        return int(len(people) == 1), before**2, over, gap

    sides: list[Pair | None] = [*couples, *[None] * (len(couples) % 2)]
    matches = pair_off(sides, cost, random.Random(f"{seed} {len(history)}"))
    matches.sort(key=lambda match: -sum(map(strength, match)))
    return tuple(_table(one or (None, None), other or (None, None)) for one, other in matches)


def _perfect(people: list[int], history: Sequence[Seating], seed: str) -> Seating | None:
    """If there is a schedule for so many, with one computer at most, and it has been kept to."""
    size = len(people) + len(people) % 2
    if size not in WHIST:
        return None
    players: list[int | None] = [*random.Random(seed).sample(people, len(people)), None]

    def seating(number: int) -> Seating:
        def player(n: int) -> int | None:
            return players[n if n == size - 1 else (n + number) % (size - 1)]

        return tuple((player(a), player(b), player(c), player(d)) for a, b, c, d in WHIST[size])

    kept_to = all(seating(number) == played for number, played in enumerate(history))
    return seating(len(history)) if kept_to else None


def _planned(
    people: list[int], history: Sequence[Seating], rounds: int, seed: str, in_pairs: bool
) -> Seating:
    """The best round now can leave only bad ones later, so a small party looks to the end.

    The best plan is followed for one round. Each has its own seed, so is on offer again next time.
    """
    if len(people) > SMALL:
        chance = random.Random(f"{seed} {len(history)}")
        return _next(people, Meetings(in_pairs, history), chance)

    def plan(number: int) -> tuple[tuple[list[int], int], Seating]:
        so_far, seatings, faults = Meetings(in_pairs, history), [], []
        for round_ in range(len(history), max(rounds, len(history) + 1)):
            seatings.append(_next(people, so_far, random.Random(f"{seed} {number} {round_}")))
            so_far.add(seatings[-1])
            over = sum(abs(each) >= 1 for each in so_far.computer_partners.values())
            faults += [so_far.repeated_partners(), over]
        return (faults, sum(times**2 for times in so_far.opposed.values())), seatings[0]

    return min(map(plan, range(EFFORT // max(len(people), 6))), key=lambda planned: planned[0])[1]


def _next(people: list[int], so_far: Meetings, chance: random.Random) -> Seating:
    """Pair everyone off, then pair the pairs."""
    computers = -len(people) % SEATS
    met = {person: int(12 * so_far.computers_met.get(person, 0)) for person in people}
    by_need = sorted(
        chance.sample(people, len(people)), key=lambda p: so_far.computers_met.get(p, 0)
    )
    with_computers = set(by_need[: (SEATS - 1) * computers])

    def partner_cost(one: int | None, other: int | None) -> Cost:
        if one is None or other is None:
            person = other if one is None else one
            if person is None:
                return 1, 0, 0, 0, 0
            over = ceil(so_far.computer_partners.get(person, 0))
            return 0, 0, over, int(person not in with_computers), met[person]
        apart = (one in with_computers) != (other in with_computers)
        return 0, so_far.partnered[one, other] ** 2, 0, int(apart), 12 * so_far.met(one, other)

    def table_cost(one: Sequence[int | None], other: Sequence[int | None]) -> Cost:
        seated = people_in([*one, *other])
        here = SEATS - len(seated)
        again = sum(so_far.opposed[a, b] ** 2 for a in people_in(one) for b in people_in(other))
        return here**2, here * sum(met[person] for person in seated), again

    pairs = pair_off([*people, *[None] * computers], partner_cost, chance)
    return tuple(_table(one, other) for one, other in pair_off(pairs, table_cost, chance))


def _table(one: Sequence[int | None], other: Sequence[int | None]) -> Four:
    return one[0], other[0], one[1], other[1]
