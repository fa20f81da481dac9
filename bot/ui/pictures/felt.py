"""The picture of the table. It is redrawn at every move, so it only pastes cached pieces."""

from functools import lru_cache

from PIL import Image

from bot.games.cards import SUIT_NAMES, suit_of
from bot.ui.pictures import deck
from bot.ui.pictures.canvas import GOLD, MINT, MUTED, NIGHT, RULE, SLATE, WHITE, Canvas, Colour
from bot.ui.pictures.cloth import CHALK, SHADE, TEAMS, bare, encoded
from bot.ui.pictures.lettering import BLACK, SEMIBOLD, fitted, lettered, player, signed
from bot.ui.pictures.scenes import Chair, Felt
from bot.ui.pictures.seating import HEADER, LARGE_CARD, MIDDLE, PLATE_HEIGHT, WIDTH, seating
from bot.ui.pictures.shapes import disc, rounded, sign

SUFFIX = "png"


def draw(felt: Felt) -> bytes:
    canvas = Canvas(bare().copy())
    places, plate_width, card_size = seating(len(felt.chairs))
    _header(canvas, felt)
    _middle(canvas, felt)
    for seat, (chair, place) in enumerate(zip(felt.chairs, places, strict=True)):
        _plate(canvas, chair, seat, *place.plate, plate_width)
        if chair.card:
            _card(canvas, chair, *place.card, card_size, felt.trick_over)
    return encoded(canvas.image)


def _header(canvas: Canvas, felt: Felt) -> None:
    y, right = HEADER // 2 + 1, WIDTH - 16
    if felt.trump:
        # The turned card if there is one, and otherwise just the suit.
        shown = felt.turned if felt.turned and suit_of(felt.turned) == felt.trump else None
        rank, ink = deck.rank_text(shown) if shown else "", deck.INKS[felt.trump]
        width = 54 + lettered(rank, 38, BLACK).width
        canvas.stamp(rounded(width, 44, 9), right - width // 2, y, WHITE)
        canvas.write(rank, right - 46, y, 38, ink, "right", BLACK)
        canvas.stamp(sign(felt.trump, 34), right - 27, y, ink)
        right -= width + 12
        right -= canvas.write(SUIT_NAMES[felt.trump].title(), right, y, 30, WHITE, "right") + 8
        right -= canvas.write("Trump", right, y, 30, MUTED, "right", SEMIBOLD)
    canvas.write(fitted(felt.title, 32, right - 40), 16, y, 32, WHITE, "left")


def _middle(canvas: Canvas, felt: Felt) -> None:
    x, y = MIDDLE
    if any(chair.card for chair in felt.chairs):
        _caption(canvas, felt)
        return
    # Until a card is led there is room for the stock, and the card turned up on it.
    size = LARGE_CARD
    shift = 22 if felt.turned else 0
    for depth in 4, 0:
        canvas.place(deck.picture(deck.BACK, *size), x - shift - depth, y - 26 + depth)
    if felt.turned:
        canvas.place(deck.picture(felt.turned, *size), x + shift, y - 26)
    canvas.write(fitted(felt.caption, 32, 360), x, y + 62, 32, CHALK)


def _caption(canvas: Canvas, felt: Felt) -> None:
    x, y = MIDDLE
    places, _, (card_width, _) = seating(len(felt.chairs))
    ends = [abs(place.card[0] - x) for place in places if place.card[1] == y]
    room = 2 * min(ends, default=300) - card_width - 20
    lines = [(felt.caption, CHALK)] if felt.caption else []
    for seat, chair in enumerate(felt.chairs):
        if felt.trick_over and chair.winning:
            name = fitted(player(chair.name, seat), 23, room - lettered(" wins", 23).width)
            lines.append((f"{name} wins", GOLD))
    for row, (text, colour) in enumerate(lines):
        size = 26 if lettered(text, 26).width <= room else 23
        canvas.write(
            fitted(text, size, room), x, y + 28 * row - 14 * (len(lines) - 1), size, colour
        )


def _plate(canvas: Canvas, chair: Chair, seat: int, x: int, y: int, width: int) -> None:
    # The awaited plate turns light as well as gold, so it stands out without colour.
    ink, soft, good = (NIGHT, NIGHT, NIGHT) if chair.awaited else (WHITE, MUTED, MINT)
    canvas.place(_blank_plate(width, chair.awaited), x, y)
    left, right, upper, lower = x - width // 2 + 12, x + width // 2 - 12, y - 16, y + 18

    start, stop = left, right
    if chair.team is not None:
        _badge(canvas, "ABC"[chair.team], start + 12, upper, TEAMS[chair.team], corner=7)
        start += 33
    if chair.dealer:
        _badge(canvas, "D", stop - 11, upper, WHITE, corner=14)
        stop -= 30
    if chair.computer:
        canvas.stamp(sign("robot", 24), start + 12, upper - 1, soft)
        start += 29
    name = player(chair.name, seat)
    size = 31 if fitted(name, 31, stop - start) == name else 26
    canvas.write(fitted(name, size, stop - start), start, upper, size, ink, "left")

    right -= canvas.write(signed(chair.score), right, lower, 29, ink, "right", BLACK) + 6
    if chair.on_target:
        canvas.stamp(sign("tick", 20), left + 10, lower, good)
        left += 24
    progress = fitted(chair.progress, 27, right - left, SEMIBOLD)
    canvas.write(progress, left, lower, 27, good if chair.on_target else soft, "left", SEMIBOLD)


@lru_cache(maxsize=8)
def _blank_plate(width: int, awaited: bool) -> Image.Image:
    edge, fill = (WHITE, GOLD) if awaited else (RULE, SLATE)
    canvas, middle = Canvas.clear(width, PLATE_HEIGHT, edge), (width // 2, PLATE_HEIGHT // 2)
    canvas.stamp(rounded(width, PLATE_HEIGHT, 14), *middle, edge)
    canvas.stamp(rounded(width - 4, PLATE_HEIGHT - 4, 12), *middle, fill)
    return canvas.image


def _badge(canvas: Canvas, letter: str, x: int, y: int, colour: Colour, corner: int) -> None:
    canvas.stamp(rounded(32, 32, corner + 2), x, y, SLATE)
    canvas.stamp(rounded(28, 28, corner), x, y, colour)
    canvas.write(letter, x, y, 25, NIGHT, weight=BLACK)


def _card(canvas: Canvas, chair: Chair, x: int, y: int, size: tuple[int, int], over: bool) -> None:
    assert chair.card
    width, height = size
    if chair.winning:
        canvas.stamp(rounded(width + 12, height + 12, width // 8 + 6), x, y, GOLD)
    else:
        canvas.stamp(rounded(width, height, width // 8), x + 2, y + 4, SHADE)
    canvas.place(deck.picture(chair.card, width, height), x, y)
    if chair.winning:
        corner = (x + width // 2 + 2, y - height // 2 + 10)
        canvas.stamp(disc(36), *corner, NIGHT if over else GOLD)
        canvas.stamp(disc(32), *corner, GOLD if over else NIGHT)
        canvas.stamp(sign("crown" if over else "star", 22), *corner, NIGHT if over else GOLD)
