"""Searching the last tricks of a hand for a card that is worse however the hidden cards lie.

Each lie is solved with all cards face up, once with the others doing their worst for the player,
and once their best. The goal is the bid in Oh Hell, and the side's tricks in Forty-Five.
"""

from functools import cache, cached_property, partial
from itertools import combinations, count, pairwise
from random import Random

from bot.ai.computer import Level
from bot.games import moves
from bot.games.cards import PACK, SUITS, suit_of
from bot.games.fortyfive.ranking import bad_card
from bot.games.ohhell.rules import best_card
from bot.games.ohhell.view import OhHellView
from tests.ai.games import COMPUTERS, any_stage, played_out
from tests.games.playouts import random_options, shuffled


class Ending:
    def __init__(self, view):
        self.view, self.ohhell = view, isinstance(view, OhHellView)
        best = partial(best_card, trump=view.trump) if self.ohhell else view.ranking.best
        self.best, self.legal = cache(best), cache(self._legal)
        self.plays = [
            (seat, card, trick.cards[:place])
            for trick in (*view.tricks, view.trick)
            for place, (seat, card) in enumerate(trick.plays(view.players))
        ]

    def _legal(self, hand, table):
        if self.ohhell:
            return [card for card in hand if table and card[1] == table[0][1]] or hand
        return [c for c in hand if not bad_card(self.view.options, self.view.trump, hand, table, c)]

    def possible(self, seat):
        """The cards that the seat may hold, given what it has played."""
        view = self.view
        aside = (view.turned,) if self.ohhell else (view.thrown if view.players < 5 else ())
        seen = {*view.hand, *aside, *(card for _, card, _ in self.plays)}
        own = [(card, table) for who, card, table in self.plays if who == seat]
        unseen = (card for card in PACK if card not in seen)
        return [c for c in unseen if all(card in self.legal((card, c), t) for card, t in own)]

    @cached_property
    def lies(self):
        """Every lie, but that cards which nothing seen separates are used from the top down."""
        view = self.view
        played = {seat for seat, _ in view.trick.plays(view.players)}
        sizes = {s: len(view.hand) - (s in played) for s in range(view.players) if s != view.seat}
        held = {seat: self.possible(seat) for seat in sizes}
        out, marks = set().union(*held.values()), {*view.hand, *view.trick.cards}
        by_suit = ([c for c in PACK if suit_of(c) == suit] for suit in SUITS)
        runs = []
        for suit in by_suit if self.ohhell else view.ranking.suits.values():
            runs.append([])
            for place, card in enumerate(suit):
                if card in marks or (
                    place <= 3 and not self.ohhell and card in view.ranking.trumps
                ):
                    runs.append([])  # a top trump may be held back, so it is like no other
                if card in out:
                    runs[-1].append(card)
        above = {low: high for run in runs for high, low in pairwise(run)}
        pool = {card for run in runs for card in run[: sum(sizes.values())]}

        def deal(seats, hands, used):
            if not seats:
                yield {**hands, view.seat: view.hand}
                return
            for hand in combinations(
                [c for c in held[seats[0]] if c in pool - used], sizes[seats[0]]
            ):
                now = used | set(hand)
                gaps = sum(above.get(card, card) not in now for card in now)
                if gaps <= sum(sizes[seat] for seat in seats[1:]):
                    yield from deal(seats[1:], {**hands, seats[0]: hand}, now)

        lies = list(deal(list(sizes), {}, set()))
        return Random(0).sample(lies, len(lies))  # so that a counterexample comes early

    def value(self, hands, leader, table, card, won, others):
        """What the goal comes to once the seat in turn plays that card."""
        view, players = self.view, self.view.players
        seat, table = (leader + len(table)) % players, (*table, card)
        hands = {**hands, seat: tuple(c for c in hands[seat] if c != card)}
        if len(table) == players:
            leader, table = (leader + table.index(self.best(table))) % players, ()
            won += view.sides[leader] == view.sides[view.seat]
            if not hands[leader]:
                return won + view.won[view.seat] == view.bids[view.seat] if self.ohhell else won
        seat = (leader + len(table)) % players
        values = (
            self.value(hands, leader, table, c, won, others)
            for c in self.legal(hands[seat], table[:1])
        )
        return (max if view.sides[seat] == view.sides[view.seat] else others)(values)

    def better_than(self, move):
        """A card that is never worse and sometimes better."""
        (chosen,), (leader, table, _) = moves.cards_of(move), self.view.trick
        rivals = {card: False for card in self.legal(self.view.hand, table) if card != chosen}
        for hands, others in ((hands, others) for hands in self.lies for others in (min, max)):
            ours = self.value(hands, leader, table, chosen, 0, others)
            for card in list(rivals):
                theirs = self.value(hands, leader, table, card, 0, others)
                rivals[card] |= theirs > ours
                if theirs < ours:
                    del rivals[card]
            if not rivals:
                break
        return next((card for card, gains in rivals.items() if gains), None)


def endings(rules, hidden):
    """Views with a choice of card and at most that many cards hidden, under any options."""
    for seed in count():
        random = Random(seed)
        fixed = {"cards": random.randint(2, 4)} if rules.KEY == "ohhell" else {}
        options = random_options(rules, random, **fixed)
        match = any_stage(rules, options, random.choice(options.player_counts[:2]), random)
        easy = partial(COMPUTERS[rules.KEY].choose, level=Level.EASY, seed=seed)
        for step in played_out(match.deal(shuffled(random)), easy):
            view = step.before.view(step.seat)
            small = (view.players - 1) * len(view.hand) - len(view.trick.cards) <= hidden
            if view.playing and small and len(view.legal) > 1:
                yield view
