"""Whether what a hint says comes true, read from the very words that a player is shown.

It fails if something said as certain turns out wrong, or if a hint has odds that it cannot read.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from random import Random
from statistics import fmean

from benchmarks.strength.arena import Player, against, computer, heading, row
from bot.ai.computer import Level
from bot.catalog import GAMES
from bot.games.cards import SUIT_NAMES
from bot.games.fortyfive import rules as fortyfive
from bot.games.match import AnyRules
from bot.games.ohhell import rules as ohhell
from bot.games.records import Step
from tests.ai.games import any_stage, played_out
from tests.games.playouts import shuffled

SUBJECT = "(would be made|made|fails|lost trick|trick)"
CLAIM = re.compile(rf"{SUBJECT} (?:(about|less than|more than) (\d) time|for certain)")
# The certainties that have words of their own, as `CLAIM` reads them.
PLAINER = {
    "cannot be made": "fails for certain",
    "can no longer be made": "fails for certain",
    "cannot be stopped": "made for certain",
    "loses this trick": "lost trick for certain",
}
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


def _read(hint: str) -> Iterator[tuple[str, float | None]]:
    """Each claim's subject and its chance, which is None if it is said as certain."""
    for words, plain in PLAINER.items():
        hint = hint.replace(words, plain)
    found = CLAIM.findall(hint)
    if len(found) != hint.count(" in 10") + hint.count("certain"):
        raise SystemExit(f"This hint has a claim that cannot be read: {hint}")
    for subject, bound, tenths in found:
        nudge = {"less than": -1, "more than": 1}.get(bound, 0)
        yield subject, (int(tenths) + nudge) / 10 if tenths else None


def _claims(rest: list[Step], player: Player) -> Iterator[tuple[str, float | None, bool]]:
    """Each claim in the hint for the first of these steps: its subject, its number, its truth."""
    step = rest[0]
    view = step.before.view(step.seat)
    hint = GAMES[step.before.rules.KEY].coach.hint(view).reason
    for subject, said in _read(hint):
        if subject.endswith("trick"):
            taker = rest[-1].after.view(None).tricks[len(view.tricks)].winner
            assert taker is not None
            taken = view.sides[taker] == view.sides[step.seat]
            yield "this trick", said, taken != (subject == "lost trick")
            continue
        story = rest
        if subject == "would be made":
            instead = step._replace(after=step.before.apply(step.seat, view.legal[1]))
            story = [instead, *played_out(instead.after, player)]
        named = story[-1].after.view(None).trump
        if "as trump" in hint and not (named and f"{SUIT_NAMES[named]} as trump" in hint):
            continue
        calling = "pass" in view.legal or step.move.startswith(("bid", "hold"))
        if (made := _bid_made(story, step.seat, calling)) is not None:
            about = "the bid, when bidding" if calling else "the bid, later"
            yield about, said, made != (subject == "fails")


def _check(rules: AnyRules, others: Level, deals: int) -> list[bool]:
    """Prints how the odds did. Returns whether each certainty came true."""
    certainties: list[bool] = []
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
                    (certainties if said is None else results[subject][said]).append(came_true)
    for subject, by_words in sorted(results.items()):
        gaps = {said: (abs(fmean(each) - said), len(each)) for said, each in by_words.items()}
        total = sum(claims for _, claims in gaps.values())
        typical = sum(gap * claims for gap, claims in gaps.values()) / total
        common = [said for said in gaps if gaps[said][1] >= ENOUGH] or list(gaps)
        worst = max(common, key=lambda said: gaps[said][0])
        example = f"said {10 * worst:.0f}, was {10 * fmean(by_words[worst]):.1f}"
        row(rules.KEY, others, subject, f"{total:,}", f"{10 * typical:.2f}", example)
    return certainties


def report(deals: int) -> None:
    heading("game", "opponents", "claim", "claims", "mean error, in 10", "worst common wording")
    certainties = []
    for rules in ohhell, fortyfive:
        for others in Level.EXPERT, Level.MEDIUM:
            certainties += _check(rules, others, deals)
    wrong = certainties.count(False)
    print(f"\nOf {len(certainties):,} claims said as certain, {wrong:,} were wrong.")
    if wrong:
        raise SystemExit(1)
