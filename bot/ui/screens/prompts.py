"""Where to find a table."""

from bot.model.setup import Setup
from bot.ui.screen import Button, Colour, Link, Screen, Style


def link(guild: int, channel: int | None, message: int | None = None) -> str:
    return f"https://discord.com/channels/{guild}/{channel}" + (f"/{message}" if message else "")


def taken(title: str, setup: Setup, message: int | None, thread_id: str | None) -> Screen:
    """`thread_id` is the id of the button that opens a table in a new thread, if one can be."""
    there = Link("Go to it", link(setup.guild, setup.channel, message))
    thread = [Button("Start in a new thread", thread_id, Style.MAIN)] if thread_id else []
    text = f"This channel already has a table of **{title}**, and has room for only one."
    return Screen(text, ((there, *thread),), Colour.QUIET)


def opened_in_thread(setup: Setup) -> Screen:
    there = Link("Go to the table", link(setup.guild, setup.channel))
    return Screen(f"Your table is ready in <#{setup.channel}>, and you have a seat.", ((there,),))
