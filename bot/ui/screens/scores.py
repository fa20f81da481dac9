"""The score sheet, and the final standings with their highlights."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from bot.games.options import Options
from bot.model.setup import Setup
from bot.store.sheets import Hand
from bot.store.stats import Played
from bot.ui import words
from bot.ui.pictures.scenes import Cell, Sheet
from bot.ui.presenter import ShownGame
from bot.ui.screen import Attachment, Button, Colour, Screen, Style, key, lines
from bot.ui.sight import name_of

MOST_TEXT = 2500


class Scores(NamedTuple):
    """A game's hands so far, by side."""

    game: ShownGame
    setup: Setup
    options: Options
    hands: Sequence[Hand]
    winners: Sequence[int] = ()  # seats

    @property
    def sides(self) -> list[list[int]]:
        """The seats of each."""
        sides = self.options.sides(len(self.setup.seats))
        return [[seat for seat, its in enumerate(sides) if its == side] for side in set(sides)]

    def total(self, side: list[int]) -> int:
        return self.hands[-1].totals[side[0]] if self.hands else 0

    def name(self, side: list[int]) -> str:
        return " & ".join(name_of(self.setup.seats[seat]) for seat in side)


def sheet(scores: Scores) -> Sheet:
    return Sheet(
        title=scores.game.title,
        columns=tuple(
            " & ".join(scores.setup.seats[s].name for s in side) for side in scores.sides
        ),
        hands=tuple(str(number) for number in range(1, len(scores.hands) + 1)),
        cells=tuple(tuple(_cell(hand, side) for side in scores.sides) for hand in scores.hands),
        winners=tuple(at for at, side in enumerate(scores.sides) if side[0] in scores.winners),
    )


def score_sheet(scores: Scores, attachment: Attachment | None) -> Screen:
    totals = " · ".join(
        f"{scores.name(side)} **{words.number(scores.total(side))}**" for side in scores.sides
    )
    text = lines(f"### {scores.game.title} · Score sheet", totals)
    if not scores.hands:
        return Screen(lines(text, "No hand has been scored yet."))
    return Screen(text, attachment=attachment, footer="" if attachment else _as_text(scores))


def final(
    scores: Scores,
    places: Sequence[int],
    played: Sequence[Played],
    early: bool,
    attachment: Attachment | None,
) -> Screen:
    game_id = scores.setup.id
    rematch = Button("Rematch", key("game.rematch", game_id), Style.CHOSEN)
    if not scores.hands:
        text = f"This game of {scores.game.title} ended before any hand was scored."
        return Screen(text, ((rematch,),), Colour.QUIET)
    winners = [side for side in scores.sides if side[0] in scores.winners]
    verb = "share the win" if len(winners) > 1 else "win" if len(winners[0]) > 1 else "wins"
    standings = [
        f"{words.medal(places[side[0]])} **{scores.name(side)}** · "
        f"{words.count(scores.total(side), 'point')}"
        for side in sorted(scores.sides, key=lambda side: places[side[0]])
    ]
    buttons = (
        rematch,
        Button("Review my play", key("game.review", game_id)),
        Button("Scores", key("game.sheet", game_id)),
        Button("Leaderboard", key("board.open", scores.game.key)),
    )
    text = lines(
        f"## 🏆 {words.listed([scores.name(side) for side in winners])} {verb}",
        f"-# {scores.game.title}, {words.count(len(scores.hands), 'hand')}"
        f"{', finished early' if early else ''} · game {game_id}",
        standings,
    )
    footer = lines(_rating_changes(scores.setup, played), _highlights(scores, winners[0]))
    return Screen(text, (buttons,), Colour.YOUR_TURN, attachment, footer)


def _cell(hand: Hand, side: list[int]) -> Cell:
    own = [hand.lines[seat] for seat in side]
    bid = next((line.bid for line in own if line.bid is not None), None)
    return Cell(
        bid, sum(line.tricks for line in own), any(line.made for line in own), hand.totals[side[0]]
    )


def _as_text(scores: Scores) -> str:
    rows: list[str] = []
    for number, cells in reversed(list(enumerate(sheet(scores).cells, 1))):
        row = " · ".join(
            f"{'–' if c.bid is None else c.bid}/{c.tricks} **{words.number(c.total)}**"
            for c in cells
        )
        if sum(map(len, rows)) < MOST_TEXT:
            rows.insert(0, f"Hand {number}: {row}")
    return lines("-# bid/tricks and running total, in the order above", rows)


def _rating_changes(setup: Setup, played: Sequence[Played]) -> list[str]:
    unsettled = any(each.rated and each.form.provisional for each in played)
    return [
        f"{'📈' if each.change >= 0 else '📉'} {words.plain(owner.name)}: rating {each.form.rating}"
        f"{'?' if each.form.provisional else ''} ({words.signed(each.change)})"
        f"{', having left' if each.result.walked_out else ''}"
        for each in played
        if each.rated and (owner := setup.seats[each.result.seat].owner)
    ] + (["-# A ? marks a provisional rating."] if unsettled else [])


def _highlights(scores: Scores, winner: list[int]) -> list[str]:
    hands, seats = scores.hands, range(len(scores.setup.seats))
    found = []
    bids = [[hand.lines[s].made for hand in hands if hand.lines[s].bid is not None] for s in seats]
    sharpest = max(seats, key=lambda seat: (sum(bids[seat]), -len(bids[seat])))
    if made := sum(bids[sharpest]):
        run = max(len(list(group)) for was_made, group in groupby(bids[sharpest]) if was_made)
        running = f", {run} of them running" if 2 < run < made else ""
        found.append(
            f"🎯 {scores.name([sharpest])} made {made} of "
            f"{words.count(len(bids[sharpest]), 'bid')}{running}"
        )
    points, number, side = max(
        (hand.lines[side[0]].points, number, side)
        for number, hand in enumerate(hands, 1)
        for side in scores.sides
    )
    if points > 0:
        found.append(f"💥 Best hand: {scores.name(side)}, {words.signed(points)} in hand {number}")
    if (behind := max(max(hand.totals) - hand.totals[winner[0]] for hand in hands)) >= 10:
        found.append(f"🐢 {scores.name(winner)} came from {behind} behind")
    return found
