"""Short messages round a table: turn alerts, and where to find it."""

from bot.model.setup import Setup
from bot.ui import words
from bot.ui.screen import Button, Colour, Link, Screen, Style, key
from bot.ui.sight import Sight


def link(guild: int, channel: int | None, message: int | None = None) -> str:
    return f"https://discord.com/channels/{guild}/{channel}" + (f"/{message}" if message else "")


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
