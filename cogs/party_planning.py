"""Announcing a party."""

import asyncio
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated

import discord
from discord import app_commands
from discord.ext import commands
from pydantic import Field

from bot.discord import allowed, permissions
from bot.discord.failures import TROUBLE
from bot.discord.party_messages import nonce
from bot.discord.party_publisher import PartyPublisher
from bot.discord.reply import Reply
from bot.discord.sender import Sender, drawn
from bot.model.party import MOST_ROUNDS, Party, PartyPosted, Phase
from bot.parties import evening, tables, when
from bot.parties.live import Parties
from bot.store.database import Database
from bot.store.errors import Unavailable
from bot.tables import lobby, saved_rules, seating
from bot.tables.state import Refused
from bot.ui.drawing import Pictures
from bot.ui.party import announcement
from bot.ui.presenter import ShownGame
from bot.ui.screen import key
from cogs.house_rules import HouseRules
from cogs.router import Router, moderators_only, tap

USUAL_ROUNDS = 6

When = app_commands.Range[str, 1, 60]
Rounds = app_commands.Range[int, 1, MOST_ROUNDS]
Preset = app_commands.Range[str, 1, 40]
Moment = Annotated[int, Field(ge=0, lt=2**33)]


class Repeat(StrEnum):
    never = "never"
    weekly = "weekly"


class Partners(StrEnum):
    changing = "changing"
    fixed = "fixed"


@dataclass(eq=False)
class PartyPlanning(commands.Cog):
    router: Router
    db: Database
    parties: Parties
    publisher: PartyPublisher
    sender: Sender
    pictures: Pictures | None
    house_rules: HouseRules

    def add_command(self, group: app_commands.Group, game: ShownGame) -> None:
        """`party`, with `partners` if the game's classic rules have them."""

        async def with_partners(
            interaction: discord.Interaction,
            when: When | None = None,
            rounds: Rounds = USUAL_ROUNDS,
            preset: Preset | None = None,
            repeat: Repeat = Repeat.never,
            partners: Partners = Partners.changing,
        ) -> None:
            choices = (rounds, repeat is Repeat.weekly, partners is Partners.fixed, preset or "")
            await self.router.answer(interaction, self.plan, game, when, *choices)

        async def alone(
            interaction: discord.Interaction,
            when: When | None = None,
            rounds: Rounds = USUAL_ROUNDS,
            preset: Preset | None = None,
            repeat: Repeat = Repeat.never,
        ) -> None:
            await with_partners(interaction, when, rounds, preset, repeat)

        async def suggest(
            interaction: discord.Interaction, typed: str
        ) -> list[app_commands.Choice[str]]:
            return await self.house_rules.suggest(game, interaction.guild_id, typed)

        describe = app_commands.describe(
            when="Such as 'friday 8pm' or 'in 20 minutes'. Left out, the door opens now",
            rounds=f"{USUAL_ROUNDS} unless you say, of about {announcement.ROUND_MINUTES} minutes",
            preset="Which rules: a preset, or a set that this server has saved",
            repeat="Moderators: hold it at the same hour every week",
        )
        add = group.command(
            name="party", description=f"An evening of {game.title} for 4 to 64, with a winner"
        )
        if seating.has_teams(game.options.read({})):
            partners = app_commands.describe(partners="A new one each round, or come as couples")
            partners(describe(add(with_partners))).autocomplete("preset")(suggest)
        else:
            describe(add(alone)).autocomplete("preset")(suggest)

    async def plan(
        self,
        reply: Reply,
        game: ShownGame,
        said: str | None,
        rounds: int,
        weekly: bool,
        fixed: bool,
        preset: str,
    ) -> None:
        if await self._point_to_another(reply):
            return
        party, zone = await self._planned(reply, game, None, rounds, weekly, fixed, preset)
        if said is None:
            await self._announce(reply, game, party)
            return
        at = await asyncio.to_thread(when.read, said, zone, self.parties.now())
        party, _ = await self._planned(reply, game, at, rounds, weekly, fixed, preset)
        post = key("party.post", game.key, at, rounds, int(weekly), int(fixed), preset.strip())
        await reply.show(announcement.preview(game, party, zone, post))

    @tap("party.post")
    async def post(
        self,
        reply: Reply,
        game: ShownGame,
        at: Moment,
        rounds: Annotated[int, Field(ge=1, le=MOST_ROUNDS)],
        weekly: bool,
        fixed: bool,
        preset: str,
    ) -> None:
        if not await self._point_to_another(reply):
            party, _ = await self._planned(reply, game, at, rounds, weekly, fixed, preset)
            await self._announce(reply, game, party)

    async def _point_to_another(self, reply: Reply) -> bool:
        if live := self.parties.in_channel(reply.channel):
            self.publisher.show_again(live)
            game = self.router.games[live.party.game]
            await reply.show(announcement.taken(game, live.party, live.posted.announcement))
        return live is not None

    async def _planned(
        self,
        reply: Reply,
        game: ShownGame,
        at: int | None,
        rounds: int,
        weekly: bool,
        fixed: bool,
        preset: str,
    ) -> tuple[Party, str]:
        """With the server's time zone."""
        if weekly:
            moderators_only(reply)
        zone, now = (await allowed.check_channel(self.db, reply)).zone, int(self.parties.now())
        options, name = await saved_rules.look_up(self.db, game, reply.guild, preset or None)
        tables.check_rules(game, options, fixed)
        starts_at = evening.start_time(at, now)
        party = Party(
            id=lobby.new_id(),
            guild=reply.guild,
            channel=reply.channel,
            game=game.key,
            options=options.written(),
            saved_as=name,
            organiser=reply.user,
            rounds=rounds,
            fixed_partners=fixed,
            weekly=when.weekly_from(at or now, zone, rounds) if weekly else None,
            starts_at=starts_at,
            timed=at is not None,
        )
        return evening.announce(party, *reply.person, now), zone

    async def _announce(self, reply: Reply, game: ShownGame, party: Party) -> None:
        """If its announcement cannot be posted, there is no party."""
        posted = PartyPosted(
            pictures=await allowed.pictures(self.db, self.pictures, reply) is not None,
            may_thread=not permissions.missing(reply.interaction, new_thread=True),
        )
        screen = announcement.announcement(game, party)
        try:
            message = await self.sender.send(
                party.channel, drawn(screen), nonce(party.id, "announcement")
            )
        except TROUBLE as error:
            raise Refused(permissions.cure(reply.interaction, error)) from None
        assert message is not None
        try:
            live = await self.parties.open(party, replace(posted, announcement=message))
        except (Refused, Unavailable):
            await self.sender.delete(party.channel, message)
            raise
        self.publisher.announced(live, message, screen)
        if party.phase is Phase.ANNOUNCED:
            await reply.update(announcement.coming(party))
        else:
            panel = self.publisher.panel(live, reply.user)
            with panel.tapped():
                await panel.open(reply)
