"""The coach: a hint during play, and a review afterwards."""

from bot.ai.coach.coach import Hint
from bot.ai.computer import Mistake, Review
from bot.ui import words
from bot.ui.presenter import Names, ShownGame
from bot.ui.screen import Screen, lines
from bot.ui.screens import hand

MISTAKES_SHOWN = 3


def hint(advice: Hint) -> str:
    return f"💡 Expert would **{words.move(advice.move)}**. {advice.reason}"


def review(game: ShownGame, verdict: Review, names: Names) -> Screen:
    heading = f"### {game.title} · Your review"
    if not verdict.decisions:
        return Screen(lines(heading, "You had no real choice to make in a finished hand."))
    mistakes = [_mistake(game, each, names) for each in verdict.mistakes[:MISTAKES_SHOWN]]
    return Screen(
        lines(
            heading,
            f"You scored **{words.number(verdict.points)}** {verdict.unit}. "
            f"Average cards, well played, are worth {round(verdict.average)}.",
            f"🃏 The cards, and how they fell: **{words.signed(verdict.cards)}**",
            f"🧠 Your play, against expert's: **{words.signed(verdict.play)}**",
            mistakes
            or f"\nNo clear mistake in {words.count(verdict.decisions, 'decision')}. Well played.",
            "-# Each decision is judged only on what you could see at the time.",
        )
    )


def _mistake(game: ShownGame, mistake: Mistake, names: Names) -> str:
    view, presenter = mistake.view, game.presenter
    assert view.seat is not None
    progress = presenter.progress(view, view.seat).text
    return lines(
        "",
        f"**{presenter.heading(view)}** · cost about {mistake.cost:.1f} points",
        f"-# {presenter.situation(view, names)[0]} · you: {progress}",
        f"You held {words.cards(view.hand)}" if view.hand else None,
        f"Trick: {hand.plays(view, view.trick, names)}" if view.trick.cards else None,
        f"You chose to {words.move(mistake.made)}. Expert would **{words.move(mistake.better)}**.",
    )
