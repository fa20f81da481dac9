"""A player's private panel: everything needed to move, and one tap for each move."""

from bot.games import moves
from bot.games.rules import View
from bot.model.setup import Presence, Stage
from bot.ui import words
from bot.ui.move_buttons import MoveButtons
from bot.ui.screen import Button, Buttons, Colour, Screen, Style, key, lines, note
from bot.ui.screens import hand
from bot.ui.sight import Sight


def panel(sight: Sight, notice: str | None = None, swapped: bool = False) -> Screen:
    view, setup, game = sight.view, sight.setup, sight.game
    if view is None:
        return _in_lobby(sight, notice)
    assert view.seat is not None
    names, presence = sight.names, setup.seats[view.seat].presence
    title = f"{setup.kind.title} {game.title}".strip()
    if view.outcome:
        story: list[str | None] = [
            *game.presenter.result(view, names),
            *hand.last_trick(game, view, names),
        ]
    else:
        story = [
            _last_hand(sight, view),
            *game.presenter.situation(view, names),
            *hand.seats(sight, view, names),
            *hand.tricks(game, view, names),
            *game.presenter.private(view, names),
        ]
    my_turn = view.seat in view.waiting and presence is Presence.HERE and not sight.automatic
    playing = setup.stage is Stage.PLAYING
    return Screen(
        lines(
            f"### {title} · {game.presenter.heading(view)}",
            story,
            hand.notices(sight),
            hand.waiting(sight, view, names),
            _aside(sight, view, presence),
            notice,
        ),
        rows=(*_moves(sight, view, presence, swapped), _tools(sight, my_turn and playing)),
        colour=Colour.YOUR_TURN if my_turn and playing else Colour.QUIET,
    )


def unseated() -> Screen:
    return note("You are no longer at this table.")


def finished(sight: Sight) -> Screen:
    view, game_id = sight.view, sight.setup.id
    if view is None or view.seat is None:
        return note("This table has closed.")
    score = (view.outcome.standing if view.outcome else view.standing).scores[view.seat]
    return Screen(
        f"### {sight.game.title} · Game over\nYou finished with **{words.count(score, 'point')}**.",
        rows=((Button("Review my play", key("game.review", game_id), Style.MAIN),),),
        colour=Colour.QUIET,
    )


def finished_daily(sight: Sight, ranking: Screen) -> Screen:
    """No table shows the last hand's result, so it goes above the day's ranking."""
    view, game = sight.view, sight.game
    if view is None or view.outcome is None:
        return ranking
    result = game.presenter.result(view, sight.names)
    return ranking._replace(text=lines(f"### {game.presenter.heading(view)}", result, ranking.text))


def _in_lobby(sight: Sight, notice: str | None) -> Screen:
    return Screen(
        lines(
            f"You have a seat at **{sight.game.title}**. Your cards will appear here, for "
            "your eyes only, when someone taps **Deal**.",
            notice,
        ),
        rows=((_refresh(sight), Button("How to play", key("table.rules", sight.setup.id))),),
        colour=Colour.QUIET,
    )


def _last_hand(sight: Sight, view: View) -> str | None:
    assert view.seat is not None
    if view.begun or sight.previous is None or not sight.previous.lines:
        return None
    return f"-# Last hand you scored {words.signed(sight.previous.lines[view.seat].points)}."


def _aside(sight: Sight, view: View, presence: Presence) -> str | None:
    if presence is not Presence.HERE:
        return "A computer is playing for you."
    if sight.queued:
        return f"-# {words.cards(moves.cards_of(sight.queued))} is queued. Tap it to take it back."
    if sight.unplayable:
        return (
            f"⚠️ Your queued {words.cards(moves.cards_of(sight.unplayable))} may not be "
            "played to this trick."
        )
    if view.seat in view.waiting or sight.setup.stage is Stage.PAUSED:
        return None
    if view.legal:
        return f"-# You may still change your {moves.verb_of(view.legal[0])}."
    return "-# Tap a card to queue it." if view.playing and len(view.hand) > 1 else None


def _moves(sight: Sight, view: View, presence: Presence, swapped: bool) -> list[Buttons]:
    game_id = sight.setup.id
    if presence is not Presence.HERE:
        return [(Button("I'm back", key("panel.back", game_id), Style.CHOSEN),)]
    if sight.setup.stage is Stage.PAUSED:
        return [(Button("Resume", key("panel.resume", game_id), Style.CHOSEN),)]
    buttons = MoveButtons(game_id, view, sight.seen, sight.queued, sight.picks, swapped)
    return [] if view.outcome else sight.game.presenter.controls(view, buttons)


def _tools(sight: Sight, my_turn: bool) -> Buttons:
    game_id = sight.setup.id
    hint = [Button("Hint", key("panel.hint", game_id), enabled=my_turn)] if sight.hints else []
    label, handler = ("More", "more") if sight.setup.kind.public else ("Rules", "rules")
    return (_refresh(sight), *hint, Button(label, key(f"table.{handler}", game_id)))


def _refresh(sight: Sight) -> Button:
    return Button("Refresh", key("panel.refresh", sight.setup.id))
