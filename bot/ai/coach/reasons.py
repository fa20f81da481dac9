"""Why a card is played, in words that suit any game of tricks. Each reason is a plain fact."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from bot.ai.coach.chances import NEVER, Chance, how_often
from bot.ai.coach.counting import Count
from bot.games import moves
from bot.games.cards import PACK, SUIT_NAMES, Card, suit_of

_RANK_NAMES = {"T": "10", "J": "jack", "Q": "queen", "K": "king", "A": "ace"}
MOST_NAMED = 3  # cards, in one sentence


class Why(Enum):
    """The kinds of reason. The tests hold each to the real cards."""

    ONLY_MOVE = auto()
    BEST_LEFT = auto()
    LOWEST_LEFT = auto()
    CHEAPEST_WINNER = auto()
    HIGHEST_LOSER = auto()
    CANNOT_WIN = auto()
    CANNOT_DUCK = auto()
    RUFF = auto()
    LAST_OF_SUIT = auto()
    LEADS_TRUMP = auto()
    KEEPS_TRUMPS = auto()
    HIGHEST_HELD = auto()
    LOWEST_HELD = auto()
    KEEPS_BOTH = auto()
    TRICKS_NEEDED = auto()
    SURE_TRICKS = auto()
    HOLDING = auto()
    HOOKED = auto()
    OVERBID = auto()
    FOREHEAD = auto()
    PARTNER_WINNING = auto()
    PARTNER_LATER = auto()
    BONUS = auto()
    RENEGE = auto()
    PARTNER_BID = auto()
    DRAW = auto()


class Reason(NamedTuple):
    why: Why
    text: str  # a sentence


def only_move(what: str) -> Reason:
    return Reason(Why.ONLY_MOVE, f"It is the only {what}.")


def to_win(count: Count, card: Card) -> Iterator[Reason]:
    """For a player who wants tricks, the most telling first."""
    ranks, legal = count.ranks, _playable(count)
    winners = [each for each in legal if count.ahead(each) == count.seat]
    if card not in winners:
        if not winners and not count.lower(card, legal):
            yield Reason(Why.CANNOT_WIN, "You cannot win this trick, so keep your better cards.")
        yield from _unloading(count, card)
        yield from _place_in_hand(count, card)
        return
    cheaper = [each for each in winners if ranks.best((*count.table, card, each)) == card]
    if count.table and len(winners) > 1 and cheaper == [card]:
        does = "beats those on the table" if count.later else "wins the trick"
        yield Reason(Why.CHEAPEST_WINNER, f"It is your lowest card that {does}.")
    if count.table and ranks.suit_of(card) != ranks.suit_of(count.table[0]):
        yield _ruff(count)
    if not count.higher(card, count.could_hold(count.possible)):
        yield _best_left(count, card)
    if not count.table and ranks.is_trump(card):
        yield Reason(Why.LEADS_TRUMP, "Leading a trump draws the others' trumps.")
    yield from _unloading(count, card)
    yield from _place_in_hand(count, card)


def to_lose(count: Count, card: Card) -> Iterator[Reason]:
    """For a player who wants no more tricks."""
    legal = _playable(count)
    losers = [each for each in legal if count.ahead(each) != count.seat]
    if card in losers and count.lower(card, losers) and not count.higher(card, losers):
        kind = _kind(count, card)
        yield Reason(Why.HIGHEST_LOSER, f"It is your highest {kind} that loses, so be rid of it.")
    if count.table and not losers:
        yield Reason(Why.CANNOT_DUCK, "Every card that you may play beats those on the table.")
    others = count.could_hold(count.later)
    if not count.table and count.higher(card, others) and not count.lower(card, others):
        text = f"Nobody else has a lower {_kind(count, card)}, so whoever follows suit beats it."
        yield Reason(Why.LOWEST_LEFT, text)
    if len(count.of_suit(card, count.view.hand)) == 1:
        kind = _kind(count, card)
        text = f"It is your last {kind}, so you can throw a card away when {kind}s are led."
        yield Reason(Why.LAST_OF_SUIT, text)
    yield from _place_in_hand(count, card)


def fate_of_trick(chance: Chance, alone: bool) -> str:
    who = "It" if alone else "Your side"
    if chance == NEVER:
        return f"{who} loses this trick."
    return f"{who} takes this trick {how_often(chance)}."


def named(cards: Sequence[Card], suit: str) -> str:
    """Cards of this suit by rank alone: "the 5, the jack and the ace of hearts"."""
    names = [
        f"the {_RANK_NAMES.get(card[0], card[0])}"
        + ("" if suit_of(card) == suit else f" of {SUIT_NAMES[suit_of(card)]}")
        for card in cards
    ]
    return f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else names[0]


def some(many: int, noun: str) -> str:
    return f"{many or 'no'} {noun}{'' if many == 1 else 's'}"


def _playable(count: Count) -> list[Card]:
    plays = (move for move in count.view.legal if moves.verb_of(move) == "play")
    return [moves.cards_of(move)[0] for move in plays]


def _kind(count: Count, card: Card) -> str:
    return "trump" if count.ranks.is_trump(card) else SUIT_NAMES[suit_of(card)][:-1]


def _ruff(count: Count) -> Reason:
    led = SUIT_NAMES[suit_of(count.table[0])]
    if count.of_suit(count.table[0], count.view.hand):
        return Reason(Why.RUFF, f"These rules let you trump, although you hold {led}.")
    return Reason(Why.RUFF, f"You have no {led}, so you can trump.")


def _best_left(count: Count, card: Card) -> Reason:
    kind, above = _kind(count, card), count.higher(card, PACK)
    if not above:
        text = f"This is the best {kind} of all."
    elif not count.played.issuperset(above):
        text = f"Nobody else can hold a higher {kind}."
    elif len(above) > MOST_NAMED:
        text = f"Every higher {kind} has gone, so this is the best {kind} left."
    else:
        gone = f"{named(above, count.ranks.suit_of(card))} {'have' if above[1:] else 'has'} gone"
        text = f"{gone.capitalize()}, so this is the best {kind} left."
    return Reason(Why.BEST_LEFT, text)


def _unloading(count: Count, card: Card) -> Iterator[Reason]:
    """Why a plain card goes, from a hand that has trumps."""
    ranks, hand = count.ranks, count.view.hand
    if ranks.is_trump(card) or not any(map(ranks.is_trump, hand)):
        return
    if len(count.of_suit(card, hand)) == 1 and len(hand) > 2:
        kind = _kind(count, card)
        yield Reason(Why.LAST_OF_SUIT, f"It is your last {kind}, so you can trump {kind}s later.")
    if trumps := sum(map(ranks.is_trump, _playable(count))):
        yield Reason(Why.KEEPS_TRUMPS, f"It keeps your trump{'s' * (trumps > 1)} for later.")


def _place_in_hand(count: Count, card: Card) -> Iterator[Reason]:
    kind, hand = _kind(count, card), count.view.hand
    higher, lower = count.higher(card, hand), count.lower(card, hand)
    if higher and lower:
        yield Reason(Why.KEEPS_BOTH, f"It leaves you both a higher {kind} and a lower one.")
    elif higher:
        yield Reason(Why.LOWEST_HELD, f"It is your lowest {kind}.")
    else:
        yield Reason(Why.HIGHEST_HELD, f"It is your {'highest' if lower else 'only'} {kind}.")
