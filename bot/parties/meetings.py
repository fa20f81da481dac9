"""Who has sat with whom so far, and with how many computers."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from itertools import combinations

from bot.model.party import SEATS, Seating

Pair = tuple[int, int | None]  # a person, and another or a computer


class Meetings:
    def __init__(self, in_pairs: bool, history: Iterable[Seating] = ()) -> None:
        self.in_pairs = in_pairs
        self.partnered = Counter[tuple[int, int]]()
        self.opposed = Counter[tuple[int, int]]()
        # How far each person is over their share, in the rounds that they have played.
        self.computer_partners: dict[int, Fraction] = {}
        self.computers_met: dict[int, Fraction] = {}
        for seating in history:
            self.add(seating)

    def add(self, seating: Seating) -> None:
        partners, met = {}, {}
        for four in seating:
            for (seat, one), (across, other) in combinations(enumerate(four), 2):
                if one is not None and other is not None:
                    together = self.in_pairs and across == opposite(seat)
                    (self.partnered if together else self.opposed).update(
                        [(one, other), (other, one)]
                    )
            for seat, person in enumerate(four):
                if person is not None:
                    partners[person] = int(self.in_pairs and four[opposite(seat)] is None)
                    met[person] = four.count(None)
        _add_over_share(self.computer_partners, partners)
        _add_over_share(self.computers_met, met)

    def met(self, one: int, other: int) -> int:
        return self.partnered[one, other] + self.opposed[one, other]

    def repeated_partners(self) -> int:
        return sum(times - 1 for times in self.partnered.values()) // 2


def opposite(seat: int) -> int:
    return (seat + SEATS // 2) % SEATS


def people_in(seats: Iterable[int | None]) -> list[int]:
    return [person for person in seats if person is not None]


def _add_over_share(over: dict[int, Fraction], had: dict[int, int]) -> None:
    share = Fraction(sum(had.values()), len(had))
    for person, count in had.items():
        over[person] = over.get(person, 0) + count - share
