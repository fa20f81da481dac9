"""The coach: a hint during play, and a review afterwards."""

from collections.abc import Iterator

from bot.ai.coach.coach import Hint
from bot.ai.coach.decisions import Decision
from bot.ai.coach.review import Best, Mistake, Review
from bot.tables.movers import Movers
from bot.ui import words
from bot.ui.presenter import ShownGame
from bot.ui.replay.places import Place
from bot.ui.replay.telling import done
from bot.ui.replay.viewer import see
from bot.ui.screen import Button, Screen, lines
from bot.ui.sight import name_of

WHOLE_SEAT = "This game does not say who made each move, so the review covers the whole seat."
NOT_YET = "-# Once nobody else can play these cards, each decision here opens in the replay."


def hint(advice: Hint) -> str:
    return f"💡 Expert would **{words.move(advice.move)}**. {advice.reason}"


def review(game: ShownGame, verdict: Review, movers: Movers, replay_of: str | None) -> Screen:
    """`replay_of` is the game's id, once its cards may be shown."""
    heading = f"### {game.title} · Your review"
    if not verdict.decisions:
        nothing = "You had no real choice to make in a finished hand."
        return Screen(lines(heading, nothing, _left_out(verdict.left_out)))
    numbered = list(enumerate(verdict.mistakes, 1))
    judged = words.count(verdict.decisions, "decision")
    text = lines(
        heading,
        _figures(verdict),
        _best(game, verdict.best, movers) if verdict.best else None,
        [_mistake(game, number, each, movers) for number, each in numbered]
        or f"\nNo clear mistake in {judged}.{'' if verdict.slips else ' Well played.'}",
        f"\nSmall slips together {_cost(verdict.slips)}." if verdict.slips else None,
        "-# Each decision is judged only on what you could see at the time.",
        _left_out(verdict.left_out) if movers.known else f"-# {WHOLE_SEAT}",
    )
    if replay_of is None:
        return Screen(lines(text, NOT_YET))
    buttons = [_open(f"See mistake {n}", replay_of, each.decision) for n, each in numbered]
    if verdict.best:
        buttons.insert(0, _open("See your best", replay_of, verdict.best.decision))
    return Screen(text, rows=(tuple(buttons),) if buttons else ())


def _figures(verdict: Review) -> Iterator[str]:
    hands = words.count(verdict.hands, "hand")
    if not verdict.hands:
        yield "Every hand was thrown in, so you scored **0 points**."
    elif verdict.rivals:
        lead = verdict.points
        gap = f"**{words.count(abs(lead), 'point')} {'more' if lead > 0 else 'less'}** than"
        yield f"In {hands} you scored {gap if lead else '**the same** as'} {verdict.rivals}."
    else:
        yield f"You scored **{words.count(verdict.points, 'point')}** in {hands}."
        yield f"⚖️ Average cards, well played: **{words.number(verdict.average)}**"
    luck = (
        "The cards, and moves made for you" if verdict.left_out else "The cards, and how they fell"
    )
    yield f"🃏 {luck}: **{words.signed(verdict.cards)}**"
    yield f"🧠 Your play, against expert's: **{words.signed(verdict.play)}**"


def _cost(points: int, paid_off: bool = False) -> str:
    return f"{'tends to cost' if paid_off else 'cost about'} **{words.count(points, 'point')}**"


def _left_out(decisions: int) -> str | None:
    if not decisions:
        return None
    return f"-# Left out: {words.count(decisions, 'decision')} that others made in your seat."


def _mistake(game: ShownGame, number: int, mistake: Mistake, movers: Movers) -> str:
    decision = mistake.decision
    return lines(
        f"\n**Mistake {number}** · {_where(game, decision)}",
        _position(game, decision, movers),
        f"You {done(decision.made)}, which {_cost(mistake.cost, mistake.paid_off)}. "
        f"Expert would **{words.move(mistake.better)}**.",
        f"-# “{mistake.reason}”",
        "🍀 Your move paid off this time." if mistake.paid_off else None,
    )


def _best(game: ShownGame, best: Best, movers: Movers) -> str:
    decision = best.decision
    return lines(
        f"\n🌟 **Your best decision** · {_where(game, decision)}",
        _position(game, decision, movers),
        f"You **{done(decision.made)}**. To {words.move(best.other)} would have cost about "
        f"{words.count(best.gain, 'point')}.",
        f"-# “{best.reason}”",
    )


def _where(game: ShownGame, decision: Decision) -> str:
    return game.presenter.heading(decision.view)


def _position(game: ShownGame, decision: Decision, movers: Movers) -> Iterator[str]:
    view, names = decision.view, [name_of(seat) for seat in movers.seats_in(decision.step.deal)]
    yield from (f"-# {line.removeprefix('-# ')}" for line in game.presenter.situation(view, names))
    if view.hand:
        yield f"You held {words.cards(view.hand)}"
    else:  # it was on their forehead
        yield from game.presenter.private(view, names)[:1]
    if plays := view.trick.plays(view.players):
        yield "On the table: " + ", ".join(f"{names[s]} {words.card(c)}" for s, c in plays)


def _open(label: str, game_id: str, decision: Decision) -> Button:
    return see(label, game_id, Place(decision.step.deal, decision.number, single=True))
