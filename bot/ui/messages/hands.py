"""The copies of a player's hand: one by DM for each deal, and any opened in the channel."""

import math
from collections.abc import Hashable

import discord

from bot.tables.table import Stage, Table
from bot.ui import components as ui
from bot.ui.art.faces import TEXT
from bot.ui.components import Screen
from bot.ui.delivery.errors import Code, code_of
from bot.ui.delivery.limiter import Priority
from bot.ui.delivery.message import Cleanup
from bot.ui.delivery.reply import Reply, Token
from bot.ui.i18n import words_in
from bot.ui.messages.channel import league_lines
from bot.ui.messages.live import LiveMessage, Owner
from bot.ui.messages.locations import DmLocation
from bot.ui.screens import notices
from bot.ui.screens.hand import NO_FOCUS, Focus, hand_screen
from engine.view import player_view

_DM_REFUSALS = (
    Code.DMS_CLOSED,
    Code.NO_SHARED_SERVER,
    Code.UNKNOWN_USER,
    Code.NO_ACCESS,
    Code.FLAGGED_AS_SPAM,
)


class Hand(LiveMessage):
    """This class is the ephemeral copy, which can be edited only as long as its token lives."""

    __slots__ = ("_focus", "_is_retired", "user_id")
    priority = Priority.URGENT

    def __init__(
        self, owner: Owner, user_id: int, channel_id: int | None, message_id: int | None
    ) -> None:
        super().__init__(owner, channel_id, message_id)
        self.user_id = user_id
        self._focus = NO_FOCUS
        self._is_retired = False

    @property
    def is_retired(self) -> bool:
        return self._is_retired

    @property
    def is_reachable(self) -> bool:
        return not self._is_retired and (self.is_running or self.token_life > 0)

    def activate(self, focus: Focus = NO_FOCUS) -> None:
        self._focus, self._is_retired = focus, False

    def retire(self) -> None:
        """Another copy is the live one now."""
        if not self._is_retired:
            self._is_retired = True
            self.invalidate()
            self.start()

    def key(self, table: Table) -> Hashable:
        seat, match = table.seat_of(self.user_id), table.match
        if self._is_retired or seat is None or match is None:
            return (self._is_retired, seat)
        if table.turn in (seat, None):
            return (table.version, self._focus_in(table))
        # A waiting hand shows nothing that another player's move changes.
        company = tuple([(each.name, each.presence) for each in table.seats])
        hand = (match.number, match.round.hands[seat], self._focus_in(table))
        return hash((hand, company, table.votes, table.setup))

    async def publish(self, table: Table) -> None:
        if self.channel_id or self.token_life > 0:
            await self.edit(await self.render(table))

    async def answer_with(self, table: Table) -> Screen:
        return await self.render(table)

    async def open(self, reply: Reply) -> None:
        """Send this copy in answer to an interaction."""
        with self.exclusively():
            table = await self.current()
            key, body = self._key(table), await self.render(table)
            self.message_id = await reply.show(body)
            self.token, self._shown, self._digest = reply.token, key, ui.digest(body)
        self.refresh(await self.current())

    async def recover(self, error: Exception) -> bool:
        if is_gone := self.is_past_editing(error):
            self.token = None
        return is_gone

    async def render(self, table: Table) -> Screen:
        deps, me = self.owner.deps, table.find(self.user_id)
        words, seat = words_in(me.locale if me else table.locale), table.seat_of(self.user_id)
        if me and not table.place.has_table_message:  # so the hand must show how the game ended
            seat = table.seats.index(me)
        if seat is None or table.match is None:
            return notices.left(words)
        if self._is_retired:
            return notices.retired(table.id, words)
        person = await deps.preferences.person(self.user_id)
        return hand_screen(
            self.owner.view(table),
            player_view(table.match, seat),
            words,
            deps.art.faces if person.card_art else TEXT,
            self._focus_in(table),
            pick_out=person.pick_out,
            league=await league_lines(self.owner, table, words),
        )

    def _focus_in(self, table: Table) -> Focus:
        return self._focus if self._focus.move == table.move else NO_FOCUS


