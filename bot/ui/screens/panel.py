"""A player's private panel: everything needed to move, and one tap for each move."""

from bot.games import moves
from bot.games.rules import View
from bot.model.setup import CardStyle, Presence, Seat, Stage
from bot.tables import absence
from bot.ui import words
from bot.ui.card_styles import styled
from bot.ui.move_buttons import MoveButtons
from bot.ui.names import short_names
from bot.ui.screen import Button, Buttons, Colour, Screen, Style, key, lines, note
from bot.ui.screens import hand, notices, practice
from bot.ui.sight import Sight


def panel(sight: Sight, notice: str | None = None, swapped: bool = False) -> Screen:
    view, presenter = sight.view, sight.game.presenter
    if view is None:
        return _in_lobby(sight, notice)
    assert view.seat is not None
    seat = sight.setup.seats[view.seat]
    active = seat.presence is Presence.HERE and sight.setup.stage is Stage.PLAYING
    my_turn = active and view.seat in view.waiting and not sight.automatic
    names, rows = short_names(sight.setup), _moves(sight, view, seat, swapped)
    if view.outcome:
        story = [
            *presenter.result(view, names),
            *hand.last_trick(view, names),
        ]
    else:
        story = [
            *hand.story(sight, view),
            *_hand_in_text(view, rows),
            *presenter.private(view, names),
        ]
    screen = Screen(
        lines(
            _top(sight, view),
            story,
            notices.for_all(sight),
            _turn(sight, view, my_turn),
            _aside(sight, view, my_turn) if active and not view.outcome else None,
            "🤖 A computer is playing for you." if seat.presence is not Presence.HERE else None,
            notice,
        ),
        rows=(*rows, _tools(sight, my_turn)),
        colour=Colour.YOUR_TURN if my_turn else Colour.QUIET,
    )
    return styled(
        screen, seat.cards, presenter.trumps(view) if seat.cards is CardStyle.WORDS else ()
    )


def unseated() -> Screen:
    return note("You are no longer at this table.")


def finished(sight: Sight) -> Screen:
    view, game_id = sight.view, sight.setup.id
    if view is None or view.seat is None:
        return note("This table has closed.")
    score = (view.outcome.standing if view.outcome else view.standing).scores[view.seat]
    review = [Button("Review my play", key("game.review", game_id), Style.MAIN)]
    replay = (
        [] if sight.setup.kind.secret_until else [Button("Replay", key("replay.open", game_id))]
    )
    buttons = (*(review if sight.game.coach else []), *replay)
    return Screen(
        f"### {sight.game.title} · Game over\nYou finished with **{words.count(score, 'point')}**.",
        rows=(buttons,) if buttons else (),
        colour=Colour.QUIET,
    )


def finished_daily(sight: Sight, ranking: Screen) -> Screen:
    """No table shows the last hand's result, so it goes above the day's ranking."""
    view, game = sight.view, sight.game
    if view is None or view.outcome is None or view.seat is None:
        return ranking
    result = game.presenter.result(view, short_names(sight.setup))
    text = lines(f"### {hand.heading(sight, view)}", result, ranking.text)
    return styled(ranking._replace(text=text), sight.setup.seats[view.seat].cards)


def _in_lobby(sight: Sight, notice: str | None) -> Screen:
    return Screen(
        lines(
            "You have a seat. After the deal your cards appear here, for your eyes only.", notice
        ),
        rows=((_refresh(sight), Button("How to play", key("table.rules", sight.setup.id))),),
        colour=Colour.QUIET,
    )


def _top(sight: Sight, view: View) -> list[str]:
    """With no public table above it, a panel also names the game, and the last hand's score."""
    assert view.seat is not None
    kind = sight.setup.kind
    extra = sight.game.presenter.subheading(view, not kind.most_deals)
    top = [" · ".join(filter(None, (hand.heading(sight, view), extra)))]
    if view.begun or view.outcome or kind.public:
        return [f"-# {top[0]}"]
    if sight.previous and sight.previous.lines:
        points = words.signed(sight.previous.lines[view.seat].points)
        top.append(f"Last hand you scored {points}.")
    elif kind.day and kind.closes_at:
        goal = "finish as far ahead as you can" if view.in_teams else "score all you can"
        top.append(f"One attempt: {goal}, by {words.when(kind.closes_at, 't')}.")
    return [f"-# {line}" for line in (f"**{kind.title} {sight.game.title}**", *top)]


def _hand_in_text(view: View, rows: list[Buttons]) -> list[str]:
    """Only where the cards are not on buttons."""
    faces = {button.face for row in rows for button in row if isinstance(button, Button)}
    return [f"### {words.cards(view.hand)}"] if view.hand and view.hand[0] not in faces else []


def _turn(sight: Sight, view: View, my_turn: bool) -> str:
    if sight.setup.stage is Stage.PAUSED:
        return notices.paused(sight)
    if my_turn:
        return f"👉 **Your turn to {sight.game.presenter.task(view)}**"
    return hand.awaited(sight, view)


def _aside(sight: Sight, view: View, my_turn: bool) -> list[str]:
    """What else a tap would do, and why some would do nothing."""
    told = []
    if sight.unplayable:
        card = words.cards(moves.cards_of(sight.unplayable))
        told.append(f"⚠️ Your queued {card} may not be played now.")
    small = [] if sight.automatic else [sight.game.presenter.why_greyed(view)]
    if sight.queued:
        small.append(f"{words.cards(moves.cards_of(sight.queued))} is queued. Tap it to undo.")
    elif my_turn:
        small.append(f"Due {words.when(sight.deadline)}." if sight.deadline else None)
    elif view.legal and not sight.automatic:
        small.append(f"You may still change your {moves.verb_of(view.legal[0])}.")
    elif view.playing and len(view.hand) > 1:
        small.append("Tap a card to queue it as your next play.")
    elif view.playing and view.hand and not sight.automatic:
        small.append("Your last card plays itself.")
    return [*told, f"-# {' '.join(said)}"] if (said := [s for s in small if s]) else told


def _moves(sight: Sight, view: View, seat: Seat, swapped: bool) -> list[Buttons]:
    game_id = sight.setup.id
    if seat.presence is Presence.LEFT and not absence.may_come_back(sight.setup, seat.user or 0):
        return []
    if seat.presence is not Presence.HERE:
        return [(Button("I'm back", key("panel.back", game_id), Style.CHOSEN),)]
    if sight.setup.stage is Stage.PAUSED:
        label = "Resume" if sight.setup.holiday_until is None else "Vote to resume"
        return [(Button(label, key("panel.resume", game_id), Style.CHOSEN),)]
    buttons = MoveButtons(game_id, view, sight.seen, sight.queued, sight.picks, swapped)
    return [] if view.outcome else sight.game.presenter.controls(view, buttons)


def _tools(sight: Sight, my_turn: bool) -> Buttons:
    game_id = sight.setup.id
    hint = [Button("Hint", key("panel.hint", game_id), enabled=my_turn)] if sight.hints else []
    if sight.setup.kind.takes_back and sight.view and sight.view.seat is not None:
        return (_refresh(sight), *hint, *practice.tools(sight, sight.view.seat))
    label, handler = ("More", "more") if sight.setup.kind.public else ("Rules", "rules")
    return (_refresh(sight), *hint, Button(label, key(f"table.{handler}", game_id)))


def _refresh(sight: Sight) -> Button:
    return Button("Refresh", key("panel.refresh", sight.setup.id))
