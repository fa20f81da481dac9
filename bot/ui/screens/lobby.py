"""The lobby: who is playing, by what rules, and for how long."""

from collections.abc import Sequence

from bot.games.options import CLASSIC, Options
from bot.model.setup import Pace, Seat
from bot.tables import seating
from bot.tables.saved_rules import LONGEST_NAME
from bot.tables.timing import Timing
from bot.ui import length, words
from bot.ui.screen import Button, Choice, Colour, Menu, Screen, Style, key, lines, note
from bot.ui.sight import Sight, name_of


def lobby(sight: Sight) -> Screen:
    setup, options = sight.setup, sight.options
    assert sight.closing is not None
    room = len(setup.seats) < options.player_counts[-1]
    rows = [
        (
            Button("Join", key("lobby.join", setup.id), Style.MAIN),
            Button("Deal", key("lobby.deal", setup.id), Style.CHOSEN),
            Button("Add computer", key("lobby.add", setup.id), enabled=room),
        ),
        (
            Button("How to play", key("table.rules", setup.id)),
            Button("House rules", key("rules.edit", setup.id)),
        ),
        (
            Button("Options", key("lobby.options", setup.id)),
            Button("Leave", key("lobby.leave", setup.id)),
        ),
    ]
    offers = [*(shorter(sight) if setup.pace is Pace.SLOW else ()), *_second_table(sight)]
    return Screen(
        lines(
            f"## {sight.game.title}",
            f"-# {sight.game.presenter.PITCH}",
            "A rematch: tap **Join** to play again." if setup.rematch_of else None,
            _players(sight),
            "",
            f"**{rules_name(options, setup.saved_as)}** · {length.told(sight)}",
            (f"- {difference}" for difference in options.differences()),
            _other_presets(options),
            f"-# {pace_name(setup.pace, sight.timing)}. "
            f"{f'Not rated: {sight.unrated}' if sight.unrated else 'This game will be rated'}. "
            f"The lobby closes {words.when(sight.closing)} if nobody deals.",
        ),
        (*rows, tuple(offers)) if offers else tuple(rows),
    )


def closed(sight: Sight) -> Screen:
    return note(f"This {sight.game.title} table closed before the deal.")


def too_few(sight: Sight) -> Screen:
    """The answer to a Deal that needs more players."""
    fewest, game_id = sight.options.player_counts[0], sight.setup.id
    computers = words.count(fewest - len(sight.setup.seats), "computer")
    buttons = (
        Button(f"Deal with {computers}", key("lobby.fill", game_id), Style.CHOSEN),
        Button("Wait for friends", key("dismiss")),
    )
    text = f"{sight.game.title} takes {fewest} players or more. Fill the empty seats?"
    return Screen(text, (buttons,), Colour.QUIET)


def full(sight: Sight) -> Screen:
    """The answer to a Join that finds no seat."""
    text = f"The table is full: {sight.options.players_needed()}."
    return Screen(text, (tuple(_second_table(sight)),), Colour.QUIET)


def shorter(sight: Sight) -> list[Button]:
    """The offer of a shorter game, if there is one."""
    changes = length.shorter(sight.game, sight.setup.pace)
    seconds = length.seconds(sight, sight.options.but(changes))
    if seconds >= length.seconds(sight, sight.options):
        return []
    at_once = ", bids at once" if "at_once" in changes.values() else ""
    label = f"Shorter game{at_once} ({length.roughly(seconds)})"
    return [Button(label, key("lobby.shorter", sight.setup.id))]


def rules_name(options: Options, saved_as: str | None) -> str:
    if saved_as:
        return f"{words.plain(saved_as, LONGEST_NAME)} (house rules)"
    return f"{options.presets[options.preset].title} rules" if options.preset else "House rules"


def pace_name(pace: Pace, timing: Timing) -> str:
    return f"{pace.title()} pace: {words.duration(timing.turn(pace))} a move"


def pace_menu(menu_id: str, chosen: Pace, timing: Timing) -> Menu:
    choices = (Choice(pace_name(pace, timing), pace, chosen=pace is chosen) for pace in Pace)
    return Menu(menu_id, "Pace", tuple(choices))


def _second_table(sight: Sight) -> list[Button]:
    button = Button("Start a second table", key("lobby.second", sight.setup.id), Style.MAIN)
    return [button] if seating.is_full(sight.options, sight.setup.seats) else []


def _other_presets(options: Options) -> str | None:
    """Someone who grew up with other rules should see that we have them."""
    others = [preset.title for name, preset in options.presets.items() if name != CLASSIC]
    text = f"-# Tap **House rules** for {words.listed(others)}."
    return text if options.preset == CLASSIC else None


def _players(sight: Sight) -> list[str]:
    seats, counts = sight.setup.seats, sight.options.player_counts
    short, room = counts[0] - len(seats), counts[-1] - len(seats)
    dealt = seating.as_dealt(sight.options, seats)
    computers = any(seat.user is None for seat in dealt)
    level = [f"-# Computers play at the {sight.setup.level} level."] if computers else []
    if not seating.has_teams(sight.options):
        wanted = f"{short} more needed" if short > 0 else f"room for {room} more"
        return [f"**Players** ({wanted if room else 'full'})", " · ".join(sight.names), *level]
    free = ["-# Computers take any seat still free."] if len(dealt) > len(seats) else []
    return [*teams(seats, dealt), *([] if room else ["-# Every seat is taken."]), *(free or level)]


def teams(seats: Sequence[Seat], dealt: Sequence[Seat]) -> list[str]:
    joined = {(seat.user, seat.name) for seat in seats}
    members: dict[int, list[str]] = {}
    for seat in dealt:
        name = name_of(seat) if (seat.user, seat.name) in joined else "*free seat*"
        members.setdefault(seat.team or 0, []).append(name)
    return [f"{words.TEAMS[team]}: {' & '.join(names)}" for team, names in members.items()]
