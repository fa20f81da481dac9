"""The gateway: sessions, shards, heartbeats and resuming."""

import asyncio
import json
import secrets
import zlib
from collections import deque
from contextlib import suppress

from aiohttp import WSMsgType, web

from tests.wire.standin import objects

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, ACK = 0, 1, 2, 6, 9, 10, 11
UNKNOWN_ERROR, AUTHENTICATION_FAILED = 4000, 4004
GUILD_MESSAGES = 1 << 9  # the intent
REPLAYABLE = 1000  # events


class Connection:
    def __init__(self, socket, compressed):
        self.socket = socket
        self._zlib = zlib.compressobj(1) if compressed else None
        self._outbox = asyncio.Queue()

    def send(self, op, data=None):
        self.send_text(json.dumps({"op": op, "d": data}))

    def send_text(self, text):
        self._outbox.put_nowait(text)

    async def deliver(self):
        with suppress(ConnectionError):
            while text := await self._outbox.get():
                if self._zlib:
                    packed = self._zlib.compress(text.encode())
                    await self.socket.send_bytes(packed + self._zlib.flush(zlib.Z_SYNC_FLUSH))
                else:
                    await self.socket.send_str(text)


class Session:
    """Outlives its connection, and keeps the events that a resuming bot has missed."""

    def __init__(self, shard, intents, connection):
        self.id, self.shard, self.connection = secrets.token_hex(16), shard, connection
        self.intents = intents
        self.deaf = False  # for a test to choose which of a shard's sessions is told
        self._sequence = 0
        self._events = deque(maxlen=REPLAYABLE)

    def hears(self, guild_id):
        """A DM, which has no server, goes to shard 0."""
        return not self.deaf and ((guild_id or 0) >> 22) % self.shard[1] == self.shard[0]

    def dispatch(self, event, data):
        self._sequence += 1
        text = json.dumps({"op": DISPATCH, "t": event, "s": self._sequence, "d": data})
        self._events.append((self._sequence, text))
        if self.connection:
            self.connection.send_text(text)

    def resume(self, connection, heard):
        self.connection = connection
        for sequence, text in self._events:
            if sequence > heard:
                connection.send_text(text)
        self.dispatch("RESUMED", {})


class Gateway:
    def __init__(self, token, guilds):
        self.url = None
        self.identifies = self.resumes = 0
        self._token, self._guilds = token, guilds
        self._sessions = {}

    @property
    def connected(self):
        return [session for session in self._sessions.values() if session.connection]

    def dispatch(self, guild_id, event, data, intent=0):
        """Discord allows several sessions for one shard, so each of them is told."""
        for session in self._sessions.values():
            if session.hears(guild_id) and session.intents & intent == intent:
                session.dispatch(event, data)

    def drop(self):
        """Hang up on every shard. From this instant events are kept for a resume."""
        sockets = [session.connection.socket for session in self.connected]
        for session in self.connected:
            session.connection = None
        return asyncio.gather(*(socket.close(code=UNKNOWN_ERROR) for socket in sockets))

    async def serve(self, request):
        socket = web.WebSocketResponse()
        socket.headers["Date"] = objects.date()
        await socket.prepare(request)
        connection = Connection(socket, request.query.get("compress") == "zlib-stream")
        delivery = asyncio.create_task(connection.deliver())
        connection.send(HELLO, {"heartbeat_interval": 41_250})
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._receive(connection, **frame.json())
        finally:
            delivery.cancel()
            for session in self.connected:
                if session.connection is connection:
                    session.connection = None
        return socket

    async def _receive(self, connection, op, d):
        if op == HEARTBEAT:
            # discord.py takes an instant answer for that of the heartbeat before.
            asyncio.get_running_loop().call_later(0.1, connection.send, ACK)
        elif op in (IDENTIFY, RESUME) and d["token"] != self._token:
            await connection.socket.close(code=AUTHENTICATION_FAILED)
        elif op == IDENTIFY:
            self._identify(connection, d.get("shard", [0, 1]), d["intents"])
        elif op == RESUME and d["session_id"] in self._sessions:
            self.resumes += 1
            self._sessions[d["session_id"]].resume(connection, d["seq"])
        elif op == RESUME:
            connection.send(INVALID_SESSION, False)

    def _identify(self, connection, shard, intents):
        self.identifies += 1
        session = Session(shard, intents, connection)
        kept = [old for old in self._sessions.values() if old.connection or old.shard != shard]
        self._sessions = {each.id: each for each in (*kept, session)}
        guilds = [guild_id for guild_id in self._guilds if session.hears(guild_id)]
        ready = {
            "v": 10,
            "user": objects.BOT,
            "guilds": [{"id": str(guild_id), "unavailable": True} for guild_id in guilds],
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": shard,
            "application": {"id": str(objects.APPLICATION), "flags": 0},
        }
        session.dispatch("READY", ready)
        for guild_id in guilds:
            session.dispatch("GUILD_CREATE", objects.guild(guild_id, self._guilds[guild_id]))
