"""Servers, their channels and threads, and DMs."""

from tests.wire.standin import objects
from tests.wire.standin.calls import Refusal
from tests.wire.standin.objects import Channel, Kind


class Channels:
    def __init__(self):
        self.guilds = {}  # of the servers that have the bot: the channels
        self.closed_dms = set()  # of people, by id
        self._by_id = {}

    def add(self, channel):
        self._by_id[channel.id] = channel
        return channel

    def threads_of(self, parent):
        return [channel for channel in self._by_id.values() if channel.parent is parent]

    def dm(self, person):
        """It has the person's id."""
        return self._by_id.get(person) or self.add(Channel(person, None, Kind.DM))

    def reach(self, channel_id):
        """As the bot's own token does. An interaction's token needs no access."""
        if (channel := self._by_id.get(channel_id)) is None:
            raise Refusal(404, 10003, "Unknown Channel")
        if not channel.admits_bot:
            raise Refusal(403, 50001, "Missing Access")
        return channel

    def to_send_in(self, channel_id):
        channel = self.reach(channel_id)
        if channel.id in self.closed_dms:
            raise Refusal(403, 50007, "Cannot send messages to this user")
        if channel.locked:
            raise Refusal(403, 160005, "Thread is locked")
        channel.archived = False
        return channel

    def to_edit_in(self, channel_id):
        if (channel := self.reach(channel_id)).archived:
            raise Refusal(400, 50083, "Thread is archived")
        return channel

    def start_thread(self, call):
        parent = self.reach(call.channel)
        if parent.kind is not Kind.TEXT:
            raise Refusal(400, 50024, "Cannot execute action on this channel type")
        if not 1 <= len(call.body["name"]) <= 100:
            raise Refusal(400, 50035, "Invalid Form Body")
        kind = Kind(call.body.get("type", Kind.PRIVATE_THREAD))
        return self.add(Channel(objects.snowflake(), parent.guild, kind, parent, call.body["name"]))

    def edit_thread(self, call):
        """The bot may archive or rename a thread of its own."""
        thread = self.reach(call.channel)
        thread.archived = call.body.get("archived", thread.archived)
        thread.name = call.body.get("name", thread.name)
        return objects.channel(thread)

    def add_to_thread(self, call):
        self.to_edit_in(call.channel)

    def delete(self, call):
        """Even a thread of its own takes Manage Threads, for which the bot does not ask."""
        self.reach(call.channel)
        raise Refusal(403, 50013, "Missing Permissions")
