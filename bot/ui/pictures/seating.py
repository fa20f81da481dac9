"""Where each seat's name plate and card go in the picture of the table.

Seats run down the two sides, so the picture is only as tall as the table is long.
"""

from functools import cache
from typing import NamedTuple

WIDTH = 840
HEADER = 54
PLATE, CARD = (264, 94), (76, 92)
_MARGIN, _ROW, _RAIL = 8, 106, 12


class Place(NamedTuple):
    plate: tuple[int, int]  # middles
    card: tuple[int, int]


class Seating(NamedTuple):
    places: tuple[Place, ...]  # clockwise from the bottom left
    height: int
    middle: tuple[int, int]


@cache
def seating(players: int) -> Seating:
    left, right = players - players // 2, players // 2
    height = HEADER + max(2, left) * _ROW + 2 * _RAIL
    x, y = WIDTH // 2, (HEADER + height) // 2 - 2
    plate_reach = x - _MARGIN - PLATE[0] // 2
    card_reach = plate_reach - (PLATE[0] + CARD[0]) // 2 - 14

    def side(seats: int, way: int) -> list[Place]:
        """`way` is -1 up the left side, and 1 down the right."""
        rows = (y + way * _ROW * (2 * step + 1 - seats) // 2 for step in range(seats))
        return [Place((x + way * plate_reach, at), (x + way * card_reach, at)) for at in rows]

    return Seating((*side(left, -1), *side(right, 1)), height, (x, y))
