"""One HTTP request from the bot, and the ways in which it can be turned down."""

import json
import time
from dataclasses import dataclass, field
from typing import Any

API = "/api/v10"


@dataclass(slots=True)
class Call:
    method: str
    route: str  # with its placeholders: /channels/{channel_id}/messages
    path: dict[str, str]
    query: dict[str, str]
    at: float  # when it arrived
    body: Any = None
    files: dict[str, int] = field(default_factory=dict)  # name: bytes
    channel: int | None = None  # where it shows, even if it goes by an interaction's token
    status: int | None = None

    @classmethod
    async def read(cls, request):
        route = request.match_info.route.resource.canonical.removeprefix(API)
        call = cls(
            request.method, route, dict(request.match_info), dict(request.query), time.monotonic()
        )
        if request.content_type == "multipart/form-data":
            async for part in await request.multipart():
                if part.name == "payload_json":
                    call.body = await part.json()
                else:
                    call.files[part.filename] = len(await part.read())
        elif request.can_read_body:
            call.body = json.loads(await request.read())
        return call

    @property
    def by_token(self):
        """Interaction endpoints need no bot token, and are outside the global limit."""
        return self.route.startswith(("/interactions", "/webhooks"))


class Refusal(Exception):
    def __init__(self, status, code, message):
        self.status, self.body, self.headers = status, {"code": code, "message": message}, {}


class RateLimited(Refusal):
    def __init__(self, seconds, scope, headers=()):
        super().__init__(429, 0, "You are being rate limited.")
        self.body |= {"retry_after": round(seconds, 3), "global": scope == "global"}
        self.headers = {"Retry-After": str(int(seconds) + 1), "X-RateLimit-Scope": scope}
        self.headers.update(headers)
