"""`cardnight run` and `cardnight check`."""

import asyncio
import gc
import math
import signal
import sys
from collections.abc import Iterator
from contextlib import AsyncExitStack, aclosing, contextmanager

import aiohttp
import discord

from bot import monitor
from bot.app import CardNight, create_bot
from bot.cli import logs
from bot.config import BadConfig, Config
from bot.discord import permissions
from bot.store import migrate
from bot.store.database import Database, is_url
from bot.store.lock import alone

if sys.platform == "win32":  # uvloop is not made for it
    from asyncio import run as run_loop
else:
    from uvloop import run as run_loop

SHARDING_REQUIRED = 4011
OUT_OF_DATE = (9, 10)  # OpenSSL's codes for a certificate not yet valid, and expired
SPARE_LOGINS = 50  # for reconnecting


async def check(config: Config) -> str:
    """All that `run` checks before it logs in. Returns a word on the database."""
    async with aclosing(Database(config.database)) as db:
        version = await migrate.check(db)
    if len(config.shard_ids) < config.shard_count and not is_url(config.database):
        raise BadConfig(
            "Several processes cannot share SQLite: run every shard, or use PostgreSQL."
        )
    config.required_token()
    return f"{db.name} {'is in order' if version else 'will be created'}"


def run(config: Config) -> None:
    run_loop(_run(config))


async def _run(config: Config) -> None:
    await check(config)
    logs.start(config.log_level, config.required_token())
    bot = create_bot(config)
    async with AsyncExitStack() as stack:
        stack.enter_context(alone(bot.db))
        await stack.enter_async_context(bot)
        stack.push_async_callback(bot.close)
        if config.http_port:
            await stack.enter_async_context(
                monitor.serving(bot, bot.db, config.http_host, config.http_port)
            )
        await _until_stopped(asyncio.create_task(_serve(bot, config.required_token())))


@contextmanager
def _loading() -> Iterator[None]:
    """What start-up loads is there to stay, so the garbage collector need never walk it."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.set_threshold(10_000)  # at the usual 700, calls in flight are walked again and again
        gc.enable()


async def _serve(bot: CardNight, token: str) -> None:
    try:
        with _loading():
            await bot.login(token)
        await _spare_the_token(bot)
        assert bot.application_id is not None
        print(
            f"Invite Card Night to a server: {permissions.invite_link(bot.application_id)}",
            flush=True,
        )
        await bot.connect()
    except discord.LoginFailure:
        raise BadConfig(
            "Discord rejected the token: reset it on your application's Bot page in the "
            "Developer Portal, and use the new one."
        ) from None
    except discord.ConnectionClosed as error:
        cure = (
            "raise `shard_count`"
            if error.code == SHARDING_REQUIRED
            else "check the token and shards"
        )
        raise BadConfig(f"Discord closed the connection (code {error.code}): {cure}.") from None
    except (discord.HTTPException, discord.RateLimited) as error:
        status = error.status if isinstance(error, discord.HTTPException) else 429
        raise BadConfig(
            f"Discord turned the login away (status {status}): try again later."
        ) from None
    except aiohttp.ClientConnectorCertificateError as error:
        raise BadConfig(_untrusted(error.certificate_error)) from None
    except (aiohttp.ClientError, OSError, discord.GatewayNotFound):
        raise BadConfig(
            "Discord cannot be reached: check this machine's network, and try again."
        ) from None


def _untrusted(error: Exception) -> str:
    cure = (
        "set this machine's date and time"
        if getattr(error, "verify_code", None) in OUT_OF_DATE
        else "install this machine's root certificates (on Linux the ca-certificates package; on "
        "macOS run Python's Install Certificates.command), or set SSL_CERT_FILE to your proxy's"
    )
    cause = getattr(error, "verify_message", error)
    return f"Discord answered, but its TLS certificate cannot be verified ({cause}): {cure}."


async def _spare_the_token(bot: CardNight) -> None:
    """Discord resets the token of a bot that uses up its day's logins, as a restart loop would."""
    limits = await bot.fetch_session_start_limits()
    if limits.remaining < len(bot.shard_ids or ()) + SPARE_LOGINS:
        minutes = math.ceil(limits.reset_after / 60_000)
        raise BadConfig(
            f"The bot has only {limits.remaining} of today's logins left, so it has been "
            f"restarting: find out why in the log, and start it again in {minutes} minutes."
        )


async def _until_stopped(serving: asyncio.Task[None]) -> None:
    loop, asked = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(asked.set))
    waiting = asyncio.create_task(asked.wait())
    await asyncio.wait([serving, waiting], return_when=asyncio.FIRST_COMPLETED)
    waiting.cancel()
    if serving.done():
        serving.result()
    else:
        serving.cancel()
