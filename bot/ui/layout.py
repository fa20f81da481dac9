"""Screens as Discord's components, and sending them."""

import asyncio
import io
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import discord
from discord import ui

from bot.ui.faces import Faces, as_text
from bot.ui.screen import Button, ChannelMenu, Link, Menu, Row, Screen, Style

T = TypeVar("T")
PATIENCE_SECONDS = 15
NO_PINGS = discord.AllowedMentions.none()
UNKNOWN_EMOJI = 10014

_STYLES = {
    Style.PLAIN: discord.ButtonStyle.secondary,
    Style.MAIN: discord.ButtonStyle.primary,
    Style.CHOSEN: discord.ButtonStyle.success,
    Style.DANGER: discord.ButtonStyle.danger,
}


async def deliver(
    screen: Screen, faces: Faces, send: Callable[[ui.LayoutView, list[discord.File]], Awaitable[T]]
) -> T:
    """Raises `TimeoutError` if Discord does not answer. A deleted emoji costs one more try."""
    async with asyncio.timeout(PATIENCE_SECONDS):
        with_emojis = bool(faces.emojis)
        try:
            return await send(_view(screen, faces), _files(screen))
        except discord.HTTPException as error:
            bad_emoji = error.code == UNKNOWN_EMOJI or (
                error.status == 400 and "emoji" in error.text
            )
            if not (with_emojis and bad_emoji):
                raise
        faces.lose()
        return await send(_view(screen, faces), _files(screen))


def _files(screen: Screen) -> list[discord.File]:
    if (attached := screen.attachment) is None:
        return []
    return [discord.File(io.BytesIO(attached.data), attached.name)]


def _view(screen: Screen, faces: Faces) -> ui.LayoutView:
    body: list[ui.Item[Any]] = [ui.TextDisplay(faces.draw(screen.text))]
    if attached := screen.attachment:
        url = f"attachment://{attached.name}"
        picture = attached.alt and discord.MediaGalleryItem(url, description=attached.alt[:256])
        body.append(ui.MediaGallery(picture) if picture else ui.File(url))
    if screen.footer:
        body.append(ui.TextDisplay(faces.draw(screen.footer)))
    view = ui.LayoutView(timeout=None)
    view.add_item(ui.Container(*body, accent_colour=int(screen.colour)))
    for row in screen.rows:
        view.add_item(ui.ActionRow(*_controls(row, faces)))
    # Taps are routed by id, so discord.py need not remember the view, or time it out.
    view.stop()
    return view


def _controls(row: Row, faces: Faces) -> list[ui.Item[Any]]:
    if isinstance(row, Menu):
        options = [
            discord.SelectOption(
                label=c.label, value=c.value, description=c.detail, default=c.chosen
            )
            for c in row.choices
        ]
        return [ui.Select(custom_id=row.id, placeholder=row.prompt, options=options)]
    if isinstance(row, ChannelMenu):
        kinds = discord.ChannelType
        menu: ui.ChannelSelect[Any] = ui.ChannelSelect(
            custom_id=row.id,
            placeholder=row.prompt,
            channel_types=[kinds.text, kinds.news, kinds.voice, kinds.forum],
            min_values=0,
            max_values=25,
            default_values=[discord.Object(channel) for channel in row.chosen],
        )
        return [menu]
    return [_button(button, faces) for button in row]


def _button(button: Button | Link, faces: Faces) -> ui.Button[Any]:
    if isinstance(button, Link):
        return ui.Button(label=button.label, url=button.url)
    emoji = faces.emojis.get(button.face) if button.face else None
    label = f"{as_text(button.face)} {button.label}" if button.face and not emoji else button.label
    return ui.Button(
        label=label.strip() or None,
        emoji=emoji,
        custom_id=button.id,
        style=_STYLES[button.style],
        disabled=not button.enabled,
    )
