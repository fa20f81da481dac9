"""Discord's objects, as it writes them."""

import itertools
import time
from typing import NamedTuple

EPOCH_MS = 1_420_070_400_000
LONG_AGO = "2020-01-01T00:00:00+00:00"
EPHEMERAL, LOADING = 1 << 6, 1 << 7
# View Channel, Send Messages, Embed Links, Attach Files, Create Public Threads, Send in Threads
PERMISSIONS = str(sum(1 << bit for bit in (10, 11, 14, 15, 35, 38)))
APPLICATION = 900_000_000_000_000_001

_increments = itertools.count()


def snowflake():
    return (int(time.time() * 1000) - EPOCH_MS) << 22 | next(_increments) % (1 << 22)


class Channel(NamedTuple):
    id: int
    guild: int | None  # None for a DM


def user(user_id, name):
    return {"id": str(user_id), "username": name, "discriminator": "0", "avatar": None}


BOT = user(APPLICATION, "Card Night") | {"bot": True}


def member(who):
    return {
        "user": who,
        "roles": [],
        "joined_at": LONG_AGO,
        "deaf": False,
        "mute": False,
        "flags": 0,
        "permissions": PERMISSIONS,
    }


def application():
    return {
        "id": str(APPLICATION),
        "name": BOT["username"],
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(1, "host"),
        "verify_key": "",
        "flags": 0,
    }


def text_channel(channel):
    return {
        "id": str(channel.id),
        "guild_id": str(channel.guild),
        "type": 0,
        "name": "cards",
        "position": 0,
        "permission_overwrites": [],
    }


def guild(guild_id, channels):
    everyone = {"id": str(guild_id), "name": "@everyone", "permissions": PERMISSIONS}
    return {
        "id": str(guild_id),
        "name": "Card club",
        "owner_id": "1",
        "unavailable": False,
        "member_count": 5,
        "roles": [everyone],
        "members": [member(BOT)],
        "channels": [text_channel(channel) for channel in channels],
        "threads": [],
    }


def message(message_id, channel):
    return {
        "id": str(message_id),
        "channel_id": str(channel.id),
        "type": 0,
        "author": BOT,
        "content": "",
        "timestamp": LONG_AGO,
        "edited_timestamp": None,
        "tts": False,
        "pinned": False,
        "mention_everyone": False,
        "mentions": [],
        "mention_roles": [],
        "attachments": [],
        "embeds": [],
        "components": [],
        "flags": 0,
    }


def attachment(name, size):
    url = f"attachment://{name}"
    return {"id": str(snowflake()), "filename": name, "size": size, "url": url, "proxy_url": url}


def interaction(interaction_id, token, who, channel):
    return {
        "id": str(interaction_id),
        "application_id": str(APPLICATION),
        "token": token,
        "version": 1,
        "guild_id": str(channel.guild),
        "guild": {"id": str(channel.guild), "locale": "en-US", "features": []},
        "channel_id": str(channel.id),
        "channel": text_channel(channel),
        "member": member(who),
        "app_permissions": PERMISSIONS,
        "locale": "en-US",
        "guild_locale": "en-US",
        "entitlements": [],
        "authorizing_integration_owners": {"0": str(channel.guild)},
        "context": 0,
        "attachment_size_limit": 10 * 1024 * 1024,
    }
