"""Discord's objects, as it writes them."""

import itertools
import time
from dataclasses import dataclass
from email.utils import formatdate
from enum import IntEnum

EPOCH_MS = 1_420_070_400_000
LONG_AGO = "2020-01-01T00:00:00+00:00"
EPHEMERAL, LOADING, SILENT, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 12, 1 << 15
# View Channel, Send Messages, Embed Links, Attach Files, Create Public Threads, Send in Threads
PERMISSIONS = str(sum(1 << bit for bit in (10, 11, 14, 15, 35, 38)))
MANAGE_SERVER = 1 << 5
APPLICATION = 900_000_000_000_000_001

_increments = itertools.count()


def now():
    """Discord's time. A test replaces this to make the host's clock wrong."""
    return time.time()


def date():
    return formatdate(now(), usegmt=True)


def snowflake():
    return (int(now() * 1000) - EPOCH_MS) << 22 | next(_increments) % (1 << 22)


class Kind(IntEnum):
    TEXT, DM, VOICE, THREAD, PRIVATE_THREAD = 0, 1, 2, 11, 12


@dataclass(eq=False)
class Channel:
    id: int
    guild: int | None  # None for a DM
    kind: Kind = Kind.TEXT
    parent: "Channel | None" = None  # of a thread
    name: str = "cards"
    admits_bot: bool = True  # if not, commands still arrive, and name the usual permissions
    archived: bool = False
    locked: bool = False


def user(user_id, name):
    return {"id": str(user_id), "username": name, "discriminator": "0", "avatar": None}


BOT = user(APPLICATION, "Card Night") | {"bot": True}


def manager(user_id, name):
    """Someone with Manage Server."""
    return user(user_id, name) | {"permissions": str(int(PERMISSIONS) | MANAGE_SERVER)}


def member(who):
    return {
        "user": who,
        "roles": [],
        "joined_at": LONG_AGO,
        "deaf": False,
        "mute": False,
        "flags": 0,
        "permissions": who.get("permissions", PERMISSIONS),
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


def channel(place):
    shown = {"id": str(place.id), "type": int(place.kind)}
    if place.kind is Kind.DM:
        return shown | {"recipients": [user(place.id, "someone")]}
    shown |= {"guild_id": str(place.guild), "name": place.name}
    if place.parent:
        metadata = {
            "archived": place.archived,
            "locked": place.locked,
            "auto_archive_duration": 10080,
            "archive_timestamp": LONG_AGO,
        }
        return shown | {
            "parent_id": str(place.parent.id),
            "owner_id": str(APPLICATION),
            "message_count": 0,
            "member_count": 1,
            "thread_metadata": metadata,
        }
    voice = {"bitrate": 64_000, "user_limit": 0} if place.kind is Kind.VOICE else {}
    return shown | voice | {"position": 0, "permission_overwrites": []}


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
        "channels": [channel(each) for each in channels],
        "threads": [],
    }


def message(message_id, place):
    return {
        "id": str(message_id),
        "channel_id": str(place.id),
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


def interaction(interaction_id, token, who, place):
    common = {
        "id": str(interaction_id),
        "application_id": str(APPLICATION),
        "token": token,
        "version": 1,
        "channel_id": str(place.id),
        "channel": channel(place),
        "app_permissions": PERMISSIONS,
        "locale": "en-US",
        "entitlements": [],
        "authorizing_integration_owners": {"0": str(place.guild or 0)},
        "attachment_size_limit": 10 * 1024 * 1024,
    }
    if place.guild is None:
        return common | {"user": who, "context": 1}
    return common | {
        "guild_id": str(place.guild),
        "guild": {"id": str(place.guild), "locale": "en-US", "features": []},
        "member": member(who),
        "guild_locale": "en-US",
        "context": 0,
    }
