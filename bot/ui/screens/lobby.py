"""The lobby: who is playing, by what rules, and for how long."""

from collections.abc import Sequence

from bot.ai.computer import Level
from bot.games.options import Options
from bot.model.choices import SavedRules
from bot.model.setup import Pace, Seat
from bot.tables import seating
from bot.tables.saved_rules import LONGEST_NAME
from bot.tables.timing import Timing
from bot.ui import words
from bot.ui.screen import Button, Choice, Menu, Row, Screen, Style, key, lines, note
from bot.ui.sight import Sight, name_of

SECONDS_A_DECISION = 8

SHUFFLE, ALONE = "shuffle", "computer"

_LEVELS = {
    Level.EASY: "A beginner can beat them",
    Level.MEDIUM: "Steady, with the odd slip",
    Level.EXPERT: "As strong as we can make them",
}


def lobby(sight: Sight, saved: Sequence[SavedRules]) -> Screen:
    setup, options = sight.setup, sight.options
    assert sight.closing is not None
    dealt = seating.as_dealt(options, setup.seats)
    has_computers = any(seat.user is None for seat in dealt)
    rows: list[Row] = [
        (
            Button("Join", key("lobby.join", setup.id), Style.MAIN),
            Button("Leave", key("lobby.leave", setup.id)),
            Button("Add computer", key("lobby.add", setup.id)),
            Button("Deal", key("lobby.deal", setup.id), Style.CHOSEN),
        ),
        _extras(sight),
        _presets(sight, saved),
        *([_partners(sight)] if seating.has_teams(options) else []),
        pace_menu(key("lobby.pace", setup.id), setup.pace, sight.timing),
        *([_levels(sight)] if has_computers else []),
    ]
    return Screen(
        lines(
            f"## {sight.game.title}",
            sight.game.presenter.PITCH,
            "",
            _players(sight, dealt),
            "",
            f"**{rules_name(options, setup.saved_as)}** · {_length(sight, options)}",
            (f"- {difference}" for difference in options.differences()),
            f"-# {f'Not rated: {sight.unrated}' if sight.unrated else 'This game will be rated'}. "
            f"The lobby closes {words.when(sight.closing)} if nobody deals.",
        ),
        tuple(rows),
    )


def closed(sight: Sight) -> Screen:
    return note(f"This {sight.game.title} table closed before the deal.")


def rules_name(options: Options, saved_as: str | None) -> str:
    if saved_as:
        return f"{words.plain(saved_as, LONGEST_NAME)} (house rules)"
    return f"{options.presets[options.preset].title} rules" if options.preset else "House rules"


def pace_menu(menu_id: str, chosen: Pace, timing: Timing) -> Menu:
    choices = (
        Choice(
            f"{pace.title()} pace: {words.duration(timing.turn(pace))} a move",
            pace,
            chosen=pace is chosen,
        )
        for pace in Pace
    )
    return Menu(menu_id, "Pace", tuple(choices))


def _players(sight: Sight, dealt: Sequence[Seat]) -> list[str]:
    seats, counts = sight.setup.seats, sight.options.player_counts
    if not seating.has_teams(sight.options):
        short = counts[0] - len(seats)
        wanted = f"needs {short} more" if short > 0 else f"room for {counts[-1] - len(seats)} more"
        return [f"**Players** ({wanted})", " · ".join(sight.names)]
    joined = {(seat.user, seat.name) for seat in seats}
    teams: dict[int, list[str]] = {}
    for seat in dealt:
        name = name_of(seat) if (seat.user, seat.name) in joined else "*free seat*"
        teams.setdefault(seat.team or 0, []).append(name)
    free = ["-# Computers take any seat still free at the deal."] if len(dealt) > len(seats) else []
    return [*(f"{words.TEAMS[team]}: {' & '.join(names)}" for team, names in teams.items()), *free]


def _minutes(sight: Sight, options: Options) -> int:
    """Any seat still free is reckoned as a person's."""
    seats = sight.setup.seats
    players = seating.table_size(options, len(seats))
    computers = sum(seat.user is None for seat in seats)
    a_round = (players - computers) * SECONDS_A_DECISION + computers * 1.5 * sight.timing.pause
    minutes = sum(options.length(players)) * a_round / 60
    return 5 * round(minutes / 5) if minutes > 10 else max(2, round(minutes))


def _length(sight: Sight, options: Options) -> str:
    hands = options.length(seating.table_size(options, len(sight.setup.seats))).hands
    steady = "" if sight.setup.pace is Pace.LIVE else " of steady play"
    return f"about {_minutes(sight, options)} minutes{steady} ({words.count(hands, 'hand')})"


def _extras(sight: Sight) -> tuple[Button, ...]:
    game_id, shorter = sight.setup.id, sight.options.but(sight.game.shorter)
    buttons = [Button("House rules", key("rules.edit", game_id))]
    if (minutes := _minutes(sight, shorter)) < _minutes(sight, sight.options):
        buttons.insert(0, Button(f"Shorter game ({minutes} min)", key("lobby.shorter", game_id)))
    if any(seat.user is None for seat in sight.setup.seats):
        buttons.append(Button("Remove computer", key("lobby.remove", game_id)))
    return (*buttons, Button("Cancel", key("lobby.cancel", game_id), Style.DANGER))


def _presets(sight: Sight, saved: Sequence[SavedRules]) -> Menu:
    options, saved_as = sight.options, sight.setup.saved_as
    ours = [
        Choice(words.label(r.name, LONGEST_NAME), r.name, "This server's own", r.name == saved_as)
        for r in saved
    ]
    known = [
        Choice(
            f"{preset.title} rules",
            name,
            words.label(
                "; ".join(options.read({"preset": name}).differences()) or "The usual game", 100
            ),
            name == options.preset and not saved_as,
        )
        for name, preset in options.presets.items()
    ]
    return Menu(key("lobby.preset", sight.setup.id), "Choose a preset", (*ours, *known))


def _partners(sight: Sight) -> Menu:
    people = [seat for seat in sight.setup.seats if seat.user is not None]
    choices = (
        *(Choice(f"Partner {words.label(seat.name)}", str(seat.user)) for seat in people),
        Choice("Partner a computer", ALONE),
        Choice("Shuffle the seats", SHUFFLE),
    )
    return Menu(key("lobby.partner", sight.setup.id), "Choose your partner, or shuffle", choices)


def _levels(sight: Sight) -> Menu:
    choices = (
        Choice(f"{level.title()} computers", level, detail, level == sight.setup.level)
        for level, detail in _LEVELS.items()
    )
    return Menu(key("lobby.level", sight.setup.id), "Computers", tuple(choices))
