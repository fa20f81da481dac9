"""The HTTP server, and the routes that take the bot's own token."""

import asyncio
import json
import secrets
from functools import partial

from aiohttp import web

from tests.wire.standin import objects
from tests.wire.standin.calls import API, Call, Refusal
from tests.wire.standin.channels import Channels
from tests.wire.standin.emojis import Emojis
from tests.wire.standin.gateway import Gateway
from tests.wire.standin.interactions import Interactions
from tests.wire.standin.limits import Limits
from tests.wire.standin.messages import Messages
from tests.wire.standin.objects import Channel, Kind

CHANNEL = "/channels/{channel_id}"
MESSAGES, THREADS = CHANNEL + "/messages", CHANNEL + "/threads"
WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"
CALLBACK = "/interactions/{interaction_id}/{interaction_token}/callback"
COMMANDS = "/applications/{application_id}/commands"
EMOJIS = "/applications/{application_id}/emojis"


class StandIn:
    def __init__(self, latency=0.0, limits=None, keep_bodies=True):
        """A call takes effect as it arrives, and is answered `latency` seconds later."""
        self.latency, self.limits, self.keep_bodies = latency, limits or Limits(), keep_bodies
        self.token = f"loopback.{secrets.token_hex(12)}"
        self.api_url = None
        self.calls, self.faults = [], []
        self.logins_left = 999
        self.commands, self.emojis, self.channels = [], Emojis(), Channels()
        self._guilds = self.channels.guilds
        self.gateway = Gateway(self.token, self._guilds)
        self.messages = Messages(self.gateway, self.emojis)
        self.interactions = Interactions(self.gateway, self.messages)

    async def __aenter__(self):
        app = web.Application(client_max_size=10 * 1024 * 1024)
        app.router.add_get("/gateway", self.gateway.serve)
        for method, route, handler in self._routes():
            app.router.add_route(method, API + route, partial(self._serve, handler))
        self._runner = web.AppRunner(
            app, access_log=None, handler_cancellation=True, shutdown_timeout=0.1
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=4096).start()
        host, port = self._runner.addresses[0]
        self.api_url, self.gateway.url = f"http://{host}:{port}{API}", f"ws://{host}:{port}/gateway"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def new_channel(self, guild=None, kind=Kind.TEXT):
        """By default in a new server. Successive servers fall on successive shards."""
        guild = guild or (1 << 37) + len(self._guilds) << 22
        channel = self.channels.add(Channel(objects.snowflake(), guild, kind))
        channels = self._guilds.setdefault(channel.guild, [])
        channels.append(channel)
        self.gateway.dispatch(channel.guild, "GUILD_CREATE", objects.guild(channel.guild, channels))
        return channel

    def new_thread(self, parent, private=False):
        """One that a person opens. If it is private, nobody has added the bot."""
        kind = Kind.PRIVATE_THREAD if private else Kind.THREAD
        thread = Channel(objects.snowflake(), parent.guild, kind, parent, admits_bot=not private)
        return self._announce(self.channels.add(thread))

    def new_channel_without_bot(self):
        """In a server that added the commands alone."""
        guild = objects.snowflake()
        return self.channels.add(Channel(objects.snowflake(), guild, admits_bot=False))

    def called(self, method, route):
        return [call for call in self.calls if (call.method, call.route) == (method, route)]

    def _routes(self):
        return [
            ("GET", "/users/@me", lambda _: objects.BOT),
            ("GET", "/oauth2/applications/@me", lambda _: objects.application()),
            ("GET", "/gateway/bot", self._gateway_bot),
            ("POST", "/users/@me/channels", self._open_dm),
            ("GET", COMMANDS, lambda _: self.commands),
            ("PUT", COMMANDS, self._overwrite_commands),
            ("GET", EMOJIS, self.emojis.listed),
            ("POST", EMOJIS, self.emojis.create),
            ("DELETE", EMOJIS + "/{emoji_id}", self.emojis.delete),
            ("POST", THREADS, self._start_thread),
            ("GET", CHANNEL, lambda call: objects.channel(self.channels.reach(call.channel))),
            ("PATCH", CHANNEL, self.channels.edit_thread),
            ("DELETE", CHANNEL, self.channels.delete),
            ("PUT", CHANNEL + "/thread-members/{user_id}", self.channels.add_to_thread),
            ("GET", MESSAGES, self._history),
            ("GET", MESSAGES + "/{message_id}", lambda call: self._message(call).json),
            ("POST", MESSAGES, self._send),
            ("PATCH", MESSAGES + "/{message_id}", self._edit),
            ("DELETE", MESSAGES + "/{message_id}", self._delete),
            ("POST", CALLBACK, self.interactions.callback),
            ("POST", WEBHOOK, self.interactions.follow_up),
            ("GET", WEBHOOK + "/messages/{message_id}", self.interactions.get),
            ("PATCH", WEBHOOK + "/messages/{message_id}", self.interactions.edit),
            ("DELETE", WEBHOOK + "/messages/{message_id}", self.interactions.delete),
        ]

    async def _serve(self, handler, request):
        call = await Call.read(request)
        call.channel = self._channel_of(call)
        self.calls.append(call)
        headers = {"Via": "1.1 google"}  # without it discord.py takes a 429 for a ban
        try:
            if not call.by_token and request.headers.get("Authorization") != f"Bot {self.token}":
                raise Refusal(401, 0, "401: Unauthorized")
            headers |= self.limits.admit(call)
            if fault := next((f for f in self.faults if f.due(call)), None):
                fault.times -= 1
                await fault.effect()
            answer = handler(call)
            call.status = 204 if answer is None else 200
        except Refusal as refusal:
            answer, call.status = refusal.body, refusal.status
            headers |= refusal.headers
        headers["Date"] = objects.date()
        if not self.keep_bodies:
            call.body = None
        body = None
        if answer is not None:  # discord.py wants this exact type, with no charset
            body, headers["Content-Type"] = json.dumps(answer).encode(), "application/json"
        if self.latency:
            await asyncio.sleep(self.latency)
        return web.Response(status=call.status, body=body, headers=headers)

    def _channel_of(self, call):
        if "channel_id" in call.path:
            return int(call.path["channel_id"])
        token = call.path.get("webhook_token") or call.path.get("interaction_token")
        asked = self.interactions.by_token.get(token)
        return asked and asked.channel.id

    def _gateway_bot(self, _):
        limit = {
            "total": 1000,
            "remaining": self.logins_left,
            "reset_after": 600_000,
            "max_concurrency": 1,
        }
        shards = 1 + len(self._guilds) // 2500
        return {"url": self.gateway.url, "shards": shards, "session_start_limit": limit}

    def _open_dm(self, call):
        return objects.channel(self.channels.dm(int(call.body["recipient_id"])))

    def _overwrite_commands(self, call):
        known = {"application_id": str(objects.APPLICATION), "version": "1", "description": ""}
        self.commands = [known | each | {"id": str(objects.snowflake())} for each in call.body]
        return self.commands

    def _start_thread(self, call):
        return objects.channel(self._announce(self.channels.start_thread(call)))

    def _announce(self, thread):
        if thread.admits_bot:
            shown = objects.channel(thread) | {"newly_created": True}
            self.gateway.dispatch(thread.guild, "THREAD_CREATE", shown)
        return thread

    def _history(self, call):
        shown = self.messages.seen_by(None, self.channels.reach(call.channel))
        return [each.json for each in reversed(shown)][: int(call.query["limit"])]

    def _send(self, call):
        channel = self.channels.to_send_in(call.channel)
        return self.messages.post(channel, call.body, call.files).json

    def _edit(self, call):
        return self.messages.edit(self._message(call), call.body, call.files).json

    def _delete(self, call):
        self.messages.delete(self._message(call))

    def _message(self, call):
        channel = self.channels.to_edit_in(call.channel)
        message = self.messages.find(channel, call.path["message_id"])
        if message.viewer:  # an ephemeral message answers only to its interaction's token
            raise Refusal(404, 10008, "Unknown Message")
        return message
