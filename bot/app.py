"""The bot, and the one place where its parts are put together."""

import logging

import discord
import yarl
from discord.ext import commands
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.catalog import GAMES
from bot.config import Config
from bot.store.database import Database
from bot.store.games import Shards
from bot.store.migrate import migrate
from bot.tables.clock import Clock
from bot.tables.flood import FloodGuard
from bot.tables.room import Room
from bot.tables.timing import DAY, MINUTE, Timing
from bot.tasks import Tasks
from bot.ui.club import Club
from bot.ui.faces import Faces
from bot.ui.layout import NO_PINGS
from bot.ui.publishing.budget import Budget
from bot.ui.publishing.courier import Courier
from bot.ui.publishing.emojis import EmojiDeck
from bot.ui.publishing.press import Press
from bot.ui.publishing.publisher import Publisher
from bot.ui.publishing.redraw import TROUBLE
from bot.ui.publishing.watch import watch
from bot.ui.studio import Studio
from cogs.daily import DailyDeal
from cogs.desk import Desk
from cogs.game_commands import GameCommands, Services
from cogs.general import General
from cogs.house_rules import HouseRules
from cogs.housekeeping import Housekeeping
from cogs.ladder import Ladder
from cogs.lobby import Lobby
from cogs.opening import Opening
from cogs.outages import Outages
from cogs.past_games import PastGames
from cogs.playing import Playing
from cogs.table import TableControls

STOPPING_SECONDS = 8  # Docker allows ten

logger = logging.getLogger(__name__)


def create_bot(config: Config) -> "CardNight":
    """A discord.py bot that has not been started. It needs no token until it logs in."""
    if config.api_url:
        Route.BASE = config.api_url.rstrip("/")
    if config.gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(config.gateway_url)
    return CardNight(config)


class CardNight(commands.AutoShardedBot):
    def __init__(self, config: Config) -> None:
        budget = Budget(config.requests_per_second * len(config.shard_ids) / config.shard_count)
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=NO_PINGS,
            allowed_installs=discord.app_commands.AppInstallationType(guild=True),
            http_trace=watch(budget),
            max_messages=None,
            max_ratelimit_timeout=30,
            shard_count=config.shard_count,
            shard_ids=list(config.shard_ids),
        )
        self._config = config
        self._served = Shards(config.shard_count, tuple(config.shard_ids))
        self._first = 0 in config.shard_ids  # does what only one process should
        tasks, faces = Tasks(), Faces()
        room = Room(Database(config.database), GAMES, _now)
        timing = Timing(
            config.pause_seconds,
            config.turn_seconds,
            config.lobby_minutes * MINUTE,
            config.paused_days * DAY,
        )
        studio = Studio() if config.pictures else None
        press = Press(room, timing, tasks, faces, Courier(self, faces, budget), studio)
        self.club = Club(GAMES, press, Publisher(press), FloodGuard(_now), config.tables_per_person)
        self._clock = Clock(room, timing, tasks)
        self._emojis = EmojiDeck(self, faces, budget, tasks, uploads=self._first)
        room.listeners += [self._clock, self.club.publisher]

    async def setup_hook(self) -> None:
        club, tasks = self.club, self.club.press.tasks
        await migrate(club.db)
        await self._add_commands()
        if self._first:
            await self._register_commands()
        await club.room.load(self._served)
        logger.info("Picked up %d open tables", len(club.room.tables))
        tasks.start_chore(
            club.publisher.refresh([*club.room.tables.values()]), "redrawing at the start"
        )
        if self._config.card_emojis:
            self._emojis.check()

    async def close(self) -> None:
        """Finish the moves and messages that are under way, then disconnect."""
        self._clock.stop()
        self._emojis.stop()
        await self.club.press.tasks.finish(STOPPING_SECONDS)
        await super().close()
        await self.club.db.aclose()

    async def _add_commands(self) -> None:
        desk = Desk(self.club)
        services = Services(desk, Opening(desk), HouseRules(desk), Ladder(desk), DailyDeal(desk))
        others = (Lobby(desk), Playing(desk), TableControls(desk), PastGames(desk), General(desk))
        retention = self._config.retention_days * DAY
        for cog in (
            *services,
            *others,
            Outages(self.club, self._clock, self._served),
            Housekeeping(self, self.club.room, self._served, retention),
        ):
            await self.add_cog(cog)
        for game in GAMES.values():
            self.tree.add_command(GameCommands(game, services))

    async def _register_commands(self) -> None:
        try:
            await self.tree.sync()
        except TROUBLE as error:  # those already registered still work, and so do the buttons
            logger.error("The slash commands could not be registered: %s", error)


def _now() -> float:
    return discord.utils.utcnow().timestamp()
