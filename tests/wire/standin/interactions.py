"""Slash commands and taps, and all that a bot may do with their tokens."""

import asyncio
import secrets
import time

from tests.wire.standin import objects
from tests.wire.standin.calls import Refusal
from tests.wire.standin.messages import BUTTON, MENU

COMMAND, COMPONENT, SUBMISSION = 2, 3, 5
MESSAGE, DEFERRED_MESSAGE, DEFERRED_UPDATE, UPDATE, MODAL = 4, 5, 6, 7, 9
SUBCOMMAND, OPTION_TYPES = 1, {str: 3, int: 4, bool: 5}
ANSWER_SECONDS, TOKEN_SECONDS = 3, 15 * 60


class Interaction:
    def __init__(self, user_id, channel, tapped):
        self.id, self.token = objects.snowflake(), secrets.token_urlsafe(150)
        self.user_id, self.channel = user_id, channel
        self.original = tapped  # what @original means: this, until a reply takes its place
        self.followups = set()
        self.modal = None  # if that was the answer
        self.delivered = True
        self.waited_on = False  # the person sees "thinking", and not a finished tap
        self.sent_at, self.acknowledged_at = time.monotonic(), None
        self._answer = asyncio.get_running_loop().create_future()

    async def answer(self):
        """The text that the bot answered with: empty if it showed none, None if the tap failed."""
        await asyncio.wait([self._answer], timeout=ANSWER_SECONDS)
        if self.acknowledged_at:  # deferred, so there is more to wait for
            await asyncio.wait([self._answer], timeout=ANSWER_SECONDS)
        if self._answer.done():
            return self._answer.result()
        return "" if self.acknowledged_at and not self.waited_on else None

    def show(self, message):
        self.settle(message.text)
        return message.json

    def settle(self, text):
        if not self._answer.done():
            self._answer.set_result(text)

    def abandon(self):
        """Nobody is left to answer, so the person need not sit out the three seconds."""
        self.settle(None)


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

    def tap(self, who, message, custom_id, values=None):
        """With `values`, a choice from a menu. It fails at once if the id has left the message."""
        if message.has(custom_id):
            return self.tap_unchecked(who, message, custom_id, values)
        failed = Interaction(int(who["id"]), message.channel, message)
        failed.delivered = False
        failed.abandon()
        return failed

    def tap_unchecked(self, who, message, custom_id, values=None):
        """As one that was already on its way when the message changed."""
        data = {"component_type": BUTTON, "custom_id": custom_id}
        if values is not None:
            data |= {"component_type": MENU, "values": values}
        event = {"type": COMPONENT, "data": data, "message": message.json}
        return self._send(who, message.channel, message, event)

    def submit(self, who, asked, components):
        """Send in the modal with which `asked` was answered."""
        data = {"custom_id": asked.modal["custom_id"], "components": components}
        source = {"message": asked.original.json} if asked.original else {}
        event = {"type": SUBMISSION, "data": data} | source
        return self._send(who, asked.channel, asked.original, event)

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
        kind, data = call.body["type"], call.body.get("data") or {}
        resource = {"type": kind}
        if kind == DEFERRED_MESSAGE:
            loading = {"flags": data.get("flags", 0) | objects.LOADING}
            asked.original, asked.waited_on = self._post(asked, loading, {}), True
        elif kind == DEFERRED_UPDATE:
            self._watch_for_a_move(asked)
        elif kind == MODAL:
            asked.modal = data
            asked.settle(data["title"])
        elif kind == MESSAGE:
            asked.original = self._post(asked, data, call.files)
            resource["message"] = asked.show(asked.original)
        elif kind == UPDATE:
            resource["message"] = asked.show(self._messages.edit(asked.original, data, call.files))
        asked.acknowledged_at = call.at  # an answer that was refused may be given again
        if call.query.get("with_response") not in ("1", "true", "True"):
            return None
        summary = {"id": str(asked.id)}
        if kind != MODAL:
            summary |= {
                "response_message_id": str(asked.original.id),
                "response_message_loading": kind == DEFERRED_MESSAGE,
                "response_message_ephemeral": asked.original.viewer is not None,
            }
        return {"interaction": summary, "resource": resource}

    def follow_up(self, call):
        asked = self._webhook(call)
        if asked.original and asked.original.json["flags"] & objects.LOADING:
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

    def _watch_for_a_move(self, asked):
        """A tap on a private message that has just moved is answered by the one in its place."""
        tapped = asked.original

        def look_below():
            shown = self._messages.seen_by(asked.user_id, asked.channel)
            if below := [each for each in shown if each.viewer and each.id > tapped.id]:
                asked.show(below[-1])

        if tapped.viewer and tapped.deleted:
            look_below()
        elif tapped.viewer:
            tapped.on_deletion.append(look_below)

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
