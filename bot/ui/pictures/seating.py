"""Where each seat's name plate and card go in the picture of the table."""

from functools import cache
from typing import NamedTuple

WIDTH, HEIGHT = 840, 520
HEADER = 56
PLATE_HEIGHT = 74
MARGIN = 8
LARGE_CARD, SMALL_CARD = (80, 102), (68, 88)
MIDDLE = (WIDTH // 2, (HEADER + HEIGHT) // 2 - 2)

# Seats along the bottom, at each end, and along the top. Even numbers sit opposite in pairs.
_ROWS = {
    2: (1, 0, 1),
    3: (1, 0, 2),
    4: (1, 1, 1),
    5: (1, 1, 2),
    6: (2, 1, 2),
    7: (2, 1, 3),
    8: (3, 1, 3),
    9: (3, 1, 4),
    10: (4, 1, 4),
}


class Place(NamedTuple):
    plate: tuple[int, int]  # middles
    card: tuple[int, int]


class Seating(NamedTuple):
    places: tuple[Place, ...]  # clockwise from the bottom left
    plate_width: int
    card_size: tuple[int, int]


@cache
def seating(players: int) -> Seating:
    bottom, ends, top = _ROWS[players]
    plate_width = 196 if top == 4 else 220 if ends else 260
    card_width, card_height = LARGE_CARD if players <= 4 else SMALL_CARD
    x, y = MIDDLE
    rise = HEIGHT - MARGIN - PLATE_HEIGHT // 2 - y
    reach = x - MARGIN - plate_width // 2

    def row(seats: int, way: int) -> list[Place]:
        """`way` is 1 along the bottom, where clockwise is leftwards, and -1 along the top."""
        gap = {2: plate_width + 40, 3: 244, 4: 208}.get(seats, 0)
        shifts = [way * gap * (seats - 1 - 2 * step) // 2 for step in range(seats)]
        card_y = y + way * (rise - (PLATE_HEIGHT + card_height) // 2 - 10)
        lean = 0.6 if seats == 2 else 0.9  # towards the middle, clear of the rail and the ends
        return [
            Place((x + shift, y + way * rise), (x + round(shift * lean), card_y))
            for shift in shifts
        ]

    def end(way: int) -> list[Place]:
        card_x = x + way * (reach - (plate_width + card_width) // 2 - 12)
        return [Place((x + way * reach, y), (card_x, y))] * ends

    *last, first = row(bottom, 1)
    places = (first, *end(-1), *row(top, -1), *end(1), *last)
    return Seating(places, plate_width, (card_width, card_height))
