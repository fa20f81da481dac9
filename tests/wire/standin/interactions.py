"""Slash commands and taps, and all that a bot may do with their tokens."""

import asyncio
import secrets
import time

from tests.wire.standin import objects
from tests.wire.standin.calls import Refusal
from tests.wire.standin.messages import BUTTON

COMMAND, COMPONENT = 2, 3
MESSAGE, DEFERRED_MESSAGE, DEFERRED_UPDATE, UPDATE = 4, 5, 6, 7
SUBCOMMAND, OPTION_TYPES = 1, {str: 3, int: 4, bool: 5}
ANSWER_SECONDS, TOKEN_SECONDS = 3, 15 * 60


class Interaction:
    def __init__(self, user_id, channel, tapped):
        self.id, self.token = objects.snowflake(), secrets.token_urlsafe(150)
        self.user_id, self.channel = user_id, channel
        self.original = tapped  # what @original means: this, until a reply takes its place
        self.followups = set()
        self.sent_at, self.acknowledged_at = time.monotonic(), None
        self._answer = asyncio.get_running_loop().create_future()

    async def answer(self):
        """The text that the bot answered with, or None if the person saw it fail."""
        await asyncio.wait([self._answer], timeout=ANSWER_SECONDS)
        if self.acknowledged_at:  # deferred, so there is more to wait for
            await asyncio.wait([self._answer], timeout=ANSWER_SECONDS)
        return self._answer.result() if self._answer.done() else None

    def show(self, message):
        if not self._answer.done():
            self._answer.set_result(message.text)
        return message.json

    def abandon(self):
        """Nobody is left to answer, so the person need not sit out the three seconds."""
        if not self._answer.done():
            self._answer.set_result(None)


class Interactions:
    def __init__(self, gateway, messages):
        self.by_token = {}
        self._gateway, self._messages = gateway, messages

    def command(self, who, channel, words, **options):
        name, *subcommand = words.split()
        given = [{"name": k, "type": OPTION_TYPES[type(v)], "value": v} for k, v in options.items()]
        if subcommand:
            given = [{"name": subcommand[0], "type": SUBCOMMAND, "options": given}]
        data = {"id": "1", "name": name, "type": 1, "options": given}
        return self._send(who, channel, None, {"type": COMMAND, "data": data})

    def tap(self, who, message, custom_id):
        data = {"component_type": BUTTON, "custom_id": custom_id}
        event = {"type": COMPONENT, "data": data, "message": message.json}
        return self._send(who, message.channel, message, event)

    def _send(self, who, channel, tapped, event):
        sent = Interaction(int(who["id"]), channel, tapped)
        self.by_token[sent.token] = sent
        event |= objects.interaction(sent.id, sent.token, who, channel)
        self._gateway.dispatch(channel.guild, "INTERACTION_CREATE", event)
        return sent

    def callback(self, call):
        asked = self.by_token.get(call.path["interaction_token"])
        if asked and asked.acknowledged_at:
            raise Refusal(400, 40060, "Interaction has already been acknowledged.")
        if not asked or time.monotonic() > asked.sent_at + ANSWER_SECONDS:
            raise Refusal(404, 10062, "Unknown interaction")
        asked.acknowledged_at = call.at
        kind, data = call.body["type"], call.body.get("data") or {}
        resource = {"type": kind}
        if kind == DEFERRED_MESSAGE:
            loading = {"flags": data.get("flags", 0) | objects.LOADING}
            asked.original = self._post(asked, loading, {})
        elif kind == MESSAGE:
            asked.original = self._post(asked, data, call.files)
            resource["message"] = asked.show(asked.original)
        elif kind == UPDATE:
            resource["message"] = asked.show(self._messages.edit(asked.original, data, call.files))
        if call.query.get("with_response") not in ("1", "true", "True"):
            return None
        summary = {
            "id": str(asked.id),
            "response_message_id": str(asked.original.id),
            "response_message_loading": kind == DEFERRED_MESSAGE,
            "response_message_ephemeral": asked.original.viewer is not None,
        }
        return {"interaction": summary, "resource": resource}

    def follow_up(self, call):
        asked = self._webhook(call)
        if asked.original.json["flags"] & objects.LOADING:
            return asked.show(self._messages.edit(asked.original, call.body, call.files))
        message = self._post(asked, call.body, call.files)
        asked.followups.add(message.id)
        return asked.show(message)

    def get(self, call):
        return self._message(call).json

    def edit(self, call):
        message = self._messages.edit(self._message(call), call.body, call.files)
        return self._webhook(call).show(message)

    def delete(self, call):
        self._messages.delete(self._message(call))

    def _post(self, asked, body, files):
        private = (body.get("flags") or 0) & objects.EPHEMERAL
        return self._messages.post(asked.channel, body, files, asked.user_id if private else None)

    def _webhook(self, call):
        asked = self.by_token.get(call.path["webhook_token"])
        if not asked or not asked.acknowledged_at:
            raise Refusal(404, 10015, "Unknown Webhook")
        if call.at > asked.sent_at + TOKEN_SECONDS:
            raise Refusal(401, 50027, "Invalid Webhook Token")
        return asked

    def _message(self, call):
        """A token reaches only the message that it came from, and those that it sent."""
        asked, named = self._webhook(call), call.path["message_id"]
        wanted = asked.original.id if named == "@original" else int(named)
        if wanted != asked.original.id and wanted not in asked.followups:
            raise Refusal(404, 10008, "Unknown Message")
        return self._messages.find(asked.channel, wanted)
