"""What a seat may see of a hand of Oh Hell."""

from dataclasses import dataclass

from bot.games.cards import Card
from bot.games.ohhell.options import OhHellOptions
from bot.games.rules import View


@dataclass(frozen=True, slots=True, kw_only=True)
class OhHellView(View):
    options: OhHellOptions
    size: int
    turned: Card | None
    bids: tuple[int | None, ...]  # None where not yet made, or still secret
    blind: bool  # a forehead hand: `hand` is empty, and no play is in `legal`
    foreheads: tuple[tuple[int, Card], ...]  # the other seats' cards, not yet played
