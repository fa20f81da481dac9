"""How a call to Discord can fail, and what each failure means."""

import aiohttp
import discord

from bot.store.errors import Unavailable

TROUBLE = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError, Unavailable)

UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, UNKNOWN_EMOJI = 10003, 10008, 10014
TOO_OLD_TO_EDIT, ACKNOWLEDGED_TWICE = 30046, 40060
THREAD_ARCHIVED, THREAD_LOCKED = 50083, 160005
CANNOT_EDIT = (UNKNOWN_MESSAGE, THREAD_ARCHIVED, TOO_OLD_TO_EDIT)
TOO_MANY_THREADS, BLOCKED_BY_AUTOMOD = (160006, 160007), (200000, 200001)


def passing(error: Exception) -> bool:
    """Whether trouble may clear by itself. A refusal must not be retried: that earns a ban."""
    return (
        not isinstance(error, discord.HTTPException) or error.status == 429 or error.status >= 500
    )


def discord_is_failing(error: Exception) -> bool:
    return passing(error) and not isinstance(error, Unavailable)


def shut_out(error: Exception) -> bool:
    """Whether the channel is closed to us, whatever we send."""
    return isinstance(error, discord.HTTPException) and (
        error.status == 403 or error.code in (THREAD_LOCKED, THREAD_ARCHIVED)
    )


def content_refused(error: discord.HTTPException) -> bool:
    """Whether another message might pass where this one did not."""
    elsewhere = shut_out(error) or error.code in (TOO_OLD_TO_EDIT, ACKNOWLEDGED_TWICE)
    return error.status in (400, 413) and not elsewhere


def emoji_refused(error: discord.HTTPException) -> bool:
    return error.code == UNKNOWN_EMOJI or (error.status == 400 and "emoji" in error.text.lower())
