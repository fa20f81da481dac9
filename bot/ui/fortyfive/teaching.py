"""Forty-Five's rules in force, worded from the options so that they cannot drift."""

from bot.games.fortyfive.options import FortyFiveOptions
from bot.games.fortyfive.ranking import ACE_OF_HEARTS, ranking
from bot.ui import words
from bot.ui.screen import lines


def rules(options: FortyFiveOptions, players: int) -> str:
    def unusual(*names: str) -> str:
        changed = options.model_dump(exclude_defaults=True)
        return "".join(f" {options.say(n)}" for n in names if n in changed and options.matters(n))

    return lines(
        f"**Be the first side to {options.target}.** Five cards each. {options.say('teams')}",
        f"**Bid.** Once round, pass or bid the points that your side will take: {options.min_bid} "
        f"to 30, in fives. The high bidder names trump. {options.say('all_pass')}"
        + unusual("hold", "twenty_at_100"),
        "**Discard** what you do not want, and draw back to five." + unusual("kitty", "keep"),
        *_ranks(options),
        "",
        f"**Play.** {options.say('lead')} {options.say('follow')} A trump lead calls for a trump."
        + unusual("renege")
        + " The best trump wins, or else the best card of the suit led.",
        "**Score** 5 a trick, and 5 for the best trump played. A bidder's side that falls short "
        f"loses its bid instead. {options.say('thirty_for_sixty')}" + unusual("bid_to_win"),
    )


def _ranks(options: FortyFiveOptions) -> list[str]:
    def order(suit: str, trump: str) -> str:
        cards = ranking(trump, options.low_in_black).suits[suit]
        return " ".join(
            words.card(c) if c == ACE_OF_HEARTS else c[0].replace("T", "10") for c in cards
        )

    colours = [("Red ", "D"), ("Black ", "S")] if options.low_in_black else [("", "D")]
    return [
        "**Rank,** best first. The ace of hearts is always a trump.",
        *(f"- {f'{colour}trump'.capitalize()}: {order(suit, suit)}" for colour, suit in colours),
        *(f"- Other {colour.lower()}suits: {order(suit, 'H')}" for colour, suit in colours),
    ]
