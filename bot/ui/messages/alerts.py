"""Who must be told what by a new message, and the alerts that go by DM."""

from typing import NamedTuple

from bot.tables.table import Presence, Stage, Table
from bot.ui.components import Notice
from bot.ui.delivery.errors import code_of
from bot.ui.delivery.message import MessageJob
from bot.ui.delivery.transport import Transport
from bot.ui.screens.alerts import Alert


class Due(NamedTuple):
    """An alert, and the turn that it is about."""

    kind: Alert
    round: int = 0
    turn: int = 0


def alert_due(table: Table, user_id: int) -> Due | None:
    seat = table.seat_of(user_id)
    if seat is None or table.match is None or not table.is_slow or table.is_solo:
        return None
    if table.stage is Stage.CLOSED:
        return Due(Alert.RESULT)
    if table.seats[seat].presence is Presence.AWAY:
        return Due(Alert.SEAT_LOST)
    if table.turn != seat:
        return None
    kind = Alert.REMINDER if table.nudged and table.turn_timer else Alert.TURN
    return Due(kind, table.match.number, table.match.round.turns_taken)


class Announcement(MessageJob):
    """A message that is sent once and left as it is."""

    __slots__ = ("_body", "_nonce")

    def __init__(self, transport: Transport, channel_id: int, body: Notice, nonce: str) -> None:
        super().__init__(transport, channel_id, None)
        self._body, self._nonce = body, nonce

    async def work(self) -> None:
        if self.channel_id and not self.message_id:
            await self.send(self._body, self._nonce)

    async def recover(self, error: Exception) -> bool:
        if code_of(error):  # their DMs are closed
            self.channel_id = None
        return self.channel_id is None
