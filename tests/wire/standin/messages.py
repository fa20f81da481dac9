"""The messages that the bot has posted, as people see them."""

from collections import defaultdict

from tests.wire.standin import objects
from tests.wire.standin.calls import Refusal
from tests.wire.standin.gateway import GUILD_MESSAGES

BUTTON, MENU, TEXT = 2, 3, 10


class Message:
    def __init__(self, channel, viewer):
        self.id = objects.snowflake()
        self.channel = channel
        self.viewer = viewer  # the one user who sees an ephemeral message, or None
        self.deleted = False
        self.on_deletion = []
        self.json = objects.message(self.id, channel)

    @property
    def text(self):
        shown = (part["content"] for part in _walk(self.json["components"]) if part["type"] == TEXT)
        return "\n".join(filter(None, (self.json["content"], *shown)))

    @property
    def buttons(self):
        """Those that can be tapped."""
        parts = _walk(self.json["components"])
        return [
            p for p in parts if p["type"] == BUTTON and "custom_id" in p and not p.get("disabled")
        ]

    def has(self, custom_id):
        return any(part.get("custom_id") == custom_id for part in _walk(self.json["components"]))

    def button(self, label):
        return next((button for button in self.buttons if button.get("label") == label), None)


class Messages:
    def __init__(self, gateway, emojis):
        self._gateway, self._emojis = gateway, emojis
        self.watchers = {}  # by channel: called with each message posted or edited there
        self._channels = defaultdict(dict)
        self._nonces = {}

    def seen_by(self, viewer, channel):
        """Oldest first. With no viewer, only what everyone sees."""
        return [m for m in self._channels[channel.id].values() if m.viewer in (None, viewer)]

    def find(self, channel, message_id):
        try:
            return self._channels[channel.id][int(message_id)]
        except KeyError:
            raise Refusal(404, 10008, "Unknown Message") from None

    def post(self, channel, body, files, viewer=None):
        nonce = body.get("nonce")
        if body.get("enforce_nonce") and nonce in self._nonces:
            return self._nonces[nonce]
        message = Message(channel, viewer)
        self._check(message, body)
        self._channels[channel.id][message.id] = message
        if nonce is not None:
            self._nonces[nonce] = message
        return self._write(message, body, files, "MESSAGE_CREATE")

    def chat(self, who, channel):
        """A line from a person. Without the privileged intent, its text is blank."""
        line = objects.message(objects.snowflake(), channel) | {"author": who}
        self._tell(channel, "MESSAGE_CREATE", line | {"member": objects.member(who)})

    def edit(self, message, body, files):
        if message.deleted:
            raise Refusal(404, 10008, "Unknown Message")
        self._check(message, body)
        return self._write(message, body, files, "MESSAGE_UPDATE")

    def delete(self, message):
        message.deleted = True
        del self._channels[message.channel.id][message.id]
        for tell in message.on_deletion:
            tell()
        if message.viewer is None:
            gone = {"id": str(message.id), "channel_id": str(message.channel.id)}
            self._tell(message.channel, "MESSAGE_DELETE", gone)

    def _check(self, message, body):
        flags = message.json["flags"] | (body.get("flags") or 0)
        if flags & objects.COMPONENTS_V2 and body.get("content"):
            raise Refusal(400, 50035, "Invalid Form Body")
        self._emojis.check(_walk(body.get("components") or []))

    def _write(self, message, body, files, event):
        shown = message.json
        shown |= {key: body[key] for key in ("content", "components") if body.get(key) is not None}
        shown["flags"] = shown["flags"] & ~objects.LOADING | (body.get("flags") or 0)
        if "attachments" in body:
            kept = {str(attachment["id"]) for attachment in body["attachments"]}
            shown["attachments"] = [old for old in shown["attachments"] if old["id"] in kept]
        shown["attachments"] += [objects.attachment(*file) for file in files.items()]
        if watcher := self.watchers.get(message.channel.id):
            watcher(message)
        if message.viewer is None:
            self._tell(message.channel, event, shown)
        return message

    def _tell(self, channel, event, data):
        if channel.guild and channel.admits_bot:
            data = data | {"guild_id": str(channel.guild)}
            self._gateway.dispatch(channel.guild, event, data, GUILD_MESSAGES)


def _walk(components):
    for component in components:
        yield component
        if "components" in component:
            yield from _walk(component["components"])
        if "accessory" in component:
            yield component["accessory"]
