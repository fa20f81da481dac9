"""Whole evenings, beside seats drawn by lot: `python -m benchmarks.party_movement`.

Every number of people from 4 to 64 is checked, steady and with people coming and going.
"""

import argparse
import random
import sys
import time
from itertools import combinations

from bot.parties import movement
from bot.parties.meetings import Meetings, people_in

SHOWN = (5, 6, 8, 10, 12, 14, 16, 20, 32, 64)
MOVEMENTS = {movement.changing_partners: True, movement.mixed: False}  # whether it is in pairs


def by_lot(people, history, rounds, seed):
    seats = [*people, *[None] * (-len(people) % 4)]
    random.Random(f"{seed} {len(history)}").shuffle(seats)
    return tuple(tuple(seats[at : at + 4]) for at in range(0, len(seats), 4))


def evening(move, rosters, seed):
    """The rounds, and the most CPU time that one took to seat."""
    history, slowest = [], 0
    for people in rosters:
        began = time.process_time()
        history.append(move(people, history, len(rosters), seed))
        slowest = max(slowest, time.process_time() - began)
    return history, slowest


def coming_and_going(size, rounds, chance):
    people, absent = list(range(1, size + 1)), list(range(101, 113))
    for _ in range(rounds):
        yield list(people)
        if len(people) > 4 and chance.random() < 0.5:
            absent.append(people.pop(chance.randrange(len(people))))
        if len(people) < 64 and chance.random() < 0.5:
            people.append(absent.pop(chance.randrange(len(absent))))


def faults(rosters, history, in_pairs):
    met = Meetings(in_pairs)
    for number, (people, seating) in enumerate(zip(rosters, history, strict=True), 1):
        computers = [four.count(None) for four in seating]
        if sorted(p for four in seating for p in people_in(four)) != sorted(people):
            yield f"round {number} does not seat everyone once"
        if sum(computers) > 3 or max(computers) - min(computers) > 1:
            yield f"round {number} does not spread the computers"
        before = met.repeated_partners()
        fresh = min(sum(not met.partnered[a, b] for b in people if b != a) for a in people)
        met.add(seating)
        # With half the room still to partner, there is always a way round a repeat.
        if met.repeated_partners() > before and fresh >= len(people) / 2:
            yield f"round {number} repeats a partner needlessly"


def over_share(history, in_pairs):
    met = Meetings(in_pairs, history)
    return float(max((met.computer_partners if in_pairs else met.computers_met).values()))


def compare(rounds):
    print("people | rounds | repeated partners (by lot) | times opposed (by lot)")
    for size in SHOWN:
        people, figures = range(1, size + 1), []
        count = size - 1 if size in movement.WHIST else rounds
        for move in (movement.changing_partners, by_lot):
            met = Meetings(True, evening(move, [people] * count, "seed")[0])
            opposed = [met.opposed[two] for two in combinations(people, 2)]
            figures.append((met.repeated_partners(), f"{min(opposed)} to {max(opposed)}"))
        (repeats, opposed), (lot_repeats, lot_opposed) = figures
        print(f"{size} | {count} | {repeats} ({lot_repeats}) | {opposed} ({lot_opposed})")


def main(rounds):
    compare(rounds)
    found, slowest, most = [], {}, {}
    for size in range(4, 65):
        steady = [range(1, size + 1)] * rounds
        changing = list(coming_and_going(size, rounds, random.Random(size)))
        for name, rosters in (("steady", steady), ("coming and going", changing)):
            for move, in_pairs in MOVEMENTS.items():
                history, seconds = evening(move, rosters, str(size))
                slowest[size] = max(slowest.get(size, 0), seconds)
                most[name] = max(most.get(name, 0), over_share(history, in_pairs))
                found += [f"{size}, {name}: {f}" for f in faults(rosters, history, in_pairs)]
    for name, amount in most.items():
        print(f"most computers over anyone's share, {name}: {amount:.2f}")
    print(f"CPU to seat a round: {slowest[64]:.3f} s for 64, at most {max(slowest.values()):.3f} s")
    print(f"faults: {len(found)}", *found, sep="\n")
    return not found


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=6)
    sys.exit(not main(**vars(parser.parse_args())))
