"""Whether the numbers in a hint come true, read from the very words that a player is shown."""

import re
from collections import defaultdict
from collections.abc import Iterator
from random import Random
from statistics import fmean

from benchmarks.strength.arena import Player, against, computer, heading, row
from bot.ai.computer import Level
from bot.catalog import GAMES
from bot.games.fortyfive import rules as fortyfive
from bot.games.match import AnyRules
from bot.games.ohhell import rules as ohhell
from bot.games.records import Step
from tests.ai.games import any_stage, played_out
from tests.games.playouts import shuffled

CLAIM = re.compile(r"(would be made|made|fails|trick) (about|less than|more than) (\d) time")
ENOUGH = 300  # claims, for a wording's own error to mean anything


def _bid_made(rest: list[Step], seat: int, calling: bool) -> bool | None:
    """None if the call that began these steps did not win the auction."""
    end = rest[-1].after
    assert end.outcome
    if end.rules.KEY == ohhell.KEY:
        return end.outcome.lines[seat].made
    ours, last = rest[0].after.state.auction, end.state.auction
    if calling and (last.bidder, last.bid) != (seat, ours.bid):
        return None
    return end.outcome.lines[last.bidder].made


def _claims(rest: list[Step], player: Player) -> Iterator[tuple[str, float, bool]]:
    """Each claim in the hint for the first of these steps: its subject, its number, its truth."""
    step = rest[0]
    view = step.before.view(step.seat)
    for subject, bound, tenths in CLAIM.findall(
        GAMES[step.before.rules.KEY].coach.hint(view).reason
    ):
        said = (int(tenths) + {"about": 0, "less than": -1, "more than": 1}[bound]) / 10
        if subject == "trick":
            taker = rest[-1].after.view(None).tricks[len(view.tricks)].winner
            assert taker is not None
            yield "this trick", said, view.sides[taker] == view.sides[step.seat]
            continue
        story = rest
        if subject == "would be made":
            instead = step._replace(after=step.before.apply(step.seat, view.legal[1]))
            story = [instead, *played_out(instead.after, player)]
        calling = "pass" in view.legal or step.move.startswith(("bid", "hold"))
        if (made := _bid_made(story, step.seat, calling)) is not None:
            about = "the bid, when bidding" if calling else "the bid, later"
            yield about, said, made != (subject == "fails")


def _check(rules: AnyRules, others: Level, deals: int) -> None:
    results: dict[str, dict[float, list[bool]]] = defaultdict(lambda: defaultdict(list))
    player = against(computer(rules, Level.EXPERT), computer(rules, others), side=0)
    for number in range(deals):
        random = Random(number)
        options = rules.OPTIONS.read({"preset": random.choice(list(rules.OPTIONS.presets))})
        players = random.choice((4, *options.player_counts[:4]))
        match = any_stage(rules, options, players, random)
        steps = played_out(match.deal(shuffled(random)), player)
        for at, step in enumerate(steps):
            if options.sides(players)[step.seat] == 0 and len(step.before.legal(step.seat)) > 1:
                for subject, said, came_true in _claims(steps[at:], player):
                    results[subject][said].append(came_true)
    for subject, by_words in sorted(results.items()):
        gaps = {said: (abs(fmean(each) - said), len(each)) for said, each in by_words.items()}
        total = sum(claims for _, claims in gaps.values())
        typical = sum(gap * claims for gap, claims in gaps.values()) / total
        common = [said for said in gaps if gaps[said][1] >= ENOUGH] or list(gaps)
        worst = max(common, key=lambda said: gaps[said][0])
        example = f"said {10 * worst:.0f}, was {10 * fmean(by_words[worst]):.1f}"
        row(rules.KEY, others, subject, f"{total:,}", f"{10 * typical:.2f}", example)


def report(deals: int) -> None:
    heading("game", "opponents", "claim", "claims", "mean error, in 10", "worst common wording")
    for rules in ohhell, fortyfive:
        for others in Level.EXPERT, Level.MEDIUM:
            _check(rules, others, deals)
