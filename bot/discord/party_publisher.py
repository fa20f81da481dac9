"""Hears every change to a party, and has its messages redrawn and its panels carried along."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial

from bot.discord import permissions
from bot.discord.panel import Panel
from bot.discord.party_calls import Calls, Threads
from bot.discord.party_messages import PartyMessages
from bot.discord.publisher import Publisher
from bot.discord.reply import Reply
from bot.discord.sender import Sender
from bot.model.setup import Presence
from bot.parties import tables
from bot.parties.live import LiveParty, Parties
from bot.tables.room import Room
from bot.tables.seating import has_teams
from bot.tables.state import TableState
from bot.tables.table import Table
from bot.tables.timing import Timing
from bot.tasks import Tasks
from bot.ui.drawing import Pictures
from bot.ui.party import panel as screens
from bot.ui.presenter import ShownGame
from bot.ui.screen import Screen
from bot.ui.sight import Sight

EXPIRING_SECONDS = 60  # a panel with less than this to live may not reach its first turn
UNBLOCK_SECONDS = 60  # between tries, when Discord refuses though the permissions look right


@dataclass
class Shown:
    game: ShownGame
    in_pairs: bool
    messages: PartyMessages
    calls: Calls
    threads: Threads
    panels: dict[int, Panel] = field(default_factory=dict)
    last_hands: dict[int, list[str]] = field(default_factory=dict)  # of the round, by person
    tried_at: float = 0


@dataclass(eq=False)
class PartyPublisher:
    _games: Mapping[str, ShownGame]
    _parties: Parties
    _room: Room
    _timing: Timing
    _tasks: Tasks
    _sender: Sender
    _publisher: Publisher
    _pictures: Pictures | None
    _shown: dict[LiveParty, Shown] = field(default_factory=dict)

    def party_changed(self, live: LiveParty) -> None:
        shown = self._of(live)
        shown.threads.changed()
        shown.calls.changed()
        shown.messages.changed()
        for user in {*shown.panels, *live.party.here}:
            self._carry(live, self.panel(live, user))

    def party_removed(self, live: LiveParty) -> None:
        self._shown.pop(live, None)
        if following := self._parties.in_channel(live.party.channel):
            self._of(following).messages.changed()

    def changed(self, table: Table, before: TableState | None) -> None:
        """After the publisher has heard of the table."""
        live = self._parties.with_table(table.id)
        if live is None or (before and before.match and before.setup is table.setup):
            return
        for seat, sitter in enumerate(table.setup.seats):
            if sitter.user and sitter.user > 0:
                self._keep_last_hand(live, table, seat, sitter.user)
                panel = self.panel(live, sitter.user)
                if panel.table is not self.table_of(live, sitter.user):
                    self._carry(live, panel)

    def removed(self, table: Table) -> None:
        pass

    def table_of(self, live: LiveParty, user: int) -> Table | None:
        """The one at which they hold cards now."""
        number = live.party.table_of(user)
        table = None if number is None else self._room.tables.get(live.party.tables[number].id)
        seat = table.setup.seat_of(user) if table and table.setup.open else None
        if table is None or seat is None or table.setup.seats[seat].presence is Presence.LEFT:
            return None
        return table

    def panel(self, live: LiveParty, user: int) -> Panel:
        shown = self._of(live)
        if user not in shown.panels:
            shown.panels[user] = panel = self._publisher.new_panel(user)
            panel.frame = partial(self._frame, live, shown, user)
            self._carry(live, panel)
        return shown.panels[user]

    def announced(self, live: LiveParty, message: int, screen: Screen) -> None:
        self._of(live).messages.showing(message, screen)

    def show_again(self, live: LiveParty, move_down: bool = False) -> None:
        self._of(live).messages.retry(move_down)

    def noticed(self, reply: Reply, live: LiveParty) -> LiveParty:
        """Every tap says which permissions we have, so a tap is when to try again."""
        shown, now, tap = self._of(live), self._room.now(), reply.interaction
        if tap.channel_id == live.party.channel and not permissions.missing(tap):
            if not permissions.may_attach(tap):
                live.posted = replace(live.posted, pictures=False)
            if not live.party.dealt:  # a weekly party's may have changed since last week
                may_thread = not permissions.missing(tap, new_thread=True)
                live.posted = replace(live.posted, may_thread=may_thread)
            if shown.messages.blocked and now - shown.tried_at >= UNBLOCK_SECONDS:
                shown.tried_at = now
                shown.messages.retry()
        return live

    def _of(self, live: LiveParty) -> Shown:
        if shown := self._shown.get(live):
            return shown
        game, panels = self._games[live.party.game], dict[int, Panel]()
        common = (live, game, self._parties, self._sender)

        def has_panel(user: int) -> bool:
            return user in panels and panels[user].alive_for(EXPIRING_SECONDS)

        def bring_panels_down() -> None:
            for panel in panels.values():
                panel.changed(follow=panel.is_in(live.party.channel))

        threads = Threads(*common, self._tasks)
        messages = PartyMessages(
            *common,
            self._pictures,
            self._tasks,
            self._timing.pause,
            threads.opening,
            bring_panels_down,
        )
        in_pairs = has_teams(tables.rules_of(game, live.party))
        shown = Shown(
            game, in_pairs, messages, Calls(*common, self._tasks, has_panel), threads, panels
        )
        if live.id in self._parties.live:
            self._shown[live] = shown
        return shown

    def _carry(self, live: LiveParty, panel: Panel) -> None:
        table = self.table_of(live, panel.user)
        if table is not panel.table:
            self._publisher.attach(table, panel)
        elif table or not self._being_dealt(live, panel.user):
            panel.changed()

    def _being_dealt(self, live: LiveParty, user: int) -> bool:
        """Their table is about to open, or to be scored, and that will redraw the panel."""
        number = live.party.table_of(user)
        table = None if number is None else live.party.tables[number]
        return table is not None and table.scores is None and user not in table.left

    def _keep_last_hand(self, live: LiveParty, table: Table, seat: int, user: int) -> None:
        """The panel leaves the table as its last card falls, so takes the hand's result along."""
        shown = self._of(live)
        if not table.setup.open and table.state.dealt.outcome:
            sight = Sight.of(table, self._timing, seat)
            shown.last_hands[user] = shown.game.presenter.result(sight.view, sight.names)
        else:
            shown.last_hands.pop(user, None)

    def _frame(self, live: LiveParty, shown: Shown, user: int, table: Screen | None) -> Screen:
        if table:
            return screens.at_table(live.party, user, shown.in_pairs, table)
        last_hand = shown.last_hands.get(user, [])
        return screens.waiting(shown.game, live.party, user, self._timing.pause, last_hand)
