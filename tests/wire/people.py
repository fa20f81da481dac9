"""People at one table, who know only what Discord shows them."""

import asyncio
import math
import random
from contextlib import suppress
from dataclasses import dataclass

from tests.wire.standin import objects
from tests.wire.standin.interactions import Interaction

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")
MY_TURN, REFUSED, IN_DOUBT = "Your turn", "⚠️", "may not be saved"


@dataclass(slots=True)
class Tap:
    seat: int
    seen: int
    move: str
    interaction: Interaction
    accepted: bool | None = None  # None with no answer, or one that leaves it in doubt


class Group:
    def __init__(self, standin, size=4, think=(0, 0), patience=10, guild=None):
        """They take `think` seconds over a move, and refresh after waiting `patience`."""
        self.standin, self.think, self.patience = standin, think, patience
        self.channel = standin.new_channel(guild)
        self.people = [objects.user(objects.snowflake(), name) for name in NAMES[:size]]
        self.game = None  # its id, once a button has told it
        self.over = False
        self.taps = []
        self.refreshes = 0
        self.panels = {}  # by user: the latest
        self._asking = None
        self._restarted = False
        self._news = asyncio.Event()
        standin.messages.watchers[self.channel.id] = self.notice

    @property
    def moves(self):
        return sum(bool(tap.accepted) for tap in self.taps)

    @property
    def public(self):
        return self.standin.messages.seen_by(None, self.channel)

    def notice(self, message):
        known = self.panels.get(message.viewer)
        if message.viewer is None:
            self.over = self.over or bool(message.button("Rematch"))
        elif (known is None or message.id > known.id) and message.button("Refresh"):
            self.panels[message.viewer] = message
        self._news.set()

    def hear_of_restart(self):
        """Spares them the wait to find that their last tap failed, and their panels are stale."""
        self._restarted = True
        self._news.set()
        if self._asking:
            self._asking.abandon()

    async def sit_down(self, command="ohhell start", **options):
        """From the slash command to the deal."""
        starter, *others = self.people
        while not (lobby := self._public_with("Deal")):
            await self._answer(self.command(starter, command, **options))
            await self._wait_for(lambda: self._public_with("Deal"))
        join, deal = (lobby.button(label)["custom_id"] for label in ("Join", "Deal"))
        for who in others:
            while REFUSED in (await self._answer(self.tap(who, lobby, join)) or REFUSED):
                await self._think()
        while not self._public_with("My hand"):
            self.tap(starter, lobby, deal)
            await self._wait_for(lambda: self._public_with("My hand"))
        return self

    async def play(self, moves=math.inf):
        """Until the game is over, or they have made that many more moves."""
        while moves > 0 and not self.over:
            if not await self._wait_for(lambda: self.over or self.on_turn()):
                await self.refresh()
            elif not self.over:
                await self._think()
                moves -= await self._move()
        return self

    async def refresh(self):
        self.refreshes += 1
        self._restarted = False
        for who in self.people:
            panel = self.panels.get(int(who["id"]))
            if button := panel and not panel.deleted and panel.button("Refresh"):
                await self._answer(self.tap(who, panel, button["custom_id"]))
            else:
                await self._answer(self.command(who, "hand"))

    def on_turn(self):
        """Someone whose panel says that it is their turn, the panel, and its moves' ids."""
        for who in self.people:
            panel = self.panels.get(int(who["id"]))
            if panel and not panel.deleted and (moves := moves_offered(panel)):
                return who, panel, moves
        return None

    def command(self, who, words, **options):
        return self.standin.interactions.command(who, self.channel, words, **options)

    def tap(self, who, message, custom_id):
        return self.standin.interactions.tap(who, message, custom_id)

    async def _move(self):
        """Whether it was accepted. Like anyone, they tap again if a tap seems to fail."""
        if not (turn := self.on_turn()):
            return False
        who, panel, moves = turn
        custom_id = _choose(moves)
        _, self.game, seat, seen, move = custom_id.split(":")
        while not panel.deleted and panel.has(custom_id):
            tap = Tap(int(seat), int(seen), move, self.tap(who, panel, custom_id))
            self.taps.append(tap)
            if answer := await self._answer(tap.interaction):
                tap.accepted = None if IN_DOUBT in answer else REFUSED not in answer
                return bool(tap.accepted)
        return False

    async def _think(self):
        await asyncio.sleep(random.uniform(*self.think))

    async def _answer(self, interaction):
        self._asking = interaction
        return await interaction.answer()

    async def _wait_for(self, condition):
        with suppress(TimeoutError):
            async with asyncio.timeout(self.patience):
                while not self._restarted and not condition():
                    self._news.clear()
                    await self._news.wait()
        restarted, self._restarted = self._restarted, False
        return not restarted and condition()

    def _public_with(self, label):
        return next((message for message in self.public if message.button(label)), None)


def moves_offered(panel):
    """Out of turn there are none, though a bid might be changed."""
    if MY_TURN not in panel.text:
        return []
    return [b["custom_id"] for b in panel.buttons if b["custom_id"].startswith("move:")]


def _choose(moves):
    """At random, but with modest bids at an auction, or no side would ever reach its target."""
    passes = [move for move in moves if move.endswith(":pass")]
    bids = [move for move in moves if ":bid " in move]
    return random.choice(passes * 2 + bids[:1] if passes else moves)
