"""Every message of one table, and which of them an interaction should be answered through."""

from collections.abc import Callable
from math import inf

import discord
import msgspec

from bot.storage.database import Unavailable
from bot.tables.outages import Outage
from bot.tables.table import Stage, Table
from bot.tables.view import TableView, table_view
from bot.ui import components as ui
from bot.ui.delivery.errors import Code
from bot.ui.delivery.job import FunctionJob
from bot.ui.delivery.reply import TOKEN_LIFE, Reply
from bot.ui.messages.channel import TableMessage, TurnPing
from bot.ui.messages.chat import Chat
from bot.ui.messages.dm_hand import DmHand
from bot.ui.messages.hands import Hand
from bot.ui.messages.live import Dependencies, LiveMessage
from bot.ui.messages.locations import DmLocation, Locations
from bot.ui.screens.hand import NO_FOCUS, Focus


class TableMessages:
    def __init__(
        self,
        deps: Dependencies,
        chat: Chat,
        table: Table,
        saved: Locations,
        version_shown: int,
        on_idle: Callable[["TableMessages"], None],
    ) -> None:
        self.deps, self.chat = deps, chat
        self.table_id = table.id
        self.is_closed = table.stage is Stage.CLOSED
        self._version: int | None = None  # the last that the messages were told of
        self._is_catching_up = table.version > max(version_shown, 1)
        self._last_round: Table | None = None
        self._on_idle = on_idle
        self._resaving: FunctionJob | None = None
        self._viewed: tuple[Table, TableView] | None = None
        is_public = table.place.has_table_message
        self._table = TableMessage(self, table.channel_id, *saved.table) if is_public else None
        self._ping = TurnPing(self, table.channel_id, *saved.ping) if is_public else None
        self._opened: dict[int, Hand] = {}
        self._dms = {user_id: DmHand(self, user_id, at) for user_id, at in saved.dms.items()}
        self._turn: tuple[int | None, float] | None = None  # whose it is, and when it began
        self.unseen = Outage(0, 0)  # from the start of the turn until its player could see it
        if 0 < table.version <= version_shown:
            self._turn = _turn(table)
            for message in self._messages():
                message.assume_shown(table)

    @property
    def is_idle(self) -> bool:
        is_saved = self._resaving is None or self._resaving.is_idle
        # Backwards, as the table is usually the last to finish.
        return is_saved and all(message.is_idle for message in reversed(self._messages()))

    @property
    def is_catching_up(self) -> bool:
        """The last run may have sent messages that it did not live to save."""
        return self._is_catching_up

    @property
    def version_shown(self) -> int | None:
        """None while any message is being, or could not be, brought up to date."""
        is_shown = self.is_idle and all(message.is_current for message in self._messages())
        return self._version if is_shown else None

    @property
    def message_id(self) -> int | None:
        return self._table.message_id if self._table else None

    def view(self, table: Table) -> TableView:
        """The messages that follow one change share its view."""
        if self._viewed is None or self._viewed[0] is not table:
            self._viewed = (table, table_view(table, self.deps.tables.clock))
        return self._viewed[1]

    def takes_dms(self, user_id: int) -> bool:
        return not (user_id in self._dms and self._dms[user_id].is_refused)

    def on_chat(self) -> None:
        if self._table:
            self._table.on_chat()

    def remember_round(self, table: Table | None) -> None:
        self._last_round = table
        if self._table:
            self._table.remember_round(table)

    def refresh(self, table: Table) -> None:
        self._version, self.is_closed = table.version, table.stage is Stage.CLOSED
        if (turn := _turn(table)) != self._turn:
            self._turn = turn
            # A resumed turn is dated back by the time that it had used, which was seen.
            began = max(table.since, table.active, self.deps.tables.clock.first_reading)
            self.unseen = Outage(began)
        if match := table.match:
            for seat in table.seats:
                if seat.user_id and seat.is_person:
                    self._deal_to(seat.user_id, match.number)
        for message in self._messages():
            message.refresh(table)
        self.on_idle()

    def redraw(self, table: Table, only_for: int | None = None) -> None:
        """Edit every message, or one person's, whatever it is thought to show."""
        self._viewed = None
        for message in self._messages():
            if only_for is None or (isinstance(message, Hand) and message.user_id == only_for):
                message.invalidate()
        self.refresh(table)

    def check(self, table: Table) -> None:
        """Edit the table's message, which is the way to find out that it has been deleted."""
        if self._table:
            self._table.invalidate()
        self.refresh(table)

    def unload(self) -> None:
        """Its messages point back at it, which would keep them all until a full collection."""
        self._table = self._ping = None
        self._opened, self._dms = {}, {}

    def on_idle(self) -> None:
        if self.unseen.ended == inf and self._shows_turn():
            self.unseen = Outage(self.unseen.began, self.deps.tables.clock.now())
        if self.is_idle:
            self._is_catching_up, self._viewed = False, None
            self.remember_round(None)
            self._on_idle(self)

    def keep_token(self, reply: Reply) -> None:
        """Follows any answer in the table's channel."""
        if self._table and reply.channel_id == self._table.channel_id and (token := reply.token):
            self._table.offer(token)

    async def answer(self, reply: Reply, focus: Focus = NO_FOCUS) -> None:
        """Answer a click with the new look of whichever message it was on."""
        if reply.is_on_private_message:
            await self.show_hand(reply, focus)
        elif self._table and reply.message_id == self._table.message_id:
            await self._table.answer(reply)
        else:
            await reply.defer()

    async def show_hand(self, reply: Reply, focus: Focus = NO_FOCUS) -> None:
        """Put the hand in the private message that was clicked, or else in a new one."""
        if reply.is_on_private_message:
            try:
                await self._make_live(await self._clicked(reply), focus).answer(reply)
            except discord.NotFound as error:
                if error.code != Code.UNKNOWN_MESSAGE:
                    raise
                await self._open_hand(reply, focus)  # it was replaced just as it was clicked
        else:
            await self._open_hand(reply, focus)
        self.keep_token(reply)

    async def show_dm_hand(
        self, reply: Reply, line: str, focus: Focus = NO_FOCUS, *, at_bottom: bool = False
    ) -> None:
        """Answer a command in a DM with a line. A hand in the answer could not be kept current."""
        match = (await self.deps.tables.get(self.table_id)).match
        assert match
        self._deal_to(reply.user_id, match.number)
        dm = self._dms[reply.user_id]
        self._make_live(dm, focus)
        line_id = None
        try:
            line_id = await reply.say(line)
        finally:
            dm.ask_for(reply, line_id, at_bottom=at_bottom)
        await dm.settled()
        if dm.is_refused:
            await self._open_hand(reply, focus)

    async def answer_deal(self, reply: Reply) -> None:
        """Answer the click that dealt. Someone who plays in the channel gets their hand there."""
        user_id = reply.user_id
        dm, last_round = self._dms.get(user_id), self._last_round
        person = await self.deps.preferences.person(user_id)
        in_channel = not person.hands_by_dm or user_id in self._opened or (dm and dm.is_refused)
        if not reply.is_on_private_message:
            await self.answer(reply)
        elif last_round and not reply.is_on_ephemeral_message:
            record = await Hand(self, user_id, None, None).render(last_round)
            await reply.update(ui.without_buttons(record))
        else:
            await reply.defer()
        self.keep_token(reply)
        if in_channel and self._table and reply.channel_id == self._table.channel_id:
            await self._table.settled()  # so that the hand comes below the table
            await self._open_hand(reply)

    async def cannot_post(self) -> bool:
        """Wait a moment for a new table's message. True if Discord has refused it."""
        if self._table is None:
            return False
        self.refresh(await self._table.current())
        await self._table.settled()
        return self._table.is_refused

    async def forget(self, user_id: int) -> None:
        for hand in (self._dms.pop(user_id, None), self._opened.pop(user_id, None)):
            if hand:
                hand.start()  # one last time, to say that they have left
        self.remember_round(None)
        await self._save()

    async def save(self) -> None:
        try:
            await self._save()
        except Unavailable:  # the game goes on meanwhile
            self._resaving = self._resaving or FunctionJob(self.deps.transport, self._save)
            self._resaving.start()

    async def _save(self) -> None:
        saved = Locations(dms={user_id: dm.location for user_id, dm in self._dms.items()})
        if self._table and self._ping:
            saved.table = (self._table.message_id, self._table.occasion)
            saved.ping = (self._ping.message_id, self._ping.occasion)
        await self.deps.tables.store.save_posts(self.table_id, msgspec.json.encode(saved))

    def _messages(self) -> list[LiveMessage]:
        """In the order that they are published."""
        public = (self._table, self._ping) if self._table and self._ping else ()
        return [*self._opened.values(), *self._dms.values(), *public]

    def _shows_turn(self) -> bool:
        """Closed DMs and a dismissed hand are no outage: such a player goes by the table."""
        user_id = (self._turn and self._turn[0]) or 0
        hands = (self._opened.get(user_id), self._dms.get(user_id))
        watched = next((hand for hand in hands if hand and hand.is_reachable), self._table)
        return watched is None or watched.is_idle

    def _deal_to(self, user_id: int, round: int) -> None:
        dm, opened = self._dms.get(user_id), self._opened.get(user_id)
        if dm is None:
            self._dms[user_id] = DmHand(self, user_id, DmLocation(round))
        elif dm.round < round:
            self._dms[user_id] = dm.succeeded_by(round)
        elif dm.is_retired and not (opened and opened.is_reachable):
            dm.activate()
            self.deps.transport.background.spawn(self.save())

    async def _open_hand(self, reply: Reply, focus: Focus = NO_FOCUS) -> None:
        table = self._table
        is_on_table = table and reply.message_id and reply.message_id == table.message_id
        if table and is_on_table and not reply.answered and table.token_life < TOKEN_LIFE / 2:
            await table.answer(reply)  # one token then edits both the table and the hand
        await self._make_live(Hand(self, reply.user_id, None, None), focus).open(reply)

    async def _clicked(self, reply: Reply) -> Hand:
        user_id = reply.user_id
        for hand in (self._opened.get(user_id), self._dms.get(user_id)):
            if hand and hand.message_id == reply.message_id:
                return hand
        if reply.is_on_ephemeral_message:
            return Hand(self, user_id, None, reply.message_id)
        match = (await self.deps.tables.get(self.table_id)).match
        location = DmLocation(match.number if match else 0, reply.channel_id, reply.message_id)
        return DmHand(self, user_id, location)

    def _make_live(self, hand: Hand, focus: Focus) -> Hand:
        """The copy that a player used last is the live one. Any other is retired."""
        user_id = hand.user_id
        opened, dm = self._opened.pop(user_id, None), self._dms.get(user_id)
        before = dm and dm.location
        if isinstance(hand, DmHand):
            self._dms[user_id] = hand
        else:
            self._opened[user_id] = hand
        for other in (opened, dm):
            if other and other is not hand:
                other.retire()
        hand.activate(focus)
        if (dm := self._dms.get(user_id)) and dm.location != before:
            self.deps.transport.background.spawn(self.save())
        return hand


def _turn(table: Table) -> tuple[int | None, float]:
    return (None if table.turn is None else table.seats[table.turn].user_id, table.since)
