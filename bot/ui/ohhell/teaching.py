"""Oh Hell's rules in force, worded from the options so that they cannot drift."""

from bot.games.ohhell.options import OhHellOptions
from bot.games.ohhell.scoring import points
from bot.ui import words
from bot.ui.screen import lines


def rules(options: OhHellOptions, players: int) -> str:
    sizes = options.hand_sizes(players)
    turns = [sizes[0], *([sizes[len(sizes) // 2]] if "_" in options.sequence else []), sizes[-1]]
    course = " → ".join(map(str, turns)) if len(sizes) > 1 else "1"
    bidding = options.say("bidding")
    if options.bidding == "in_turn":
        bidding += f" {options.say('hook')} You may change your bid until the next player acts."
    made, missed = (words.signed(points(options.scoring, 2, tricks)) for tricks in (2, 3))
    winning = "the highest card of the suit led"
    if options.trump != "none":
        winning = f"the highest trump, or else {winning},"
    return lines(
        "**Take exactly as many tricks as you bid.** A trick is one card from each player.",
        f"**Deal.** With {players} players: {words.count(len(sizes), 'hand')}, of {course} cards. "
        + options.say("trump")
        + (f" {options.say('forehead')}" if options.forehead else ""),
        f"**Bid.** Say how many tricks you will take; 0 is fine. {bidding}",
        "**Play.** Follow the suit led if you can; otherwise play anything. "
        f"Aces are high, and {winning} takes the trick and leads the next.",
        f"**Score.** {options.say('scoring')} Bid 2 and take 2: {made}. Take 3: {missed}.",
        "**Win.** The highest total after the last hand.",
    )
