"""The lines that tell a hand, shared by the table, the panel and the review."""

from bot.games.rules import View
from bot.games.tricks import Trick
from bot.model.setup import Presence, Setup, Stage
from bot.tables import voting
from bot.ui import words
from bot.ui.presenter import Names, ShownGame
from bot.ui.sight import COMPUTER, Sight

_PRESENCE = {Presence.HERE: "", Presence.AWAY: " (away 🤖)", Presence.LEFT: " (left 🤖)"}


def seats(sight: Sight, view: View, names: Names) -> list[str]:
    """One line a seat, in playing order. Teams get a colour, a letter and a line of scores."""
    sides, scores, in_teams = view.sides, view.standing.scores, view.in_teams
    lines = []
    for place, seat in enumerate(sight.setup.seats):
        awaited = place in view.waiting
        name = "You" if place == view.seat else names[place]
        team = words.TEAMS[sides[place]] if in_teams else ""
        partner = view.seat not in (None, place) and sides[place] == sides[view.seat or 0]
        side = " (partner)" if partner else f" ({team[-1]})" if team else ""
        progress = sight.game.presenter.progress(view, place)
        lines.append(
            f"{'▶️' if awaited else team[:1] or '▫️'} {f'**{name}**' if awaited else name}"
            f"{side}{_PRESENCE[seat.presence]}"
            f"{' · dealer' if place == view.standing.dealer else ''}"
            f" · {progress.text}{' ✓' if progress.on_target else ''}"
            f"{'' if in_teams else ' · ' + words.count(scores[place], 'pt')}"
        )
    if in_teams:
        lines.append(
            " · ".join(
                f"{words.TEAMS[s]} **{words.number(scores[sides.index(s)])}**" for s in set(sides)
            )
        )
    return lines


def plays(view: View, trick: Trick, names: Names) -> str:
    def who(seat: int) -> str:
        return "You" if seat == view.seat else names[seat].removesuffix(COMPUTER)

    return " · ".join(f"{who(s)}\u00a0{words.card(card)}" for s, card in trick.plays(view.players))


def last_trick(game: ShownGame, view: View, names: Names, small: bool = False) -> list[str]:
    """The cards get a line of their own, which a phone can then show whole."""
    if not view.tricks:
        return []
    trick = view.tricks[-1]
    assert trick.winner is not None
    why = game.presenter.surprise(view, trick)
    winner = "you" if trick.winner == view.seat else names[trick.winner]
    told = [f"Last trick to **{winner}**{f' ({why})' if why else ''}:", plays(view, trick, names)]
    return [f"-# {line}" for line in told] if small else told


def tricks(game: ShownGame, view: View, names: Names) -> list[str]:
    """The last trick, which stays large until the next is led, and the trick on the table."""
    on_table = [f"**Trick:** {plays(view, view.trick, names)}"] if view.trick.cards else []
    return ["", *last_trick(game, view, names, small=bool(on_table)), *on_table]


def waiting(sight: Sight, view: View, names: Names) -> str:
    if sight.setup.stage is Stage.PAUSED:
        assert sight.closing is not None
        return (
            f"⏸️ **Paused.** Tap Resume to play on, or the game closes {words.when(sight.closing)}."
        )
    if not view.waiting:
        return "Dealing the next hand…"
    if sight.automatic:
        return "⏳ The last cards play themselves…"
    task = sight.game.presenter.task(view)
    deadline = f" · due {words.when(sight.deadline)}" if sight.deadline else ""
    if view.seat in view.waiting and sight.setup.seats[view.seat].attended:
        return f"👉 **Your turn to {task}**{deadline}"
    return f"⏳ **{words.listed([names[seat] for seat in view.waiting])}** to {task}{deadline}"


def notices(sight: Sight) -> list[str]:
    lines = [f"⚠️ {sight.news}"] if sight.news else []
    votes, needed = voting.to_end(sight.setup)
    if votes:
        lines.append(f"🏁 Votes to finish now: {votes} of {needed} needed. Vote under More.")
    return lines + hurrying(sight.setup)


def hurrying(setup: Setup) -> list[str]:
    return [
        f"⏩ Votes for the {pace} pace: {votes} of {needed} needed. Choose it under More to agree."
        for pace, (votes, needed) in voting.paces_asked_for(setup).items()
    ]