class DmHand(Hand):
    __slots__ = ("_is_asked_for", "_is_refused", "_replaces", "_spare_token", "round")

    def __init__(self, owner: Owner, user_id: int, location: DmLocation) -> None:
        super().__init__(owner, user_id, location.channel_id, location.message_id)
        self.round, self._is_retired = location.round, location.retired
        self._is_refused = location.refused
        self._replaces: int | None = None
        self._is_asked_for = False  # as a new message, whatever their settings say
        self._spare_token: Token | None = None

    @property
    def location(self) -> DmLocation:
        return DmLocation(
            self.round, self.channel_id, self.message_id, self._is_retired, self._is_refused
        )

    @property
    def is_refused(self) -> bool:
        """Their DMs are closed, so none is tried again in this match."""
        return self._is_refused

    @property
    def is_reachable(self) -> bool:
        return not self._is_retired and bool(self.message_id or not self.is_idle)

    def succeeded_by(self, round: int) -> "DmHand":
        """The next deal's hand, which this one's token can send outside the rate limit."""
        location = DmLocation(round, self.channel_id, refused=self._is_refused)
        successor = DmHand(self.owner, self.user_id, location)
        successor._spare_token = self.token
        self._is_retired = True  # or an edit that it still owes would copy the new hand
        return successor

    def ask_for(self, reply: Reply, *, at_bottom: bool) -> None:
        """Its player has typed a command in the DM."""
        self.channel_id, self._spare_token = reply.channel_id, reply.token
        self._is_asked_for |= at_bottom or self.message_id is None
        self._shown, self._is_refused = None, False
        self.start()

    async def publish(self, table: Table) -> None:
        if self.message_id and not self._is_asked_for:
            await self.edit(await self.render(table))
            return
        person = await self.owner.deps.preferences.person(self.user_id)
        is_wanted = table.place.is_dm or (person.hands_by_dm and not table.place.is_private)
        is_seated = table.seat_of(self.user_id) is not None and table.stage is not Stage.CLOSED
        is_old = table.match is not None and self.round < table.match.number
        is_due = is_wanted and is_seated and not (self._is_retired and self._replaces)
        if self._is_refused or is_old or not (is_due or self._is_asked_for):
            return
        known = table.channel_id if table.place.is_dm else person.dm_channel
        self.channel_id = self.channel_id or known or await self._open_dm()
        if self.channel_id:
            body, cleanup = await self.render(table), Cleanup(self)
            purpose = (self.user_id, self.round, self.message_id or self._replaces)
            await self.post(body, purpose, self._spare_token)
            self._is_asked_for, self._spare_token = False, None
            await self.owner.save()
            cleanup.start()
            await self.correct_repeat(body)

    async def recover(self, error: Exception) -> bool:
        if code_of(error) in _DM_REFUSALS:
            self._is_refused = True
        elif code_of(error) == Code.UNKNOWN_CHANNEL:
            await self._remember_channel(None)
            self.channel_id = None
        elif not self.is_past_editing(error):
            return False
        self._replaces, self.message_id, self.token = self.message_id, None, None
        await self.owner.save()
        return True

    async def _open_dm(self) -> int | None:
        transport = self.transport
        if transport.dms_resume_at == math.inf:
            self._is_refused = True
            return None
        self.wait_until(transport.dms_resume_at)
        self.acquire(self.priority)
        channel = await transport.request(transport.client.create_dm(discord.Object(self.user_id)))
        return channel.id if await self._remember_channel(channel.id) else None

    async def _remember_channel(self, channel_id: int | None) -> bool:
        """False if they were erased while the request was in flight."""
        if is_known := (await self.current()).find(self.user_id) is not None:
            await self.owner.deps.preferences.set_person(self.user_id, dm_channel=channel_id)
        return is_known
