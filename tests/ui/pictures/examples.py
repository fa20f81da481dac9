"""Scenes for the tests and the benchmark to draw."""

from io import BytesIO
from itertools import accumulate
from random import Random

from PIL import Image

from bot.games.cards import PACK
from bot.ui.pictures.scenes import Cell, Chair, Felt, Sheet

NAMES = ("Ann", "Bo", "Σοφία", "Дмитрий", "Maximiliana the Third")
NAMES += ("Zoë", "Nguyễn", "Rook", "xX_shark_Xx", "Jo")


def busy_felt(players, seed=0):
    """A finished trick, which is the most that a table ever shows."""
    random = Random(seed)
    turned, *cards = random.sample(PACK, players + 1)
    dealer, winner = random.randrange(players), random.randrange(players)
    chairs = []
    for seat, card in enumerate(cards):
        bid, won = random.randrange(4), random.randrange(3)
        chairs.append(
            Chair(
                name=NAMES[seat],
                computer=seat % 3 == 1,
                team=None,
                dealer=seat == dealer,
                awaited=seat == winner,
                progress=f"{won} of {bid}",
                on_target=won == bid,
                score=random.randrange(-20, 200),
                card=card,
                winning=seat == winner,
            )
        )
    return Felt("Hand 3 of 19", tuple(chairs), turned[1], turned, "Trick 2 of 8", trick_over=True)


def with_chair(felt, seat, **changes):
    chairs = list(felt.chairs)
    chairs[seat] = chairs[seat]._replace(**changes)
    return felt._replace(chairs=tuple(chairs))


def filled_sheet(players, hands, winners=()):
    random = Random(0)
    columns = []
    for _ in range(players):
        results = [(random.randrange(4), random.randrange(3)) for _ in range(hands)]
        totals = accumulate(10 + won if won == bid else -abs(bid - won) for bid, won in results)
        columns.append(
            [Cell(b, won, b == won, total) for (b, won), total in zip(results, totals, strict=True)]
        )
    labels = tuple(str(hand + 1) for hand in range(hands))
    names = tuple((name,) for name in NAMES[:players])
    return Sheet("Oh Hell", names, labels, tuple(zip(*columns, strict=True)), winners)


def opened(data):
    return Image.open(BytesIO(data))
