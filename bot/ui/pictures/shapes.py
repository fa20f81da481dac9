"""Smooth-edged masks: the suits, the small signs and rounded boxes."""

import math
from collections.abc import Iterator
from functools import lru_cache

from PIL import Image, ImageDraw

Point = tuple[float, float]
Outline = list[Point]

FINE = 4  # Pillow's shapes have hard edges, so they are drawn this much larger and reduced


def _curves(*points: Point) -> Outline:
    """A start, then two handles and an end for each cubic Bézier curve."""

    def along(a: Point, b: Point, c: Point, d: Point) -> Iterator[Point]:
        for step in range(25):
            t, s = step / 24, 1 - step / 24
            x, y = (
                s**3 * a[i] + 3 * s * s * t * b[i] + 3 * s * t * t * c[i] + t**3 * d[i]
                for i in (0, 1)
            )
            yield x, y

    return [point for at in range(0, len(points) - 1, 3) for point in along(*points[at : at + 4])]


def _mirrored(half: Outline) -> Outline:
    return half + [(100 - x, y) for x, y in reversed(half)]


def _disc(x: float, y: float, radius: float) -> Outline:
    turns = (step * math.tau / 60 for step in range(60))
    return [(x + radius * math.cos(turn), y + radius * math.sin(turn)) for turn in turns]


def _box(left: float, top: float, right: float, bottom: float) -> Outline:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


_STEM = _mirrored(_curves((46, 45), (47, 78), (43, 91), (31, 100)))
_HEART = _curves((50, 24), (42, -3), (1, -2), (1, 32), (1, 58), (34, 74), (50, 98))
_SPADE = _curves((50, 0), (36, 22), (4, 36), (4, 60), (4, 84), (38, 88), (50, 64))
_DIAMOND = _curves((50, 0), (39, 18), (24, 36), (8, 50), (24, 64), (39, 82), (50, 100))
_STAR = [
    (50 + reach * math.sin(step * math.tau / 10), 54 - reach * math.cos(step * math.tau / 10))
    for step, reach in enumerate([52, 24] * 5)
]

# Each is drawn on a square of 100.
_SIGNS: dict[str, list[Outline]] = {
    "S": [_mirrored(_SPADE), _STEM],
    "H": [_mirrored(_HEART)],
    "C": [_disc(50, 23, 22), _disc(22, 60, 22), _disc(78, 60, 22), _disc(50, 52, 13), _STEM],
    "D": [_mirrored(_DIAMOND)],
    "star": [_STAR],
    "crown": [_mirrored([(50, 8), (30, 48), (2, 24), (14, 86)])],
    "tick": [[(0, 56), (16, 40), (37, 61), (84, 10), (100, 26), (37, 92)]],
    "robot": [_box(12, 30, 88, 94), _box(0, 48, 100, 76), _box(45, 10, 55, 30), _disc(50, 11, 11)],
}
_HOLES = {"robot": [_disc(34, 54, 10), _disc(66, 54, 10), _box(32, 74, 68, 82)]}


@lru_cache(maxsize=128)
def sign(name: str, size: int, border: int = 0) -> Image.Image:
    """A suit or another sign, `size` square, and fattened all round by `border`."""
    side, scale, edge = (size + 2 * border) * FINE, size * FINE / 100, border * FINE
    mask = Image.new("L", (side, side))
    pen = ImageDraw.Draw(mask)
    for outlines, fill in (_SIGNS[name], 255), (_HOLES.get(name, []), 0):
        for outline in outlines:
            points = [(edge + x * scale, edge + y * scale) for x, y in outline]
            pen.polygon(points, fill)
            if border:
                pen.line([*points, points[0]], fill, 2 * edge)
                for point in points:
                    pen.circle(point, edge, fill)
    return mask.reduce(FINE)


@lru_cache(maxsize=128)
def rounded(width: int, height: int, radius: int, line: int = 0) -> Image.Image:
    """A box with round corners: solid, or only its edge if `line` is given."""
    mask = Image.new("L", (width * FINE, height * FINE))
    corners = (0, 0, mask.width - 1, mask.height - 1)
    fill = None if line else 255
    ImageDraw.Draw(mask).rounded_rectangle(corners, radius * FINE, fill, 255, line * FINE)
    return mask.reduce(FINE)


def disc(size: int) -> Image.Image:
    return rounded(size, size, size // 2)
