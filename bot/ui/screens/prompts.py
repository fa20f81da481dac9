"""Short messages round a table: its menu, turn alerts, and where to find it."""

from bot.model.setup import Setup, Stage
from bot.tables import voting
from bot.ui import words
from bot.ui.screen import Button, Colour, Link, Row, Screen, Style, key, lines, note
from bot.ui.screens import hand
from bot.ui.screens.lobby import pace_menu
from bot.ui.sight import Sight


def link(guild: int, channel: int | None, message: int | None = None) -> str:
    return f"https://discord.com/channels/{guild}/{channel}" + (f"/{message}" if message else "")


def more(sight: Sight, user: int) -> Screen:
    setup = sight.setup
    votes, needed = voting.to_end(setup)
    rows: list[Row] = [
        (
            Button("Rules", key("table.rules", setup.id)),
            Button("Scores", key("game.sheet", setup.id)),
            Button("My alerts", key("preferences")),
        )
    ]
    if setup.seat_of(user) is not None:
        paused, voted = setup.stage is Stage.PAUSED, user in setup.votes
        pause = Button("Resume" if paused else "Pause", key("more.pause", setup.id, not paused))
        vote = Button(
            "Keep playing" if voted else "Vote to finish", key("more.vote", setup.id, not voted)
        )
        leave = Button("Leave the game", key("more.leave", setup.id), Style.DANGER)
        rows += [
            (pause, vote, leave),
            pace_menu(key("more.pace", setup.id), setup.pace, sight.timing),
        ]
    text = lines(
        f"### {sight.game.title} · {'paused' if setup.stage is Stage.PAUSED else 'in play'}",
        f"Finishing early, on the scores as they stand, takes {words.count(needed, 'vote')}"
        f" ({votes} so far). If you leave, a computer plays on for you"
        f"{'' if sight.unrated else ', and you are rated last'}.",
        hand.hurrying(setup),
    )
    return Screen(text, tuple(rows), Colour.QUIET)


def voted(setup: Setup) -> Screen:
    if not setup.open:
        return note("The table is closed.")
    votes, needed = voting.to_end(setup)
    return note(
        f"Your vote to stop is counted: {votes} of the {needed} needed. A moderator can "
        "stop it alone."
    )


def left(setup: Setup) -> Screen:
    if setup.stage not in (Stage.PLAYING, Stage.PAUSED):
        return note("You have left the table.")
    back = Button("Take my seat back", key("panel.back", setup.id), Style.CHOSEN)
    text = "You have left the table. A computer plays for you, until someone takes your seat."
    return Screen(text, ((back,),), Colour.QUIET)


def channel_alert(sight: Sight, user: int) -> Screen:
    button = Button("Open my hand", key("hand", sight.setup.id), Style.MAIN)
    return Screen(f"<@{user}>, {_your_turn(sight)}", ((button,),), Colour.YOUR_TURN)


def direct_alert(sight: Sight) -> Screen:
    """A link, because a tap in a DM reaches only shard 0, which may not have the table."""
    button = Link("Go to the table", link(sight.setup.guild, sight.setup.channel))
    return Screen(f"**{sight.game.title}:** {_your_turn(sight)}", ((button,),), Colour.YOUR_TURN)


def _your_turn(sight: Sight) -> str:
    deadline = f" A computer moves for you {words.when(sight.deadline)}." if sight.deadline else ""
    return f"it is your turn.{deadline}"


def taken(title: str, setup: Setup, message: int | None, thread_id: str | None) -> Screen:
    """`thread_id` is the id of the button that opens a table in a new thread, if one can be."""
    there = Link("Go to it", link(setup.guild, setup.channel, message))
    thread = [Button("Start in a new thread", thread_id, Style.MAIN)] if thread_id else []
    text = f"This channel already has a table of **{title}**. A channel or thread holds one."
    return Screen(text, ((there, *thread),), Colour.QUIET)


def opened_in_thread(setup: Setup) -> Screen:
    there = Link("Go to the table", link(setup.guild, setup.channel))
    return Screen(f"Your table is ready in <#{setup.channel}>, and you have a seat.", ((there,),))
