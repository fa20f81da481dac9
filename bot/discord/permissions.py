"""The permissions that the bot needs, and which of them a channel withholds."""

import discord

from bot.ui import words

NEEDED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    embed_links=True,
    create_public_threads=True,
)


def invite_link(application: int) -> str:
    return discord.utils.oauth_url(application, permissions=NEEDED)


def missing(interaction: discord.Interaction, new_thread: bool = False) -> list[str]:
    """Of those that a table cannot do without, in this channel or in a new thread of it."""
    have = interaction.app_permissions
    needed = {"View Channel": have.view_channel}
    if new_thread or isinstance(interaction.channel, discord.Thread):
        needed["Send Messages in Threads"] = have.send_messages_in_threads
    else:
        needed["Send Messages"] = have.send_messages
    if new_thread:
        needed["Create Public Threads"] = have.create_public_threads
    return [name for name, granted in needed.items() if not granted]


def complaint(lacking: list[str]) -> str:
    return (
        f"I need {words.listed([f'**{name}**' for name in lacking])} in this channel; a "
        "moderator can allow it."
    )


def may_attach(interaction: discord.Interaction) -> bool:
    return interaction.app_permissions.attach_files and interaction.app_permissions.embed_links


def is_manager(interaction: discord.Interaction) -> bool:
    return interaction.permissions.manage_guild or interaction.permissions.administrator


def is_moderator(interaction: discord.Interaction) -> bool:
    return interaction.permissions.manage_messages or is_manager(interaction)
