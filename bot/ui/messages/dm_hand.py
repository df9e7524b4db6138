"""A player's hand by DM: a new one for each deal, and for each turn of a slow game."""

import math
from collections.abc import Hashable

import discord
from msgspec.structs import replace

from bot.tables.table import Stage, Table
from bot.ui.delivery.errors import Code, code_of
from bot.ui.delivery.limiter import Priority
from bot.ui.delivery.message import Cleanup
from bot.ui.delivery.reply import Reply, Token
from bot.ui.i18n import words_in
from bot.ui.messages.alerts import Due, alert_due
from bot.ui.messages.hands import Hand
from bot.ui.messages.live import Owner
from bot.ui.messages.locations import DmLocation
from bot.ui.screens.alerts import Alert, alert

_DM_REFUSALS = (
    Code.DMS_CLOSED,
    Code.NO_SHARED_SERVER,
    Code.UNKNOWN_USER,
    Code.NO_ACCESS,
    Code.FLAGGED_AS_SPAM,
)


class DmHand(Hand):
    __slots__ = (
        "_alert",
        "_alert_id",
        "_is_asked_for",
        "_is_refused",
        "_last_line",
        "_replaces",
        "_spare_token",
        "priority",
        "round",
    )

    def __init__(self, owner: Owner, user_id: int, location: DmLocation) -> None:
        super().__init__(owner, user_id, location.channel_id, location.message_id)
        self.round, self._is_retired = location.round, location.retired
        self._is_refused = location.refused
        self._alert, self._alert_id = location.alert, location.alert_id
        self._last_line: Cleanup | None = None
        self.priority = Priority.URGENT
        self._replaces: int | None = None
        self._is_asked_for = False  # as a new message, whatever their settings say
        self._spare_token: Token | None = None

    @property
    def location(self) -> DmLocation:
        return DmLocation(
            self.round,
            self.channel_id,
            self.message_id,
            self._is_retired,
            self._is_refused,
            self._alert,
            self._alert_id,
        )

    @property
    def is_refused(self) -> bool:
        """Their DMs are closed, so none is tried again in this match."""
        return self._is_refused

    @property
    def is_reachable(self) -> bool:
        is_on_its_way = not self.is_idle and self.priority is Priority.URGENT
        return not self._is_retired and bool(self.message_id or is_on_its_way)

    def succeeded_by(self, round: int) -> "DmHand":
        """The next deal's hand, which this one's token can send outside the rate limit."""
        location = replace(self.location, round=round, message_id=None, retired=False)
        successor = DmHand(self.owner, self.user_id, location)
        successor._spare_token = self.token
        # Or an edit that it still owes would copy the new hand.
        self._is_retired, self._alert_id = True, None
        return successor

    def ask_for(self, reply: Reply, line_id: int | None, *, at_bottom: bool) -> None:
        """Its player has typed a command in the DM. Only the latest answer to one is kept."""
        if self._last_line:
            self._last_line.start()
        self._last_line = Cleanup(self.transport, None, line_id, reply.token)
        self.channel_id, self._spare_token = reply.channel_id, reply.token
        self._is_asked_for |= at_bottom or self.message_id is None
        self._shown, self._is_refused = None, False
        self.start()

    def key(self, table: Table) -> Hashable:
        return (super().key(table), alert_due(table, self.user_id))

    async def answer(self, reply: Reply) -> None:
        await super().answer(reply)
        if alert_due(await self.current(), self.user_id) != self._alert:
            self._shown = None  # the answer changed only the hand
            self.start()

    async def publish(self, table: Table) -> None:
        # A card night deals to a hundred people at once, who have My hand meanwhile.
        self.priority = Priority.LOW if table.night and not self.message_id else Priority.URGENT
        is_old = table.match is not None and self.round < table.match.number
        if not is_old and (due := alert_due(table, self.user_id)) != self._alert:
            await self._replace_alert(table, due)
        if self.message_id and not self._is_asked_for:
            await self.edit(await self.render(table))
            return
        person = await self.owner.deps.preferences.person(self.user_id)
        is_wanted = table.place.is_dm or (person.hands_by_dm and not table.place.is_private)
        is_seated = table.seat_of(self.user_id) is not None and table.stage is not Stage.CLOSED
        is_due = is_wanted and is_seated and not (self._is_retired and self._replaces)
        if self._is_refused or is_old or not (is_due or self._is_asked_for):
            return
        if await self._find_channel(table):
            body, cleanup = await self.render(table), self.cleanup()
            nonce = self.nonce(self.user_id, self.round, self.message_id or self._replaces)
            # An alert has just notified them.
            await self.send(body, nonce, self._spare_token, silent=bool(self._alert_id))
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
        self.owner.refresh(await self.current())  # someone whose DMs are closed is pinged instead
        return True

    async def _replace_alert(self, table: Table, due: Due | None) -> None:
        """Send the alert that is due, if any, and have the hand follow it to the bottom."""
        person, me = (
            await self.owner.deps.preferences.person(self.user_id),
            table.find(self.user_id),
        )
        is_wanted = due and (person.turn_pings or due.kind in (Alert.SEAT_LOST, Alert.RESULT))
        old, sent_id = Cleanup(self.transport, self.channel_id, self._alert_id), None
        may_send = person.hands_by_dm and not self._is_refused
        if due and me and is_wanted and may_send and await self._find_channel(table):
            notice = alert(due.kind, self.owner.view(table), words_in(me.locale))
            sent_id = await self.send_plainly(notice, self.nonce(self.user_id, due, table.since))
            self._is_asked_for |= not self._is_retired
        self._alert, self._alert_id = due, sent_id
        await self.owner.save()
        old.start()

    async def _find_channel(self, table: Table) -> int | None:
        person = await self.owner.deps.preferences.person(self.user_id)
        known = table.channel_id if table.place.is_dm else person.dm_channel
        self.channel_id = self.channel_id or known or await self._open_dm()
        return self.channel_id

    async def _open_dm(self) -> int | None:
        transport = self.transport
        if transport.dms_resume_at == math.inf:
            self._is_refused = True
            self.owner.refresh(await self.current())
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
