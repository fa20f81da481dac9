"""The floor under the load benchmark: a bare discord.py bot, with no game and no database.

`benchmarks.load` runs it with the stand-in's addresses and token. It answers each tap with a
constant message, then makes as many further edits as the button's id asks for.
"""

import io
import sys

import discord
import uvloop
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route


class Floor(discord.AutoShardedClient):
    def __init__(self):
        super().__init__(intents=discord.Intents(guilds=True), max_messages=None)
        self.views = {}

    async def on_interaction(self, tap):
        match tap.data["custom_id"].split():
            case ["copy", name]:
                self.views[name] = discord.ui.LayoutView.from_message(tap.message)
                self.views[name].stop()  # or the library would store it at every send
                await tap.response.edit_message(view=self.views[name])
            case ["move", *numbers]:
                await self.move(tap, *map(int, numbers))

    async def move(self, tap, panels, tables, pictures, picture_bytes, table_id):
        await tap.response.edit_message(view=self.views["panel"])
        for _ in range(panels):
            await tap.edit_original_response(view=self.views["panel"])
        table = tap.channel.get_partial_message(table_id)
        for count in range(tables):
            picture = [discord.File(io.BytesIO(bytes(picture_bytes)), "table.png")]
            await table.edit(view=self.views["table"], attachments=picture[: count < pictures])


if __name__ == "__main__":
    Route.BASE, gateway, token = sys.argv[1:]
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway)
    discord.utils.setup_logging()
    uvloop.run(Floor().start(token))
